// Text from the characters of a frame. Each is ASCII, or 0 for a blank, with DOT for a dot.
import { DOT } from "./eye";
import { SHAPES, textOf } from "./font";

/** Dots part the fields of a four-digit call: 0123.H1.b0. */
const PARTED_CALL = /^(\S{4})\.(..)\.(..)$/;
/** A figure at the right edge may run into its word, as in OPEn4729. */
const WORD_AND_FIGURE = /([A-Za-z]{2})(\d[\d.]*)$/;

/** A code that cannot be printed, such as a lone segment of the self-test, is "?". */
function printable(code: number): string {
  return String.fromCharCode(code & ~DOT || 0x20).replace(/[^ -~]/, "?");
}

/** With no blanks at either end. */
export function wordsOf(characters: readonly number[], withDots: boolean): string {
  return characters
    .map((code) => printable(code) + (withDots && code & DOT ? "." : ""))
    .join("")
    .trim();
}

/**
 * The display as a person reads it out. It is spelt by the first of the `told` screens that looks
 * like it, and else read from the light, where O is 0 and S is 5.
 */
export function readingOf(
  segments: readonly number[],
  told: readonly (readonly number[])[],
): string {
  const screen = told.find((characters) =>
    characters.every(
      (code, place) => (SHAPES.get(printable(code)) ?? 0) === (segments[place] & ~DOT),
    ),
  );
  const isRefusal = segments.every((shape) => shape & DOT);
  const places = segments.map((shape, place) => {
    const character = screen && shape & ~DOT ? printable(screen[place]) : textOf([shape]);
    return (character || " ") + (shape & DOT && !isRefusal ? "." : "");
  });
  return places.join("").replace(PARTED_CALL, "$1 $2$3").replace(WORD_AND_FIGURE, "$1 $2").trim();
}
