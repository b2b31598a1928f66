// What a toy would show if it were switched on with a memory. Nothing tells two games apart better.
import { Board, FRESH_CELLS_MV } from "../board/board";
import { readingOf } from "../board/words";
import { cyclesOf } from "../chip/clock";

const START_CYCLES = cyclesOf(150);

export function displayWith(firmware: Uint8Array, eeprom: Uint8Array): string {
  const board = new Board(firmware, eeprom, () => 0);
  board.setSupply(FRESH_CELLS_MV);
  board.run(START_CYCLES);
  const { topic } = board.frames;
  return readingOf(board.view().segments, topic ? [topic.screen, topic.notice] : []);
}
