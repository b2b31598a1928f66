// Pausing a game of CoinS, and letting it run on for one move or one game.
import type { Clock } from "../clock";
import type { Notes } from "../notes";
import { isWatched, waitsForPerson } from "./table";

/** For the display to show a new screen. At full pace the toy would be many moves on by then. */
const SHOWING_MS = 40;

export type Count = "movesShown" | "gamesEnded";

export class Steps {
  private last: { count: Count; goal: number } | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly notes: Notes,
  ) {}

  /** What the step under way counts. */
  get awaited(): Count | undefined {
    return this.clock.stepping ? this.last?.count : undefined;
  }

  pauseOrPlay(): void {
    if (this.clock.paused) {
      this.clock.wake();
      this.clock.play();
    } else {
      this.clock.pause();
    }
  }

  /** Asked again while the toy is still on its way, it goes one further. */
  step(count: Count): void {
    const { diary } = this.notes;
    const isOnItsWay = this.awaited === count && diary.table && !waitsForPerson(diary.table);
    const goal = 1 + (isOnItsWay && this.last ? this.last.goal : diary[count]);
    let arrivedAtMs = Infinity;
    this.last = { count, goal };
    this.clock.wake();
    this.clock.step((toyMs) => {
      const { table } = this.notes.diary;
      if (!table) {
        this.clock.play(); // CoinS has been left, and the menu must not freeze
        return false;
      }
      if (isWatched(table)) {
        this.clock.wake(); // such a match falls asleep after a while, even in the middle of a step
      }
      // After a game the toy examines Kenta, and only then shows his new skill.
      if (diary[count] >= goal && !(count === "gamesEnded" && table.isThinking)) {
        arrivedAtMs = Math.min(arrivedAtMs, toyMs);
      }
      return toyMs >= arrivedAtMs + (table.isAtFullPace ? 0 : SHOWING_MS);
    });
  }
}
