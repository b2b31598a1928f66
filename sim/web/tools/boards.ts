// What the page takes from the list of boards, which board/boards.mk makes of their descriptions.
import { readFileSync } from "node:fs";
import type { Board } from "../flasher/boards";

type Facts = Record<string, string>;

/** The default board is the first. */
function readFacts(): Facts[] {
  const boards: Record<string, Facts> = {};
  const list = readFileSync(process.env.BOARD_LIST ?? "", "utf8");
  for (const [, board, fact, value] of list.matchAll(/^(\S+) (\S+) (.*)$/gm)) {
    boards[board] = { ...boards[board], NAME: board, [fact]: value };
  }
  return Object.values(boards).sort((one, other) => Number(one.NUMBER) - Number(other.NUMBER));
}

/** Those of the default board, which is the one that the page draws and runs. */
export function readPins(): Record<string, number> {
  const pins = Object.entries(readFacts()[0]).flatMap(([fact, value]): [string, number][] => {
    const pin = /^PIN_(\w+) PORT_([BCD])\((\d)\)/.exec(`${fact} ${value}`);
    return pin ? [[pin[1], 8 * "BCD".indexOf(pin[2]) + Number(pin[3])]] : [];
  });
  return Object.fromEntries(pins);
}

/** The newest first, so that the board that needs a programmer is the last. */
export function readBoards(): Board[] {
  return readFacts()
    .reverse()
    .map((facts) => ({
      id: facts.NAME,
      guide: facts.GUIDE,
      name: [facts.TITLE_EN, facts.TITLE_JA],
      file: `${facts.IMAGE}.hex`,
      hasBootloader: facts.BOOTLOADER_BAUDS !== "",
    }));
}
