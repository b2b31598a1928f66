// The Memory tab's two buttons, with real bootloaders in simavr at the end of the cable.
import assert from "node:assert/strict";
import type { BrowserContext } from "playwright-core";
import { type Arduino, NEW_NANO } from "./arduino";
import { type Turn, installFakeSerial } from "./fake_serial";
import { type Device, GAME, silence } from "./flasher_desk";
import { Lgt8f328p, flashWithLgtMarks } from "./lgt8f328p";
import { pageTest } from "./page_test";
import { Player } from "./player";
import {
  FULL_IMAGE,
  arduinoWith,
  couriersWrite,
  hexOf,
  imageOf,
  nth,
  pulledAt,
} from "./transfer_cable";

class Bench {
  device: Device = silence;
  arduino!: Arduino;

  private constructor(readonly player: Player) {}

  static async open(context: BrowserContext): Promise<Bench> {
    await context.addInitScript(installFakeSerial, { keepsOwnTime: false });
    const bench = new Bench(await Player.open(context));
    await bench.player.page.exposeFunction("takeTurn", (turn: Turn) => bench.device(turn));
    return bench;
  }

  plugIn(flash: Uint8Array, eeprom: Uint8Array, wiring?: string): void {
    const arduino = (this.arduino = arduinoWith(NEW_NANO, flash, eeprom, wiring));
    this.player.page.once("close", () => arduino.dispose());
    this.device = (turn) => arduino.take(turn);
  }

  /** Gives the closing message, by when the port must be free. */
  async click(button: "Fetch from Arduino" | "Send to Arduino"): Promise<string> {
    const { page } = this.player;
    await this.player.openTab("memory");
    await page.getByRole("button", { name: button }).dblclick();
    await page.waitForSelector("#transfer:not(.working)");
    assert.equal(await page.evaluate(() => window.fakeSerial.isOpen), false);
    return this.player.text("#transfer [role=status]");
  }

  /** What the browser has stored under keys that begin so. */
  async stored(prefix: string): Promise<string[]> {
    const entries = await this.player.page.evaluate(() => Object.entries<string>(localStorage));
    return entries.flatMap(([key, text]) =>
      key.startsWith(prefix) ? [hexOf(Buffer.from(text, "base64"))] : [],
    );
  }
}

pageTest("Kenta is trained here, plays on a new Nano, and comes back wiser", async (context) => {
  const bench = await Bench.open(context);
  const { player } = bench;
  const lessonsInside = async (): Promise<number> => {
    await player.openTab("inside");
    await player.press("MENU MENU MENU 3");
    if ((await player.display()).includes("G0")) {
      await player.press("2");
    }
    await player.press("4 3");
    await player.wait(400);
    return Number(/Games learned from: (\d+)/.exec(await player.text("#inside"))?.[1]);
  };
  await player.press("3 4 3 UP UP UP");
  await player.wait(2000);
  const trained = await lessonsInside();
  assert(trained > 10);
  await player.press("MENU MENU MENU");

  bench.plugIn(imageOf("tm1638"), GAME, "tm1638");
  const { arduino } = bench;
  const { flash } = await arduino.memories();
  assert.match(await bench.click("Send to Arduino"), /^The Arduino now has this toy's memory/);
  assert.deepEqual(await bench.stored("kazu.earlier."), [hexOf(GAME)]);
  assert.equal(await player.page.locator("#shelf li").count(), 1);
  await arduino.play("wait 1000", "press 3");
  await arduino.play((await arduino.shows("1 GO On")) ? "press 2 1 4" : "press 1 4");
  for (const row of "122333444455555") {
    if (!(await arduino.shows("????? P1"))) {
      break;
    }
    await arduino.play(`press ${row} OK`);
  }
  await arduino.play("expect ??? LOSt", "wait 500");

  assert.match(await bench.click("Fetch from Arduino"), /^This toy now has the Arduino's memory/);
  assert.equal(await player.page.locator("#shelf li").count(), 2);
  await player.wait(500);
  assert.equal(await lessonsInside(), trained + 1);
  assert.deepEqual((await arduino.memories()).flash, flash);
  assert.deepEqual(await bench.stored("kazu.lent."), []);
});

pageTest(
  "a pulled cable leaves what the Arduino had among the earlier memories",
  async (context) => {
    const bench = await Bench.open(context);
    const notes = Buffer.from("a sketch's notes".repeat(64));
    await bench.player.importFile("toy.bin", GAME);
    bench.plugIn(FULL_IMAGE, notes);
    bench.device = pulledAt(bench.arduino, nth(4, couriersWrite));
    assert.match(await bench.click("Send to Arduino"), /nothing is lost.*same button to finish/);
    assert.deepEqual(await bench.stored("kazu.earlier."), [hexOf(notes)]);

    const { flash, eeprom } = await bench.arduino.memories();
    bench.plugIn(flash, eeprom);
    await bench.player.reload();
    assert.match(await bench.click("Fetch from Arduino"), /Send it again to finish/);
    assert.deepEqual(await bench.stored("kazu.eeprom"), [hexOf(GAME)]);
    assert((await bench.arduino.memories()).flash.includes(Buffer.from(FULL_IMAGE)));
  },
);

pageTest("a transfer can be cancelled, and an LGT8F328P is refused", async (context) => {
  const bench = await Bench.open(context);
  const isTime = nth(60, () => true);
  bench.plugIn(FULL_IMAGE, GAME);
  bench.device = async (turn) => {
    if (isTime(turn)) {
      const progress = bench.player.page.locator("#transfer progress:visible");
      assert(Number(await progress.getAttribute("value")) > 0);
      await bench.player.click("Cancel");
    }
    return bench.arduino.take(turn);
  };
  assert.equal(await bench.click("Fetch from Arduino"), "Cancelled. Nothing was changed.");

  const chip = new Lgt8f328p(flashWithLgtMarks());
  bench.device = (turn) => chip.take(turn);
  assert.match(await bench.click("Send to Arduino"), /^This board has an LGT8F328P/);
  assert.equal(chip.writes, 0);
});
