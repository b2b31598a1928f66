// The boards whose images the page carries, and how avrdude flashes each.
import type { Phrase } from "../page/language";

export interface Board {
  /** Its folder in board/. */
  id: string;
  /** The path of the page that says how to build it, or else empty. */
  guide: string;
  name: Phrase;
  file: string;
  hasBootloader: boolean;
}

/** The build fills it in from the descriptions in board/. */
declare const BOARD_LIST: readonly Board[];
export const BOARDS = BOARD_LIST;

/** As in docs/flashing.md. */
export function avrdudeLines({ file, hasBootloader }: Board): string[] {
  const write = `-U flash:w:${file}:i`;
  const usbasp = "avrdude -c usbasp -P usb -B 8 -p m328p";
  return hasBootloader
    ? [`avrdude -c arduino -P COM3 -b 115200 -p m328p -D ${write}`]
    : [`${usbasp} -U hfuse:w:0xD1:m -U efuse:w:0xFD:m -U lfuse:w:0xC2:m`, `${usbasp} ${write}`];
}
