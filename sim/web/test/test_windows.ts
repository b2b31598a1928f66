// A browser has one toy, however many of its tabs and windows show the page.
import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { playOnKazuSim } from "./built";
import { pageTest, until } from "./page_test";
import { Player } from "./player";

function warningIn({ page }: Player): Locator {
  return page.getByRole("alert").filter({ hasText: "is in another tab" });
}

async function goesDark(player: Player): Promise<void> {
  await warningIn(player).waitFor();
  await player.sees("");
}

pageTest("two tabs share one toy, and neither undoes the other's moves", async (context) => {
  const [first, second] = [await Player.open(context), await Player.open(context)];
  await second.press("1");
  for (const [active, other, call] of [
    [second, first, "012"],
    [first, second, "034"],
  ] as const) {
    await active.press(`${call} OK`);
    await active.wait(500);
    await until(async () => (await other.stored()) === (await active.stored()));
    await goesDark(other);
    await other.press("9");
    await other.hasToy();
    await goesDark(active);
    await other.wait(500);
    await other.sees(`${call} H.b.`);
  }
  await second.press("UP");
  await second.sees("012 H.b.");
});

function gamesSeenIn(eeprom: Uint8Array): number {
  const script = "wait 300\npress MENU 5 3 DOWN DOWN DOWN\nexpect SEEn????\nshow";
  return Number(playOnKazuSim(script, 1, eeprom).shows[0].text.slice(4));
}

pageTest(
  "while Kenta trains in a slow window, the other waits for all he knows",
  async (context) => {
    const [idle, training] = [await Player.open(context), await Player.open(context)];
    const processor = await context.newCDPSession(training.page);
    /** Returns the games that he had learned from when `act` began, not all of which were stored. */
    const whileHeTrains = async (act: () => Promise<unknown>): Promise<number> => {
      await training.tap("MENU");
      await training.hasToy();
      await training.press("MENU 3 4 3 UP UP UP");
      await training.wait(700);
      const games = gamesSeenIn(await training.exportFile());
      assert(games > gamesSeenIn(Buffer.from((await training.stored()) ?? "", "base64")));
      await processor.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await act();
      await idle.hasToy();
      await processor.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await goesDark(training);
      return games;
    };

    const file = playOnKazuSim("expect 1 HIt\npress 1 345 OK\nwait 500").eeprom;
    await training.press("1 012 OK");
    await training.clickInMemory("Start as new");
    for (const [replace, screen] of [
      [() => idle.clickInMemory("Undo"), "012 H.b."],
      [() => idle.importFile("called.bin", file), "345 H.b."],
      [() => idle.clickInMemory("Start as new"), "1 HIt"],
    ] as const) {
      const games = await whileHeTrains(replace);
      await until(async () => (await idle.stored()) === (await training.stored()));
      await idle.sees(screen);
      assert.doesNotMatch(await idle.text("#contents"), /Kenta/);
      assert.match(await idle.text("#shelf li:first-child"), RegExp(`learned from: ${games}\\.`));
      assert.equal(await training.text("#contents"), await idle.text("#contents"));
      assert.equal(await training.text("#help"), "");
    }

    let exported = 0;
    const games = await whileHeTrains(
      async () => (exported = gamesSeenIn(await idle.exportFile())),
    );
    assert.equal(exported, games);
    const later = await whileHeTrains(() => idle.tap("9 5 3 DOWN DOWN DOWN"));
    await idle.sees(`SEEn *${later}`);
  },
);

pageTest("a window that does not answer loses the toy, but not its moves", async (context) => {
  const [idle, deaf] = [await Player.open(context), await Player.open(context)];
  await deaf.press("1 012 OK");
  await deaf.wait(500);
  await goesDark(idle);
  const debug = await context.newCDPSession(deaf.page);
  await debug.send("Debugger.enable");
  const isStopped = new Promise((resolve) => debug.once("Debugger.paused", resolve));
  await deaf.tap("345 OK");
  const stop = deaf.page.evaluate("debugger; fakeClock.pass(1000)");
  await isStopped;
  await idle.clickInMemory("Start as new");
  await idle.wait(4900);
  assert.match(await idle.text("#warning"), /^Fetching/);
  await idle.wait(200);
  assert.match(await idle.text("#message"), /as new/);
  await debug.send("Debugger.resume");
  await stop;
  await goesDark(deaf);
  await idle.page.locator("#shelf li", { hasText: "345" }).waitFor();
  await idle.reload();
  await idle.sees("1 HIt");
});

pageTest("a tab that opens in the background waits until it is shown", async (context) => {
  const playing = await Player.open(context);
  await playing.press("1 012 OK");
  const behind = await Player.openHidden(context);
  assert.equal(await behind.display(), "");
  await playing.press("345 OK");
  await playing.sees("345 H.b.");
  await playing.setHidden(true);
  await behind.setHidden(false);
  await behind.hasToy();
  await behind.sees("345 H.b.");
});

pageTest("the toy comes back by itself when the tab that had it closes", async (context) => {
  const [first, second] = [await Player.open(context), await Player.open(context)];
  await second.press("1 012 OK");
  await goesDark(first);
  await second.page.goto("about:blank");
  await warningIn(first).waitFor({ state: "detached" });
  await first.sees("012 H.b.");
});
