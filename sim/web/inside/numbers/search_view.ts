// One side's search for a secret: those that are left, its rows, and how a call splits them.
import { make } from "../../page/dom";
import { say } from "../../page/language";
import { Piece, button, heading, jumpTo, paragraph, pressed, tell } from "../drawing";
import type { Sentence } from "../sentence";
import { Veil } from "../veil";
import type { Context } from "../view";
import { CallField } from "./call_field";
import { type Clues, type NumberGame, type Puzzle, type Search, firstOf, spell } from "./clues";
import { drawSecrets } from "./field";
import { besidePlan, forOpponentsCall, forVerdict } from "./reasons";
import { keepInPlace, sheetRow } from "./sheet_row";
import { type Split, drawSplit } from "./split_view";
import { TEXTS } from "./texts";
import { type Verdict, verdictOn } from "./verdict";

/** Only a person's calls are judged, as in the toy's review. */
function isPersons({ side }: Search): boolean {
  return side !== "toy" && side !== "clue";
}

function nameOfRow({ side }: Search, index: number): string {
  return tell(side === "clue" ? TEXTS.clue : TEXTS.call, index + 1);
}

export class SearchView {
  private readonly title = new Piece("");
  private readonly shortcut = new Piece("shortcuts");
  private readonly left = new Piece("");
  private readonly rows = new Piece("");
  private readonly rowsSplit = new Piece("");
  private readonly typedSplit = new Piece("");
  private readonly veil: Veil;
  private readonly field: CallField;
  readonly secretsSection: HTMLElement;
  readonly splitSection: HTMLElement;

  /** The row that the user has picked. It, and what they typed, last until the sheet changes. */
  private picked: number | undefined;
  private sheet = "";

  constructor(private readonly context: Context) {
    this.veil = new Veil(context);
    this.field = new CallField(context.redraw);
    this.secretsSection = make(
      "section",
      "secrets",
      this.title.element,
      this.veil.element,
      this.shortcut.element,
      this.left.element,
    );
    this.splitSection = make(
      "section",
      "split",
      this.rows.element,
      this.rowsSplit.element,
      this.field.element,
      this.typedSplit.element,
    );
  }

  /** `isOneOfTwo` gives it a title that says whose it is. */
  draw(puzzle: Puzzle, search: Search, isOneOfTwo: boolean): void {
    const { side, clues } = search;
    const sheet = JSON.stringify([this.context.notes.gameNumber, search]);
    if (sheet !== this.sheet) {
      this.sheet = sheet;
      this.picked = undefined;
      this.field.clear();
    }
    const title = isOneOfTwo && side !== "clue" ? TEXTS[side] : TEXTS.secrets;
    this.title.show(title, () => [heading(title)]);

    // How close the toy is tells a duellist when to gamble. Before a first row there is no hint.
    const wouldHelp = puzzle.game !== "read_game" && !puzzle.isOver && clues.calls.length > 0;
    const offer = say(side === "toy" ? TEXTS.showToysHint : TEXTS.showHint);
    const isVeiled = this.veil.draw(wouldHelp && "hint", offer);
    this.splitSection.hidden = isVeiled;
    if (isVeiled) {
      for (const piece of [this.shortcut, this.left, this.rows, this.rowsSplit, this.typedSplit]) {
        piece.show(null, () => []);
      }
      return;
    }
    const { engine, data } = this.context;
    const known = this.picked === undefined ? clues.calls.length : this.picked + 1;
    this.left.show([search, known], () => {
      const [all, before, fitting] = [0, Math.max(known - 1, 0), known].map((count) =>
        engine.secrets(firstOf(clues, count)),
      );
      const lastRow = known > 0 ? nameOfRow(search, known - 1) : undefined;
      return drawSecrets({ all, before, fitting, lastRow }, data.layout.mostListed);
    });
    const row = this.drawCalls(puzzle, search);
    this.drawTrial(puzzle, search, row);
  }

