// What the page has seen of CoinS: how each move of the game came about, and Kenta's progress,
// which is his memory after each game that changed it.
import { areEqual } from "../../page/bytes";
import { isSameMove } from "./nim";
import type { Table } from "./table";

export interface Entry {
  readonly games: number;
  readonly memory: Uint8Array;
  /** Worked out when it is first drawn. */
  skill?: number;
}

/** A finished game, and what he knew before it. */
export interface Lesson {
  readonly table: Table;
  readonly before: Uint8Array;
}

/** Under one rule. */
export interface Progress {
  readonly entries: Entry[];
  games: number;
  lastLesson?: Lesson;
}

/** The table as it stood when a move was chosen, unless the review chose it or nobody was looking. */
export type Origin = Pick<Table, "memory" | "level"> | "review" | "unseen";

/** How many of the table's first moves are those of the earlier one. */
function movesInCommon(table: Table, earlier: Table | undefined): number {
  const setUp = ({ rule, players, start }: Table): string => [rule, players, start].join();
  if (!earlier || setUp(earlier) !== setUp(table)) {
    return 0;
  }
  const firstNew = table.moves.findIndex((move, at) => !isSameMove(move, earlier.moves.at(at)));
  return firstNew < 0 ? table.moves.length : firstNew;
}

/** After a game, OK plays the review's move in place of those that were made from there on. */
function hasReviewsMove(table: Table, before: Table | undefined): boolean {
  const { length } = table.moves;
  const hasChanged = table.phase === "playing" || movesInCommon(table, before) < length;
  return before?.phase === "over" && length > 0 && hasChanged;
}

export class Diary {
  /** None unless CoinS is open. */
  table: Table | undefined;
  /** One for each of the table's moves. */
  origins: readonly Origin[] = [];
  /** These only go up, for a step to wait on. */
  movesShown = 0;
  gamesEnded = 0;

  private readonly progress = new Map<number, Progress>();
  /** The one that `origins` belongs to. It outlasts a visit to the menu. */
  private lastTable: Table | undefined;
  /** A game whose last move the toy has made, and is still showing. */
  private ending: Table | undefined;

  /** Takes each screen in turn. A game's lesson is held back until the toy shows its end. */
  note(inRam: Table | undefined): void {
    const before = this.table;
    if (!inRam && this.ending) {
      this.noteLearning(this.ending, before);
    }
    const isEnding = inRam?.isFinished && inRam.phase === "playing" && before;
    this.ending = isEnding ? inRam : undefined;
    this.table = isEnding
      ? { ...inRam, isFinished: false, lessons: before.lessons, memory: before.memory }
      : inRam;
    if (this.table) {
      this.count(this.table, before);
      this.noteOrigins(this.table, before);
      this.noteLearning(this.table, before);
    }
  }

  progressAt({ rule, lessons, memory }: Table): Progress {
    const progress = this.progress.get(rule) ?? {
      entries: [{ games: lessons, memory }],
      games: lessons,
    };
    this.progress.set(rule, progress);
    return progress;
  }

  private count(table: Table, before: Table | undefined): void {
    const isReviews = hasReviewsMove(table, before);
    if (isReviews || (table.movesShown > 0 && table.movesShown !== before?.movesShown)) {
      this.movesShown++;
    }
    if (table.phase === "over" && (isReviews || before?.phase !== "over")) {
      this.gamesEnded++;
    }
  }

  private noteOrigins(table: Table, before: Table | undefined): void {
    const kept = movesInCommon(table, this.lastTable);
    const isReviews = hasReviewsMove(table, before);
    this.origins = table.moves.map((_, index) => {
      if (isReviews && index === table.moves.length - 1) {
        return "review";
      }
      if (index < kept) {
        return this.origins[index];
      }
      return before?.phase === "playing" && before.moves.length === index
        ? { memory: before.memory, level: before.level }
        : "unseen";
    });
    this.lastTable = table;
  }

  private noteLearning(table: Table, before: Table | undefined): void {
    const progress = this.progressAt(table);
    const known = progress.entries[progress.entries.length - 1].memory;
    const hasChanged = !areEqual(known, table.memory);
    const newGames = table.lessons - progress.games;
    // The toy's count stops at 9999, and he learns on.
    const hasJustEnded = newGames === 1 || before?.isFinished === false;
    if (table.isFinished && hasJustEnded && table.players.includes("kenta")) {
      progress.lastLesson = { table, before: known };
    } else if (newGames !== 0 || hasChanged) {
      this.progress.delete(table.rule); // he was made to forget
      this.progressAt(table);
      return;
    }
    progress.games = table.lessons;
    if (hasChanged) {
      progress.entries.push({ games: table.lessons, memory: table.memory });
    }
  }
}
