// Just enough of docs/save-format.md to recognise a toy's memory, read it and compare two.
import { EEPROM_BYTES, ERASED } from "../chip/eeprom";
import { piecesOf } from "./bytes";

export const SLOT_BYTES = 16;
export const AT_PAGE_NUMBER = 2;
const AT_PAGE = 3;
export const AT_CRC = 13;
export const LAST_OF_SAVE = 0x80;
const CRC_START = 0x4b01;
const CRC_POLYNOMIAL = 0x8408;
/** The rest of page 0 is the open item and the random state. */
const SETTINGS_BYTES = 5;

/** Low byte first. */
export function crcOf(covered: Uint8Array): [number, number] {
  let crc = CRC_START;
  for (const byte of covered) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) {
      crc = (crc >> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
    }
  }
  return [crc & 0xff, crc >> 8];
}

function hasRightCrc(slot: Uint8Array): boolean {
  return crcOf(slot.subarray(0, AT_CRC)).every((byte, at) => byte === slot[AT_CRC + at]);
}

export function isBlank(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte === ERASED);
}

/** Both its seal and its checksum match. */
export function isSound(slot: Uint8Array): boolean {
  return slot[SLOT_BYTES - 1] === slot[0] && hasRightCrc(slot);
}

function wholeSlots(bytes: Uint8Array): Uint8Array[] {
  return piecesOf(bytes, SLOT_BYTES).filter(isSound);
}

/** The slots that hold nonsense, or 0 if a power cut explains them: it tears one at most. */
export function damagedSlotsIn(bytes: Uint8Array): number {
  const { length } = piecesOf(bytes, SLOT_BYTES).filter(
    (slot) => !isBlank(slot) && !hasRightCrc(slot),
  );
  return length > 1 ? length : 0;
}

/** Sequence numbers have 16 bits, and wrap round. */
export function oldestFirst(one: Uint8Array, other: Uint8Array): number {
  return ((one[0] - other[0] + ((one[1] - other[1]) << 8)) << 16) >> 16;
}

/** The newest copy of each page, by its number. */
export function pagesIn(bytes: Uint8Array): Map<number, Uint8Array> {
  const slots = wholeSlots(bytes).sort(oldestFirst);
  return new Map(
    slots.map((slot) => [slot[AT_PAGE_NUMBER] & ~LAST_OF_SAVE, slot.subarray(AT_PAGE, AT_CRC)]),
  );
}

/** The pages as text. A page of zeros is as good as none. */
function knowledgeIn(bytes: Uint8Array): string {
  const pages: Uint8Array[] = [];
  for (const [number, page] of pagesIn(bytes)) {
    pages[number] = number === 0 ? page.subarray(0, SETTINGS_BYTES) : page;
  }
  return pages.flatMap((page, number) => (page.some(Boolean) ? [number, ...page] : [])).join();
}

/** Whether the two hold the same games, results, settings and learning. */
export function knowsTheSame(one: Uint8Array, other: Uint8Array): boolean {
  return knowledgeIn(one) === knowledgeIn(other);
}

export function knowsNothing(bytes: Uint8Array): boolean {
  return knowledgeIn(bytes) === "";
}

export function isToysMemory(bytes: Uint8Array): boolean {
  return bytes.length === EEPROM_BYTES && (wholeSlots(bytes).length > 0 || isBlank(bytes));
}
