// The browser's copy of an Arduino's program, for as long as the courier has some of its pages.
import { fromBase64, toBase64 } from "../page/memory";
import { crcOf } from "../page/save_format";
import { recall, remember, storedKeys } from "../page/storage";

/** Followed by the program's checksum, since several Arduinos may be waiting. */
const PREFIX = "kazu.lent.";

function keyOf(program: Uint8Array): string {
  return PREFIX + crcOf(program).join(".");
}

/** False if the browser refuses. */
export function keepProgram(program: Uint8Array): boolean {
  return remember(keyOf(program), toBase64(program));
}

export function forgetProgram(program: Uint8Array): void {
  localStorage.removeItem(keyOf(program));
}

export function keptPrograms(): Uint8Array[] {
  const keys = storedKeys().filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => fromBase64(recall(key) ?? ""));
}
