// What each view of the Inside tab is, and what it is given.
import type { Clock } from "./clock";
import type { Data } from "./data";
import type { Engine } from "./engine";
import type { Notes } from "./notes";

export interface Context {
  readonly data: Data;
  readonly clock: Clock;
  readonly notes: Notes;
  readonly engine: Engine;
  /** Draws the tab at once, after a click. */
  readonly redraw: () => void;
}

export interface View {
  readonly element: HTMLElement;
  draw(): void;
}
