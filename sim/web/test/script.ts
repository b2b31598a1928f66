// Runs kazu-sim's scripts on avr8js.
import { DIGITS, DOT, LAMP, type View, coinsInRows } from "../board/eye";
import { SHAPES, textOf } from "../board/font";
import { type Key, keyNamed } from "../board/keys";
import { cyclesOf, msOf } from "../chip/clock";
import { erasedEeprom } from "../chip/eeprom";
import { splitAtKeys } from "../page/help";
import { HELP, type Outcome, type Shown } from "./built";
import { Rig } from "./rig";

const PRESS_MS = 40;
const EXPECT_MS = 3000;
const GLANCE_MS = 1;

function fail(message: string): never {
  throw new Error(message);
}

export function keysIn(text: string): Key[] {
  const words = text.toUpperCase().match(/\d|[^\s\d]+/g) ?? [];
  return words.map((word) => keyNamed(word) ?? fail(`unknown key ${word}`));
}

function numberIn(text: string): number {
  return /^[\d.]+$/.test(text) ? Number(text) : fail(`"${text}" is not a number`);
}

function matcherOf(text: string): (view: View) => boolean {
  const places: string[] = text.match(/[^.]\.?|\./g) ?? [];
  const tests = Array.from({ length: DIGITS }, (_, index) => {
    const place = (places.at(index) ?? " ").replace(/^\./, " .");
    const dot = place.endsWith(".") ? DOT : 0;
    if (place.startsWith("?")) {
      return { mask: dot, shape: dot };
    }
    const shape = SHAPES.get(place[0]) ?? fail(`${place[0]} cannot be drawn`);
    return { mask: text.includes(".") ? 0xff : ~DOT, shape: shape | dot };
  });
  return ({ steady, segments }) =>
    steady && tests.every(({ mask, shape }, index) => (segments[index] & mask) === shape);
}

/** What a command expects, and the milliseconds that it may take. */
function splitAtLimit(rest: string): [string, number] {
  const [wanted, limit = `${EXPECT_MS}`] = rest.split(/\s+within\s+/i);
  return [wanted, numberIn(limit)];
}

function expect(rig: Rig, rest: string): void {
  const [quoted, limitMs] = splitAtLimit(rest);
  const matches = matcherOf(quoted.replace(/^(["'])(.*)\1$/, "$2"));
  rig.wait(limitMs, matches);
  if (!matches(rig.board.view())) {
    fail(`expected ${quoted} but saw "${textOf(rig.board.view().segments)}"`);
  }
}

function ledsOf({ coins, lamp }: View): number {
  return coins | (lamp ? LAMP : 0);
}

/** One of the `expect-` commands. `isMet` is given its words, in lower case and without `within`. */
function glanceUntil(rig: Rig, rest: string, isMet: (words: string[]) => boolean): void {
  const [wanted, limitMs] = splitAtLimit(rest.toLowerCase());
  for (let leftMs = limitMs; !isMet(wanted.split(/[\s,]+/)); leftMs -= GLANCE_MS) {
    if (leftMs <= 0) {
      fail(`expected ${wanted} but saw ${JSON.stringify(show(rig))}`);
    }
    rig.wait(Math.min(GLANCE_MS, leftMs));
  }
}

function ledsAre({ board }: Rig, mask: number, state: string | undefined): boolean {
  const lit = state === "on" ? mask : state === "off" ? 0 : fail("on or off is missing");
  return (ledsOf(board.view()) & mask) === lit;
}

function coinsAre(rig: Rig, words: string[]): boolean {
  const mask = words.slice(0, -1).reduce((bits, coin) => bits | (1 << numberIn(coin)), 0);
  return ledsAre(rig, mask, words.at(-1));
}

function press(rig: Rig, keys: string): void {
  for (const key of keysIn(keys)) {
    for (const pressed of [true, false]) {
      rig.setKey(key, pressed);
      rig.wait(PRESS_MS);
    }
  }
}

function power(rig: Rig, rest: string): void {
  const words = rest.toLowerCase().split(/\s+/);
  rig.setBatteries(words[0] === "on", words.at(1));
}

function show(rig: Rig): Shown {
  const { board, powered } = rig;
  const view = board.view();
  const [english] = HELP.about(board.frames.topic, board.asleep);
  return {
    ms: msOf(board.time),
    text: textOf(view.segments),
    segments: view.segments,
    coins: coinsInRows(view),
    lamp: view.lamp,
    tones: rig.takeNotes(),
    asleep: board.asleep,
    leds: ledsOf(view),
    topic: rig.commentary.name,
    help: powered ? splitAtKeys(english).join("") : "The batteries are out.",
    sheet: board.frames.sheet,
  };
}

/** What a script's `seed` and `memory` lines say. */
export function startOf(script: string): { seed?: number; eeprom: Uint8Array } {
  const eeprom = erasedEeprom();
  for (const [, address, bytes] of script.matchAll(/^\s*memory\s+(\w+)([\w \t]+)/gim)) {
    eeprom.set(Buffer.from(bytes.replace(/\s/g, ""), "hex"), parseInt(address, 16));
  }
  const seed = /^\s*seed\s+(\d+)/im.exec(script)?.[1];
  return { seed: seed === undefined ? undefined : Number(seed), eeprom };
}

/** Throws, with the line's number, if a line is bad or an `expect` is not met. */
export function playOnAvr8js(script: string, seed = 1, eeprom = erasedEeprom()): Outcome {
  const rig = new Rig(seed, eeprom);
  const shows: Shown[] = [];
  const commands: Partial<Record<string, (rest: string) => unknown>> = {
    "": () => undefined,
    press: (keys) => press(rig, keys),
    down: (key) => rig.setKey(keysIn(key)[0], true),
    up: (key) => rig.setKey(keysIn(key)[0], false),
    wait: (ms) => rig.wait(numberIn(ms)),
    show: () => shows.push(show(rig)),
    expect: (text) => expect(rig, text),
    "expect-topic": (rest) => glanceUntil(rig, rest, (names) => rig.commentary.showsOneOf(names)),
    "expect-coin": (rest) => glanceUntil(rig, rest, (words) => coinsAre(rig, words)),
    "expect-lamp": (rest) => glanceUntil(rig, rest, ([state]) => ledsAre(rig, LAMP, state)),
    "expect-note": (rest) => glanceUntil(rig, rest, ([hz]) => rig.findNote(numberIn(hz))),
    power: (rest) => power(rig, rest),
    vcc: (mv) => rig.setCells(numberIn(mv)),
    bounce: (ms) => (rig.bounceCycles = cyclesOf(numberIn(ms))),
    hang: (rest) => (rig.hang = { interruptsOn: rest === "" }),
  };
  script.split("\n").forEach((line, index) => {
    const [name, rest = ""] = line
      .split("#")[0]
      .trim()
      .split(/\s+(.*)/);
    try {
      (commands[name.toLowerCase()] ?? fail(`unknown command ${name}`))(rest);
    } catch (cause) {
      throw new Error(`line ${index + 1}: ${String(cause)}`, { cause });
    }
  });
  return { shows, eeprom: rig.board.eeprom.bytes };
}
