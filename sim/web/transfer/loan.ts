// Which pages of flash the courier borrows, in what order, and how a loan that was cut short is
// recognised. docs/flashing.md gives the reasons, and board/flashing/loan.py does the same.
import { ERASED, PAGE_BYTES } from "../flasher/bootloader";
import { isBlank } from "../page/save_format";
import { areEqual, joined, piecesOf } from "../page/bytes";

// Beneath their bootloaders.
const NANO_ROOM_PAGES = 240;
const UNO_ROOM_PAGES = 252;
/** The last of the room: a label, and copies of the two borrowed pages. */
const SPARE_PAGES = 3;
const BORROWABLE = [...Array(NANO_ROOM_PAGES - SPARE_PAGES).keys()].slice(1);
const LABEL = new TextEncoder().encode("Kazu lent page ");
/** cli and an rjmp back to it, over and over: wherever it is entered, it stops the chip. */
const STOP_PAGE = new Uint8Array(PAGE_BYTES).map((_, at) => [0xf8, 0x94, 0xfe, 0xcf][at % 4]);
const SBI_EEMPE = 0x9afa;
const SBI_EEPE = 0x9af9;
const OUT_TO_EECR = 0xba0f;
const ANY_REGISTER = 0x01f0;

export interface Step {
  page: number;
  /** What the page has before the loan, and after it. */
  own: Uint8Array;
  lent: Uint8Array;
}

function erased(count: number): Uint8Array {
  return new Uint8Array(count).fill(ERASED);
}

/** An Uno has more room, but only a program that runs into it shows that this is no Nano. */
export function programIn(flash: Uint8Array): Uint8Array {
  const pages = piecesOf(flash, PAGE_BYTES);
  const mayBeNano = isBlank(pages[NANO_ROOM_PAGES]) || isBlank(pages[UNO_ROOM_PAGES]);
  return flash.subarray(0, PAGE_BYTES * (mayBeNano ? NANO_ROOM_PAGES : UNO_ROOM_PAGES));
}

/** Whether one instruction sets EEMPE, and the next or next but one EEPE. */
function startsAWrite(code: Uint8Array): boolean {
  const words = piecesOf(code, 2).map(([low, high]) => low | (high << 8));
  const sets = (at: number, sbi: number): boolean =>
    words[at] === sbi || (words[at] & ~ANY_REGISTER) === OUT_TO_EECR;
  return words
    .slice(2)
    .some((_, at) => sets(at + 2, SBI_EEPE) && (sets(at, SBI_EEMPE) || sets(at + 1, SBI_EEMPE)));
}

function isHole(pages: Uint8Array[], page: number): boolean {
  return isBlank(pages[page]) && !isBlank(pages[page + 1]);
}

/** The page without which the program cannot write the EEPROM, or that page's remains. */
function savingPage(pages: Uint8Array[]): number {
  const saves = (page: number): boolean =>
    areEqual(pages[page], STOP_PAGE) ||
    startsAWrite(joined([pages[page - 1].subarray(-4), pages[page]]));
  return BORROWABLE.find(saves) ?? BORROWABLE.find((page) => isHole(pages, page)) ?? BORROWABLE[0];
}

/** The steps before the last, in which the courier takes page 0. All are undone in reverse. */
export function stepsToStop(program: Uint8Array): Step[] {
  const pages = piecesOf(program, PAGE_BYTES);
  const [saving, firstSpare] = [savingPage(pages), pages.length - SPARE_PAGES];
  const step = (page: number, lent: Uint8Array): Step => ({ page, own: pages[page], lent });
  const label = joined([erased(PAGE_BYTES - LABEL.length - 1), LABEL, [saving]]);
  const spares = pages.slice(firstSpare).every(isBlank) ? [label, pages[0], pages[saving]] : [];
  return [...spares.map((lent, at) => step(firstSpare + at, lent)), step(saving, STOP_PAGE)];
}

/** An erase that was cut short has only set bits, and a write has not yet cleared them all. */
function mayBeTorn(page: Uint8Array, whole: Uint8Array): boolean {
  return whole.every((byte, at) => (page[at] & byte) === byte);
}

/** Whether the flash is this program at some moment of a loan. */
function isOnLoan(program: Uint8Array, present: Uint8Array): boolean {
  const [expected, pages] = [piecesOf(program, PAGE_BYTES), piecesOf(present, PAGE_BYTES)];
  const agreeFrom = (first: number): boolean =>
    pages.every((page, at) => at < first || areEqual(page, expected[at]));
  for (const { page, own, lent } of stepsToStop(program)) {
    expected[page] = pages[page];
    if (!areEqual(pages[page], lent)) {
      return (mayBeTorn(pages[page], own) || mayBeTorn(pages[page], lent)) && agreeFrom(0);
    }
  }
  return agreeFrom(1);
}

/** What the program may be, by the flash alone. */
function fromSparePages(present: Uint8Array): Uint8Array[] {
  const pages = piecesOf(present, PAGE_BYTES);
  const [label, first, saving] = pages.splice(-SPARE_PAGES);
  const program = (): Uint8Array => joined([...pages, erased(SPARE_PAGES * PAGE_BYTES)]);
  const [asItStands, labelled] = [program(), label[PAGE_BYTES - 1]];
  if (!BORROWABLE.includes(labelled)) {
    return [asItStands];
  }
  [pages[0], pages[labelled]] = [first, saving];
  return [asItStands, program()];
}

/** The program as it was before any loan, as far as the flash and these programs tell. */
export function wholeProgram(present: Uint8Array, known: Uint8Array[]): Uint8Array {
  const others = known.filter(({ length }) => length <= present.length);
  const found = [
    ...fromSparePages(present),
    ...others.map((each) => joined([each, present.subarray(each.length)])),
  ].filter((each) => !areEqual(each, present) && isOnLoan(each, present));
  return found.find((each) => !hasLentPages(each)) ?? found.at(0) ?? present;
}

/** Whether the program stops, or has a hole, where it should save. */
export function hasLentPages(program: Uint8Array): boolean {
  const pages = piecesOf(program, PAGE_BYTES);
  const saving = savingPage(pages);
  return areEqual(pages[saving], STOP_PAGE) || isHole(pages, saving);
}
