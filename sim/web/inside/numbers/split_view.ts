// How one call splits the secrets, beside HINT's call if it is weak, and the verdict in words.
import { make } from "../../page/dom";
import { say } from "../../page/language";
import { type Content, bar, paragraph, tell } from "../drawing";
import type { Part } from "../engine";
import type { Context } from "../view";
import { type Clues, type Marks, type NumberGame, isSameMarks, spell } from "./clues";
import { TEXTS } from "./texts";
import { type Verdict, meanLeft } from "./verdict";

/** What a call left, as a share of what it leaves on average, that is worth a remark. */
const [LUCKY_SHARE, UNLUCKY_SHARE] = [0.5, 1.3];

export interface Split {
  readonly game: NumberGame;
  /** Those before the call. */
  readonly clues: Clues;
  readonly call: string;
  /** What it earned, if it was really made. */
  readonly marks?: Marks;
  readonly verdict?: Verdict;
}

interface Column {
  readonly title: string;
  readonly parts: readonly Part[];
}

function biggest(parts: readonly Part[]): number {
  return Math.max(...parts.map(({ secrets }) => secrets));
}

/** With just enough decimals to tell a weak call from a good one. */
function spellMean(parts: readonly Part[], length: number): string {
  const mean = meanLeft(parts, length);
  return mean.toFixed(mean < 3 ? 2 : mean < 30 ? 1 : 0);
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
    const name = make("th", "code", spell(marks, game));
    if (happened) {
      name.append(make("span", "unseen", ` ${say(TEXTS.happened)}`));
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
    make("thead", "", make("tr", "", ...titles.map((title) => make("th", "", title)))),
    make("tbody", "", ...allMarks.map(drawRow)),
    make("tfoot", "", make("tr", "", make("td", ""), ...means)),
  );
}

/** A weak call may leave fewer secrets than a good one, and its row then looks wrongly judged. */
function tellLuck(
  { clues, marks }: Split,
  parts: readonly Part[],
  isWeak: boolean,
): string | false {
  const left = parts.find((part) => isSameMarks(part, marks))?.secrets;
  if (left === undefined) {
    return false;
  }
  const share = left / meanLeft(parts, clues.length);
  return isWeak
    ? share <= LUCKY_SHARE && tell(TEXTS.lucky, left)
    : share >= UNLUCKY_SHARE && left > 2 && tell(TEXTS.unlucky, left);
}

function explain(split: Split, verdict: Verdict, { engine }: Context): (string | false)[] {
  const { clues, call } = split;
  if (!("hint" in verdict)) {
    return [tell(TEXTS[verdict.kind], call)];
  }
  const { hint } = verdict;
  const secrets = engine.secrets(clues);
  const [parts, hintsParts] = [engine.split(clues, call), engine.split(clues, hint)];
  const facts = [call, spellMean(parts, clues.length), hint, spellMean(hintsParts, clues.length)];
  const luck = tellLuck(split, parts, verdict.kind === "weak");
  if (verdict.kind === "strong") {
    return [tell(call === hint ? TEXTS.asHint : TEXTS.strong, ...facts), luck];
  }
  if (secrets.length === 1) {
    return [tell(TEXTS.onlyOneLeft, ...facts)];
  }
  const [longest, hintsLongest] = [biggest(parts), biggest(hintsParts)];
  const absentOf = (digits: string): string[] =>
    Array.from(digits).filter((digit) => !secrets.some((secret) => secret.includes(digit)));
  const wasted = absentOf(call);
  return [
    tell(TEXTS.isWeak, ...facts),
    parts.length === 1
      ? say(TEXTS.tellsNothing)
      : longest > hintsLongest && tell(TEXTS.longestBars, longest, hintsLongest),
    wasted.length > absentOf(hint).length
      ? tell(TEXTS.wasted, wasted.join(say(TEXTS.or)))
      : secrets.includes(hint) && !secrets.includes(call) && say(TEXTS.cannotWin),
    luck,
  ];
}

export function drawSplit(split: Split, context: Context): Content[] {
  const { clues, call, verdict } = split;
  const columns = [{ title: call, parts: context.engine.split(clues, call) }];
  if (verdict?.kind === "weak") {
    const { hint } = verdict;
    columns.push({ title: tell(TEXTS.hintsCall, hint), parts: context.engine.split(clues, hint) });
  }
  return [
    verdict && paragraph(`answer ${verdict.kind}`, ...explain(split, verdict, context)),
    drawBars(split, columns),
    paragraph("aside", tell(TEXTS.aboutSplit, call)),
  ];
}
