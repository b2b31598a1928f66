// On a web site the page is an app: it can be installed, opens offline, and follows its releases.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";
import { PHONE, launchWithProfile } from "./browser";
import { BUILD } from "./built";
import { Player } from "./player";

const APP = join(BUILD, "app");
const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
};

/** A static host that lets browsers keep its files for ten minutes, as GitHub Pages does. */
class Site {
  readonly files = new Map<string, Buffer>();
  readonly missed: string[] = [];
  state: "up" | "down" | "silent" = "up";

  readonly server = createServer(({ url = "" }, response) => {
    const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const file = this.files.get(path);
    if (this.state === "down") {
      response.destroy();
    } else if (this.state === "up" && file) {
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(file);
    } else if (this.state === "up") {
      this.missed.push(path);
      response.writeHead(404).end("<html>Not found</html>");
    }
  });

  get address(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** A release is known by the page's title. */
  publish(folder: string, release: string): void {
    for (const name of readdirSync(APP)) {
      this.files.set(folder + name, readFileSync(join(APP, name)));
    }
    const page = readFileSync(join(APP, "kazu.html"), "utf8");
    this.files.set(`${folder}kazu.html`, Buffer.from(page.replace(/(?<=<title>)Kazu/, release)));
  }
}

const COUNT_REQUESTS = `if (location.protocol === "http:") {
  const persist = navigator.storage.persist.bind(navigator.storage);
  window.requests = 0;
  navigator.storage.persist = () => (requests++, persist());
}`;

test("two copies in folders of one site", async (steps) => {
  const [ours, theirs] = ["/class%203/toys/", "/other/"];
  const site = new Site();
  site.publish(ours, "first");
  site.publish(theirs, "theirs");
  await new Promise<void>((resolve) => site.server.listen(0, "127.0.0.1", resolve));
  const profile = mkdtempSync(join(tmpdir(), "kazu-web-"));
  const context = await launchWithProfile(profile, { locale: "en", ...PHONE });
  steps.after(async () => {
    await context.close();
    site.server.closeAllConnections();
    site.server.close();
    rmSync(profile, { recursive: true });
  });
  const errors: Error[] = [];
  context.setDefaultTimeout(120_000);
  context.on("weberror", (error) => errors.push(error.error()));
  await context.addInitScript(COUNT_REQUESTS);
  const player = await Player.open(context, 1, "about:blank");
  const { page } = player;
  const opens = async (path: string, release: string, screen: string): Promise<void> => {
    await page.goto(site.address + path, { waitUntil: "commit" });
    await page.waitForURL(/kazu\.html/);
    await player.hasToy();
    assert.equal(await page.title(), release);
    await player.sees(screen);
    await page.evaluate("navigator.serviceWorker.ready.then(() => true)");
  };

  await steps.test("the folder opens an app that Chromium would install", async () => {
    await opens(ours, "first", "1 HIt");
    const browser = await context.newCDPSession(page);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors, []);
    const { manifest } = await browser.send("Page.getAppManifest");
    assert.equal(manifest.id, `${site.address}${ours}kazu.html`);
  });

  await steps.test(
    "it asks for lasting storage once, when there is something to keep",
    async () => {
      assert.equal(await page.evaluate("requests"), 0);
      await player.press("1 012 OK");
      await player.wait(500);
      assert.equal(await page.evaluate("requests"), 1);
    },
  );

  await steps.test("after one visit each opens offline, with the site's one toy", async () => {
    await opens(`${theirs}kazu.html`, "theirs", "012 H.b.");
    assert.deepEqual(site.missed, []);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    site.state = "down";
    await opens(ours, "first", "012 H.b.");
    await player.press("345 OK");
  });

  await steps.test("a new release is taken up at once, and leaves the other copy", async () => {
    site.state = "up";
    site.publish(ours, "second");
    await opens(`${ours}kazu.html`, "second", "345 H.b.");
    site.state = "down";
    await opens(`${theirs}kazu.html?from=mail`, "theirs", "345 H.b.");
  });

  await steps.test("a page that is cut short, gone or never sent costs nothing", async () => {
    const path = `${ours}kazu.html`;
    site.state = "up";
    site.files.set(path, readFileSync(join(APP, "kazu.html")).subarray(0, 300_000));
    await opens(path, "second", "345 H.b.");
    site.files.delete(path);
    await opens(path, "second", "345 H.b.");
    site.state = "silent";
    await opens(path, "second", "345 H.b.");
  });
  assert.deepEqual(errors, []);
});
