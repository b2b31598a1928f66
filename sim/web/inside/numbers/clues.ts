// A number game as its sheet tells it. No secret is ever read.
import type { Row, Side } from "../../board/frames";
import type { Game, Layout } from "../data";

export type NumberGame = Exclude<Game, "coins_game" | "cards_game">;

export interface Marks {
  readonly hits: number;
  readonly blows: number;
}

export interface MarkedCall extends Marks {
  readonly call: string;
}

/** All that one side knows about the secret that it is after. */
export interface Clues {
  readonly length: number;
  readonly noLeadingZero: boolean;
  readonly calls: readonly MarkedCall[];
}

export interface Search {
  readonly side: Side;
  readonly clues: Clues;
}

/** An opponent in dUEL whose calls can be explained. PEEr's level counts from 0. */
export type Opponent =
  { readonly name: "fair" } | { readonly name: "peer"; readonly level: number };

export interface Puzzle {
  readonly game: NumberGame;
  /** One, or in a duel two. */
  readonly searches: readonly Search[];
  readonly isOver: boolean;
  readonly opponent?: Opponent;
}

function sidesOf(game: NumberGame, rows: readonly Row[]): Side[] {
  if (game === "duel_game") {
    return rows.some(({ side }) => side === "P1" || side === "P2") ? ["P1", "P2"] : ["you", "toy"];
  }
  return [({ hit_game: "you", read_game: "toy", safe_game: "clue" } as const)[game]];
}

/** H1b2 and 1E2b are marks; the `no` of a wrong try at a safe is not. */
export function markedCallsIn(rows: readonly Row[]): MarkedCall[] {
  return rows.flatMap(({ call, marks }) => {
    const [hits, blows] = (marks.match(/\d/g) ?? []).map(Number);
    return /^\d+$/.test(call) && /\d.*\d/.test(marks) ? [{ call, hits, blows }] : [];
  });
}

/** PEEr's level is the top two bits of dUEL's records, as docs/save-format.md lays them out. */
function opponentIn(toy: Uint8Array, at: Layout): Opponent | undefined {
  if (toy[at.opponent] === at.duelPeer) {
    return { name: "peer", level: toy[at.duelRecords + 3] >> 6 };
  }
  return toy[at.opponent] === at.duelFair ? { name: "fair" } : undefined;
}

/**
 * `toy` is the firmware's Toy. It tells the length before a first call, when a safe is over, and
 * who the opponent is.
 */
export function readPuzzle(
  game: NumberGame,
  rows: readonly Row[],
  toy: Uint8Array,
  at: Layout,
): Puzzle {
  const length = markedCallsIn(rows).at(0)?.call.length ?? 3 + toy[at.fourDigits];
  const searches = sidesOf(game, rows).map((side) => {
    const calls = markedCallsIn(rows.filter((row) => row.side === side));
    return { side, clues: { length, noLeadingZero: game === "hit_game", calls } };
  });
  const isOver =
    game === "safe_game"
      ? toy[at.safeIsOver] !== 0
      : searches.some(({ clues }) => clues.calls.at(-1)?.hits === length) ||
        searches.every(({ clues }) => clues.calls.length === at.mostCalls);
  return {
    game,
    searches,
    isOver,
    opponent: game === "duel_game" ? opponentIn(toy, at) : undefined,
  };
}

export function firstOf(clues: Clues, count: number): Clues {
  return { ...clues, calls: clues.calls.slice(0, count) };
}

/** Whether the later sheet is the earlier, or that with more rows. */
export function goesOn(earlier: Puzzle, later: Puzzle): boolean {
  return earlier.searches.every(
    ({ clues: { calls } }, index) =>
      JSON.stringify(calls) ===
      JSON.stringify(later.searches[index].clues.calls.slice(0, calls.length)),
  );
}

export function isSameMarks(one: Marks, other: Marks | undefined): boolean {
  return one.hits === other?.hits && one.blows === other.blows;
}

/** As the game's display writes them. */
export function spell({ hits, blows }: Marks, game: NumberGame): string {
  return game === "duel_game" ? `${hits}E${blows}b` : `H${hits}b${blows}`;
}