  /** Returns the row that is looked at, or -1 if there is none. */
  private drawCalls({ game, isOver, opponent }: Puzzle, search: Search): number {
    const { engine, notes, data } = this.context;
    const { side, clues } = search;
    const verdicts = clues.calls.map((made, index) =>
      isPersons(search) ? verdictOn(made.call, made, firstOf(clues, index), engine) : undefined,
    );
    const firstWeak = verdicts.findIndex((verdict) => verdict?.kind === "weak");
    const row = this.picked ?? (isOver && firstWeak >= 0 ? firstWeak : clues.calls.length - 1);

    this.rows.show([game, search, verdicts, row], () => [
      heading(isPersons(search) && row >= 0 ? TEXTS.judged : TEXTS.split),
      row >= 0 && paragraph("aside", say(TEXTS.aboutRows)),
      ...verdicts.map((verdict, index) =>
        pressed(this.drawRow(game, search, index, verdict), index === row),
      ),
    ]);
    this.shortcut.show(firstWeak, () => [firstWeak >= 0 && this.drawShortcut(search, firstWeak)]);
    const made = clues.calls.at(row);
    const [before, verdict] = [firstOf(clues, row), verdicts.at(row)];
    const reasonsFor = (call: string): Sentence[] =>
      side === "toy" && opponent
        ? forOpponentsCall(call, before, opponent.name, notes.levels.at(row), data, engine)
        : forVerdict(call, made, before, verdict, engine);
    this.showSplit(
      this.rowsSplit,
      made && {
        game,
        clues: before,
        call: made.call,
        marks: made,
        verdict,
        reasons: reasonsFor(made.call),
      },
    );
    return row;
  }

  /** The call that the user types, as the next one or in place of the row's. */
  private drawTrial({ game, isOver }: Puzzle, search: Search, row: number): void {
    const { side, clues } = search;
    const hasNextCall = !isOver && side !== "clue" && this.context.engine.secrets(clues).length > 0;
    const isNext = row < 0 || (hasNextCall && this.picked === undefined);
    const name = isNext ? say(TEXTS.tryNext) : tell(TEXTS.tryInstead, nameOfRow(search, row));
    const call = this.field.draw(name, clues.length);
    const before = isNext ? clues : firstOf(clues, row);
    this.showSplit(
      this.typedSplit,
      call === undefined ? undefined : this.tryOut(game, search, before, call),
    );
  }

  private tryOut(game: NumberGame, search: Search, clues: Clues, call: string): Split {
    const { engine } = this.context;
    const verdict = isPersons(search) ? verdictOn(call, undefined, clues, engine) : undefined;
    const reasons =
      game === "read_game"
        ? besidePlan(call, clues, engine)
        : forVerdict(call, undefined, clues, verdict, engine);
    return { game, clues, call, verdict, reasons };
  }

  private drawShortcut(search: Search, index: number): HTMLElement {
    const goThere = (click: MouseEvent): void => {
      this.picked = index;
      this.context.redraw();
      jumpTo(this.rowsSplit.element, click, "nearest");
    };
    return button("why", goThere, tell(TEXTS.toWeakCall, nameOfRow(search, index)));
  }

  private showSplit(piece: Piece, split: Split | undefined): void {
    piece.show(split ?? null, () => (split ? drawSplit(split, this.context.engine) : []));
  }

  private drawRow(
    game: NumberGame,
    search: Search,
    index: number,
    verdict: Verdict | undefined,
  ): HTMLButtonElement {
    const { call, ...marks } = search.clues.calls[index];
    const [before, after] = [index, index + 1].map(
      (known) => this.context.engine.secrets(firstOf(search.clues, known)).length,
    );
    const grade = verdict && (verdict.kind === "weak" ? "weak" : "good");
    const pick = (): void => {
      this.picked = this.picked === index ? undefined : index;
      keepInPlace(this.splitSection, this.context.redraw);
    };
    const text = `${call} ${spell(marks, game)}`;
    const end = grade && make("span", `grade ${grade}`, say(TEXTS[grade]));
    return sheetRow({ index, number: index + 1, text, before, after }, pick, end);
  }
}
