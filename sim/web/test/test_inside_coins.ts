// What the Inside tab reads and works out about CoinS, against the toy itself.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Lesson, Origin, Progress } from "../inside/coins/diary";
import {
  type Mark,
  type Move,
  Piles,
  type Position,
  after,
  coinsIn,
  markOf,
} from "../inside/coins/nim";
import { Reasons, adviceFor, findingsOf, winnerOf } from "../inside/coins/reasons";
import { type Table, positionAfter, waitsForPerson } from "../inside/coins/table";
import { TEXTS } from "../inside/coins/texts";
import type { Sentence } from "../inside/sentence";
import { Examiner } from "./inside_examiner";
import { DATA, ENGINE, InsideRig } from "./inside_rig";

const PILES = new Piles(DATA);
const REASONS = new Reasons(PILES, ENGINE, DATA.layout);
const RULES = [
  { name: "loses", rule: 0, setUp: "" },
  { name: "wins", rule: 1, setUp: "6 DOWN DOWN DOWN OK MENU" },
];

/** Shares nothing with the firmware. */
function movesFrom(position: Position): Move[] {
  return position.flatMap((size, row) =>
    Array.from({ length: size }, (_, fewer) => ({ row, coins: fewer + 1 })),
  );
}

function repliesTo(position: Position): Position[] {
  return movesFrom(position).map((move) => after(position, move));
}

const searched = new Map<string, boolean>();

function winsToLeave(position: Position, rule: number): boolean {
  const key = [rule, position].join();
  const wins =
    searched.get(key) ??
    (coinsIn(position) === 0
      ? RULES[rule].name === "wins"
      : !repliesTo(position).some((reply) => winsToLeave(reply, rule)));
  searched.set(key, wins);
  return wins;
}

/** A move of Kenta's, by his marks for it and for all that he could have made. */
interface KentasMove {
  readonly coins: number;
  readonly mark: Mark;
  readonly marks: readonly Mark[];
}

function examinerOfKenta(): Examiner<KentasMove> {
  const isPlain = (mark: Mark): boolean => mark === "tried" || mark === "untried";
  const isCurious = ({ coins, marks }: KentasMove): boolean =>
    coins === 15 && marks.includes("untried");
  const equals = (move: KentasMove): number =>
    move.marks.filter(
      (each) => each === move.mark || (!isCurious(move) && isPlain(each) && isPlain(move.mark)),
    ).length;
  return new Examiner<KentasMove>([
    [TEXTS.curious, (move) => isCurious(move) && move.mark === "untried"],
    [TEXTS.remembersWin, ({ mark }) => mark === "won"],
    [
      TEXTS.notLost,
      ({ mark, marks }) => isPlain(mark) && !marks.includes("won") && marks.includes("lost"),
    ],
    [TEXTS.noIdea, ({ marks }) => marks.every(isPlain)],
    [TEXTS.allLost, ({ marks }) => marks.every((each) => each === "lost")],
    [TEXTS.onlyOne, (move) => equals(move) === 1],
    [TEXTS.byLot, (move, count) => equals(move) === Number(count)],
  ]);
}

/** A move of PEEr's, at the level that the manual's rule gives it. */
interface PeersMove {
  readonly level: number;
  readonly rule: number;
  readonly position: Position;
  readonly left: Position;
}

function examinerOfPeer(): Examiner<PeersMove> {
  const sees = ({ level, position }: PeersMove): boolean => coinsIn(position) <= 2 * (level - 1);
  const roomForSlips = (left: Position, rule: number): number =>
    repliesTo(left).filter((reply) => !winsToLeave(reply, rule)).length /
    Math.max(coinsIn(left), 1);
  return new Examiner<PeersMove>([
    [TEXTS.seesNothing, ({ level }) => level === 1],
    [
      TEXTS.seesFrom,
      ({ level, position }, ...said) =>
        said.join() === [level, 2 * (level - 1), coinsIn(position)].join(),
    ],
    [
      TEXTS.guesses,
      (move, count) => !sees(move) && movesFrom(move.position).length === Number(count),
    ],
    [TEXTS.seesWin, (move) => sees(move) && winsToLeave(move.left, move.rule)],
    [
      TEXTS.seesLoss,
      (move) => {
        const { position, left, rule } = move;
        const most = Math.max(...repliesTo(position).map((each) => roomForSlips(each, rule)));
        return sees(move) && winsToLeave(position, rule) && roomForSlips(left, rule) === most;
      },
    ],
  ]);
}

