// On every screen the display, the keys and the help are in view together, and the sheet is near.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { FINGER_PX, faultsOf } from "./layout_faults";
import { pageTest } from "./page_test";
import { Player } from "./player";

/** Each is tried both ways up: real screens, and either side of each change of layout. */
// prettier-ignore
const SIZES = [
  [320, 454], [320, 568], [375, 553], [375, 667], [390, 664], [390, 844], [600, 800], [768, 1024],
  [800, 1280], [1080, 1920], [454, 454], [320, 579], [320, 580], [375, 580], [350, 639], [350, 640],
  [499, 700], [500, 699], [500, 700], [500, 1200],
].flatMap(([short, long]) => [{ width: short, height: long }, { width: long, height: short }]);

/** As long as a line of help may be. */
const LONGEST_HELP = {
  en: "Choose OK when MENU shows numbers ".repeat(5).slice(0, 150),
  ja: "数字を入力してから決定します。".repeat(5),
};

/** Returns the faults at each size. */
async function atEachSize(page: Page, look: () => Promise<string[]>): Promise<string[]> {
  const faults = [];
  for (const size of SIZES) {
    await page.setViewportSize(size);
    faults.push(...(await look()).map((fault) => `${size.width}x${size.height}: ${fault}`));
  }
  return faults;
}

const TOY = {
  "#display": FINGER_PX,
  ".key": FINGER_PX,
  "#language": FINGER_PX,
};

for (const [locale, line] of Object.entries(LONGEST_HELP)) {
  const name = `in ${locale}, the toy, the longest help and a warning fit, with the sheet or its button`;
  pageTest(
    name,
    async (context) => {
      await context.addInitScript("Storage.prototype.setItem = () => { throw new Error() }");
      const player = await Player.open(context);
      const { page } = player;
      await player.press("2 1 1 084 OK 012 OK OK");
      await player.wait(500);
      await page.locator("#help").evaluate((help, text) => (help.textContent = text), line);
      const toggle = page.locator("#show-sheet");
      const sheet = { "#sheet": 2 * FINGER_PX, "#pencil button": 24, ".line:last-child": 16 };
      const faults = await atEachSize(page, async () => {
        // The rules are a tap away: by their button, or by their tab beside the toy.
        const rules = (await page.isVisible("#to-rules")) ? "#to-rules" : "[role=tab]";
        const usual = {
          ...TOY,
          [rules]: FINGER_PX,
          "#help": 0,
          "#warning": 16,
          "#coins": FINGER_PX,
        };
        if (await toggle.isHidden()) {
          return page.evaluate(faultsOf, { ...usual, ...sheet });
        }
        const before = await page.evaluate(faultsOf, { ...usual, "#show-sheet": FINGER_PX });
        await toggle.dispatchEvent("click");
        const after = await page.evaluate(faultsOf, { ...TOY, ...sheet });
        await toggle.dispatchEvent("click");
        return [...before, ...after];
      });
      assert.deepEqual(faults, []);
    },
    { locale },
  );
}

pageTest(
  "the sheet shows where there is room; zoomed far in, the page scrolls",
  async (context) => {
    const player = await Player.open(context);
    const { page } = player;
    await player.press("1 012 OK");
    await player.wait(500);
    for (const [width, height] of [
      [375, 553],
      [568, 320],
      [844, 340],
    ]) {
      await page.setViewportSize({ width, height });
      const wanted = { ...TOY, "#coins": FINGER_PX, "#pencil button": 20, ".line:last-child": 16 };
      assert.deepEqual(await page.evaluate(faultsOf, wanted), [], `${width}x${height}`);
    }
    // A laptop's window at 300% and at 400%, and half of it at 200%.
    for (const [width, height] of [
      [427, 230],
      [320, 200],
      [320, 345],
    ]) {
      await page.setViewportSize({ width, height });
      for (const [selector, leastPx] of Object.entries({
        "#coins": 80,
        "#help": 0,
        "#keys": 160,
      })) {
        const wanted = { [selector]: leastPx };
        await page.locator(selector).evaluate((each) => each.scrollIntoView({ block: "center" }));
        assert.deepEqual(await page.evaluate(faultsOf, wanted), [], `${width}x${height}`);
      }
    }
  },
);
