// What the Inside tab notes down as the toy plays. This is all that goes on while it is out of view.
import type { Row } from "../board/frames";
import { type Duel, readDuel } from "./cards/duel";
import { Diary } from "./coins/diary";
import { isWatched, readTable } from "./coins/table";
import { type Data, GAMES, type Game } from "./data";
import { type Puzzle, goesOn, readPuzzle } from "./numbers/clues";

/** Where the games in which a hint costs the win keep whether they have had one. */
const HINTED = {
  hit_game: "hitIsHinted",
  duel_game: "duelIsHinted",
  coins_game: "coinsIsHinted",
  safe_game: "safeIsHinted",
  read_game: undefined,
  cards_game: undefined,
} as const;

export class Notes {
  /** None in the menu, or in a game without a view. */
  game: Game | undefined;
  diary = new Diary();
  /** While a number game is open, from its first sheet on. */
  puzzle: Puzzle | undefined;
  /** The same for CArdS. */
  duel: Duel | undefined;
  /** PEEr's level at each of its calls in dUEL, if the page saw that call being made. */
  levels: readonly (number | undefined)[] = [];
  /** Goes up with each game, so that a hint or a choice lasts for one only. A watched match is one. */
  gameNumber = 0;
  isHinted = false;
  isThinking = false;

  /** The one that `levels` belongs to. It outlasts a visit to the menu. */
  private lastWithPeer: Puzzle | undefined;

  constructor(private readonly data: Data) {}

  get isOver(): boolean {
    return this.diary.table?.phase === "over" || (this.puzzle ?? this.duel)?.isOver === true;
  }

  noteScreen(ram: Uint8Array): void {
    const { layout } = this.data;
    const toy = ram.subarray(this.data.toy);
    const game = toy[layout.isPlayed]
      ? GAMES.find((each) => layout[each] === toy[layout.item])
      : undefined;
    const table = game === "coins_game" ? readTable(toy, layout) : undefined;
    if (game !== this.game || (table?.phase === "playing" && this.isOver && !isWatched(table))) {
      this.gameNumber++;
      this.puzzle = this.duel = undefined;
    }
    const hinted = game && HINTED[game];
    this.game = game;
    this.isHinted = hinted !== undefined && toy[layout[hinted]] !== 0;
    this.isThinking = toy[layout.thinking] !== 0;
    this.diary.note(table);
  }

  noteSheet(ram: Uint8Array, rows: readonly Row[]): void {
    const { game } = this;
    const toy = ram.subarray(this.data.toy);
    if (game === "cards_game") {
      this.noteDuel(readDuel(rows, toy, this.data.layout));
    } else if (game && game !== "coins_game") {
      // Until a safe has clues, not even its length is known.
      const isBlank = game === "safe_game" && rows.length === 0;
      this.notePuzzle(isBlank ? undefined : readPuzzle(game, rows, toy, this.data.layout));
    }
  }

  startAnew(): void {
    this.game = this.puzzle = this.duel = this.lastWithPeer = undefined;
    this.diary = new Diary();
    this.gameNumber++;
  }

  private noteDuel(duel: Duel): void {
    if (this.duel && duel.rows < this.duel.rows) {
      this.gameNumber++;
    }
    this.duel = duel;
  }

  private notePuzzle(puzzle: Puzzle | undefined): void {
    const before = this.puzzle;
    const isSameGame = before && puzzle && goesOn(before, puzzle);
    if (before && !isSameGame) {
      this.gameNumber++;
    }
    this.puzzle = puzzle;
    if (puzzle?.opponent?.name === "peer") {
      // The call that ends a duel moves the level, so each call has that of the sheet before.
      const level =
        isSameGame && before.opponent?.name === "peer" ? before.opponent.level : undefined;
      const kept = this.lastWithPeer && goesOn(this.lastWithPeer, puzzle) ? this.levels : [];
      this.levels = puzzle.searches[1].clues.calls.map((_, index) =>
        index < kept.length ? kept[index] : level,
      );
      this.lastWithPeer = puzzle;
    }
  }
}