function reasonsFor(rig: InsideRig, index: number): readonly Sentence[] {
  return REASONS.forMove(tableOf(rig), index, rig.notes.diary.origins[index]).sentences;
}

/** Plays a person's moves until the game is over. A key hurries each of the toy's. */
function playOut(rig: InsideRig, choose: (position: Position) => Move): void {
  while (tableOf(rig).phase === "playing") {
    const table = tableOf(rig);
    if (waitsForPerson(table)) {
      const { row, coins } = choose(positionAfter(table, table.moves.length));
      rig.press(`${`${row + 1}`.repeat(coins)} OK`);
    } else {
      rig.press("0");
    }
  }
  rig.wait(1200);
}

function tableOf({ notes }: InsideRig): Table {
  assert(notes.diary.table);
  return notes.diary.table;
}

/** Each game joins the map as it ends. */
function gatherLessons(rig: InsideRig): Map<Lesson, readonly Origin[]> {
  const lessons = new Map<Lesson, readonly Origin[]>();
  rig.onScreen = () => {
    const { diary } = rig.notes;
    const lesson = diary.table && diary.progressAt(diary.table).lastLesson;
    if (lesson && !lessons.has(lesson)) {
      lessons.set(lesson, diary.origins);
    }
  };
  return lessons;
}

function train(rig: InsideRig, players: string, ms: number): void {
  rig.press(`MENU 3 ${players} UP UP UP`);
  rig.wait(ms);
}

