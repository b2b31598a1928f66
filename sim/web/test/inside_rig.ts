// The real firmware on the test bench, with the Inside tab's notes, engine and clock but no page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { View } from "../board/eye";
import { textOf } from "../board/font";
import { cyclesOf } from "../chip/clock";
import { erasedEeprom } from "../chip/eeprom";
import type { Data } from "../inside/data";
import { Engine } from "../inside/engine";
import { Notes } from "../inside/notes";
import { Hand } from "../page/hand";
import { Pause } from "../page/pause";
import { BUILD } from "./built";
import { Rig } from "./rig";
import { keysIn } from "./script";

export const DATA = JSON.parse(readFileSync(join(BUILD, "web/inside.json"), "utf8")) as Data;
export const ENGINE = new Engine(DATA);

const PRESS_MS = 40;
const PATIENCE_MS = 5000;
const TICK_MS = 20;
const LONGEST_STEP_MS = 60_000;
/** More than any game waits before it sleeps. */
const MANY_BEATS = 0x1000;

export class InsideRig extends Rig {
  readonly notes = new Notes(DATA);
  readonly clock = new Pause(() => undefined);
  readonly hand = new Hand(this.board);
  /** Is called after each screen has been noted. */
  onScreen: (() => void) | undefined;

  constructor(seed: number) {
    super(seed, erasedEeprom());
    const { board, notes } = this;
    board.frames.listener = (news) => {
      assert(board.chip);
      if (news === "topic") {
        notes.noteScreen(board.chip.cpu.data);
        this.onScreen?.();
      } else {
        notes.noteSheet(board.chip.cpu.data, board.frames.sheet);
      }
    };
    this.wait(500);
  }

  press(keys: string): void {
    for (const key of keysIn(keys)) {
      for (const pressed of [true, false]) {
        this.setKey(key, pressed);
        this.wait(PRESS_MS);
      }
    }
  }

  /** As the page does: by the clock, and no longer once the toy sleeps. */
  run(ms: number, isEnough = () => false): void {
    for (let left = ms; left > 0 && !isEnough(); left -= TICK_MS) {
      this.clock.run(this.hand, cyclesOf(Math.min(left, TICK_MS)));
      if (this.clock.paused || (this.board.asleep && !this.hand.busy)) {
        return;
      }
    }
  }

  finishStep(): void {
    this.run(LONGEST_STEP_MS);
    assert(this.clock.paused, "the step never ended");
  }

  /** Makes the toy think that it has been left alone for long, so that it soon sleeps. */
  tire(): void {
    assert(this.board.chip);
    const ram = new DataView(this.board.chip.cpu.data.buffer);
    ram.setUint16(DATA.toy + DATA.layout.idleBeats, MANY_BEATS, true);
  }

  /** Waits for the display to fit a regular expression. */
  sees(screen: string, patienceMs = PATIENCE_MS): string[] {
    const pattern = new RegExp(`^(?:${screen})$`);
    const read = ({ segments }: View): string[] | null => pattern.exec(textOf(segments));
    this.wait(patienceMs, (view) => view.steady && read(view) !== null);
    const view = this.board.view();
    return read(view) ?? assert.fail(`expected "${screen}" but saw "${textOf(view.segments)}"`);
  }
}
