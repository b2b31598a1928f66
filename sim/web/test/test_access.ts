// The page for those who do not see it as it is drawn: by assistive technology, or translated.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type Axe from "axe-core";
import { DESKTOP, PHONE } from "./browser";
import { pageTest, until } from "./page_test";
import { Player } from "./player";

declare const axe: typeof Axe;

const AXE = readFileSync("sim/web/node_modules/axe-core/axe.min.js", "utf8");

/** Each rule of axe-core that an element within the selector breaks. */
async function violationsIn(player: Player, selector: string): Promise<string[]> {
  let isDone = false;
  const found = player.page.evaluate(async (within) => {
    const rules = { "label-content-name-mismatch": { enabled: true } };
    const { violations } = await axe.run(within, { rules, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, selector);
  const ended = found.finally(() => (isDone = true));
  await until(() => player.wait(0).then(() => isDone)); // it goes on by timers, which are the test's
  return ended;
}

/** Keys that open each of Inside's views. */
const GAMES = ["1 012 OK", "MENU 4 OK", "MENU 3 1 1 5 OK", "MENU 8 1 1 084 OK 012 OK"];

for (const [name, options, games] of [
  ["a desktop", DESKTOP, GAMES],
  ["a phone, in Japanese", { ...PHONE, locale: "ja" }, GAMES.slice(0, 1)],
] as const) {
  pageTest(
    `on ${name}, axe-core finds no fault in any tab`,
    async (context) => {
      const player = await Player.open(context);
      const { page } = player;
      await page.evaluate(AXE);
      const faults = await violationsIn(player, "html");
      await player.openTab("inside");
      faults.push(...(await violationsIn(player, "#inside")));
      for (const keys of games) {
        await player.press(keys);
        await player.wait(1000);
        faults.push(...(await violationsIn(player, "#inside, #sheet")));
      }
      await player.openTab("memory");
      await page.click("#erase");
      faults.push(...(await violationsIn(player, "#memory")));
      await player.openTab("build");
      await page.getByRole("radio").first().check();
      faults.push(...(await violationsIn(player, "#build")));
      await page.click("#flash");
      faults.push(...(await violationsIn(player, "dialog[open]")));
      assert.deepEqual(faults, []);
    },
    options,
  );
}

/** Runs in the page. It does to the document what Chrome does, but each word becomes "mot". */
function translate(): void {
  document.documentElement.lang = "fr";
  for (const element of document.querySelectorAll<HTMLElement>("main *")) {
    for (const node of element.translate ? [...element.childNodes] : []) {
      if (node instanceof Text && node.data.trim()) {
        const font = document.createElement("FONT");
        font.append(node.data.replace(/\w+/g, "mot"));
        node.replaceWith(font);
      }
    }
  }
}

pageTest("translated by the browser, it works, and the toy's own words stay", async (context) => {
  const player = await Player.open(context);
  const { page } = player;
  await player.press("1 012 OK");
  await player.wait(500);
  const toysWords = page.locator(".row, #pencil, #help b, .key, #card code, #shortcuts kbd");
  const before = await toysWords.allTextContents();
  await page.evaluate(translate);
  assert.deepEqual(await toysWords.allTextContents(), before);
  assert.equal(await page.locator("#card article:visible").count(), 1);

  // Some translators pay no heed to the attribute that forbids them.
  await page.locator(".pencilled").evaluateAll((digits) => {
    digits.forEach((digit) => (digit.innerHTML = `<font>${digit.textContent}</font>`));
  });
  await page.locator("#pencil font").last().click();
  await page.locator(".row font").first().click();
  assert.deepEqual(await player.marksAfter(""), ["0 crossed", "9 crossed"]);
  await player.press("MENU 3");
  assert.match(await player.text("#card [aria-current]:visible"), /^3 CoinS: mot$/);
  await player.openTab("build");
  await page.getByRole("radio").first().check();
  assert.equal(await page.locator("#build article:visible #flash").count(), 1);
});
