// The four tabs, whose keys are whose, and the page where it cannot run or has been saved.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { PAGE_URL, PHONE } from "./browser";
import { FINGER_PX, faultsOf } from "./layout_faults";
import { pageTest, until } from "./page_test";
import { Player } from "./player";

/** The headings of the rules that are wholly on the screen, and not under the tabs. */
function headingsInView(page: Page): Promise<string[]> {
  return page.locator("#rules h2").evaluateAll((headings) =>
    headings.flatMap((heading) => {
      const { left, top } = heading.getBoundingClientRect();
      return heading.contains(document.elementFromPoint(left + 30, top + 4))
        ? [heading.textContent]
        : [];
    }),
  );
}

pageTest("all four tabs are in view, and the keyboard goes through them", async (context) => {
  const { page } = await Player.open(context);
  for (const tab of await page.getByRole("tab").all()) {
    const box = await tab.boundingBox();
    assert(box && box.y + box.height <= 800 && box.x + box.width <= 1280);
  }
  await page.focus("#tab-rules");
  for (const [key, name] of [
    ["ArrowRight", "Inside"],
    ["End", "Build"],
    ["ArrowRight", "Rules"],
    ["ArrowLeft", "Build"],
    ["Home", "Rules"],
    ["ArrowRight", "Inside"],
    ["ArrowRight", "Memory"],
  ]) {
    await page.keyboard.press(key);
    assert.deepEqual(await page.getByRole("tab", { selected: true }).allInnerTexts(), [name]);
    assert.equal(await page.locator(":focus").innerText(), name);
    assert.equal(await page.getByRole("tabpanel").count(), 1);
    assert(await page.getByRole("tabpanel", { name }).isVisible());
  }
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(":focus").getAttribute("id"), "memory");
  await page.reload();
  assert.match(await page.getByRole("tabpanel").innerText(), /Nothing is saved/);
});

pageTest(
  "a phone tells of the tabs, and a double tap on the way there or back does one thing",
  async (context) => {
    const player = await Player.open(context);
    const { page } = player;
    const tapTwice = async (name: string): Promise<void> => {
      const box = await page.getByRole("button", { name }).boundingBox();
      assert(box);
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await player.wait(200);
      await page.touchscreen.tap(box.x + box.width / 2 - 5, box.y + box.height / 2);
      await player.wait(400);
    };
    assert.deepEqual(await page.evaluate(faultsOf, { "[role=tab]": FINGER_PX }), []);
    await tapTwice("Rules & more");
    assert.equal(await player.text("[aria-selected=true]"), "Rules");
    await tapTwice("Back to the toy");
    assert.deepEqual(await page.evaluate(() => [scrollY, document.documentElement.lang]), [
      0,
      "en",
    ]);
  },
  PHONE,
);

pageTest(
  "Rules opens at the game being played, and leaves the toy in view until asked",
  async (context) => {
    const player = await Player.open(context);
    const { page } = player;
    player.means = "touch";
    for (const [keys, heading] of [
      ["DOWN", /^Start/],
      ["3", /^3 CoinS/],
      ["MENU 7", /^7 SAFE/],
      ["MENU 1", /^1 HIt/],
    ] as const) {
      await player.press(keys);
      assert.equal(await page.evaluate(() => scrollY), 0);
      await page.tap("#to-rules");
      assert.match((await headingsInView(page))[0], heading);
      await player.wait(500);
      await player.openTab("build");
      await player.click("Back to the toy");
    }
  },
  PHONE,
);

pageTest("the arrows scroll the rules or the sheet while it has the focus", async (context) => {
  const player = await Player.open(context);
  const { page } = player;
  await page.getByText("Any key wakes the toy. In a list").click();
  await player.press("DOWN");
  await until(async () => (await page.locator("#rules").evaluate((each) => each.scrollTop)) > 0);
  assert.equal(await player.display(), "1 HIt");

  await player.press("1 012 OK 345 OK");
  await player.sees("345 H.b.");
  await page.focus("#paper");
  await player.press("UP");
  assert.match(await player.display(), /^345/);
  // A key of the toy takes them back, and marking a digit leaves them with it.
  await player.press("678 OK");
  await page.locator(".row .pencilled").first().click();
  await player.press("UP");
  await player.sees("345 H.b.");
});

pageTest(
  "on the smallest phone, no tab in either language is wider than the screen",
  async (context) => {
    const player = await Player.open(context);
    for (const language of ["en", "ja"]) {
      for (const tab of ["rules", "memory", "build"] as const) {
        await player.openTab(tab);
        const panel = player.page.getByRole("tabpanel");
        const beyond = await panel.evaluate((each) => each.scrollWidth - each.clientWidth);
        assert.equal(beyond, 0, `${language} ${tab}`);
      }
      await player.page.click("#language");
    }
  },
  { ...PHONE, viewport: { width: 320, height: 454 } },
);

pageTest("a copy that the browser saves in mid-game works as the original", async (context) => {
  const player = await Player.open(context);
  await player.press("3 1 1 5 OK");
  await player.openTab("build");
  await player.page.getByRole("radio", { name: "TM1638" }).check();
  await player.click("Flash a real Kazu");
  const folder = mkdtempSync(join(tmpdir(), "kazu-web-"));
  const copy = join(folder, "copy.html");
  writeFileSync(copy, await player.page.content());
  await player.click("Close");
  await player.clickInMemory("Start as new");
  await player.page.close();

  const bodyOf = async (url: string): Promise<string> => {
    const { page } = await Player.open(context, 1, url);
    const body = await page.locator("main").innerHTML();
    assert.equal(await page.locator("dialog[open]").count(), 0);
    await page.close();
    return body;
  };
  const copied = await bodyOf(pathToFileURL(copy).href);
  rmSync(folder, { recursive: true });
  assert(copied === (await bodyOf(PAGE_URL)));
});

pageTest(
  "where scripts are blocked it says so, and shows the rules",
  async (context) => {
    const page = await context.newPage();
    await page.goto(PAGE_URL);
    for (const words of ["this viewer blocks scripts", "スクリプトが動かない"]) {
      const box = await page.getByText(words).boundingBox();
      assert(box && box.y + box.height <= 664);
    }
    assert(await page.getByRole("heading", { name: "3 CoinS: Nim" }).isVisible());
  },
  { ...PHONE, javaScriptEnabled: false },
);
