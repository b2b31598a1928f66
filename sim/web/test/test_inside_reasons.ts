// Each thing that the Inside tab can say about a call, against plain marking of every secret.
import assert from "node:assert/strict";
import { test } from "node:test";
import { type Clues, type MarkedCall, firstOf } from "../inside/numbers/clues";
import { besidePlan, forOpponentsCall, forVerdict } from "../inside/numbers/reasons";
import { TEXTS } from "../inside/numbers/texts";
import { follow } from "../inside/numbers/tree";
import { verdictOn } from "../inside/numbers/verdict";
import { NUMBERS, mark, numbersOf } from "./guesser";
import { Examiner } from "./inside_examiner";
import { DATA, ENGINE, InsideRig } from "./inside_rig";
import { noiseStream } from "./noise";

/** `fitting` are the secrets that were left before the call. */
interface Trial {
  readonly call: string;
  readonly secret: string;
  readonly clues: Clues;
  readonly fitting: readonly string[];
  /** The call that it is compared with. */
  readonly other: string;
}

function marked(secret: string, call: string): MarkedCall {
  const [hits, blows] = Array.from(mark(secret, call), Number);
  return { call, hits, blows };
}

function fits(number: string, calls: readonly MarkedCall[]): boolean {
  return calls.every(({ call, hits, blows }) => mark(number, call) === `${hits}${blows}`);
}

function groupsOf(call: string, fitting: readonly string[]): number[] {
  const marks = fitting.map((each) => mark(each, call));
  return [...new Set(marks)].map((group) => marks.filter((each) => each === group).length);
}

function meanOf(call: string, fitting: readonly string[]): number {
  const others = fitting.filter((each) => each !== call);
  return groupsOf(call, others).reduce((sum, size) => sum + size ** 2, 0) / fitting.length;
}

function isGood({ call, other, fitting }: Trial): boolean {
  return meanOf(call, fitting) <= 1.1 * meanOf(other, fitting) + 1e-9;
}

/** `said` is both calls, each with its mean to so many decimals. */
function hasMeans({ call, other, fitting }: Trial, said: string[]): boolean {
  const isMean = (each: string, figure: string): boolean =>
    meanOf(each, fitting).toFixed(figure.split(".").at(1)?.length ?? 0) === figure;
  return said[0] === call && said[2] === other && isMean(call, said[1]) && isMean(other, said[3]);
}

function leftBy({ call, secret, fitting }: Trial): number {
  return fitting.filter((each) => mark(each, call) === mark(secret, call)).length;
}

test("every reason for a verdict is true", () => {
  const examiner = new Examiner<Trial>([
    [TEXTS.first, ({ clues }) => clues.calls.length === 0],
    [TEXTS.winner, ({ secret }, call) => call === secret],
    [TEXTS.asHint, ({ other }, call) => call === other],
    [TEXTS.strong, (trial, ...said) => isGood(trial) && hasMeans(trial, said)],
    [
      TEXTS.isWeak,
      (trial, ...said) =>
        !isGood(trial) && hasMeans(trial, said) && Number(said[1]) > Number(said[3]),
    ],
    [
      TEXTS.onlyOneLeft,
      ({ fitting, call }, ...said) => fitting.join() === said[2] && call !== said[2],
    ],
    [TEXTS.tellsNothing, ({ call, fitting }) => groupsOf(call, fitting).length === 1],
    [
      TEXTS.longestBars,
      ({ call, other, fitting }, ...said) =>
        [call, other].map((each) => Math.max(...groupsOf(each, fitting))).join() === said.join(),
    ],
    [
      TEXTS.wasted,
      ({ call, fitting }, digits) =>
        digits
          .split(", ")
          .every((digit) => call.includes(digit) && !fitting.join().includes(digit)),
    ],
    [TEXTS.cannotWin, ({ call, clues }) => !fits(call, clues.calls)],
    [TEXTS.startsWithZero, ({ call, clues }) => clues.noLeadingZero && call.startsWith("0")],
    [
      TEXTS.lucky,
      (trial, left) =>
        leftBy(trial) === Number(left) && Number(left) < meanOf(trial.call, trial.fitting),
    ],
    [
      TEXTS.unlucky,
      (trial, left) =>
        leftBy(trial) === Number(left) && Number(left) > meanOf(trial.call, trial.fitting),
    ],
  ]);
  const noise = noiseStream(1);
  const draw = (numbers: readonly string[]): string => numbers[noise() % numbers.length];
  for (let game = 0; game < 24; game++) {
    const all = numbersOf(game < 2 ? 4 : 3);
    let clues: Clues = { length: all[0].length, noLeadingZero: game % 4 !== 0, calls: [] };
    let fitting = all.filter((each) => !(clues.noLeadingZero && each.startsWith("0")));
    const secret = draw(fitting);
    for (let made = ""; made !== secret;) {
      // Those that fit the marks but start with 0 are the ones easily blamed on the marks.
      const fittingMarks = all.filter((each) => fits(each, clues.calls));
      made = draw(fitting);
      for (const call of [made, draw(all), fittingMarks[0], clues.calls.at(0)?.call ?? made]) {
        ENGINE.beginTurn();
        const verdict = verdictOn(call, marked(secret, call), clues, ENGINE);
        assert(verdict);
        const other = "hint" in verdict ? verdict.hint : call;
        const sentences = forVerdict(call, marked(secret, call), clues, verdict, ENGINE);
        examiner.examine(sentences, { call, secret, clues, fitting, other });
      }
      clues = { ...clues, calls: [...clues.calls, marked(secret, made)] };
      fitting = fitting.filter((each) => fits(each, clues.calls));
    }
  }
  examiner.assertAllWereSaid();
});

