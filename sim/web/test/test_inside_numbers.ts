// What the Inside tab works out about number games, against what the toy itself says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readDuel } from "../inside/cards/duel";
import { type Clues, type Marks, firstOf, readPuzzle } from "../inside/numbers/clues";
import { type Tree, follow, readTree } from "../inside/numbers/tree";
import { meanLeft, verdictOn } from "../inside/numbers/verdict";
import { numbersOf } from "./guesser";
import { DATA, ENGINE, InsideRig } from "./inside_rig";
import { noiseStream } from "./noise";

const LENGTHS = [3, 4];

/** Shares nothing with the firmware. */
function mark(secret: string, call: string): Marks {
  const hits = Array.from(call).filter((digit, place) => secret[place] === digit).length;
  return { hits, blows: Array.from(call).filter((digit) => secret.includes(digit)).length - hits };
}

function drawer(seed: number): (numbers: readonly string[]) => string {
  const noise = noiseStream(seed);
  return (numbers) => numbers[noise() % numbers.length];
}

function open(keys: string, length: number, seed: number): InsideRig {
  const rig = new InsideRig(seed);
  rig.press(`${length === 4 ? "6 OK MENU" : ""} ${keys}`);
  return rig;
}

/** Once the sheet has had time to follow the screen. */
function cluesOf(rig: InsideRig, side = 0): Clues {
  rig.wait(100);
  assert(rig.notes.puzzle);
  return rig.notes.puzzle.searches[side].clues;
}

/** Steps through the toy's review. Returns its verdicts, having compared them and its counts. */
function review(rig: InsideRig, sideOfTurn: (turn: number) => number, turns: number): string[] {
  rig.wait(1200);
  const made = [0, 0];
  return Array.from({ length: turns }, (_, turn) => {
    const side = sideOfTurn(turn);
    const clues = cluesOf(rig, side);
    const index = made[side]++;
    const { call, ...marks } = clues.calls[index];
    rig.press("HINT");
    rig.sees(`${call}.*`);
    rig.press("HINT");
    const [, left] = rig.sees("LEFt *(\\d+)");
    assert.equal(ENGINE.secrets(firstOf(clues, index + 1)).length, Number(left));
    rig.press("HINT");
    const [said] = rig.sees("Good|try \\d+");
    ENGINE.beginTurn();
    const verdict = verdictOn(call, marks, firstOf(clues, index), ENGINE);
    assert(verdict);
    assert.equal(verdict.kind === "weak" ? `try ${verdict.hint}` : "Good", said, call);
    return verdict.kind;
  });
}

