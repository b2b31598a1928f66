// One side's search in CArdS: the secrets left after each call, report and defence.
import { make } from "../../page/dom";
import { say } from "../../page/language";
import { type Content, Piece, bar, heading, paragraph, pressed, tell, tellAll } from "../drawing";
import { drawCount, drawSecrets } from "../numbers/field";
import { keepInPlace, sheetRow } from "../numbers/sheet_row";
import { TEXTS as NUMBER_TEXTS } from "../numbers/texts";
import type { Context } from "../view";
import type { Entry, Hunt } from "./duel";
import { forEntry } from "./reasons";

/** The secrets left at the start, and after each entry. */
type History = readonly (readonly string[])[];

function textOf({ row }: Entry): string {
  return `${row.call} ${row.marks}`.trim().replace(/ +/g, " ");
}

function nameOf(entry: Entry): string {
  const { number } = entry.row;
  return number === null ? textOf(entry) : tell(NUMBER_TEXTS.call, number);
}

export class HuntView {
  private readonly left = new Piece("");
  private readonly rows = new Piece("hunt-rows");
  readonly element = make("section", "secrets", this.left.element, this.rows.element);
  /** The row that the user has picked. It lasts until the sheet changes. */
  private picked: number | undefined;
  private sheet = "";

  constructor(private readonly context: Context) {}

  /** Which secrets are left is told only once the duel is over. */
  draw(hunt: Hunt, isOver: boolean): void {
    const { engine, notes, data } = this.context;
    const sheet = JSON.stringify([notes.gameNumber, hunt]);
    if (sheet !== this.sheet) {
      this.sheet = sheet;
      this.picked = undefined;
    }
    const history: (readonly string[])[] = [];
    // A long duel takes the engine several turns, and is drawn as far as it has got.
    for (let count = 0; count <= hunt.entries.length; count++) {
      const secrets = engine.tracked(hunt, count);
      if (!secrets) {
        break;
      }
      history.push(secrets);
    }
    const entries = hunt.entries.slice(0, Math.max(history.length - 1, 0));
    const known = this.picked === undefined ? entries.length : this.picked + 1;
    const facts = [sheet, history.length, known, isOver];
    this.left.show(facts, () => {
      const stage = {
        all: history[0],
        before: history[Math.max(known - 1, 0)],
        fitting: history[known],
        lastRow: known > 0 ? nameOf(hunt.entries[known - 1]) : undefined,
      };
      const title = heading(NUMBER_TEXTS[hunt.seeker]);
      if (known >= history.length) {
        return [title];
      }
      return [title, ...(isOver ? drawSecrets(stage, data.layout.mostListed) : [drawCount(stage)])];
    });
    this.rows.show(facts, () => this.drawRows(entries, history, known - 1));
  }

  private drawRows(entries: readonly Entry[], history: History, shown: number): Content[] {
    const rows = entries.map((entry, index) => {
      const pick = (): void => {
        this.picked = this.picked === index ? undefined : index;
        keepInPlace(this.rows.element, this.context.redraw);
      };
      const [before, after] = [history[index].length, history[index + 1].length];
      const row = { index, number: entry.row.number, text: textOf(entry), before, after };
      const element = sheetRow(row, pick, bar(after / history[0].length, ""));
      element.classList.toggle("grew", after > before);
      return pressed(element, index === shown);
    });
    const entry = entries.at(shown);
    return [
      rows.length > 0 && paragraph("aside", say(NUMBER_TEXTS.aboutRows)),
      ...rows,
      entry && paragraph("answer", ...tellAll(forEntry(entry, history[shown], history[shown + 1]))),
    ];
  }
}
