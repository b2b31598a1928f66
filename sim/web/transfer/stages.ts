// Replacing one memory by another, so that a toy which starts at any moment finds the first whole,
// nothing at all, or the second whole. docs/save-format.md says why it works, and
// board/flashing/stages.py does the same.
import {
  AT_CRC,
  AT_PAGE_NUMBER,
  LAST_OF_SAVE,
  SLOT_BYTES,
  crcOf,
  isSound,
  oldestFirst,
} from "../page/save_format";
import { areEqual, joined, piecesOf } from "../page/bytes";

const LAST_PLACE = 63;
/** A save of page 127, all zeros, which reads as no page at all. */
const MARK = [0xff, ...new Uint8Array(10)];
// Each mark is less than half way round from the save before it, and the two together are more.
// What is to spare lets a toy that is played meanwhile save as usual.
const FIRST_MARKS_LEAD = 1024;
const SECOND_MARKS_LEAD = FIRST_MARKS_LEAD + 32_768 - 512;

/** The sound slot that begins as this one does. */
function sealed(slot: Uint8Array): Uint8Array {
  const covered = slot.subarray(0, AT_CRC);
  return joined([covered, crcOf(covered), [slot[0]]]);
}

function sequenceOf(slot: Uint8Array): number {
  return slot[0] | (slot[1] << 8);
}

function mark(sequence: number): Uint8Array {
  return sealed(Uint8Array.of(sequence, sequence >> 8, ...MARK));
}

function isMark(slot: Uint8Array): boolean {
  return areEqual(slot, mark(sequenceOf(slot)));
}

/** Both the checksum and the seal are wrong, so that no one torn byte can mend it. */
function broken(slot: Uint8Array): Uint8Array {
  const sound = sealed(slot);
  const hasRightCrc = areEqual(slot.subarray(0, -1), sound.subarray(0, -1));
  return hasRightCrc ? sound.map((byte, at) => (at < AT_CRC ? byte : ~byte)) : slot;
}

/** The places of the sound slots that are no newer than the last save, oldest first. */
function savedSlots(slots: Uint8Array[]): number[] {
  const ends = slots.filter((slot) => isSound(slot) && slot[AT_PAGE_NUMBER] & LAST_OF_SAVE);
  if (ends.length === 0) {
    return [];
  }
  // In the toy's own order, which matters to numbers that are far apart.
  const lastSave = ends.reduce((newest, end) => (oldestFirst(end, newest) > 0 ? end : newest));
  const leadOf = (place: number): number => oldestFirst(slots[place], lastSave);
  return [...slots.keys()]
    .filter((place) => isSound(slots[place]) && leadOf(place) <= 0)
    .sort((one, other) => leadOf(one) - leadOf(other));
}

/** The place of each page's newest saved copy, oldest first. */
function neededSlots(slots: Uint8Array[]): number[] {
  const saved = savedSlots(slots).filter((place) => !isMark(slots[place]));
  const pageAt = (place: number): number => slots[place][AT_PAGE_NUMBER] & ~LAST_OF_SAVE;
  const newest = new Map(saved.map((place) => [pageAt(place), place]));
  return saved.filter((place) => newest.get(pageAt(place)) === place);
}

/** The stages from this memory to one whose only sound slots are the two marks. */
function hiding(eeprom: Uint8Array): Uint8Array[] {
  let slots = piecesOf(eeprom, SLOT_BYTES);
  const [saved, needed] = [savedSlots(slots), neededSlots(slots)];
  const newest = needed.length > 0 ? sequenceOf(slots[needed[needed.length - 1]]) : 0;
  const [marksPlace, copysPlace] = [...Array(LAST_PLACE).keys()].sort(
    (one, other) => Number(needed.includes(one)) - Number(needed.includes(other)),
  );
  const keeping = (places: number[]): Uint8Array => {
    slots = slots.map((slot, place) => (places.includes(place) ? slot : broken(slot)));
    return joined(slots);
  };

  const path = [eeprom, keeping(saved), keeping(needed)];
  slots[marksPlace] = mark(newest + FIRST_MARKS_LEAD);
  if (isSound(slots[LAST_PLACE])) {
    slots[copysPlace] = slots[LAST_PLACE];
  }
  path.push(joined(slots));
  slots[LAST_PLACE] = mark(newest + SECOND_MARKS_LEAD);
  path.push(joined(slots));
  return [...path, keeping([marksPlace, LAST_PLACE])];
}

/** The slots to write, in order, to turn `found` into `wanted`. */
export function slotWrites(found: Uint8Array, wanted: Uint8Array): [number, Uint8Array][] {
  const path = areEqual(found, wanted) ? [] : [...hiding(found), ...hiding(wanted).reverse()];
  const stages = path.map((stage) => piecesOf(stage, SLOT_BYTES));
  return stages
    .slice(1)
    .flatMap((stage, before) =>
      [...stage.entries()].filter(([place, slot]) => !areEqual(slot, stages[before][place])),
    );
}

export function isHalfRestored(eeprom: Uint8Array): boolean {
  const slots = piecesOf(eeprom, SLOT_BYTES);
  return slots.some(isMark) && neededSlots(slots).length === 0;
}
