// What the flasher's tests share: its open dialog, and a stand-in port with something plugged in.
import assert from "node:assert/strict";
import type { BrowserContext, Locator, Page } from "playwright-core";
import { packImages } from "../tools/images";
import { Arduino, type Build } from "./arduino";
import { playOnKazuSim } from "./built";
import { type FakeSerial, type Heard, type Turn, installFakeSerial } from "./fake_serial";
import { Player } from "./player";

export const GAME = playOnKazuSim(
  "expect 1 HIt\npress 1 123 OK\nwait 500\npress MENU\nwait 500",
).eeprom;
export const WRITE_PAGE = 0x64;

export type Device = (turn: Turn) => Heard | Promise<Heard>;

export const silence: Device = ({ limitMs }) => ({ ms: limitMs, received: [] });

/** Answers the Build tab's question, and opens the dialog anew. */
export async function chooseBoard(page: Page, board: RegExp): Promise<void> {
  if (await page.locator("#flasher").isVisible()) {
    await page.click("#flasher .close");
  }
  await page.getByRole("radio", { name: board }).check();
  await page.click("#flash");
}

export async function openFlasher(context: BrowserContext): Promise<Page> {
  const player = await Player.open(context);
  await player.openTab("build");
  await chooseBoard(player.page, /TM1638/);
  return player.page;
}

/** The open dialog, and what is plugged in to its port. */
export class Desk {
  device = silence;
  readonly dialog: Locator;

  private constructor(readonly page: Page) {
    this.dialog = page.locator("#flasher");
  }

  static async open(context: BrowserContext, keepsOwnTime = false): Promise<Desk> {
    await context.addInitScript(installFakeSerial, { keepsOwnTime });
    const desk = new Desk(await openFlasher(context));
    await desk.page.exposeFunction("takeTurn", (turn: Turn) => desk.device(turn));
    return desk;
  }

  plugIn(build: Omit<Build, "eeprom">): Arduino {
    const arduino = new Arduino({ ...build, eeprom: GAME });
    this.page.once("close", () => arduino.dispose());
    this.device = (turn) => arduino.take(turn);
    return arduino;
  }

  async setPort(traits: Partial<FakeSerial>): Promise<void> {
    await this.page.evaluate((given) => Object.assign(window.fakeSerial, given), traits);
  }

  async carryOnly(file: string, hex: string): Promise<void> {
    const images = JSON.stringify(packImages({ [file]: hex }));
    await this.page
      .locator("#images")
      .evaluate((place, text) => (place.textContent = text), images);
  }

  async speakJapanese(): Promise<void> {
    await this.dialog.locator(".close").click();
    await this.page.click("#language");
    await this.page.getByRole("button", { name: "実機に書き込む" }).click();
  }

  message(): Promise<string> {
    return this.dialog.getByRole("status").innerText();
  }

  /** Gives the closing message, by when the port must be free. */
  async flash(board?: RegExp): Promise<string> {
    await this.start(board);
    const message = await this.outcome();
    assert.equal(await this.page.evaluate(() => window.fakeSerial.isOpen), false);
    return message;
  }

  /** Double-clicks, as an impatient person would. */
  async start(board?: RegExp): Promise<void> {
    if (board) {
      await chooseBoard(this.page, board);
    }
    await this.dialog.locator(".start").evaluate((button: HTMLElement) => {
      button.click();
      button.click();
    });
  }

  async outcome(): Promise<string> {
    await this.page.evaluate(() => window.fakeSerial.quiet);
    await this.page.waitForSelector("#flasher:is([data-stage=done], [data-stage=failed])");
    return this.message();
  }
}
