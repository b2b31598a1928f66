// The boards whose images the page carries, and how avrdude flashes each.
import { byId } from "../page/dom";
import type { Phrase } from "../page/language";

export interface Board {
  name: Phrase;
  file: string;
  hasBootloader: boolean;
}

/** The build fills it in from the descriptions in board/. */
declare const BOARD_LIST: readonly Board[];
export const BOARDS = BOARD_LIST;

/** The text of its HEX, unless the page was built without it. */
export function imageOf({ file }: Board): string | undefined {
  return (JSON.parse(byId("images").textContent) as Partial<Record<string, string>>)[file];
}

/** As in docs/flashing.md. */
export function avrdudeLines({ file, hasBootloader }: Board): string[] {
  const write = `-U flash:w:${file}:i`;
  const usbasp = "avrdude -c usbasp -P usb -B 8 -p m328p";
  return hasBootloader
    ? [`avrdude -c arduino -P COM3 -b 115200 -p m328p -D ${write}`]
    : [`${usbasp} -U hfuse:w:0xD1:m -U efuse:w:0xFD:m -U lfuse:w:0xC2:m`, `${usbasp} ${write}`];
}
