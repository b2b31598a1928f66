// The help and the score sheet, as the page shows them. kazu-sim says what they should be.
import assert from "node:assert/strict";
import { PHONE } from "./browser";
import { playOnKazuSim } from "./built";
import { pageTest } from "./page_test";
import { Player } from "./player";

const DUEL = "2 1 1 084 OK 012 OK OK";
/** CArdS between two people. P2 plays SLASH and later CHANGE, which makes P1's first call stale. */
const DEFENDED = `wait 500
  press 8 3 2 OK 384 OK 567 OK HINT 4
  expect SLASH  5
  press 385 OK OK 017 OK OK 765 OK HINT 6 568 OK OK 560 OK
  expect 560 2E0b
  wait 700
  show`;
/** P1's TARGET finds a 5, and P2 then plays SHUFFLE. */
const TARGETED = `wait 500
  press 8 3 2 OK 384 OK 567 OK 012 OK OK HINT 3 5 OK
  expect tAr  5--
  press 012 OK OK 765 OK HINT 5 765 OK
  expect SHUFFLEd
  wait 700`;

/** Plays a script of CArdS with the first seed that deals the cards that it expects. */
function playWithItsCards(script: string, seed = 1): ReturnType<typeof playOnKazuSim> {
  try {
    return playOnKazuSim(script, seed);
  } catch (error) {
    assert(seed < 50, String(error));
    return playWithItsCards(script, seed + 1);
  }
}

async function look(player: Player, selector: string): Promise<string[]> {
  await player.wait(700);
  const texts = await player.page.locator(selector).allTextContents();
  return texts.map((text) => text.trim());
}

pageTest("the help follows the screen, and is kazu-sim's", async (context) => {
  const player = await Player.open(context);
  const steps = ["DOWN", "1", "012 OK", "MENU 6", "MENU 3 1 1", "5"];
  const script = steps.map((keys) => `press ${keys}\nwait 700\nshow`).join("\n");
  const lines = playOnKazuSim(`wait 500\n${script}`).shows.map(({ help }) => help);
  assert.equal(new Set(lines).size, steps.length);
  for (const [step, keys] of steps.entries()) {
    await player.press(keys);
    assert.deepEqual(await look(player, "#help"), [lines[step]]);
  }
});

pageTest("a duel's sheet is whole after GO On, a reload and an import", async (context) => {
  const player = await Player.open(context);
  const { eeprom, shows } = playOnKazuSim(
    `wait 500\npress ${DUEL}\nwait 700\npress 345 OK\nwait 700\nshow`,
  );
  const [first, theirs, second] = shows[0].sheet;
  const isWhole = async (): Promise<void> => {
    assert.deepEqual(await look(player, "#rows li"), [
      `You 1: 0 1 2, ${first.marks}`,
      `Toy 1: ${Array.from(theirs.call).join(" ")}, ${theirs.marks}`,
      `You 2: 3 4 5, ${second.marks}`,
    ]);
    assert.deepEqual(await player.page.locator(".line").allTextContents(), [
      "YouToy",
      `1012${first.marks}1${theirs.call}${theirs.marks}`,
      `2345${second.marks}`,
    ]);
  };
  await player.press(DUEL);
  await player.wait(700);
  await player.press("345 OK");
  await isWhole();
  const heard = await player.page.locator("#paper").ariaSnapshot();
  assert.match(heard, /^- group "Score sheet":\n {2}- list:(\n {4}- listitem: .*){3}$/);

  await player.press("MENU");
  assert.deepEqual(await look(player, "#rows li"), []);
  await player.press("2 OK");
  await isWhole();
  await player.reload();
  await isWhole();
  await player.clickInMemory("Start as new");
  assert.deepEqual(await look(player, "#rows li"), []);
  await player.importFile("duel.bin", eeprom);
  await isWhole();
});

pageTest("marks that are taken back leave the sheet", async (context) => {
  const player = await Player.open(context);
  await player.press("4 OK");
  const [, call] = await player.sees("(...) H_b_");
  await player.press("01 OK");
  assert.deepEqual(await look(player, ".row"), [`1${call}H0b1`]);
  await player.press("DEL");
  assert.deepEqual(await look(player, ".row"), []);
});

pageTest(
  "a call made after a defence stands below it, and stale clues are marked",
  async (context) => {
    const player = await Player.open(context);
    const { eeprom, shows } = playWithItsCards(DEFENDED);
    const { sheet } = shows[0];
    assert(sheet.some(({ stale }) => stale) && sheet.some(({ number }) => number === null));
    await player.importFile("cards.bin", eeprom);
    const heard = await look(player, "#rows li");
    assert.deepEqual(
      heard.map((row) => row.includes("stale")),
      sheet.map(({ stale }) => stale === true),
    );
    const seen = await player.page.locator(".row").evaluateAll((rows) =>
      rows.map((row) => {
        const { top, left } = row.getBoundingClientRect();
        const marks = row.querySelector(".marks") ?? row;
        const isStruck = marks.querySelector("s") !== null;
        return { top, left, marks: marks.textContent, isStruck };
      }),
    );
    seen.sort((one, other) => one.top - other.top || one.left - other.left);
    assert.deepEqual(
      seen.map(({ marks, isStruck }) => [marks, isStruck]),
      sheet.map(({ marks, stale }) => [marks, stale === true]),
    );
    assert.match(await player.text("#paper"), /Struck out: a defence may have/);
  },
);

pageTest("the line through a report spares its dashes", async (context) => {
  const player = await Player.open(context);
  await player.importFile("cards.bin", playWithItsCards(TARGETED).eeprom);
  assert.deepEqual(await look(player, ".stale .marks"), ["tAr  5--"]);
  const struck = await player.page
    .locator("#columns *")
    .evaluateAll((all) =>
      all
        .filter((each) => getComputedStyle(each).textDecorationLine === "line-through")
        .map((each) => each.textContent),
    );
  assert.deepEqual(struck, ["tAr"]);
});

pageTest("in rEAd the wrong marks are struck out, and no defence is blamed", async (context) => {
  const player = await Player.open(context);
  await player.press("4 OK");
  const calls: string[] = [];
  while (calls.length < 3) {
    calls.push((await player.sees("(...) H_b_"))[1]);
    await player.press("00 OK");
  }
  await player.wait(1500);
  await player.sees("yoU ___");
  assert.deepEqual(await look(player, ".stale"), []);
  await player.press(`${calls[0]} OK`);
  const heard = await look(player, "#rows li");
  assert.match(heard[0], /H0b0, wrong for your number$/);
  assert.match(heard[1], /H0b0$/);
  assert.equal(await player.text("#about-stale"), "Struck out: wrong for your number.");
  await player.click("日本語");
  assert.match(await player.text("#about-stale"), /あなたの数と合わない/);
  assert.doesNotMatch((await look(player, "#paper")).join(), /防御/);
});

pageTest(
  "on a small phone a digit is a finger wide, and a toy asleep behind the sheet says so",
  async (context) => {
    const player = await Player.open(context);
    await player.press(DUEL);
    await player.wait(700);
    await player.click("Sheet");
    const box = await player.page.locator(".row .pencilled").last().boundingBox();
    assert(box && Math.min(box.width, box.height) >= 24, JSON.stringify(box));
    assert(await player.page.locator("#help").isHidden());
    await player.press("MENU");
    await player.wait(61_000);
    assert(
      await player.page
        .getByText(/^The toy is asleep/)
        .and(player.page.locator("#help"))
        .isVisible(),
    );
    assert(await player.page.locator("#sheet").isVisible());
  },
  { ...PHONE, viewport: { width: 320, height: 454 } },
);
