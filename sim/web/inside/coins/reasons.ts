// Why Kenta or PEEr moved as they did, what Kazuko would advise, and what Kenta made of a game.
import type { Phrase } from "../../page/language";
import type { Layout } from "../data";
import type { Engine } from "../engine";
import type { Sentence } from "../sentence";
import type { Lesson, Origin } from "./diary";
import { type Mark, type Move, type Pile, type Piles, type Position } from "./nim";
import { after, coinsIn, markOf } from "./nim";
import { type Table, positionAfter } from "./table";
import { TEXTS } from "./texts";

export interface Reason {
  readonly sentences: readonly Sentence[];
  /** For a move that Kenta chose: what he knew, and the moves that he drew among. */
  readonly memory?: Uint8Array;
  readonly favourites?: readonly Move[];
}

export class Reasons {
  constructor(
    private readonly piles: Piles,
    private readonly engine: Engine,
    private readonly layout: Layout,
  ) {}

  /** The move at this index is Kenta's or PEEr's. */
  forMove(table: Table, index: number, origin: Origin): Reason {
    if (origin === "review" || origin === "unseen") {
      return { sentences: [[TEXTS[origin]]] };
    }
    const position = positionAfter(table, index);
    return table.players[index % 2] === "kenta"
      ? this.kentas(table.moves[index], position, origin.memory)
      : { sentences: this.peers(position, table.rule, origin.level) };
  }

  private kentas(move: Move, position: Position, memory: Uint8Array): Reason {
    const { piles, engine } = this;
    const favourites = engine.favourites(memory, position);
    const mark = markOf(memory, piles.of(after(position, move)));
    const isOpening = piles.of(position) === piles.all.at(-1);
    const guess =
      favourites.length === engine.moves(position).length ? TEXTS.noIdea : TEXTS.notLost;
    const motives = {
      won: TEXTS.remembersWin,
      lost: TEXTS.allLost,
      tried: guess,
      untried: isOpening ? TEXTS.curious : guess,
    };
    const lot: Sentence =
      favourites.length > 1 ? [TEXTS.byLot, favourites.length] : [TEXTS.onlyOne];
    return { sentences: [[motives[mark]], lot], memory, favourites };
  }

  private peers(position: Position, rule: number, level: number): Sentence[] {
    const [coins, sight] = [coinsIn(position), level * this.layout.coinsALevel];
    const isLost = this.piles.of(position).wins[rule];
    return [
      sight === 0 ? [TEXTS.seesNothing] : [TEXTS.seesFrom, level + 1, sight, coins],
      coins > sight
        ? [TEXTS.guesses, this.engine.moves(position).length]
        : [isLost ? TEXTS.seesLoss : TEXTS.seesWin],
    ];
  }
}

/** What Kazuko's sum means for the player to move, whose name is $1. */
export function adviceFor(
  position: Position,
  { rule, lastCoinLoses }: Pick<Table, "rule" | "lastCoinLoses">,
  piles: Piles,
): Phrase[] {
  const canWin = !piles.of(position).wins[rule];
  // Making the columns even is wrong under this rule, once a move can leave single coins alone.
  if (lastCoinLoses && position.filter((coins) => coins > 1).length <= 1) {
    return [TEXTS.endGame, canWin ? TEXTS.endGameWon : TEXTS.endGameLost];
  }
  return [canWin ? TEXTS.oddColumn : TEXTS.evenColumns];
}

/** A pile that one side left in a game, and what became of Kenta's mark for it. */
export interface Finding {
  readonly pile: Pile;
  readonly side: number;
  readonly mark: Mark;
  /** `vetoed`: Kazuko did not let the game's result stand as the mark. */
  readonly outcome: "new" | "known" | "vetoed";
}

export function winnerOf({ table }: Lesson, piles: Piles): number {
  const { length } = table.moves;
  const lastMoverWins = piles.of(positionAfter(table, length)).wins[table.rule];
  return (length + Number(lastMoverWins)) % 2;
}

export function findingsOf(lesson: Lesson, piles: Piles): Finding[] {
  const { table, before } = lesson;
  const winner = winnerOf(lesson, piles);
  return table.moves.map((_, index) => {
    const pile = piles.of(positionAfter(table, index + 1));
    const side = index % 2;
    const mark = markOf(table.memory, pile);
    const isAsPlayed = mark === (side === winner ? "won" : "lost");
    const outcome = mark !== markOf(before, pile) ? "new" : isAsPlayed ? "known" : "vetoed";
    return { pile, side, mark, outcome };
  });
}
