// Between the player and the contacts. A tap may take no time at all, so each move waits until
// the one before has lasted long enough, by the toy's clock.
import type { Board } from "../board/board";
import type { Key } from "../board/keys";
import { cyclesOf } from "../chip/clock";

/** Longer than the firmware's debounce, and than its look at the keys while one is stuck. */
const MOVE_CYCLES = cyclesOf(36);
/** A key that is down while the firmware starts is no press to it, and two may start its test. */
const START_CYCLES = cyclesOf(100);

export class Hand {
  private readonly moves: { key: Key; closed: boolean }[] = [];
  private freeAt = START_CYCLES;

  constructor(readonly board: Board) {}

  get busy(): boolean {
    return this.moves.length > 0 || this.board.time < this.freeAt;
  }

  /** The cycles since the last move was over, or since the firmware started. */
  get idleCycles(): number {
    return this.busy ? 0 : this.board.time - this.freeAt;
  }

  move(key: Key, closed: boolean): void {
    this.moves.push({ key, closed });
  }

  /** Runs the board, making each move as its turn comes. */
  run(cycles: number): void {
    const { board } = this;
    for (const end = board.time + cycles; board.time < end;) {
      const move = board.time >= this.freeAt ? this.moves.shift() : undefined;
      if (move) {
        board.setContact(move.key, move.closed);
        this.freeAt = board.time + MOVE_CYCLES;
      }
      board.run((board.time < this.freeAt ? Math.min(this.freeAt, end) : end) - board.time);
    }
  }
}
