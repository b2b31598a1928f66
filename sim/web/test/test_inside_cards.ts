// The Inside tab's secrets in CArdS, against the manual's rules applied to every number in turn.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Row } from "../board/frames";
import { wordsOf } from "../board/words";
import { CARDS } from "../inside/cards/duel";
import { forEntry } from "../inside/cards/reasons";
import { TEXTS } from "../inside/cards/texts";
import type { Phrase } from "../page/language";
import { NUMBERS, mark } from "./guesser";
import { Examiner } from "./inside_examiner";
import { DATA, ENGINE, InsideRig } from "./inside_rig";
import { noiseStream } from "./noise";

interface Change {
  readonly row: Row;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

function halvesOf(number: string): string {
  return Array.from(number, (digit) => (digit < "5" ? "L" : "H")).join("");
}

function sorted(number: string): string {
  return Array.from(number).sort().join("");
}

/** Shares nothing with the firmware. */
function secretsAfter({ call, marks }: Row, before: readonly string[]): string[] {
  const [card, said] = [marks.split(" ")[0], marks.split(" ").at(-1) ?? ""];
  const like = (pattern: string, text: string): boolean =>
    new RegExp(pattern.replaceAll("-", ".")).test(text);
  if (card === "SHUFFLEd") {
    const sets = new Set(before.map(sorted));
    return NUMBERS.filter((each) => sets.has(sorted(each)));
  }
  if (card === "CHG") {
    const place = said.search(/[HL]/);
    const rest = (number: string): string => number.slice(0, place) + number.slice(place + 1);
    const olds = before.filter((old) => like(said, halvesOf(old)));
    return NUMBERS.filter(
      (each) =>
        like(said, halvesOf(each)) && olds.some((old) => old !== each && rest(old) === rest(each)),
    );
  }
  return before.filter((each) => {
    const [smallest, , largest] = Array.from(sorted(each), Number);
    switch (card) {
      case "HL":
        return halvesOf(each) === said;
      case "SLASH":
        return largest - smallest === Number(said);
      case "dbL":
      case "tAr":
        return marks.includes("no") ? !each.includes(said) : like(said, each);
      default:
        return mark(each, call) === marks[0] + marks[2];
    }
  });
}

const onlyIn = (one: readonly string[], other: readonly string[]): number =>
  one.filter((each) => !other.includes(each)).length;

/** Presses what a person might at this screen, and keeps `secrets` up with their defences. */
function playOn(rig: InsideRig, secrets: string[], noise: () => number): void {
  const screen = wordsOf(rig.board.frames.topic?.screen ?? [], false);
  const side = Number(screen.startsWith("P2"));
  if (screen.startsWith("PLACE")) {
    rig.press(`${1 + (noise() % 3)} OK`);
  } else if (screen.startsWith("dIGIt")) {
    rig.press(`${noise() % 10} OK`);
  } else if (/^(SEt|P[12]) /.test(screen)) {
    const old = secrets[side];
    const isChange = (each: string): boolean =>
      halvesOf(each) === halvesOf(old) && mark(each, old) === "20";
    const news = NUMBERS.filter((each) => sorted(each) === sorted(old) || isChange(each));
    const [typed, rows] = [news[noise() % news.length], rig.notes.duel?.rows];
    rig.press(`${typed} OK`);
    rig.wait(150);
    if (rig.notes.duel?.rows === rows) {
      rig.press("DEL DEL DEL"); // it was one for the other defence
    } else {
      secrets[side] = typed;
    }
  } else if (/^\d [A-Za-z]{2}/.test(screen) || noise() % 2 === 0) {
    rig.press(screen.includes("___") ? "HINT" : /^\d [A-Za-z]{2}/.test(screen) ? "OK" : "HINT OK");
  } else {
    rig.press(`${NUMBERS[noise() % NUMBERS.length]} OK`);
  }
  rig.wait(150);
}

test("each side's secrets are exact after every call, report and defence", () => {
  const examiner = new Examiner<Change>([
    [TEXTS.call, ({ row }) => row.call !== ""],
    ...CARDS.map((card): [Phrase, (change: Change) => boolean] => [
      TEXTS[card],
      ({ row }) => row.marks.startsWith(card),
    ]),
    [TEXTS.back, ({ before, after }, count) => onlyIn(after, before) === Number(count)],
    [TEXTS.out, ({ before, after }, count) => onlyIn(before, after) === Number(count)],
  ]);
  let mostAfterDefence = 0;
  for (const [seed, opponent] of [1, 2, 3, 3, 1, 3].entries()) {
    const rig = new InsideRig(seed);
    const noise = noiseStream(seed);
    const secrets = ["384", "071"];
    rig.press(`8 ${opponent} 3 OK 384 OK ${opponent === 3 ? "071 OK" : ""}`);
    // The first duels are played to their end, and the others until the cards are mostly gone.
    while (!rig.notes.isOver && (seed < 3 || (rig.notes.duel?.rows ?? 0) < 12)) {
      playOn(rig, secrets, noise);
    }
    const { duel } = rig.notes;
    const { sheet } = rig.board.frames;
    assert(duel);
    const rounds = sheet.filter(({ call }) => call !== "").length / 2;
    assert.equal(duel.isOver, sheet.at(-1)?.marks === "3E0b" || rounds >= 15);
    for (const hunt of duel.hunts) {
      const rows = sheet.filter(
        ({ side, marks }) => (side === hunt.seeker) !== /^(dbL|SH|CHG)/.test(marks),
      );
      assert.deepEqual(
        hunt.entries.map(({ row }) => row),
        rows,
      );
      let before = NUMBERS;
      rows.forEach((row, index) => {
        const after = secretsAfter(row, before);
        ENGINE.beginTurn();
        assert.deepEqual(ENGINE.tracked(hunt, index + 1), after, `${row.call} ${row.marks}`);
        examiner.examine(forEntry(hunt.entries[index], before, after), { row, before, after });
        mostAfterDefence = Math.max(mostAfterDefence, onlyIn(after, before) > 0 ? after.length : 0);
        before = after;
      });
      assert(hunt.seeker === "you" || before.includes(secrets[hunt.hider]));
    }
  }
  examiner.assertAllWereSaid();
  assert(mostAfterDefence > DATA.layout.mostListed, "no defence went beyond the tracker's list");
});
