// The board's wiring, as masks over the chip's pins. The build reads it from its pins.h.
import { PIN_MOSI, PIN_SCK } from "../chip/chip";

declare const PIN_MAP: Partial<Record<string, number>>;

function pin(name: string): number {
  const number = PIN_MAP[name];
  if (number === undefined) {
    throw new Error(`the board's pins.h has no PIN_${name}`);
  }
  return 1 << number;
}

export const LATCH = pin("SHIFT_LATCH");
export const BLANK = pin("BLANK");
export const BANKS = [pin("BANK0"), pin("BANK1")];
export const PIEZO = pin("PIEZO");
export const ROWS = [0, 1, 2, 3].map((row) => pin(`ROW${row}`));
export const COLUMNS = [0, 1, 2, 3].map((column) => pin(`COLUMN${column}`));

if (pin("SHIFT_DATA") !== 1 << PIN_MOSI || pin("SHIFT_CLOCK") !== 1 << PIN_SCK) {
  throw new Error("the shift registers are modelled only on the SPI's pins");
}
