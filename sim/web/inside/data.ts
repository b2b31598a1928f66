// What the build takes from the firmware for the Inside tab. `gather` writes it.

/** The games that have a view, by the names of their `Game`s in the firmware. */
export const GAMES = [
  "hit_game",
  "duel_game",
  "coins_game",
  "read_game",
  "safe_game",
  "cards_game",
] as const;
export type Game = (typeof GAMES)[number];

type Offset =
  | "item"
  | "isPlayed"
  | "thinking"
  | "fourDigits"
  | "chosenRule"
  | "lessons"
  | "idleBeats"
  | "hitIsHinted"
  | "duelIsHinted"
  | "coinsIsHinted"
  | "safeIsHinted"
  | "safeIsOver"
  | "opponent"
  | "duelRecords"
  | "cardsPhase"
  | "stage"
  | "players"
  | "replayed"
  | "pace"
  | "rule"
  | "start"
  | "moveCount"
  | "moves"
  | "memory"
  | "coinsLevel";

type Constant =
  | "duelFair"
  | "duelPeer"
  | "cardsFound"
  | "moveRow"
  | "moveCoins"
  | "moveBytes"
  | "kentaBytes"
  | "choosingP2"
  | "toyPausing"
  | "toyMarking"
  | "coinsOver"
  | "trainingPace"
  | "person"
  | "kazuo"
  | "kazuko"
  | "kenta"
  | "peer"
  | "coinsALevel"
  | "lastCoinLoses"
  | "mostCalls"
  | "mostListed";

/** From avr/layout.c. A game has its place in the menu, unless the image is without it. */
export type Layout = Readonly<Record<Offset | Constant, number> & Partial<Record<Game, number>>>;

export interface Data {
  /** The address in RAM from which the layout's offsets count. */
  readonly toy: number;
  readonly layout: Layout;
  /** How many of its last clues PEEr heeds in dUEL, at each level. */
  readonly heeded: readonly number[];
  /** avr/engine.c's flash, in base 64. */
  readonly engine: string;
  /** From tables.c. */
  readonly tables: {
    readonly positions: readonly (readonly [rows: string, ...winsByRule: number[]])[];
    readonly trees: Readonly<Record<number, string>>;
  };
}
