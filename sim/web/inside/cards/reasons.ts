// What a row of CArdS did to the secrets that were left.
import type { Sentence } from "../sentence";
import type { Entry } from "./duel";
import { TEXTS } from "./texts";

export function forEntry(
  { kind }: Entry,
  before: readonly string[],
  after: readonly string[],
): Sentence[] {
  const wasLeft = new Set(before);
  const back = after.filter((secret) => !wasLeft.has(secret)).length;
  const out = before.length + back - after.length;
  const isDefence = kind === "SHUFFLEd" || kind === "CHG";
  return [
    [TEXTS[kind]],
    ...(isDefence ? [[TEXTS.back, back] as const] : []),
    ...(kind === "SHUFFLEd" ? [] : [[TEXTS.out, out] as const]),
  ];
}
