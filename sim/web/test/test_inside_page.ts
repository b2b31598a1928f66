// The Inside tab in Chromium: what it shows and hides, its buttons, and when it works.
import assert from "node:assert/strict";
import type { BrowserContext } from "playwright-core";
import { mark, numbersOf } from "./guesser";
import { pageTest } from "./page_test";
import { Player } from "./player";

/** The tab follows the toy within this time. */
const DRAWING_MS = 400;

async function openInside(context: BrowserContext, keys: string, seed = 1): Promise<Player> {
  const player = await Player.open(context, seed);
  await player.openTab("inside");
  await play(player, keys);
  return player;
}

async function play(player: Player, keys: string): Promise<void> {
  await player.press(keys);
  await player.wait(DRAWING_MS);
}

async function click({ page }: Player, name: string | RegExp): Promise<void> {
  await page.locator("#inside").getByRole("button", { name }).first().click();
}

/** The tab presses HINT on the toy, and waits for it to be noted. */
async function showHint(player: Player, name = /^Show.*hint/): Promise<void> {
  await click(player, name);
  await player.wait(1000);
}

async function shows(player: Player, pattern: RegExp): Promise<string[]> {
  const text = (await player.text("#inside")).replace(/\s+/g, " ");
  return pattern.exec(text) ?? assert.fail(`${pattern} is not in: ${text}`);
}

async function hides(player: Player, pattern: RegExp): Promise<void> {
  assert.doesNotMatch(await player.text("#inside"), pattern);
}

async function checkHintAndWeakCall(player: Player): Promise<void> {
  await play(player, "MENU 1 123 OK 123 OK");
  await hides(player, /\d/);
  await showHint(player);
  const [, left] = await player.sees("LEFt *(\\d+)");
  await shows(player, new RegExp(`${left} of 648, after call 2`));
  await click(player, "Hide");
  await hides(player, /\d/);

  await click(player, /^Show/);
  const fitting = async (): Promise<string[]> => (await player.text("#inside .list")).split(" ");
  assert.equal((await fitting()).length, Number(left));
  do {
    await play(player, `${(await fitting())[0]} OK`);
  } while (!(await player.text("#columns")).includes("H3b0"));
  await player.wait(1000);
  await play(player, "HINT HINT HINT HINT HINT");
  await play(player, "HINT");
  const [, hint] = await player.sees("try (\\d+)");
  await shows(player, new RegExp(`123 is weak, .* but ${hint} would .* nothing new`));
  const row = player.page.getByRole("button", { name: /^1 123/ });
  await row.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const place = await row.boundingBox();
  await row.click();
  await shows(player, new RegExp(`${left} of 648, after call 1.* 123 is good`));
  assert(Math.abs(Number((await row.boundingBox())?.y) - Number(place?.y)) < 1);
  await player.page.getByRole("button", { name: "Why was call 2 weak?" }).press("Enter");
  assert.match(await player.text("#inside :focus"), /^123 is weak/);
  await player.press("OK"); // a double tap, which must not start another game
  await shows(player, /123 is weak/);

  await play(player, "MENU 4");
  assert.equal(await player.page.locator("#inside").evaluate(({ scrollTop }) => scrollTop), 0);
  await play(player, "MENU 1 456 OK");
  await hides(player, /\d/);
}

