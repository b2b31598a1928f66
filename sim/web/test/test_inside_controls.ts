// The Inside tab's controls, pressed at random moments, against what the toy then shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { textOf } from "../board/font";
import { wordsOf } from "../board/words";
import { Piles, after, coinsIn } from "../inside/coins/nim";
import { Picker } from "../inside/coins/picker";
import { type Count, Steps } from "../inside/coins/steps";
import { type Table, positionAfter, waitsForPerson } from "../inside/coins/table";
import { Peek } from "../inside/peek";
import { lastScreenOn } from "../page/pause";
import { DATA, ENGINE, InsideRig } from "./inside_rig";
import { noiseStream } from "./noise";

const PILES = new Piles(DATA);
const PLAYERS = { rAnd: 2, LOGIC: 3, LEArn: 4, PEEr: 5 };
const RANDOM_PILES = "6 DOWN DOWN DOWN DOWN OK MENU";
/** How many presses to try at each speed, and the longest that the toy plays on before one. */
const SPEEDS = [
  { presses: 4, playMs: 2500 },
  { presses: 8, playMs: 1500 },
  { presses: 16, playMs: 600 },
  { presses: 60, playMs: 80 },
];

function tableOf({ notes }: InsideRig): Table {
  assert(notes.diary.table);
  return notes.diary.table;
}

/**
 * Counts the moves and the games that the toy shows. At full pace it shows none, so there they are
 * counted in its record of the game.
 */
function countShown(rig: InsideRig, isAtFullPace: boolean): Record<Count, number> {
  const counts = { movesShown: 0, gamesEnded: 0 };
  let [lastText, lastMoves, lastStage] = ["", 0, 0];
  rig.onScreen = () => {
    const { chip, frames } = rig.board;
    assert(chip && frames.topic);
    const text = wordsOf(frames.topic.screen, false);
    const [moves, stage] = [DATA.layout.moveCount, DATA.layout.stage].map(
      (at) => chip.cpu.data[DATA.toy + at],
    );
    if (isAtFullPace) {
      counts.movesShown += Number(moves > lastMoves);
      counts.gamesEnded += Number(stage !== lastStage && stage === DATA.layout.coinsOver);
    } else if (text !== lastText) {
      counts.movesShown += Number(/^r\d -\d/.test(text));
      counts.gamesEnded += Number(text.endsWith("LOSt"));
    }
    [lastText, lastMoves, lastStage] = [text, moves, stage];
  };
  return counts;
}

/** The paused toy shows the table's move, or its coins and Kenta's skill. */
function compareWithDisplay(rig: InsideRig, count: Count): void {
  const table = tableOf(rig);
  const view = lastScreenOn(rig.board);
  const text = textOf(view.segments);
  if (!table.isAtFullPace) {
    const { row, coins } = table.moves[table.movesShown - 1];
    assert.match(
      text,
      count === "gamesEnded" ? /^P. L05t$/ : new RegExp(`^r${row + 1} -${coins}$`),
    );
    return;
  }
  const lit = Array.from(view.coins.toString(2)).filter((bit) => bit === "1");
  assert.equal(lit.length, coinsIn(positionAfter(table, table.moves.length)));
  if (count === "gamesEnded" && text.startsWith("LEArn")) {
    assert.equal(Number(text.slice(5)), ENGINE.skill(table.memory, table.rule));
  }
}

SPEEDS.forEach(({ presses, playMs }, pace) => {
  test(`each press steps once, and any move can be picked, at SPEEd ${pace + 1}`, () => {
    let picks = 0;
    for (const [name, key] of Object.entries(PLAYERS)) {
      const noise = noiseStream(10 * pace + key);
      const rig = new InsideRig(key);
      const { clock, notes } = rig;
      const [steps, picker] = [new Steps(clock, notes), new Picker(clock, notes)];
      const players = noise() % 2 ? `4 ${key}` : `${key} 4`;
      rig.press(`${RANDOM_PILES} 3 ${players} ${"UP ".repeat(pace)}`);
      const counts = countShown(rig, pace === 3);
      rig.wait(800); // for the title of the speed to go
      for (let press = 0; press < presses; press++) {
        const what = `${name}, press ${press}`;
        if (noise() % 4 !== 0) {
          clock.play();
          rig.run((noise() % (10 * playMs)) / 10);
        }
        const { offered, table: drawn } = picker.look(tableOf(rig));
        if (offered.length > 0 && noise() % 2 === 0) {
          const index = offered[noise() % offered.length];
          rig.run(noise() % 250); // what is on the page may be this old
          picker.pick(index);
          const picking = picker.look(tableOf(rig));
          assert.deepEqual(
            [picking.table, picking.index, clock.paused],
            [drawn, index, true],
            what,
          );
          assert.notEqual(picking.origins[index], "unseen", what);
          picks++;
        }
        const count = noise() % 3 === 0 ? "gamesEnded" : "movesShown";
        const times = noise() % 4 === 0 && pace > 0 ? 2 : 1;
        const goal = counts[count] + times;
        for (let time = 0; time < times; time++) {
          steps.step(count);
        }
        rig.finishStep();
        assert.equal(counts[count], goal, what);
        assert.equal(picker.look(tableOf(rig)).table.movesShown, tableOf(rig).movesShown, what);
        compareWithDisplay(rig, count);
      }
    }
    assert(picks > 0);
  });
});

