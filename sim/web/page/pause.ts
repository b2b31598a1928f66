// A hold on the toy's time: it runs freely, stands still, or runs up to a goal. It also
// taps the keys that the Inside tab asks for.
import type { Board } from "../board/board";
import { checkpoint } from "../board/checkpoint";
import type { View } from "../board/eye";
import type { Key } from "../board/keys";
import { cyclesOf, msOf } from "../chip/clock";
import type { Clock, Due } from "../inside/clock";
import type { Hand } from "./hand";

const LOOK_CYCLES = cyclesOf(0.25);
/** Enough for a few refreshes of the display. */
const REFRESHES_CYCLES = cyclesOf(30);
const POLL_CYCLES = 64;
/** Enough for the toy to take a key, and to name the screen that answers it. */
const ANSWER_CYCLES = cyclesOf(100);

/**
 * The screen that the firmware last handed to its display. At full pace a move takes less than one
 * refresh, so the main program is held while the display catches up, and then that is taken back.
 */
export function lastScreenOn(board: Board): View {
  const goBack = checkpoint(board);
  board.frames.listener = undefined;
  const end = board.time + REFRESHES_CYCLES;
  while (board.time < end && !board.chip?.cpu.hang()) {
    board.run(POLL_CYCLES);
  }
  board.run(end - board.time);
  const view = board.view();
  goBack();
  return view;
}

export class Pause implements Clock {
  paused = false;
  private arrived: ((toyMs: number) => boolean) | undefined;
  private errand: { key: Key; isDue: () => Due } | undefined;
  private isToWake = false;

  /** `onChange` is called when the toy is paused, and when it is to run. */
  constructor(private readonly onChange: () => void) {}

  get stepping(): boolean {
    return this.arrived !== undefined;
  }

  pause(): void {
    this.set(true);
  }

  play(): void {
    this.set(false);
  }

  step(arrived: (toyMs: number) => boolean): void {
    this.set(false, arrived);
  }

  wake(): void {
    this.isToWake = true;
  }

  tap(key: Key, isDue: () => Due): void {
    this.errand = { key, isDue };
    this.play();
  }

  /** Lets this much of the toy's time pass, or less if that ends a step or it is paused. */
  run(hand: Hand, cycles: number): void {
    const { board } = hand;
    for (const end = board.time + cycles; !this.paused && board.time < end;) {
      hand.run(this.arrived ? LOOK_CYCLES : end - board.time);
      if (this.arrived?.(msOf(board.time))) {
        this.pause();
      }
      const key = this.takeKey(hand);
      if (key) {
        hand.move(key, true);
        hand.move(key, false);
      }
    }
  }

  /** The one to tap now, if any. */
  private takeKey({ board, busy, idleCycles }: Hand): Key | undefined {
    const wakes = this.isToWake && board.asleep && !busy;
    this.isToWake = false;
    if (wakes) {
      return "DEL"; // the key that wakes the toy does nothing else
    }
    const due = idleCycles >= ANSWER_CYCLES ? this.errand?.isDue() : "later";
    if (due === "never") {
      this.errand = undefined;
    }
    return due === "now" ? this.errand?.key : undefined;
  }

  private set(paused: boolean, arrived?: (toyMs: number) => boolean): void {
    this.paused = paused;
    this.arrived = arrived;
    this.onChange();
  }
}
