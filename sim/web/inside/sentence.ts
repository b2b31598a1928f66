// A statement before it is put into a language, so that a test can hold its figures against the truth.
import type { Phrase } from "../page/language";

export type Sentence = readonly [phrase: Phrase, ...values: (string | number)[]];