for (const length of LENGTHS) {
  test(`HIt's counts are LEFt's, and its verdicts the review's, with ${length} digits`, () => {
    const verdicts = [1, 2, 3].flatMap((seed) => {
      const rig = open("1", length, seed);
      const draw = drawer(seed);
      let clues = cluesOf(rig);
      while (!rig.notes.puzzle?.isOver) {
        rig.press("HINT");
        assert.equal(ENGINE.secrets(clues).length, Number(rig.sees("LEFt *(\\d+)")[1]));
        const call = draw(clues.calls.length % 2 ? numbersOf(length) : ENGINE.secrets(clues));
        rig.press(`${call} OK`);
        rig.sees(`${call} ?H.b.`);
        clues = cluesOf(rig);
      }
      return review(rig, () => 0, clues.calls.length);
    });
    assert.deepEqual([...new Set(verdicts)].sort(), ["first", "strong", "weak", "winner"]);
  });

  test(`in a duel each side has its own secrets, with ${length} digits`, () => {
    const draw = drawer(length);
    const secrets = [draw(numbersOf(length)), draw(numbersOf(length))];
    const rig = open(`2 4 1 ${secrets[1]} OK ${secrets[0]} OK`, length, 1);
    let turns = 0;
    for (; !rig.notes.puzzle?.isOver; turns++) {
      const call = draw(ENGINE.secrets(cluesOf(rig, turns % 2)));
      rig.press(`${call} OK`);
      rig.sees(`${call} ?.E.b`);
      assert(ENGINE.secrets(cluesOf(rig, turns % 2)).includes(secrets[turns % 2]));
    }
    review(rig, (turn) => turn % 2, turns);
  });

  test(`against the toy, each side has its own secrets, with ${length} digits`, () => {
    const draw = drawer(length);
    const secret = draw(numbersOf(length));
    const rig = open(`2 2 1 ${secret} OK`, length, 2);
    let toysSecrets = numbersOf(length);
    while (!rig.notes.puzzle?.isOver) {
      const mine = ENGINE.secrets(cluesOf(rig));
      rig.press("HINT");
      assert.equal(mine.length, Number(rig.sees("LEFt *(\\d+)")[1]));
      const call = draw(numbersOf(length));
      rig.press(`${call} OK`);
      rig.sees(`${call} ?.E.b`);
      assert.deepEqual(ENGINE.secrets(cluesOf(rig, 1)), toysSecrets, "its call is not yet shown");
      rig.press("OK");
      const [, toysCall] = rig.sees(`(?!${call})(\\d+) ?.E.b`);
      const marksFor = (each: string): string => Object.values(mark(each, toysCall)).join();
      toysSecrets = toysSecrets.filter((each) => marksFor(each) === marksFor(secret));
      assert.deepEqual(ENGINE.secrets(cluesOf(rig, 1)), toysSecrets);
    }
    assert.deepEqual(toysSecrets, [secret]);
  });

  test(`the tree makes rEAd's calls, and has LEFt's counts, with ${length} digits`, () => {
    const tree = readTree(DATA.tables.trees[length], length);
    const rig = open("4", length, 1);
    const draw = drawer(length);
    for (let game = 0; game < 6; game++) {
      const secret = draw(numbersOf(length));
      rig.press("OK");
      for (let call = ""; call !== secret;) {
        [, call] = rig.sees("(\\d+) ?H_b_");
        const clues = cluesOf(rig);
        const node = follow(tree, clues.calls);
        assert.equal(node?.call, call);
        rig.press("HINT");
        const left = Number(rig.sees("LEFt *(\\d+)")[1]);
        assert.deepEqual([node.secrets, ENGINE.secrets(clues).length], [left, left]);
        const { hits, blows } = mark(secret, call);
        rig.press(`${hits} ${blows} OK`);
      }
      rig.sees("In \\d");
      rig.wait(1200);
      rig.press("OK");
    }
  });

  test(`the tree finds every secret in the fewest calls known, with ${length} digits`, () => {
    const tree = readTree(DATA.tables.trees[length], length);
    const callsFor = (secret: string, node: Tree | undefined): number => {
      assert(node, secret);
      const made = { call: node.call, ...mark(secret, node.call) };
      return made.hits === length ? 1 : 1 + callsFor(secret, follow(node, [made]));
    };
    const calls = numbersOf(length).map((secret) => callsFor(secret, tree));
    const figures = [calls.length, calls.reduce((sum, each) => sum + each), Math.max(...calls)];
    assert.deepEqual([tree.secrets, tree.allCalls, tree.mostCalls], figures);
    assert.deepEqual(figures, length === 3 ? [720, 3576, 6] : [5040, 26274, 7]);
  });

  test(`secrets and splits are those that plain marking gives, with ${length} digits`, () => {
    const draw = drawer(length);
    let fitting = numbersOf(length);
    const secret = draw(fitting);
    let clues: Clues = { length, noLeadingZero: false, calls: [] };
    while (fitting.length > 1) {
      const call = draw(numbersOf(length));
      const giving = ({ hits, blows }: Marks): string[] =>
        fitting.filter((each) => Object.values(mark(each, call)).join() === `${hits},${blows}`);
      const parts = ENGINE.split(clues, call);
      assert.deepEqual(ENGINE.secrets(clues), fitting);
      const sizes = parts.flatMap((part) =>
        giving(part).map((each) => (each === call ? 0 : part.secrets)),
      );
      parts.forEach((part) => assert.equal(part.secrets, giving(part).length));
      assert.equal(sizes.length, fitting.length);
      assert.equal(meanLeft(parts, length), sizes.reduce((sum, n) => sum + n) / sizes.length);
      fitting = giving(mark(secret, call));
      clues = { ...clues, calls: [...clues.calls, { call, ...mark(secret, call) }] };
    }
  });
}

test("a safe's clues leave the one number that opens it, and a wrong try is no clue", () => {
  const rig = new InsideRig(1);
  rig.press("7");
  assert.equal(rig.notes.puzzle?.game, undefined, "no safe is chosen, so its length is not known");
  for (const safe of [250, 900]) {
    rig.press(`${safe} OK`);
    rig.sees("\\d+ ?H.b.");
    const clues = cluesOf(rig);
    const [answer, ...others] = ENGINE.secrets(clues);
    assert.deepEqual(others, []);
    rig.press(`${clues.calls[0].call} OK`);
    rig.sees("no");
    assert.deepEqual(cluesOf(rig), clues);
    assert.equal(rig.notes.puzzle?.isOver, false);
    rig.press(`${answer} OK`);
    rig.sees(`0PEn ?${answer}`);
    rig.wait(1200);
    assert.equal(rig.notes.puzzle.isOver, true);
    rig.press("OK");
  }
});

test("of the chip's RAM, a number game's view reads a setting, the opponent, and whether a game is over", () => {
  const read = new Set<string | symbol>();
  const toy = new Proxy(new Uint8Array(), {
    get(_, offset) {
      read.add(offset);
      return 0;
    },
  });
  for (const game of ["hit_game", "duel_game", "read_game", "safe_game"] as const) {
    readPuzzle(game, [], toy, DATA.layout);
    readPuzzle(game, [{ number: 1, side: "you", call: "123", marks: "H0b1" }], toy, DATA.layout);
  }
  readDuel([], toy, DATA.layout);
  const { fourDigits, opponent, safeIsOver, cardsPhase } = DATA.layout;
  assert.deepEqual([...read], [fourDigits, opponent, safeIsOver, cardsPhase].map(String));
});
