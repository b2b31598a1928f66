// A game of CoinS and Kenta's memory, as they stand in the chip's RAM.
import type { Layout } from "../data";
import { type Move, type Position, after, coinsIn } from "./nim";

const ROWS = 5;

const PLAYERS = ["person", "kazuo", "kazuko", "kenta", "peer"] as const;
export type Player = (typeof PLAYERS)[number];

export interface Table {
  readonly phase: "choosing" | "playing" | "over";
  readonly rule: number;
  readonly lastCoinLoses: boolean;
  /** P1 and P2; none while they are being chosen. */
  readonly players: readonly Player[];
  readonly start: Position;
  /** The toy makes its move first, and shows it afterwards. */
  readonly moves: readonly Move[];
  /** How many of the moves have been shown, or are being shown. */
  readonly movesShown: number;
  /** How many of them came before the position that the coins show. */
  readonly movesOnCoins: number;
  readonly isReplay: boolean;
  /** The last move has been made, though it may still be on show. */
  readonly isFinished: boolean;
  readonly isAtFullPace: boolean;
  readonly isThinking: boolean;
  /** The games that Kenta has learned from under this rule, and what he knows of it. */
  readonly lessons: number;
  readonly memory: Uint8Array;
  /** PEEr's, from 0. */
  readonly level: number;
}

/** `toy` is the firmware's Toy, with CoinS open. */
export function readTable(toy: Uint8Array, at: Layout): Table {
  const bytes = (offset: number, count: number): Uint8Array => toy.slice(offset, offset + count);
  const stage = toy[at.stage];
  const isChoosing = stage <= at.choosingP2;
  const rule = toy[isChoosing ? at.chosenRule : at.rule];
  const start = [...bytes(at.start, ROWS)];
  const moves = Array.from({ length: toy[at.moveCount] }, (_, index) => {
    const move = at.moves + index * at.moveBytes;
    return { row: toy[move + at.moveRow], coins: toy[move + at.moveCoins] };
  });
  const movesShown = moves.length - Number(stage === at.toyPausing);
  const replayed = stage === at.coinsOver ? toy[at.replayed] : 0;
  const [lessonsLow, lessonsHigh] = bytes(at.lessons + 2 * rule, 2);
  return {
    phase: isChoosing ? "choosing" : stage === at.coinsOver ? "over" : "playing",
    rule,
    lastCoinLoses: rule === at.lastCoinLoses,
    players: isChoosing
      ? []
      : [...bytes(at.players, 2)].flatMap((byte) => PLAYERS.filter((name) => at[name] === byte)),
    start,
    moves,
    movesShown,
    movesOnCoins: replayed ? replayed - 1 : movesShown - Number(stage === at.toyMarking),
    isReplay: replayed !== 0,
    isFinished: !isChoosing && coinsIn(after(start, ...moves)) <= 1,
    isAtFullPace: toy[at.pace] === at.trainingPace,
    isThinking: toy[at.thinking] !== 0,
    lessons: lessonsLow | (lessonsHigh << 8),
    memory: bytes(at.memory + rule * at.kentaBytes, at.kentaBytes),
    level: toy[at.coinsLevel],
  };
}

/** Whether the toy plays itself. */
export function isWatched({ phase, players }: Table): boolean {
  return phase !== "choosing" && !players.includes("person");
}

/** Whether nothing more will happen without a key. */
export function waitsForPerson(table: Table): boolean {
  const { phase, players, moves, movesOnCoins } = table;
  const isPersonsTurn = movesOnCoins === moves.length && players[movesOnCoins % 2] === "person";
  return !isWatched(table) && (phase !== "playing" || isPersonsTurn);
}

export function positionAfter({ start, moves }: Table, count: number): Position {
  return after(start, ...moves.slice(0, count));
}