for (const { name, rule, setUp } of RULES) {
  test(`the truth is what a search finds, when the last coin ${name}`, () => {
    assert.equal(PILES.all.length, 132);
    for (const { rows, wins } of PILES.all) {
      assert.equal(wins[rule], winsToLeave(rows, rule), rows.join(""));
    }
  });

  test(`his skill is LEArn's, and his games SEEn's, when the last coin ${name}`, () => {
    const rig = new InsideRig(2);
    const skills = new Set<number>();
    rig.press(`${setUp} 3 4 3 UP UP`);
    for (let round = 0; round < 8; round++) {
      rig.press("UP");
      rig.wait(200);
      rig.press("DOWN");
      rig.sees("P. L05t");
      const skill = Number(rig.sees("LEArn *(\\d+)")[1]);
      const { entries } = rig.notes.diary.progressAt(tableOf(rig));
      assert.equal(ENGINE.skill(entries[entries.length - 1].memory, rule), skill);
      skills.add(skill);
    }
    assert(skills.size > 4, "he has hardly learned");
    const { lessons } = tableOf(rig);
    rig.press("MENU 5 3 DOWN DOWN DOWN");
    rig.sees(`5EEn *${lessons}`);
  });

  test(`each move has its reason and each game its lesson, when the last coin ${name}`, () => {
    const rig = new InsideRig(3);
    const gathered = gatherLessons(rig);
    rig.press(setUp);
    train(rig, "4 2", 3000);
    rig.press("MENU 6 DOWN DOWN DOWN DOWN OK");
    rig.sees("PILE rnd");
    train(rig, "3 4", 1500);
    const lessons = [...gathered.keys()];
    assert.deepEqual(
      lessons.map(({ table }) => table.lessons),
      lessons.map((_, index) => index + 1),
    );
    const seen = new Set<string>();
    const examiner = examinerOfKenta();
    for (const [lesson, origins] of gathered) {
      const { table, before } = lesson;
      table.moves.forEach((move, index) => {
        if (table.players[index % 2] === "kenta") {
          const position = positionAfter(table, index);
          const markFor = (left: Position): Mark => markOf(before, PILES.of(left));
          examiner.examine(REASONS.forMove(table, index, origins[index]).sentences, {
            coins: coinsIn(position),
            mark: markFor(after(position, move)),
            marks: repliesTo(position).map(markFor),
          });
        }
      });
      const findings = findingsOf(lesson, PILES);
      const changed = PILES.all.filter(
        (pile) => markOf(before, pile) !== markOf(table.memory, pile),
      );
      const news = findings.filter(({ outcome }) => outcome === "new").map(({ pile }) => pile);
      assert.deepEqual(new Set(news), new Set(changed));
      for (const { pile, side, mark, outcome } of findings) {
        const isLuckOrSlip = pile.wins[rule] !== (side === winnerOf(lesson, PILES));
        assert.equal(outcome === "vetoed" || (mark === "tried" && outcome === "new"), isLuckOrSlip);
        seen.add(outcome);
      }
    }
    assert.deepEqual([...seen].sort(), ["known", "new", "vetoed"]);
    examiner.assertAllWereSaid();
  });

  test(`PEEr's reasons are those of its level during the game, when the last coin ${name}`, () => {
    const rig = new InsideRig(4);
    const examiner = examinerOfPeer();
    rig.press(`${setUp} 3 1 5`);
    let level = 1;
    for (const triesToWin of [true, true, true, true, true, false, false, true]) {
      playOut(rig, (position) => {
        const moves = movesFrom(position);
        return (
          moves.find((move) => winsToLeave(after(position, move), rule) === triesToWin) ?? moves[0]
        );
      });
      const table = tableOf(rig);
      assert.deepEqual([table.players, table.lessons], [["person", "peer"], 0]);
      for (let index = 1; index < table.moves.length; index += 2) {
        const [position, left] = [positionAfter(table, index), positionAfter(table, index + 1)];
        examiner.examine(reasonsFor(rig, index), { level, rule, position, left });
      }
      level += rig.sees("(...) L05t")[1] === "toy" ? 1 : -1;
      rig.press("OK");
    }
    examiner.assertAllWereSaid();
    rig.press("MENU 5 3 DOWN DOWN DOWN DOWN DOWN");
    rig.sees(`PEEr *${level}`);
  });

  test(`the tip's order of players takes Kenta to 100, when the last coin ${name}`, () => {
    const rig = new InsideRig(1);
    const keys = ["P1", "P2"].map((side) =>
      TEXTS.howToTrain[0].includes(`LEArn as ${side}`) ? 4 : 3,
    );
    rig.press(setUp);
    train(rig, keys.join(" "), 0);
    rig.sees("LEArn100", 60_000);
  });
}

test("the advice under Kazuko's sum is true of every pile, under both rules", () => {
  const isEven = (rows: Position): boolean => rows.reduce((sum, coins) => sum ^ coins) === 0;
  const isOddSingles = (rows: Position): boolean =>
    Math.max(...rows) === 1 && coinsIn(rows) % 2 === 1;
  type Facts = readonly [position: Position, rule: number];
  /** Whether the moves that win are just those that meet the aim, and whether there are any. */
  const aimsAt = (
    [position, rule]: Facts,
    aim: (rows: Position) => boolean,
    canWin: boolean,
  ): boolean =>
    repliesTo(position).every((left) => aim(left) === winsToLeave(left, rule)) &&
    repliesTo(position).some(aim) === canWin;
  const examiner = new Examiner<Facts>([
    [TEXTS.oddColumn, (facts) => !isEven(facts[0]) && aimsAt(facts, isEven, true)],
    [TEXTS.evenColumns, (facts) => isEven(facts[0]) && aimsAt(facts, isEven, false)],
    [TEXTS.endGame, ([, rule]) => RULES[rule].name === "loses"],
    [TEXTS.endGameWon, (facts) => aimsAt(facts, isOddSingles, true)],
    [TEXTS.endGameLost, (facts) => aimsAt(facts, isOddSingles, false)],
  ]);
  for (const { name, rule } of RULES) {
    for (const { rows } of PILES.all.filter((pile) => coinsIn(pile.rows) > 1)) {
      const advice = adviceFor(rows, { rule, lastCoinLoses: name === "loses" }, PILES);
      examiner.examine(
        advice.map((phrase) => [phrase]),
        [rows, rule],
      );
    }
  }
  examiner.assertAllWereSaid();
});

