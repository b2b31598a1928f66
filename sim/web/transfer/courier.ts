// Reaching an Arduino's EEPROM through board/flashing/courier.S, once that is in its flash.
import { EEPROM_BYTES } from "../chip/eeprom";
import { Failure } from "../flasher/failure";
import { programNamed } from "../flasher/images";
import type { Line } from "../flasher/line";
import { TEXTS } from "../flasher/texts";
import { SLOT_BYTES, crcOf } from "../page/save_format";
import { joined, readInPieces } from "../page/bytes";

const START = 0x4b;
const WRITES = 0x8000;
const FASTEST_BAUD = 16_000_000 / 8;
const REPLY_MS = 1000;

/** A way to the EEPROM. */
export interface Slots {
  readAll(): Promise<Uint8Array>;
  /** Gives the slot's bytes as they then are. */
  write(place: number, slot: Uint8Array): Promise<number[]>;
}

/** Its first instruction, an ldi, takes the baud rate's divisor, half in each byte. */
export function courierAt(baud: number): Uint8Array {
  const code = programNamed("courier.hex") ?? new Uint8Array();
  const divisor = Math.round(FASTEST_BAUD / baud) - 1;
  code[0] |= divisor & 0x0f;
  code[1] |= divisor >> 4;
  return code;
}

export function throughCourier(line: Line): Slots {
  async function ask(address: number, slot: Uint8Array): Promise<number[]> {
    const request = joined([[START, address, address >> 8], slot]);
    await line.write([...request, ...crcOf(request)]);
    const reply = await line.read(SLOT_BYTES, REPLY_MS);
    if (reply.length < SLOT_BYTES) {
      throw new Failure(TEXTS.lost);
    }
    return reply;
  }
  return {
    readAll: () =>
      readInPieces(EEPROM_BYTES, SLOT_BYTES, (at) => ask(at, new Uint8Array(SLOT_BYTES))),
    write: (place, slot) => ask((place * SLOT_BYTES) | WRITES, slot),
  };
}
