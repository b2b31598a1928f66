// Which move is explained: the latest of Kenta's or PEEr's, or another of theirs that is picked.
import type { Clock } from "../clock";
import type { Notes } from "../notes";
import type { Origin } from "./diary";
import { type Player, type Table, isWatched } from "./table";

export function isExplained(player: Player): boolean {
  return player === "kenta" || player === "peer";
}

export interface Picking {
  readonly table: Table;
  readonly origins: readonly Origin[];
  /** The indexes of the moves that can be picked, and of the one that is explained. */
  readonly offered: readonly number[];
  readonly index: number | undefined;
}

export class Picker {
  private drawn: Picking | undefined;
  /** It lasts until the toy shows another move. */
  private picked: { picking: Picking; moment: string } | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly notes: Notes,
  ) {}

  /** What to draw. `table` is the diary's. */
  look(table: Table): Picking {
    const offered = [...table.moves.keys()].filter(
      (index) => index < table.movesShown && isExplained(table.players[index % 2]),
    );
    const index = offered.filter((each) => each <= table.movesOnCoins).at(-1) ?? offered.at(0);
    const { origins } = this.notes.diary;
    return (this.drawn =
      this.picked?.moment === this.moment
        ? this.picked.picking
        : { table, origins, offered, index });
  }

  /**
   * Picks among the moves last drawn, though the toy may have played on since. A toy that plays
   * itself is paused, or it would leave no time to read.
   */
  pick(index: number): void {
    if (this.drawn) {
      this.picked = { picking: { ...this.drawn, index }, moment: this.moment };
      if (isWatched(this.drawn.table)) {
        this.clock.pause();
      }
    }
  }

  private get moment(): string {
    const { gameNumber, diary } = this.notes;
    const { table } = diary;
    return [
      gameNumber,
      diary.movesShown,
      table?.movesShown,
      table?.isReplay && table.movesOnCoins,
    ].join();
  }
}