test("a move takes any coins from one row, until one coin is left", () => {
  for (const { rows } of PILES.all) {
    assert.deepEqual(ENGINE.moves(rows), coinsIn(rows) > 1 ? movesFrom(rows) : []);
  }
});

test("the table is the one on the display, through a game and its replay", () => {
  const rig = new InsideRig(1);
  const compare = (): string => {
    const [screen] = rig.sees("\\d{5} P1|... L05t");
    const table = tableOf(rig);
    if (screen.endsWith("P1")) {
      assert.equal(positionAfter(table, table.movesOnCoins).join(""), screen.slice(0, 5));
    }
    return screen;
  };
  rig.press("3 1 4");
  for (let screen; (screen = compare()).endsWith("P1");) {
    rig.press(`${screen.search(/[1-5]/) + 1} OK`);
    rig.wait(200);
  }
  const lesson = rig.notes.diary.progressAt(tableOf(rig)).lastLesson;
  assert(lesson);
  assert.equal(compare(), winnerOf(lesson, PILES) === 0 ? "toy L05t" : "yoU L05t");
  rig.wait(1200);
  rig.press("DOWN DOWN DOWN");
  compare();
  assert.equal(tableOf(rig).movesOnCoins, 2);
});

test("his curve outlasts the menu, and starts anew when he is made to forget", () => {
  const rig = new InsideRig(1);
  const gamesOnCurve = (): number[] =>
    rig.notes.diary.progressAt(tableOf(rig)).entries.map(({ games }) => games);
  train(rig, "4 3", 500);
  rig.press("MENU 1 MENU 3");
  assert.deepEqual(gamesOnCurve().slice(0, 3), [0, 1, 2]);
  rig.press("MENU 6 DOWN DOWN DOWN DOWN DOWN OK 2");
  rig.sees("donE");
  rig.press("MENU 3");
  assert.deepEqual(gamesOnCurve(), [0]);
  assert.equal(rig.notes.diary.progressAt(tableOf(rig)).lastLesson, undefined);
});

test("a move keeps the reason that it had, and the review's is not Kenta's", () => {
  const rig = new InsideRig(1);
  train(rig, "3 4", 2500);
  rig.press("MENU 3 1 4 5 OK 0 0");
  const reasons = reasonsFor(rig, 1);
  assert.notEqual(reasons[0][0], TEXTS.noIdea);
  rig.press("MENU 6 DOWN DOWN DOWN DOWN DOWN OK 2");
  rig.sees("donE");
  rig.press("MENU 3 1");
  assert.equal(tableOf(rig).lessons, 0);
  assert.deepEqual(reasonsFor(rig, 1), reasons);

  rig.notes.startAnew();
  rig.press("DEL");
  assert.deepEqual(reasonsFor(rig, 1), [[TEXTS.unseen]]);

  rig.press("MENU 3 2 DOWN OK");
  rig.wait(500);
  rig.press("4 1");
  playOut(rig, (position) => movesFrom(position)[0]);
  rig.press("DOWN HINT OK");
  assert.equal(tableOf(rig).moves.length, 1);
  assert.deepEqual(reasonsFor(rig, 0), [[TEXTS.review]]);
});

test("a lesson waits until the toy shows the end, and MENU just before loses none", () => {
  const rig = new InsideRig(1);
  const progress = (): Progress => rig.notes.diary.progressAt(tableOf(rig));
  rig.press("3 4 3 UP");
  rig.wait(60_000, () => coinsIn(positionAfter(tableOf(rig), tableOf(rig).moves.length)) <= 1);
  assert.deepEqual([progress().games, progress().lastLesson], [0, undefined]);
  rig.press("MENU 3");
  assert.deepEqual([progress().entries[0].games, progress().lastLesson?.table.lessons], [0, 1]);
});
