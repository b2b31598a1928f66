// Two emulators, one answer: each script runs on avr8js and on kazu-sim, with a look after every line.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { KEYS } from "../board/keys";
import { type Shown, playOnKazuSim } from "./built";
import { noiseStream } from "./noise";
import { playOnAvr8js, startOf } from "./script";

const PLAYS = "tests/plays";
/** avr8js moves a timer's pin between instructions, so a period may be a few cycles out. */
const PITCH_TOLERANCE = 0.003;
const TIME_TOLERANCE_MS = 0.1;
/** An `expect` ends on the very edge of a refresh, where a single cycle would decide what is seen. */
const HALF_A_SLOT_MS = 0.2;
const CLICK_HZ = 3521;

function isExpect(line: string): boolean {
  return /^\s*expect/i.test(line);
}

function sightsOf({ segments, coins, lamp, leds, asleep, topic, help, sheet }: Shown): object {
  return { segments, coins, lamp, leds, asleep, topic, help, sheet };
}

function inTune(hz: number, other: number): boolean {
  return Math.abs(hz / other - 1) <= PITCH_TOLERANCE;
}

/**
 * Returns a check for each pair of looks in turn. A note is recognised at its third rising edge,
 * which the emulators place a microsecond apart. So one of them may hear it only by the next look.
 * In a duel, the toy's answer can cut off a key's click at that very edge, and then only one hears
 * it. Which key that befalls depends on the compiler, so any script is forgiven one such click.
 */
function comparer(): (ours: Shown, theirs: Shown, where: string) => void {
  const ourNotes: number[] = [];
  const theirNotes: number[] = [];
  let mayMissClick = true;
  return (ours, theirs, where) => {
    const message = `${where}\navr8js:   ${JSON.stringify(ours)}\nkazu-sim: ${JSON.stringify(theirs)}`;
    assert.deepEqual(sightsOf(ours), sightsOf(theirs), message);
    assert(Math.abs(ours.ms - theirs.ms) <= TIME_TOLERANCE_MS, message);

    let owed = ourNotes.length + theirNotes.length;
    ourNotes.push(...ours.tones);
    theirNotes.push(...theirs.tones);
    for (; ourNotes.length > 0 && theirNotes.length > 0; owed--) {
      if (inTune(ourNotes[0], theirNotes[0])) {
        ourNotes.shift();
        theirNotes.shift();
      } else {
        const missed = (ourNotes.length > theirNotes.length ? ourNotes : theirNotes).shift() ?? 0;
        assert(
          mayMissClick && inTune(missed, CLICK_HZ) && ours.topic?.startsWith("duel."),
          message,
        );
        mayMissClick = false;
      }
    }
    assert(owed <= 0 && ourNotes.length + theirNotes.length <= 1, message);
  };
}

/**
 * The emulators' timers are a few microseconds apart, so a look or a key that falls on the very
 * instant of a change can part them. A `wait 0.1` before it moves the instant.
 */
function compare(script: string, usualSeed = 1): void {
  const { seed = usualSeed, eeprom } = startOf(script);
  const lines = script.split("\n").filter((line) => /^\s*(?!show|seed|memory)\w/i.test(line));
  const watched = lines
    .map((line) => `${line}\nwait ${isExpect(line) ? HALF_A_SLOT_MS : 0}\nshow\n`)
    .concat("power off old") // or kazu-sim would run on, to finish saving
    .join("");
  const theirs = playOnKazuSim(watched, seed, eeprom);
  const ours = playOnAvr8js(watched, seed, eeprom.slice());
  const assertAlike = comparer();
  lines.forEach((line, index) =>
    assertAlike(ours.shows[index], theirs.shows[index], `after command ${index + 1}, ${line}`),
  );
  assert.deepEqual(ours.eeprom, theirs.eeprom);
}

function randomKeys(seed: number, count: number): string {
  const noise = noiseStream(seed);
  const keys = [...KEYS, "1", "2", "3", "OK", "OK", "OK"];
  const steps = Array.from({ length: count }, () => {
    const key = keys[noise() % keys.length];
    return `press ${key === "MENU" ? `MENU ${1 + (noise() % 4)}` : key}\nwait ${noise() % 200}`;
  });
  return `wait 201\n${steps.join("\n")}\nwait 1000`;
}

const plays = readdirSync(PLAYS).filter((name) => name.endsWith(".play"));

for (const name of plays) {
  test(`${name} is the same on both emulators`, () => {
    compare(readFileSync(`${PLAYS}/${name}`, "utf8"));
  });
}

for (const seed of [1, 2, 3]) {
  test(`random keys are the same on both emulators, seed ${seed}`, () => {
    compare(`bounce ${seed === 3 ? 8 : 0}\n${randomKeys(seed, 200)}`, seed);
  });
}

test("hangs and a brown-out are the same on both emulators", () => {
  const troubles = ["hang", "hang cli", "vcc 2600\nwait 99\nvcc 2700\nwait 99\nvcc 4500"];
  const moves = troubles.map(
    (trouble, turn) => `press 01${turn + 2} OK\nwait 301\npress 9\n${trouble}\nwait 601
      expect 01${turn + 2} H?b?`,
  );
  compare(`expect 1 HIt\npress 1\n${moves.join("\n")}`);
});

test("a write is torn in the same way on both emulators", () => {
  const remains = ["old", "garbage"].map((tear) => {
    const cut = `expect 1 HIt\npress 1 012 OK\nwait 301\npress 034\ndown OK\nwait 21\npower off ${tear}`;
    compare(`${cut}\nup OK\npower on\nexpect 012 H?b?`);
    return playOnAvr8js(cut).eeprom;
  });
  assert.notDeepEqual(remains[0], remains[1]);
});

test("five seconds of Kenta's training, with the chip never idle, stay in step", () => {
  compare(`expect 1 HIt\npress 3 4 3 UP UP UP\n${"wait 97\n".repeat(50)}press MENU\nwait 500`);
});

test("sleep with a stuck key is the same on both emulators", () => {
  compare(`expect 1 HIt\ndown HINT\nwait 62000\nexpect ""\nwait 1003\npress 5\nexpect 1 HIt`);
});

test("topics, single coins, the lamp and notes are awaited alike on both emulators", () => {
  compare(readFileSync("tests/sim/seeing.play", "utf8"));
});

test("a topic, coin, lamp or note that does not come fails on both emulators", () => {
  for (const wanted of ["topic hit.marks", "coin 0 14 on", "lamp on", "note 440"]) {
    const script = `expect 1 HIt\npress DOWN\nexpect-${wanted} within 50`;
    assert.throws(() => playOnKazuSim(script), /line 3: expected/);
    assert.throws(() => playOnAvr8js(script), /line 3: .*expected/);
  }
});

test("a text is awaited for as long as `within` says, on both emulators", () => {
  for (const play of [playOnKazuSim, playOnAvr8js]) {
    play('expect "1 HIt" within 500');
    assert.throws(() => play("expect 1 HIt within 1"), /line 1: .*expected/);
  }
});

test("an expect that is not met, and an unknown command, fail with their line", () => {
  assert.throws(() => playOnAvr8js("wait 1\nexpect 2 dUEL"), /line 2: .*but saw "1 HIt"/);
  assert.throws(() => playOnAvr8js("jump 3"), /line 1: .*unknown command jump/);
});
