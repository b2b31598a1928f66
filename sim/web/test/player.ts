// Plays the page as a person does, by its keys and its lights, on a clock that the test moves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "playwright-core";
import { textOf } from "../board/font";
import type { Key } from "../board/keys";
import { PAGE_URL } from "./browser";
import { installFakeClock } from "./fake_clock";
import { keysIn } from "./script";

const TYPED: Partial<Record<Key, string>> = {
  UP: "ArrowUp",
  DOWN: "ArrowDown",
  HINT: "h",
  DEL: "Backspace",
  OK: "Enter",
  MENU: "m",
};
const KEY_MS = 100;
const GLANCE_MS = 100;
const PATIENCE_MS = 5000;

export type Means = "keyboard" | "mouse" | "touch";

export class Player {
  means: Means = "keyboard";

  private constructor(readonly page: Page) {}

  static async open(context: BrowserContext, seed = 1, url = PAGE_URL): Promise<Player> {
    const player = new Player(await context.newPage());
    await player.page.addInitScript(installFakeClock, seed);
    await player.page.goto(url);
    await player.hasToy();
    await player.wait(500);
    return player;
  }

  static async openHidden(context: BrowserContext): Promise<Player> {
    const player = new Player(await context.newPage());
    await player.page.addInitScript(`(${String(installFakeClock)})(1); fakeClock.setHidden(true)`);
    await player.page.goto(PAGE_URL);
    await player.wait(500);
    return player;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.hasToy();
    await this.wait(500);
  }

  /** Waits, in real time, for another tab to hand the toy over. */
  hasToy(): Promise<void> {
    return this.page.locator("#warning", { hasText: /tab|タブ/ }).waitFor({ state: "detached" });
  }

  wait(ms: number): Promise<void> {
    return this.page.evaluate((span) => window.fakeClock.pass(span), ms);
  }

  setHidden(hidden: boolean): Promise<void> {
    return this.page.evaluate((value) => window.fakeClock.setHidden(value), hidden);
  }

  /** Keys as in a script. Each goes down and up at one instant of the toy's time. */
  async tap(keys: string): Promise<void> {
    for (const key of keysIn(keys)) {
      if (this.means === "keyboard") {
        await this.page.keyboard.press(TYPED[key] ?? key);
      } else {
        const place = await this.placeOf(key);
        await (this.means === "touch"
          ? this.page.touchscreen.tap(place.x, place.y)
          : this.page.mouse.click(place.x, place.y));
      }
    }
  }

  /** Taps the keys, and gives the toy time to take them in. */
  async press(keys: string): Promise<void> {
    await this.tap(keys);
    await this.wait(keysIn(keys).length * KEY_MS);
  }

  /** Each pencil mark on the sheet, such as "7 ringed", once the keys have had their answer. */
  async marksAfter(keys: string): Promise<string[]> {
    await this.press(keys);
    await this.wait(700);
    return this.page
      .locator("[data-mark]")
      .evaluateAll((digits) =>
        digits.map((digit) => `${digit.textContent} ${digit.dataset.mark ?? ""}`),
      );
  }

  async placeOf(key: Key): Promise<{ x: number; y: number }> {
    const box = await this.page.locator(`[data-key="${key}"]`).boundingBox();
    assert(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** The text that the lit segments make. */
  async display(): Promise<string> {
    const digits = await this.page.evaluate(() =>
      [...document.querySelectorAll("#display .digit")].map((digit) =>
        [...digit.children].map((segment) => getComputedStyle(segment).visibility === "visible"),
      ),
    );
    return textOf(digits.map((lit) => lit.reduce((sum, on, bit) => sum | (Number(on) << bit), 0)));
  }

  /** Waits for the display to fit a regular expression, in which O is 0 and S is 5. */
  async sees(screen: string): Promise<RegExpExecArray> {
    const pattern = new RegExp(`^(?:${screen.replaceAll("O", "0").replaceAll("S", "5")})$`);
    for (let waitedMs = 0; ; waitedMs += GLANCE_MS) {
      const text = await this.display();
      const match = pattern.exec(text);
      if (match) {
        return match;
      }
      assert(waitedMs < PATIENCE_MS, `expected "${screen}" but saw "${text}"`);
      await this.wait(GLANCE_MS);
    }
  }

  click(name: string): Promise<void> {
    return this.page.getByRole("button", { name }).click();
  }

  openTab(name: "rules" | "inside" | "memory" | "build"): Promise<void> {
    return this.page.locator(`#tab-${name}`).click();
  }

  /** Clicks a button of the Memory tab. */
  async clickInMemory(name: string): Promise<void> {
    await this.openTab("memory");
    await this.page.locator("#memory").getByRole("button", { name }).click();
  }

  stored(): Promise<string | null> {
    return this.page.evaluate(() => localStorage.getItem("kazu.eeprom"));
  }

  async exportFile(): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await this.clickInMemory("Export");
    return readFileSync(await (await download).path());
  }

  /** Returns the page's answer. */
  async importFile(name: string, bytes: Uint8Array): Promise<string> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.clickInMemory("Import");
    await (await chooser).setFiles({ name, mimeType: "a/b", buffer: Buffer.from(bytes) });
    return this.page.getByRole("alert").filter({ hasText: name }).innerText();
  }

  text(selector: string): Promise<string> {
    return this.page.locator(selector).innerText();
  }
}
