// An LGT8F328P "Nano", whose bootloader answers as the source in dbuezas/lgt8fx says.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import MemoryMap from "nrf-intel-hex";
import { BUILD } from "./built";
import type { Heard, Turn } from "./fake_serial";

const BAUD = 57_600;
const FLASH_BYTES = 32_768;
const IN_SYNC = 0x14;
const OK = 0x10;

/** A flash that holds only the marks of that bootloader. */
export function flashWithLgtMarks(): Uint8Array {
  const hex = readFileSync(join(BUILD, "tests/tools/flash/lgt-marks.hex"), "utf8");
  return MemoryMap.fromHex(hex).slicePad(0, FLASH_BYTES);
}

export class Lgt8f328p {
  writes = 0;
  private address = 0;

  constructor(private readonly flash: Uint8Array) {}

  take({ sent, baud, limitMs }: Turn): Heard {
    return baud === BAUD && sent.length > 0
      ? { ms: 1, received: [IN_SYNC, ...this.resultOf(Buffer.from(sent)), OK] }
      : { ms: limitMs, received: [] };
  }

  private resultOf(request: Buffer): Iterable<number> {
    const command = String.fromCharCode(request[0]);
    if (command === "t") {
      return this.flash.subarray(this.address, this.address + request.readUInt16BE(1));
    }
    if (command === "U") {
      this.address = 2 * request.readUInt16LE(1);
    }
    this.writes += Number(command === "d");
    return command === "u" ? [0x1e, 0x95, 0x0f] : [];
  }
}
