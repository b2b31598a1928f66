// What the tests of a transfer share: Arduinos with known memories, and moments at which to meddle.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import MemoryMap from "nrf-intel-hex";
import { Arduino, type Bootloader } from "./arduino";
import { BUILD } from "./built";
import type { Turn } from "./fake_serial";
import { type Device, WRITE_PAGE } from "./flasher_desk";

const NANO_ROOM = 30_720;
const COURIERS = 0x4b;
export const STORED = ["1.0.0/format-1", "1.1.0/toy", "1.2.0/toy"].map((name) =>
  readFileSync(`tests/released/${name}.eeprom`),
);

export type Moment = (turn: Turn) => boolean;

export function nth(count: number, moment: Moment): Moment {
  return (turn) => moment(turn) && --count === 0;
}

export const pageWrite: Moment = ({ sent }) => sent[0] === WRITE_PAGE;
export const couriersWrite: Moment = ({ sent }) => sent[0] === COURIERS && sent[2] >= 0x80;

export function imageOf(board: string): Uint8Array {
  const hex = readFileSync(join(BUILD, `kazu-${board}.hex`), "utf8");
  return MemoryMap.fromHex(hex).slicePad(0, NANO_ROOM, 0xff);
}

/** A user's own image, which fills a Nano. */
export const FULL_IMAGE = imageOf("nano").fill(0x55, -400);

export function hexOf(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("hex");
}

export function arduinoWith(
  bootloader: Bootloader,
  flash: Uint8Array,
  eeprom: Uint8Array,
  wiring = "nano",
): Arduino {
  const program = new MemoryMap([[0, flash.subarray(0, NANO_ROOM)]]).asHexString();
  return new Arduino({ bootloader, wiring, eeprom, program });
}

/** The cable comes out in the middle of that request, and takes the power with it. */
export function pulledAt(arduino: Arduino, moment: Moment): Device {
  return async (turn) => {
    if (!moment(turn)) {
      return arduino.take(turn);
    }
    await arduino.take({ ...turn, sent: turn.sent.slice(0, 21), limitMs: 2 });
    await arduino.play("power off");
    return { ms: 1, received: [], fault: "NetworkError" };
  };
}
