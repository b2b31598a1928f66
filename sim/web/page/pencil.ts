// The player's pencil marks. They belong to one game, and last as long as it does. The toy keeps
// one game for each item of its menu, so the marks are kept by item, until its next game begins.
//
// The firmware gives its games no identity, so a new one is inferred from the score sheet: it is
// empty, and the item's last sheet was not, or the player has come straight from the menu with no
// offer to go on, or has just given up. Any other sheet continues the item's game.
//
// A sheet's name is its rows as text. Marks that have no item to belong to are stored under that
// name, and come back when the same rows do. Names are stored, so their form must not change.
// Storage is read afresh at each step, because another window may have written to it.
import type { Row } from "../board/frames";
import { itemWithId } from "./items";
import type { Place } from "./place";
import { OrderedStorage } from "./storage";

const GAMES_KEY = "kazu.pencil.games";
/**
 * Marks that are known by their sheet alone: a puzzle's, which is the same whenever it is tried;
 * those of a memory that was replaced; and all that release 1.1.0 stored.
 */
const SHEETS_KEY = "kazu.pencil";
const SHEETS_KEPT = 100;

export type Mark = "crossed" | "ringed";

/** By the spot on the sheet. */
type Marks = Partial<Record<string, Mark>>;

interface Game {
  /** The name of its sheet, as last seen. */
  readonly sheet: string;
  readonly marks: Marks;
}

/** A line a row. Stored names are spelt as the segments read: 0 for O, 5 for S, and no dots. */
export function nameOf(rows: readonly Row[]): string {
  const lines = rows.map(({ side, call, marks }) => `${side} ${call} ${marks}\n`).join("");
  return lines.replaceAll("O", "0").replaceAll("S", "5").replaceAll(".", "");
}

/** A sheet is empty at the start of a game, but in rEAd also when DEL has taken every row back. */
function mayBegin({ item, topic }: Place): boolean {
  return itemWithId(item)?.name !== "rEAd" || topic === "choose_secret";
}

export class Pencil {
  private readonly storage = new OrderedStorage();
  /** None until the toy has named one since it was switched on. */
  private place: Place | undefined;
  private sheet = "";
  /** The name of the clues on the sheet, if it has any. */
  private puzzle = "";
  private marks: Marks = {};

  constructor(private readonly onChange: () => void) {}

  get hasGame(): boolean {
    return this.place?.kind === "game";
  }

  markAt(spot: string): Mark | undefined {
    return this.marks[spot];
  }

  /** From plain to crossed out, to ringed, and to plain again. */
  tap(spot: string): void {
    const next = { plain: "crossed", crossed: "ringed", ringed: undefined } as const;
    if (this.place?.kind === "game") {
      this.marks = { ...this.marks, [spot]: next[this.marks[spot] ?? "plain"] };
      this.save(this.place);
      this.onChange();
    }
  }

  /** To be told of every sheet that the toy ends, and with no place when it is switched. */
  follow(place: Place | undefined, rows: readonly Row[]): void {
    const before = this.place;
    const sheet = nameOf(rows);
    if (sheet === this.sheet && JSON.stringify(place) === JSON.stringify(before)) {
      return;
    }
    this.place = place;
    this.sheet = sheet;
    this.puzzle = nameOf(rows.filter(({ side }) => side === "clue"));
    this.marks = {};
    if (place?.kind === "game") {
      this.marks = this.puzzle ? this.marksOfPuzzle() : this.marksOfGame(place, before);
      this.save(place);
    }
    this.onChange();
  }

  /** For when the memory is replaced: its marks wait for it to be brought back. */
  setAside(): void {
    for (const { sheet, marks } of this.read<number, Game>(GAMES_KEY).values()) {
      if (sheet !== "") {
        this.saveBySheet(sheet, marks);
      }
    }
    this.write(GAMES_KEY, []);
  }

  /** None for a new game; else the item's; else any that were set aside, which leave that store. */
  private marksOfGame(place: Place, before: Place | undefined): Marks {
    const game = this.read<number, Game>(GAMES_KEY).get(place.item);
    const hasEnded = game !== undefined && game.sheet !== "" && mayBegin(place);
    if (this.sheet === "" && (hasEnded || before?.kind === "menu" || place.topic === "gave_up")) {
      return {};
    }
    if (game) {
      return game.marks;
    }
    const waiting = this.read<string, Marks>(SHEETS_KEY).get(this.sheet);
    this.saveBySheet(this.sheet, {});
    return waiting ?? {};
  }

  /** Release 1.1.0 named a puzzle's sheet with the wrong answers after the clues. */
  private marksOfPuzzle(): Marks {
    const sheets = [...this.read<string, Marks>(SHEETS_KEY)];
    return sheets.reverse().find(([name]) => name.startsWith(this.puzzle))?.[1] ?? {};
  }

  private save({ item }: Place): void {
    if (!this.puzzle) {
      const games = this.read<number, Game>(GAMES_KEY);
      this.write(GAMES_KEY, [...games.set(item, { sheet: this.sheet, marks: this.marks })]);
    } else {
      this.saveBySheet(this.puzzle, this.marks);
    }
  }

  /** A sheet that has never been marked takes no room. */
  private saveBySheet(name: string, marks: Marks): void {
    const others = [...this.read<string, Marks>(SHEETS_KEY)].filter(([other]) => other !== name);
    const own = Object.keys(marks).length > 0 ? [[name, marks]] : [];
    this.write(SHEETS_KEY, [...others, ...own].slice(-SHEETS_KEPT));
  }

  private read<Key, Value>(key: string): Map<Key, Value> {
    try {
      return new Map(JSON.parse(this.storage.get(key) ?? "[]") as [Key, Value][]);
    } catch {
      return new Map();
    }
  }

  private write(key: string, entries: unknown[]): void {
    this.storage.set(key, JSON.stringify(entries));
  }
}
