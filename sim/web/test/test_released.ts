// What each release's page stored opens whole. A release's storage.json is all of localStorage, as
// its page left it after some play.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { BrowserContext } from "playwright-core";
import { pageTest } from "./page_test";
import { Player } from "./player";

async function openAsLeftBy(release: string, context: BrowserContext): Promise<Player> {
  const stored = readFileSync(`tests/released/${release}/storage.json`, "utf8");
  await context.addInitScript(
    `if (location.protocol === "file:") Object.assign(localStorage, ${stored})`,
  );
  return Player.open(context);
}

pageTest("what release 1.0.0 stored opens whole", async (context) => {
  const player = await openAsLeftBy("1.0.0", context);
  await player.sees("123 0E0b");
  assert.equal(await player.page.getAttribute("html", "lang"), "ja");
  for (const [keys, screen] of [
    ["UP", "012 .E.b"],
    ["MENU 1 OK", "345 H0b1"],
    ["MENU 5 3 DOWN DOWN DOWN", "SEEn 200"],
    ["DOWN", "LEArn100"],
    ["MENU 6 DOWN", "Snd OFF"],
  ]) {
    await player.press(keys);
    await player.sees(screen);
  }
});

pageTest(
  "what release 1.1.0 stored opens whole, with its marks and earlier memories",
  async (context) => {
    const player = await openAsLeftBy("1.1.0", context);
    assert.equal(await player.page.getAttribute("html", "lang"), "ja");
    await player.click("English");
    for (const [keys, screen, ...marks] of [
      ["", "123 0E0b", "7 crossed"],
      ["MENU 1 OK", "456 H0b0", "2 crossed", "0 crossed"],
      ["MENU 7 OK", "286 H0b0", "4 ringed"],
      ["MENU 8 OK", "012 1E0b", "6 crossed"],
      ["MENU 4 OK", "014 H_b_", "9 crossed"],
      ["MENU 2 OK 345 OK", "345 .E.b", "7 crossed"],
      ["MENU 5 3 DOWN DOWN DOWN", "SEEn  17"],
      ["MENU 6 DOWN", "Snd OFF"],
      ["DOWN", "LIGHt 4"],
      ["DOWN", "LAStGood"],
    ]) {
      assert.deepEqual(await player.marksAfter(keys), marks, keys);
      await player.sees(screen);
    }
    await player.openTab("memory");
    assert.match(await player.text("#contents"), /Kenta has learned from: 17\./);
    assert.match(await player.text("#shelf"), /CoinS is open[^]*HIt is open/);
    await player.click("Undo");
    await player.sees("12344 P2");
    await player.page.getByRole("button", { name: "Bring back" }).last().click();
    await player.sees("345 H0b1");
  },
);

pageTest("what release 1.2.0 stored opens whole, at once", async (context) => {
  const player = await openAsLeftBy("1.2.0", context);
  await player.click("English");
  assert.deepEqual(await player.marksAfter(""), ["9 crossed"]);
  await player.sees("345 0E0b");
  assert.deepEqual(await player.marksAfter("MENU 1 OK"), ["7 ringed"]);
  await player.sees("678 H1b0");
  await player.openTab("memory");
  assert.match(await player.text("#contents"), /Kenta has learned from: 11\./);
  await player.click("Undo");
  await player.sees("12344 P2");
  await player.page.locator("#shelf li", { hasText: "012 H1b0" }).getByText("Bring back").click();
  assert.deepEqual(await player.marksAfter(""), ["5 crossed"]);
});

pageTest("what release 2.0.0 stored opens whole", async (context) => {
  const player = await openAsLeftBy("2.0.0", context);
  await player.click("English");
  await player.sees("345 0E1b");
  assert.deepEqual(await player.marksAfter(""), ["9 crossed"]);
  assert.deepEqual(await player.marksAfter("MENU 1 OK"), ["7 ringed"]);
  await player.sees("678 H1b0");
  await player.openTab("memory");
  assert.match(await player.text("#contents"), /Kenta has learned from: 27\./);
  await player.click("Undo");
  await player.sees("012 H0b0");
  assert.deepEqual(await player.marksAfter(""), ["5 crossed"]);
});