test("in rEAd a typed call is set beside the toy's own, which is never called weak", () => {
  const examiner = new Examiner<Trial>([
    [TEXTS.asPlanned, ({ other }, call) => call === other],
    [TEXTS.besidePlan, (trial, ...said) => trial.call !== trial.other && hasMeans(trial, said)],
  ]);
  for (const secret of ["076", "584", "913"]) {
    let clues: Clues = { length: 3, noLeadingZero: false, calls: [] };
    for (let node; (node = follow(ENGINE.tree(3), clues.calls));) {
      const fitting = NUMBERS.filter((each) => fits(each, clues.calls));
      for (const call of [node.call, "790"]) {
        examiner.examine(besidePlan(call, clues, ENGINE), {
          call,
          secret,
          clues,
          fitting,
          other: node.call,
        });
      }
      clues = { ...clues, calls: [...clues.calls, marked(secret, node.call)] };
    }
  }
  examiner.assertAllWereSaid();
});

/** A call of the toy's. FAIr has no level. */
interface Draw {
  readonly call: string;
  readonly earlier: readonly MarkedCall[];
  readonly level?: number;
}

/** As the manual has it. */
function heededBy({ level }: Draw): number {
  return { 1: 1, 2: 4 }[level ?? 0] ?? Infinity;
}

function isAmong(draw: Draw, call: string, count: string): boolean {
  const isNew = (number: string): boolean => draw.earlier.every((made) => made.call !== number);
  const choices = NUMBERS.filter(
    (each) => isNew(each) && fits(each, draw.earlier.slice(-heededBy(draw))),
  );
  return call === draw.call && choices.includes(call) && choices.length === Number(count);
}

test("FAIr's and PEEr's calls are told as they were drawn, at the level of that moment", () => {
  const examiner = new Examiner<Draw>([
    [TEXTS.fairHeeds, ({ level }) => level === undefined],
    [TEXTS.heedsOne, (draw, level) => draw.level === Number(level) && heededBy(draw) === 1],
    [
      TEXTS.heedsSome,
      (draw, level, clues) => draw.level === Number(level) && heededBy(draw) === Number(clues),
    ],
    [TEXTS.heedsAll, (draw, level) => draw.level === Number(level) && heededBy(draw) === Infinity],
    [
      TEXTS.drewFirst,
      (draw, call, count) => draw.earlier.length === 0 && isAmong(draw, call, count),
    ],
    [TEXTS.drew, isAmong],
    [TEXTS.drewOnlyOne, (draw, call) => isAmong(draw, call, "1")],
    [TEXTS.overlooked, ({ earlier }, call, number) => !fits(call, [earlier[Number(number) - 1]])],
  ]);
  const rig = new InsideRig(5);
  const cluesOf = (side: number): Clues => {
    assert(rig.notes.puzzle);
    return rig.notes.puzzle.searches[side].clues;
  };
  const playRound = (triesToWin: boolean): void => {
    rig.press(
      `${triesToWin ? ENGINE.secrets(cluesOf(0))[0] : (cluesOf(0).calls.at(0)?.call ?? "123")} OK`,
    );
    rig.wait(150);
    if (!rig.notes.isOver) {
      rig.press("OK");
      rig.wait(300);
    }
  };
  /** Returns whether the person won. */
  const finishDuel = (
    triesToWin: boolean,
    levelAt: (index: number) => number | undefined,
  ): boolean => {
    while (!rig.notes.isOver) {
      playRound(triesToWin);
    }
    const [clues, opponent] = [cluesOf(1), rig.notes.puzzle?.opponent];
    assert(opponent);
    clues.calls.forEach(({ call }, index) => {
      const before = firstOf(clues, index);
      const sentences = forOpponentsCall(
        call,
        before,
        opponent.name,
        rig.notes.levels.at(index),
        DATA,
        ENGINE,
      );
      assert(sentences.length >= 2);
      examiner.examine(sentences, { call, earlier: before.calls, level: levelAt(index) });
    });
    rig.wait(1200);
    return cluesOf(0).calls.at(-1)?.hits === 3;
  };
  for (const secret of ["084", "961", "527"]) {
    rig.press(`MENU 2 2 1 ${secret} OK`);
    finishDuel(false, () => undefined);
  }

  rig.press("MENU 2 5 1");
  for (let level = 1, hasBeenAt3 = false; !hasBeenAt3;) {
    hasBeenAt3 = level === 3;
    rig.press("084 OK");
    level = Math.max(1, level + (finishDuel(!hasBeenAt3, () => level) ? 1 : -1));
    rig.press("OK");
  }
  rig.press("084 OK");
  playRound(false);
  rig.press("MENU 6 UP UP OK 2");
  rig.sees("donE");
  rig.press("MENU 2 1");
  finishDuel(true, (index) => (index === 0 ? 2 : 1));
  examiner.assertAllWereSaid();
});
