// How one call splits the secrets, beside HINT's call if it is weak, and the verdict in words.
import { make } from "../../page/dom";
import { say } from "../../page/language";
import { type Content, bar, paragraph, tell, tellAll, unseen, words } from "../drawing";
import type { Engine, Part } from "../engine";
import type { Sentence } from "../sentence";
import { type Clues, type Marks, type NumberGame, isSameMarks, spell } from "./clues";
import { biggest, spellMean } from "./reasons";
import { TEXTS } from "./texts";
import type { Verdict } from "./verdict";

export interface Split {
  readonly game: NumberGame;
  /** Those before the call. */
  readonly clues: Clues;
  readonly call: string;
  /** What it earned, if it was really made. */
  readonly marks?: Marks;
  readonly verdict?: Verdict;
  readonly reasons: readonly Sentence[];
}

interface Column {
  readonly title: string;
  readonly parts: readonly Part[];
}

function drawBars({ game, clues, marks: earned }: Split, columns: Column[]): HTMLElement {
  const allParts = columns.flatMap(({ parts }) => parts);
  const allMarks = allParts
    .filter((part, index) => allParts.findIndex((each) => isSameMarks(each, part)) === index)
    .sort((one, other) => one.hits - other.hits || one.blows - other.blows);
  const drawCell = (marks: Marks, { parts }: Column, isCall: boolean): HTMLElement => {
    const secrets = parts.find((part) => isSameMarks(part, marks))?.secrets;
    const cell = make("td", isCall ? "" : "by-hint");
    if (secrets) {
      cell.append(bar(secrets / biggest(allParts), secrets));
    }
    return cell;
  };
  const drawRow = (marks: Marks): HTMLElement => {
    const happened = isSameMarks(marks, earned);
    const name = make("th", "code", ...words(spell(marks, game)));
    if (happened) {
      name.append(unseen(` ${say(TEXTS.happened)}`));
    }
    const cells = columns.map((column, index) => drawCell(marks, column, index === 0));
    return make("tr", happened ? "happened" : "", name, ...cells);
  };
  const titles = [say(TEXTS.marks), ...columns.map(({ title }) => title)];
  const means = columns.map(({ parts }) =>
    make("td", "", tell(TEXTS.meanLeft, spellMean(parts, clues.length))),
  );
  return make(
    "table",
    "bars",
    make("thead", "", make("tr", "", ...titles.map((title) => make("th", "", ...words(title))))),
    make("tbody", "", ...allMarks.map(drawRow)),
    make("tfoot", "", make("tr", "", make("td", ""), ...means)),
  );
}

export function drawSplit(split: Split, engine: Engine): Content[] {
  const { clues, call, verdict, reasons } = split;
  const columns = [{ title: call, parts: engine.split(clues, call) }];
  if (verdict?.kind === "weak") {
    const { hint } = verdict;
    columns.push({ title: tell(TEXTS.hintsCall, hint), parts: engine.split(clues, hint) });
  }
  return [
    reasons.length > 0 && paragraph(`answer ${verdict?.kind ?? ""}`, ...tellAll(reasons)),
    drawBars(split, columns),
    paragraph("aside", tell(TEXTS.aboutSplit, call)),
  ];
}
