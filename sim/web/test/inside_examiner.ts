// Holds each sentence that the Inside tab would say against a check of the test's own.
import assert from "node:assert/strict";
import type { Sentence } from "../inside/sentence";
import type { Phrase } from "../page/language";

type Check<Facts> = (facts: Facts, ...values: string[]) => boolean;

export class Examiner<Facts> {
  private readonly checks: Map<Phrase, Check<Facts>>;
  private readonly unsaid: Set<Phrase>;

  constructor(checks: [Phrase, Check<Facts>][]) {
    this.checks = new Map(checks);
    this.unsaid = new Set(this.checks.keys());
  }

  /** A sentence that has no check fails. */
  examine(sentences: readonly Sentence[], facts: Facts): void {
    for (const [phrase, ...values] of sentences) {
      assert(
        this.checks.get(phrase)?.(facts, ...values.map(String)),
        `${phrase[0]} ${values.join()}`,
      );
      this.unsaid.delete(phrase);
    }
  }

  assertAllWereSaid(): void {
    assert.deepEqual([...this.unsaid], []);
  }
}
