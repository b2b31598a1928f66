// A test with a fresh browser profile. It also fails on an error in the page, or use of the network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";
import { DESKTOP, launch } from "./browser";

/** Only a limit, for a machine under heavy load. */
const TIMEOUT_MS = 120_000;
const LINGER_MS = 200;

let browser: Promise<Browser> | undefined;
/** Closes the browser if no test follows. Which do depends on `--test-name-pattern`. */
let closing: NodeJS.Timeout | undefined;

type Body = (context: BrowserContext) => Promise<void>;

async function runInProfile(body: Body, options: BrowserContextOptions): Promise<void> {
  const context = await (await (browser ??= launch())).newContext({ locale: "en", ...options });
  const faults: string[] = [];
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    if (!request.isNavigationRequest() || !request.url().startsWith("file:")) {
      faults.push(request.url());
    }
  });
  try {
    await body(context);
  } finally {
    await context.close();
  }
  assert.deepEqual(faults, []);
}

/** For what the browser does in its own time, and no locator can wait for. */
export async function until(holds: () => Promise<boolean>): Promise<void> {
  const deadlineMs = Date.now() + TIMEOUT_MS;
  while (!(await holds())) {
    assert(Date.now() < deadlineMs, `never true: ${String(holds)}`);
    await setTimeout(20);
  }
}

async function closeBrowser(): Promise<void> {
  const open = browser;
  browser = undefined;
  await (await open)?.close();
}

export function pageTest(name: string, body: Body, options = DESKTOP): void {
  test(name, async () => {
    clearTimeout(closing);
    try {
      await runInProfile(body, options);
    } finally {
      closing = globalThis.setTimeout(() => void closeBrowser(), LINGER_MS);
    }
  });
}
