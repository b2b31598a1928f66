// A person's wish to look at what would help them. It lasts for one game.
import type { Clock } from "./clock";
import type { Notes } from "./notes";

/** A look is a `hint` wherever the toy's own HINT would cost the win. */
export type Price = "hint" | "free";

export class Peek {
  private wantedInGame: number | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly notes: Notes,
  ) {}

  get isWanted(): boolean {
    return this.wantedInGame === this.notes.gameNumber;
  }

  /** A hint is given only once the toy has noted it, so that its statistics stay true. */
  isGranted(price: Price): boolean {
    return this.isWanted && (price === "free" || this.notes.isHinted);
  }

  /** It may take several taps of HINT: one wakes the toy, and another hurries its move on. */
  ask(price: Price): void {
    const { notes } = this;
    this.wantedInGame = notes.gameNumber;
    if (!this.isGranted(price)) {
      this.clock.tap("HINT", () => {
        if (!this.isWanted || notes.isHinted || notes.isOver) {
          return "never";
        }
        return notes.isThinking ? "later" : "now";
      });
    }
  }

  withdraw(): void {
    this.wantedInGame = undefined;
  }
}
