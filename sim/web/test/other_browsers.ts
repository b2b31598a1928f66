// The page in Firefox and in WebKitGTK, by the real clock: a game of HIt with a reload in the
// middle, and then each tab, at three sizes. Screenshots go to build/browsers.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PAGE_URL } from "./browser";
import { BUILD } from "./built";
import { type Driver, startFirefox, startWebKit } from "./drivers";
import { findSecret } from "./guesser";
import { FINGER_PX, faultsOf } from "./layout_faults";
import { until } from "./page_test";

const PICTURES = join(BUILD, "browsers");
/** The last is narrow enough for a phone's layout, and wide enough for a browser's window. */
const SIZES = [
  [1280, 800],
  [844, 390],
  [500, 760],
];
/** What each tab says once HIt has been won. */
const TAB_TEXTS = {
  rules: /1 HIt: Hit & Blow/,
  inside: /648/,
  memory: /Games played: HIt 1\./,
  build: /TM1638/,
};
/** Each of these is a nicety of one platform, and the others do without it. */
const OPTIONAL_STYLES = /^(?:touch-callout|tap-highlight-color|forced-color-adjust):|auto-phrase$/;
const NOTE_ERRORS = `void (window.errors = [], ["error", "unhandledrejection"].forEach((kind) =>
  addEventListener(kind, (event) => errors.push(String(event.message ?? event.reason)))))`;

/** Waits for an expression of the page to fit. */
async function sees(driver: Driver, expression: string, pattern: RegExp): Promise<string[]> {
  let seen = "";
  await until(async () =>
    pattern.test((seen = await driver.evaluate(`String(${expression})`))),
  ).catch(() => assert.fail(`expected ${String(pattern)} but saw "${seen}"`));
  return pattern.exec(seen) ?? [];
}

function seesDisplay(driver: Driver, screen: string): Promise<string[]> {
  const label = `document.getElementById("display")?.getAttribute("aria-label")`;
  return sees(driver, label, new RegExp(`^Display: ${screen}$`));
}

async function assertNoErrors(driver: Driver): Promise<void> {
  assert.deepEqual(await driver.evaluate("window.errors"), []);
}

/** Runs in the page. A browser drops what it does not know in silence. */
function unknownStyles(): string[] {
  const style = document.querySelector("style")?.textContent ?? "";
  const declarations = [...style.matchAll(/[{;](?:-webkit-)?([a-z-]+):([^;{}!]+)(?=[;}!])/g)];
  const isKnown = (name: string, value: string): boolean =>
    CSS.supports(name, value) || CSS.supports(`-webkit-${name}`, value);
  return declarations.flatMap(([, name, value]) =>
    isKnown(name, value) ? [] : `${name}: ${value}`,
  );
}

async function reloadKeepsGame(driver: Driver, screen: string): Promise<void> {
  await driver.click("#pencil button");
  await assertNoErrors(driver);
  await driver.reload();
  await driver.evaluate(NOTE_ERRORS);
  await seesDisplay(driver, screen);
  await sees(driver, `document.querySelector("[data-mark=crossed]")?.textContent`, /^0$/);
}

async function playHit(driver: Driver): Promise<void> {
  await driver.open(PAGE_URL);
  await driver.evaluate(NOTE_ERRORS);
  await seesDisplay(driver, "1 HIt");
  await driver.click('[data-key="1"]');
  let isFirst = true;
  // The first call is 012, which no secret of HIt is, so the game is still open at the reload.
  const calls = await findSecret(async (call) => {
    await driver.type(`${call}\n`);
    const [, hits, blows] = await seesDisplay(driver, `${call} H(\\d)b(\\d)`);
    if (isFirst) {
      isFirst = false;
      await reloadKeepsGame(driver, `${call} H${hits}b${blows}`);
    }
    return hits + blows;
  });
  await seesDisplay(driver, `In ${calls}`);
}

async function openEachTab(driver: Driver, prefix: string): Promise<void> {
  const takePicture = async (name: string): Promise<void> =>
    writeFileSync(join(PICTURES, `${prefix}-${name}.png`), await driver.screenshot());
  const faultsIn = (wanted: Record<string, number>): Promise<string[]> =>
    driver.evaluate(`(${String(faultsOf)})(${JSON.stringify(wanted)})`);
  await sees(driver, "(scrollTo(0, 0), scrollY)", /^0$/);
  await takePicture("toy");
  const toy = { "#display": FINGER_PX, ".key": FINGER_PX, "#help": 0, "#sheet": 2 * FINGER_PX };
  assert.deepEqual(await faultsIn(toy), [], prefix);
  for (const [tab, text] of Object.entries(TAB_TEXTS)) {
    await driver.click(`#tab-${tab}`);
    await sees(driver, `document.querySelector("[role=tabpanel]:not(.behind)").innerText`, text);
    await takePicture(tab);
    assert.deepEqual(await faultsIn({ "[role=tab]": FINGER_PX }), [], `${prefix} ${tab}`);
  }
}

for (const [name, start] of Object.entries({ firefox: startFirefox, webkit: startWebKit })) {
  test(`in ${name} a game is won across a reload, and each tab opens`, async () => {
    mkdirSync(PICTURES, { recursive: true });
    const driver = await start();
    try {
      await playHit(driver);
      for (const [width, height] of SIZES) {
        await driver.resize(width, height);
        await sees(driver, "[innerWidth, innerHeight]", new RegExp(`^${width},${height}$`));
        await openEachTab(driver, `${name}-${width}x${height}`);
      }
      await assertNoErrors(driver);
      const unknown = await driver.evaluate<string[]>(`(${String(unknownStyles)})()`);
      const missed = unknown.filter((style) => !OPTIONAL_STYLES.test(style));
      assert.deepEqual(missed, []);
    } finally {
      await driver.close();
    }
  });
}
