// A duel of CArdS as its sheet tells it. No secret, and no defence's move, is ever read.
import type { Row, Side } from "../../board/frames";
import type { Layout } from "../data";
import { type MarkedCall, markedCallsIn } from "../numbers/clues";

/** By the first word of their reports, in the order of firmware/games/cards/rules.h. */
export const CARDS = ["dbL", "HL", "tAr", "SLASH", "SHUFFLEd", "CHG"] as const;
export type Card = (typeof CARDS)[number];

/** These tell of the secret of the side that plays them. */
const OWN_CARDS: readonly string[] = ["dbL", "SHUFFLEd", "CHG"];
const FIRST_HIGH_DIGIT = 5;

/** A call or a report. A report's `answer` is as `move_answer` in rules.h gives it. */
export type Entry = {
  /** The side that made it, 0 or 1. */
  readonly maker: number;
  readonly row: Row;
} & (({ readonly kind: "call" } & MarkedCall) | { readonly kind: Card; readonly answer: number });

/** One side's search for the other's secret. */
export interface Hunt {
  readonly seeker: Exclude<Side, "clue">;
  /** The side that holds the secret, 0 or 1. */
  readonly hider: number;
  /** All that tell of that secret, whoever made them. */
  readonly entries: readonly Entry[];
}

export interface Duel {
  readonly hunts: readonly Hunt[];
  readonly rows: number;
  readonly isOver: boolean;
}

/** `said` is a report without its first word: `-8-`, `no 5`, `LHL`, `--L`, a digit or nothing. */
function answerOf(card: Card, said: string): number {
  if (card === "HL") {
    return parseInt(said.replaceAll("H", "1").replaceAll("L", "0"), 2);
  }
  // In `no 5` the digit stands in a fourth place, which is just how the firmware says "nowhere".
  const place = Math.max(said.search(/[\dHL]/), 0);
  const digit =
    card === "CHG" ? Number(said[place] === "H") * FIRST_HIGH_DIGIT : Number(said.at(place) ?? 0);
  return place * 16 + digit;
}

function entryOf(row: Row, maker: number): Entry[] {
  const [name, ...rest] = row.marks.split(/ +/);
  const card = CARDS.find((each) => each === name);
  return card
    ? [{ maker, row, kind: card, answer: answerOf(card, rest.join(" ")) }]
    : markedCallsIn([row]).map((made) => ({ maker, row, kind: "call", ...made }));
}

/** `toy` is the firmware's Toy, which tells when the duel is over. */
export function readDuel(rows: readonly Row[], toy: Uint8Array, at: Layout): Duel {
  const hasPal = rows.some(({ side }) => side === "P1" || side === "P2");
  const sides = hasPal ? (["P1", "P2"] as const) : (["you", "toy"] as const);
  const entries = rows.flatMap((row) => entryOf(row, Number(row.side === sides[1])));
  const hunts = sides.map((seeker, side) => ({
    seeker,
    hider: 1 - side,
    entries: entries.filter(({ maker, kind }) => (maker === side) !== OWN_CARDS.includes(kind)),
  }));
  return { hunts, rows: rows.length, isOver: toy[at.cardsPhase] >= at.cardsFound };
}
