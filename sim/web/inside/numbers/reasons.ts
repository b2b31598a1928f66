// What there is to say about a call. `clues` are always those before it.
import type { Data } from "../data";
import type { Engine, Part } from "../engine";
import type { Sentence } from "../sentence";
import { type Clues, type Marks, type Opponent, firstOf, isSameMarks } from "./clues";
import { TEXTS } from "./texts";
import { follow } from "./tree";
import { type Verdict, meanLeft } from "./verdict";

/** What a call left, as a share of what it leaves on average, that is worth a remark. */
const [LUCKY_SHARE, UNLUCKY_SHARE] = [0.5, 1.3];

export function biggest(parts: readonly Part[]): number {
  return Math.max(...parts.map(({ secrets }) => secrets));
}

/** With just enough decimals to tell a weak call from a good one. */
export function spellMean(parts: readonly Part[], length: number): string {
  const mean = meanLeft(parts, length);
  return mean.toFixed(mean < 3 ? 2 : mean < 30 ? 1 : 0);
}

/** Each call, and the secrets that it leaves on average. */
function withMeans(calls: string[], clues: Clues, engine: Engine): string[] {
  return calls.flatMap((call) => [call, spellMean(engine.split(clues, call), clues.length)]);
}

/** A weak call may leave fewer secrets than a good one, and its row then looks wrongly judged. */
function luckOf(
  marks: Marks | undefined,
  parts: readonly Part[],
  length: number,
  isWeak: boolean,
): Sentence[] {
  const left = parts.find((part) => isSameMarks(part, marks))?.secrets;
  if (left === undefined) {
    return [];
  }
  const share = left / meanLeft(parts, length);
  if (isWeak) {
    return share <= LUCKY_SHARE ? [[TEXTS.lucky, left]] : [];
  }
  return share >= UNLUCKY_SHARE && left > 2 ? [[TEXTS.unlucky, left]] : [];
}

function faultOfBars(parts: readonly Part[], hintsParts: readonly Part[]): Sentence[] {
  const [longest, hintsLongest] = [biggest(parts), biggest(hintsParts)];
  if (parts.length === 1) {
    return [[TEXTS.tellsNothing]];
  }
  return longest > hintsLongest ? [[TEXTS.longestBars, longest, hintsLongest]] : [];
}

function faultOfDigits(call: string, hint: string, clues: Clues, engine: Engine): Sentence[] {
  const secrets = engine.secrets(clues);
  const absentOf = (digits: string): string[] =>
    Array.from(digits).filter((digit) => !secrets.some((secret) => secret.includes(digit)));
  if (absentOf(call).length > absentOf(hint).length) {
    return [[TEXTS.wasted, absentOf(call).join(", ")]];
  }
  if (!secrets.includes(hint) || secrets.includes(call)) {
    return [];
  }
  return [[clues.noLeadingZero && call.startsWith("0") ? TEXTS.startsWithZero : TEXTS.cannotWin]];
}

/** `marks` are those that the call earned, if it was really made. */
export function forVerdict(
  call: string,
  marks: Marks | undefined,
  clues: Clues,
  verdict: Verdict | undefined,
  engine: Engine,
): Sentence[] {
  if (!verdict || !("hint" in verdict)) {
    return verdict ? [[TEXTS[verdict.kind], call]] : [];
  }
  const { hint, kind } = verdict;
  const parts = engine.split(clues, call);
  const facts = withMeans([call, hint], clues, engine);
  const luck = luckOf(marks, parts, clues.length, kind === "weak");
  if (kind === "strong") {
    return [[call === hint ? TEXTS.asHint : TEXTS.strong, ...facts], ...luck];
  }
  if (engine.secrets(clues).length === 1) {
    return [[TEXTS.onlyOneLeft, ...facts]];
  }
  return [
    [TEXTS.isWeak, ...facts],
    ...faultOfBars(parts, engine.split(clues, hint)),
    ...faultOfDigits(call, hint, clues, engine),
    ...luck,
  ];
}

/** In rEAd no call is judged: the review looks one call ahead, and the toy's plan to the end. */
export function besidePlan(call: string, clues: Clues, engine: Engine): Sentence[] {
  const planned = follow(engine.tree(clues.length), clues.calls)?.call;
  if (planned === undefined) {
    return [];
  }
  return call === planned
    ? [[TEXTS.asPlanned, call]]
    : [[TEXTS.besidePlan, ...withMeans([call, planned], clues, engine)]];
}

/** FAIr and PEEr both draw a new call among those that fit their last few clues. */
function drawOf(call: string, clues: Clues, heeded: number, engine: Engine): Sentence {
  const { length } = engine
    .secrets({ ...clues, calls: clues.calls.slice(-heeded) })
    .filter((number) => clues.calls.every((made) => made.call !== number));
  if (clues.calls.length === 0) {
    return [TEXTS.drewFirst, call, length];
  }
  return length === 1 ? [TEXTS.drewOnlyOne, call] : [TEXTS.drew, call, length];
}

/** `level` is the one that PEEr had at this call, if that is known. */
export function forOpponentsCall(
  call: string,
  clues: Clues,
  opponent: Opponent["name"],
  level: number | undefined,
  { heeded: heededAt, layout }: Data,
  engine: Engine,
): Sentence[] {
  if (opponent === "fair") {
    return [[TEXTS.fairHeeds], drawOf(call, clues, layout.mostCalls, engine)];
  }
  const misfit = clues.calls.findIndex(
    (_, index) => !engine.secrets(firstOf(clues, index + 1)).includes(call),
  );
  const slip: Sentence[] = misfit < 0 ? [] : [[TEXTS.overlooked, call, misfit + 1]];
  if (level === undefined) {
    return slip;
  }
  const heeded = heededAt[level];
  const heeds =
    heeded === 1 ? TEXTS.heedsOne : heeded < layout.mostCalls ? TEXTS.heedsSome : TEXTS.heedsAll;
  return [[heeds, level + 1, heeded], drawOf(call, clues, heeded, engine), ...slip];
}