async function checkSafeAndDuelAreHidden(player: Player): Promise<void> {
  await play(player, "MENU 7 250 OK");
  await player.sees("... H.b.");
  await player.wait(DRAWING_MS);
  await hides(player, /\d/);
  await play(player, "MENU 2 4 1 084 OK 123 OK 132 OK");
  await hides(player, /\d|Show/);
  await play(player, "OK 084 OK");
  await shows(player, /P1's search.* 3 of 720.* 123 231 312/);
  await play(player, "MENU 2 5 1 084 OK 012 OK OK");
  await hides(player, /\d/);
  await showHint(player, /^Show how close the toy is.*hint/);
  await shows(
    player,
    /^Your search\D*Show\D*The toy's search for your secret\D*\d+ of 720.* 084 .*At level 1, PEEr/,
  );
  await play(player, "MENU 5");
  await shows(player, /CoinS.*HIt.*dUEL.*rEAd.*SAFE.*CArdS/);
}

async function checkTreeAndTypedCall(player: Player): Promise<void> {
  await play(player, "MENU 4 OK");
  const field = player.page.getByRole("textbox", { name: "Try a call of your own" });
  await field.pressSequentially("11");
  await shows(player, /Type 3 different digits/);
  await field.fill("４５６");
  await shows(player, /Marks 456 H0b0 210 H0b1 252 /);
  await play(player, "OK 123 OK");
  await shows(player, /123 is the toy's own call/);
  await field.press("Escape");
  await player.sees("123 H_b_");

  await click(player, /^H0b1 Secrets 252/);
  assert.equal(await player.page.locator("#inside .branch .code:not([translate=no])").count(), 0);
  await player.page.emulateMedia({ forcedColors: "active" });
  const longBar = player.page.locator("#inside .bar i").nth(1);
  assert.equal(await longBar.evaluate((bar) => getComputedStyle(bar).borderTopWidth), "12px");
  const [, call] = await shows(player, /252 secrets fit, and the toy calls (\d+)/);
  await play(player, "0 1 OK");
  await player.sees(`${call} H_b_`);
  await shows(player, new RegExp(`Now 252 secrets fit, and the toy calls ${call}`));
  await play(player, "DEL 2 0 OK");
  await player.page.locator("#language").click();
  await shows(player, /21 通り（全720通り/);
  await hides(player, /[a-z]{4}/);
}

// These share a page, since a browser takes seconds to warm to the emulator.
pageTest("the number games hide their hints, judge calls and show the tree", async (context) => {
  const player = await openInside(context, "MENU");
  await checkHintAndWeakCall(player);
  await checkSafeAndDuelAreHidden(player);
  await checkTreeAndTypedCall(player);
});

pageTest("Kenta's memory is a hint while a person plays, for that game only", async (context) => {
  const player = await openInside(context, "3 1 4 5 OK");
  const [, rows] = await player.sees("(\\d{5}) P1");
  await hides(player, /no mark|Kazuko/);
  await showHint(player);
  await shows(player, /On move 1, P2 \(Kenta\) took .* had to guess.* Kazuko's sum/);
  const inBinary = Array.from(rows, (coins, row) =>
    [row + 1, coins, ...Array.from(Number(coins).toString(2).padStart(3, "0"))].join(" "),
  );
  await shows(player, new RegExp(inBinary.join(" ")));
  const [, row, coins] = await player.sees("r(.) -(.)");
  const hinted = `Take ${coins} from row ${row}: no mark, really wins`;
  assert.equal(await player.page.getByRole("img", { name: hinted }).count(), 1);
  await player.press("OK");
  for (let screen; (screen = (await player.sees("\\d{5} P1|... LOSt"))[0]).endsWith("P1");) {
    await player.press(`${screen.search(/[1-5]/) + 1} OK`);
  }
  await player.wait(1200);
  for (const number of [1, 2]) {
    await click(player, new RegExp(`^${number}\\. r`));
    await shows(player, new RegExp(`On move ${number}, P2`));
  }
  const [, newMarks] = await shows(player, /gave him (\d+) new marks/);
  assert.equal(await player.page.locator(".piles .new").count(), Number(newMarks));
  await play(player, "OK");
  await hides(player, /no mark|Kazuko/);
});

pageTest("a step is one move or one game, at any pace", async (context) => {
  const player = await openInside(context, "3 4 3 UP UP");
  const figure = async (pattern: RegExp): Promise<number> =>
    Number((await shows(player, pattern))[1]);
  const step = async (name: string, ms: number): Promise<void> => {
    await click(player, name);
    await player.wait(ms);
    await shows(player, /^Play on/);
  };
  await step("One game", 3000);
  await player.sees("P. LOSt");
  for (let move = 1; move <= 2; move++) {
    await step("One move", 2000);
    assert.equal(await player.page.locator("#rows li").count(), move);
  }
  await player.press("UP");
  await player.wait(800); // for the title of the new speed to go
  await step("One game", 500);
  for (let round = 0; round < 5; round++) {
    const games = await figure(/learned from: (\d+)/);
    await step("One move", 500);
    await shows(player, /On move 1, P1 \(Kenta\) took/);
    await step("One game", 500);
    assert.equal(await figure(/learned from: (\d+)/), games + 1);
    await player.sees(`LEArn *${await figure(/(\d+) of 100/)}`);
  }
  await click(player, "Add the truth");
  const winning = await figure(/of the (\d+) piles that really win/);
  assert.equal(await player.page.locator(".piles .wins").count(), winning);
  assert.equal(await player.page.locator(".piles .won:not(.wins), .piles .lost.wins").count(), 0);
  assert.equal(await player.page.evaluate(() => window.fakeClock.planned()), 0);

  const [games, skill] = [await figure(/learned from: (\d+)/), await figure(/(\d+) of 100/)];
  await player.reload();
  await player.openTab("inside");
  await play(player, "MENU 3");
  assert((await figure(/learned from: (\d+)/)) >= games, "a reload while paused lost games");
  assert((await figure(/(\d+) of 100/)) >= skill);
});

pageTest("a slow click picks a move, though the toy plays on meanwhile", async (context) => {
  const player = await openInside(context, "3 4 3 UP UP");
  await player.page.getByRole("button", { name: /^1\. r/ }).hover();
  await player.page.mouse.down();
  await player.wait(600);
  await player.page.mouse.up();
  await shows(player, /^Play on.*On move 1, P1/);
});

pageTest("CArdS shows counts during a duel, and the secrets only after it", async (context) => {
  const player = await openInside(context, "8 3 1 OK 384 OK 071 OK 017 OK");
  await hides(player, /\d/);
  await click(player, "Show how many");
  await shows(player, /P1's search for P2's secret 3 of 720, after call 1/);
  await hides(player, /071|710|107/);
  assert.equal(await player.page.locator("#inside .field").count(), 0);
  await play(player, "OK 384 OK");
  await shows(player, /These still fit: 071 107 710 /);
});

pageTest("out of view nothing is drawn, and yet no game is missed", async (context) => {
  const player = await openInside(context, "3 4 3");
  const markup = (): Promise<string> => player.page.locator("#inside").innerHTML();
  await player.openTab("rules");
  const before = await markup();
  await play(player, "UP UP UP");
  await player.wait(1000);
  assert.equal(await markup(), before);
  await player.openTab("inside");
  await player.wait(DRAWING_MS);
  const curve = await player.page.locator(".curve").getAttribute("aria-label");
  assert.match(curve ?? "", /from 1 at game 0, to \d\d+ at game \d\d/);

  await shows(player, /too fast to follow/);
  await click(player, "What did he learn?");
  await player.wait(DRAWING_MS);
  await shows(player, /^Play on.* After the winner's moves/);
});

pageTest("with four digits, a close verdict counts every secret that fits", async (context) => {
  const fitting = numbersOf(4).filter((each) => mark(each, "1234") === mark("5612", "1234"));
  const meanLeftBy = (call: string): number => {
    const marks = fitting.filter((each) => each !== call).map((each) => mark(each, call));
    const parts = [...new Set(marks)].map((part) => marks.filter((each) => each === part).length);
    return parts.reduce((sum, size) => sum + size ** 2, 0) / fitting.length;
  };
  const player = await openInside(context, "6 OK MENU 2 4 1 9876 OK 5612 OK");
  await play(player, "1234 OK OK 0123 OK OK 0145 OK OK 0124 OK OK 5612 OK");
  await player.sees("P2 LOSt");
  await click(player, /^2 0145/);
  await player.wait(DRAWING_MS);
  const [, left, hint, hintLeaves] = await shows(
    player,
    /0145 is good. On average it leaves (\d+) secrets, and HINT's call, (\d+), leaves (\d+)\./,
  );
  assert.deepEqual(
    [left, hintLeaves],
    [meanLeftBy("0145"), meanLeftBy(hint)].map((mean) => mean.toFixed(0)),
  );
  assert(meanLeftBy("0145") <= 1.1 * meanLeftBy(hint));
});
