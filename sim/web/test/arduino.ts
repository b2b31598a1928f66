// An Uno or Nano in simavr with a real bootloader, by way of tests/tools/flash/arduino.c, and the
// cable that joins it to the page's serial port.
import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import MemoryMap from "nrf-intel-hex";
import { BUILD } from "./built";
import type { Heard, Turn } from "./fake_serial";

const RIG = join(BUILD, "tests/tools/flash");
const FLASH_BYTES = 32_768;
const END_OF_HEX = /:00000001FF\s*$/;
const BAUD_TOLERANCE = 0.04;
const NOISE = 0xfe;

export interface Bootloader {
  file: string;
  start: number;
  baud: number;
}

export const UNO: Bootloader = { file: "optiboot.hex", start: 0x7e00, baud: 115_200 };
export const NEW_NANO: Bootloader = { file: "optiboot-blinking.hex", start: 0x7800, baud: 115_200 };
export const OLD_NANO: Bootloader = { file: "atmegaboot.hex", start: 0x7800, baud: 57_600 };
export const UNO_WITH_A_328PB: Bootloader = { ...UNO, file: "optiboot-328pb.hex" };
export const NANO_WITH_A_328: Bootloader = { ...OLD_NANO, file: "atmegaboot-328.hex" };

export interface Build {
  bootloader: Bootloader;
  wiring: string; // the name of a board
  eeprom: Uint8Array;
  /** The HEX of the program that it comes with, if not a long sketch that idles. */
  program?: string;
}

/** The HEX of a program of this length, which only idles. */
export function idleSketch(bytes: number): string {
  const program = new Uint8Array(bytes);
  program.set([0xfe, 0xcf], 2); // after a nop, an rjmp back to it
  return new MemoryMap([[0, program]]).asHexString();
}

/** It comes with another program in it. */
export class Arduino {
  private readonly folder = mkdtempSync(join(tmpdir(), "kazu-arduino-"));
  private readonly rig: ChildProcessWithoutNullStreams;
  private readonly answers: AsyncIterator<string>;

  constructor(private readonly build: Build) {
    const { bootloader, wiring, eeprom, program = idleSketch(OLD_NANO.start) } = build;
    const [flashFile, eepromFile] = [join(this.folder, "flash.hex"), join(this.folder, "eeprom")];
    const boot = readFileSync(join(RIG, bootloader.file), "utf8");
    writeFileSync(flashFile, program.replace(END_OF_HEX, "") + boot);
    writeFileSync(eepromFile, eeprom);
    this.rig = spawn(join(RIG, "arduino"), [wiring, flashFile, `${bootloader.start}`, eepromFile]);
    this.answers = createInterface(this.rig.stdout)[Symbol.asyncIterator]();
  }

  dispose(): void {
    this.rig.kill();
    rmSync(this.folder, { recursive: true });
  }

  async play(...script: string[]): Promise<void> {
    for (const line of script) {
      assert.equal(await this.ask(line), "ok", line);
    }
  }

  /** Whether the display comes to show this. */
  async shows(text: string): Promise<boolean> {
    return (await this.ask(`expect ${text}`)) === "ok";
  }

  async memories(): Promise<{ flash: Buffer; eeprom: Buffer }> {
    const bytes = Buffer.from(await this.ask("memories"), "hex");
    return { flash: bytes.subarray(0, FLASH_BYTES), eeprom: bytes.subarray(FLASH_BYTES) };
  }

  /** At the wrong speed, each side hears the other as noise. */
  async take({ resets, sent, baud, limitMs }: Turn): Promise<Heard> {
    const isRightSpeed = Math.abs(baud / this.build.bootloader.baud - 1) < BAUD_TOLERANCE;
    const bytes = Buffer.from(isRightSpeed ? sent : sent.map(() => NOISE)).toString("hex");
    if (resets) {
      await this.ask("reset");
    }
    const lines = ["now", `send ${bytes}`, `listen ${limitMs}`, "now"];
    const [startMs, early, late, endMs] = await Promise.all(lines.map((line) => this.ask(line)));
    const [ms, reply] = [Number(endMs) - Number(startMs), early + late];
    assert(ms > 0, "the simulated chip has stopped with a fault");
    const received = [...Buffer.from(reply, "hex")];
    return isRightSpeed || !reply ? { ms, received } : { ms, received: [], fault: "FramingError" };
  }

  private async ask(line: string): Promise<string> {
    this.rig.stdin.write(`${line}\n`);
    const answer = await this.answers.next();
    assert(!answer.done, `the Arduino has gone, at "${line}"`);
    return answer.value;
  }
}
