// Frames and help by their contract, also from firmware that says nothing or talks nonsense.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SHAPES } from "../board/font";
import { Frames } from "../board/frames";
import { readingOf } from "../board/words";
import { Help, splitAtKeys } from "../page/help";
import { nameOf } from "../page/pencil";

function placesOf(text: string, codeOf: (character: string) => number): number[] {
  const places = [...(text.match(/[^.]\.?/g) ?? []), ...Array<string>(8).fill(" ")].slice(0, 8);
  return places.map((place) => codeOf(place[0]) | (place.endsWith(".") ? 0x80 : 0));
}

const shapesOf = (text: string): number[] => placesOf(text, (each) => SHAPES.get(each) ?? 0);
const codesOf = (text: string): number[] =>
  placesOf(text, (each) => (each === " " ? 0 : each.charCodeAt(0)));

function send(frames: Frames, kind: string, ...bytes: number[]): void {
  bytes.forEach((byte) => frames.takeByte(byte));
  frames.endFrame(kind.charCodeAt(0));
}

test("rows are numbered for each side, and count only once the sheet is whole", () => {
  const frames = new Frames();
  send(frames, "R", 0, 3, ...codesOf("987 H0b0"));
  send(frames, "T", 7, 1, 2, 0, ...codesOf(""), ...codesOf(""));
  send(frames, "R", 0, 4, ...codesOf("123 1E0b").map((shape) => shape | 0x80));
  send(frames, "R", 0, 0, ...codesOf("HL   LHL"));
  send(frames, "R", 1, 4, ...codesOf("04560E2b"));
  send(frames, "R", 0, 3, ...codesOf("789 0E0b"));
  assert.equal(frames.sheet.length, 0);
  send(frames, "E");
  assert.deepEqual(
    frames.sheet.map(({ number, side, call, marks }) => ({ number, side, call, marks })),
    [
      { number: 1, side: "you", call: "123", marks: "1E0b" },
      { number: null, side: "you", call: "", marks: "HL   LHL" },
      { number: 1, side: "toy", call: "0456", marks: "0E2b" },
      { number: 2, side: "you", call: "789", marks: "0E0b" },
    ],
  );
});

test("frames of a wrong kind, length or side are dropped", () => {
  const frames = new Frames();
  send(frames, "T", 1, 2, 3, 4);
  send(frames, "T", ...Array<number>(5000).fill(1));
  send(frames, "X", 1, 2, 3, 4, ...codesOf(""), ...codesOf(""));
  send(frames, "R", 5, 3, ...codesOf("123 H0b0"));
  send(frames, "E");
  assert.deepEqual([frames.topic, frames.sheet], [undefined, []]);
});

test("help is the item's line, or else the core's, or else the general one", () => {
  const line = (item: number, topic: number, name: string, en = name): object => {
    return { item, topic, name, en, ja: "" };
  };
  const lines = [
    line(0, 0, "general"),
    line(0, 1, "asleep"),
    line(0, 2, "list"),
    line(3, 2, "own", "{1-4} has {6} of {figure}"),
  ];
  const help = new Help(JSON.stringify({ stamp: 7, lines }));
  const screen = codesOf("123 H1b0");
  const about = (stamp: number, item: number, topic: number): string =>
    help.about({ stamp, item, topic, figure: 42, screen, notice: [] }, false)[0];
  assert.deepEqual(
    [about(7, 3, 2), about(7, 4, 2), about(7, 3, 9), about(8, 3, 2)],
    ["123 has 1 of 42", "list", "general", "general"],
  );
  assert.equal(help.about(undefined, false)[0], "general");
  assert.equal(help.about(undefined, true)[0], "asleep");
});

test("a stale row keeps its side, and a row keeps its letters and its figures' dots", () => {
  const frames = new Frames();
  send(frames, "R", 0x81, 4, ...codesOf("0505.0E.0b"));
  send(frames, "R", 0, 0, ...codesOf("SLASH  5"));
  send(frames, "R", 0, 0, ...codesOf("AUG 15.0"));
  send(frames, "E");
  assert.deepEqual(
    frames.sheet.map(({ side, stale, call, marks }) => [side, stale, call, marks]),
    [
      ["toy", true, "0505", "0E0b"],
      ["you", undefined, "", "SLASH  5"],
      ["you", undefined, "", "AUG 15.0"],
    ],
  );
});

test("a sheet has the name under which release 1.2.0 stored its pencil marks", () => {
  const frames = new Frames();
  send(frames, "R", 0, 0, ...codesOf("SLASH  5"));
  send(frames, "R", 1, 4, ...codesOf("1.5  LO"));
  send(frames, "E");
  assert.equal(nameOf(frames.sheet), "you  5LA5H  5\ntoy 15 L0\n");
});

test("a line is filled from its topic's own screen, and its keys never touch", () => {
  const lines = [{ item: 0, topic: 1, name: "skill", en: "{6-8}: [UP][0-{figure}]", ja: "" }];
  const frames = new Frames();
  send(frames, "T", 7, 3, 1, 2, ...codesOf("LEArn 88"), ...codesOf("SPEEd  4"));
  const help = new Help(JSON.stringify({ stamp: 7, lines }));
  const [line] = help.about(frames.topic, false);
  assert.deepEqual(splitAtKeys(line), ["88: ", "UP", "・", "0-2", ""]);
});

test("the display is read as words, figures and marks, each as a person would", () => {
  // prettier-ignore
  const asSpelt = [
    "5 StAtS", "1 GO On", "Snd On", "toy LOSt", "SLASH  5", "3 toSS", "CHOOSE", "8 CArdS", "2 HI LO",
    "SAFE 505", "AnS 050", "tAr no 5", "AUG 15.0", "bAtt 5.05", "rEL 1.0.5", "LASt.Good", "LOSInG",
    "050 H0b0", "505 0E0b", "50_   n5", "r5 -5", "10005 P1", "500-50", "tAr  -0-", "SEt 50_",
  ];
  const readings = {
    ...Object.fromEntries(asSpelt.map((text) => [text, text])),
    OPEn4729: "OPEn 4729",
    OPEn5012: "OPEn 5012",
    LEFt5040: "LEFt 5040",
    LEArn100: "LEArn 100",
    "0125.H0.b0": "0125 H0b0",
    "1. .H.I.t. . . .": "1 HIt",
  };
  for (const [text, reading] of Object.entries(readings)) {
    assert.equal(readingOf(shapesOf(text), [codesOf("8888"), codesOf(text)]), reading);
  }
  assert.equal(readingOf(shapesOf("SLASH  5"), [codesOf("SLASH  6")]), "5LA5H  5");
});
