// Plays the number games by their marks, and shares nothing with the firmware.
import assert from "node:assert/strict";

export function numbersOf(length: number): string[] {
  const all = Array.from({ length: 10 ** length }, (_, value) => `${value}`.padStart(length, "0"));
  return all.filter((number) => new Set(number).size === length);
}

export const NUMBERS = numbersOf(3);

/** The hits and then the blows, as two digits. */
export function mark(secret: string, call: string): string {
  const hits = Array.from(call).filter((digit, place) => secret[place] === digit).length;
  return `${hits}${Array.from(call).filter((digit) => secret.includes(digit)).length - hits}`;
}

/** Calls numbers that fit the marks so far, until one is right. Returns how many it took. */
export async function findSecret(ask: (call: string) => Promise<string>): Promise<number> {
  for (let possible = NUMBERS, calls = 1; ; calls++) {
    const call = possible.at(0);
    assert(call, "no number fits the marks");
    const marks = await ask(call);
    if (marks === "30") {
      return calls;
    }
    possible = possible.filter((secret) => mark(secret, call) === marks);
  }
}