test("a step wakes the toy, whether it sleeps or is about to, and so does Play on", () => {
  for (const pace of [2, 3]) {
    const rig = new InsideRig(pace);
    const steps = new Steps(rig.clock, rig.notes);
    rig.press(`${RANDOM_PILES} 3 4 3 ${"UP ".repeat(pace)}`);
    const counts = countShown(rig, pace === 3);
    const fallAsleep = (): void => {
      rig.clock.play();
      rig.run(200);
      rig.tire();
      rig.run(5000);
      assert(rig.board.asleep);
    };
    for (const count of ["movesShown", "gamesEnded"] as const) {
      fallAsleep();
      const goal = counts[count] + 1;
      steps.step(count);
      rig.finishStep();
      assert.equal(counts[count], goal);
    }
    rig.tire(); // it sleeps within a quarter of a second, which is several games at full pace
    const goal = counts.gamesEnded + (pace === 3 ? 10 : 1);
    for (let games = counts.gamesEnded; games < goal; games++) {
      steps.step("gamesEnded");
    }
    rig.finishStep();
    assert.equal(counts.gamesEnded, goal);

    fallAsleep();
    const { movesShown } = counts;
    steps.pauseOrPlay();
    steps.pauseOrPlay();
    rig.run(2000, () => counts.movesShown > movesShown);
    assert(counts.movesShown > movesShown);
  }
});

test("against each player, a step waits for the person's move and then for the toy's", () => {
  for (const key of Object.values(PLAYERS)) {
    const rig = new InsideRig(key);
    const steps = new Steps(rig.clock, rig.notes);
    rig.press(`3 1 ${key}`);
    steps.step("movesShown");
    steps.step("movesShown");
    rig.run(300);
    assert(waitsForPerson(tableOf(rig)) && steps.awaited === "movesShown");
    for (const each of ["5", "OK"] as const) {
      rig.hand.move(each, true);
      rig.hand.move(each, false);
    }
    rig.finishStep();
    assert.equal(tableOf(rig).movesShown, 1);
    steps.step("movesShown");
    rig.finishStep();
    compareWithDisplay(rig, "movesShown");
    assert.equal(tableOf(rig).movesShown, 2);

    steps.step("gamesEnded");
    rig.press("MENU");
    rig.run(100);
    assert.deepEqual([rig.clock.paused, steps.awaited], [false, undefined]);
  }
});

function callWhatFits(rig: InsideRig): void {
  assert(rig.notes.puzzle);
  const toysTurn = rig.board.frames.sheet.at(-1)?.side === "you" && rig.notes.game === "duel_game";
  const [call] = ENGINE.secrets(rig.notes.puzzle.searches[0].clues);
  rig.press(toysTurn ? "OK" : `${call} OK`); // a digit that HINT has typed is refused as a repeat
}

function takeWinningCoins(rig: InsideRig): void {
  const table = tableOf(rig);
  if (!waitsForPerson(table)) {
    rig.press("0");
    return;
  }
  const position = positionAfter(table, table.moves.length);
  const moves = ENGINE.moves(position);
  const { row, coins } =
    moves.find((move) => PILES.of(after(position, move)).wins[table.rule]) ?? moves[0];
  rig.press(`DEL DEL DEL DEL DEL ${`${row + 1}`.repeat(coins)} OK`);
}

for (const { name, keys, move } of [
  { name: "HIt", keys: "1 123 OK", move: callWhatFits },
  { name: "dUEL", keys: "2 1 1 084 OK 123 OK", move: callWhatFits },
  { name: "SAFE", keys: "7 OK", move: callWhatFits },
  { name: "CoinS", keys: "3 1 5 5 OK", move: takeWinningCoins },
]) {
  test(`in ${name}, a win counts unless Show was pressed, awake or asleep`, () => {
    for (const moment of ["never", "at once", "asleep"]) {
      const rig = new InsideRig(1);
      const peek = new Peek(rig.clock, rig.notes);
      rig.press(keys);
      if (moment === "asleep") {
        rig.tire();
        rig.run(5000);
        assert(rig.board.asleep);
      }
      if (moment !== "never") {
        peek.ask("hint");
        assert(!peek.isGranted("hint"));
        rig.run(1500);
        assert(peek.isGranted("hint"));
        rig.sees("LEFt *\\d+|.__ +n1|r. -.|\\d{5} P1|L05InG");
      }
      rig.wait(300);
      while (!rig.notes.isOver) {
        move(rig);
        rig.wait(200);
      }
      rig.press(`MENU 5 ${keys[0]} DOWN`);
      rig.sees("PLAy *1");
      rig.press("DOWN");
      rig.sees(`bEAt *${Number(moment === "never")}`);
      assert(!peek.isGranted("hint"));
    }
  });
}

test("nothing of a game shows while FrESH asks, and a look does not outlive the game", () => {
  for (const keys of ["1 123 OK", "2 5 2 084 OK", "3 1 5 5 OK", "8 1 1 OK 084 OK 123 OK"]) {
    const rig = new InsideRig(1);
    const { notes } = rig;
    const peek = new Peek(rig.clock, notes);
    const shown = (): unknown => notes.puzzle ?? notes.duel ?? notes.diary.table?.moves[0];
    rig.press(keys);
    rig.wait(300);
    const before = shown();
    assert(before);
    rig.press(`MENU ${keys[0]} 2`);
    rig.sees("no");
    assert.equal(shown(), undefined);
    rig.press("OK OK");
    rig.wait(300);
    assert.deepEqual(shown(), before);
    peek.ask("free");
    rig.press(`MENU ${keys[0]} 2 DOWN OK`);
    rig.wait(300);
    assert.notDeepEqual(shown(), before);
    assert(!peek.isGranted("free"));
  }
});
