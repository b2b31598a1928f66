// What the Inside tab needs of the page: a hold on the toy's time, and a finger for its keys.
import type { Key } from "../board/keys";

export type Due = "now" | "later" | "never";

export interface Clock {
  /** True from `pause`, or from the end of a step, until `play` or the next step. */
  readonly paused: boolean;
  /** True until a step ends, or `pause` or `play` calls it off. */
  readonly stepping: boolean;
  pause(): void;
  play(): void;
  /**
   * Lets the toy run in real time, keys and all, and pauses it as soon as `arrived` holds. That is
   * asked at least four times in each millisecond of the toy's time, which it is given.
   */
  step(arrived: (toyMs: number) => boolean): void;
  /** Wakes the toy, if it is found asleep when it next runs. */
  wake(): void;
  /**
   * Plays on, and taps the key each time that `isDue` says "now", until it says "never". That is
   * asked only once the toy has had time to answer the key before.
   */
  tap(key: Key, isDue: () => Due): void;
}
