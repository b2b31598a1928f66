// This tab's turn with the toy. There is one toy to a browser: it is wherever it was last played.
import type { Board } from "../board/board";
import type { Key } from "../board/keys";
import { msOf } from "../chip/clock";
import { claim, lease } from "./claim";
import { byId, setText } from "./dom";
import { TEXTS, say } from "./language";
import { Lights } from "./lights";
import { Memory } from "./memory";
import { type Narrator, SWITCHED_OFF, type Scene } from "./narrator";
import { Pause, lastScreenOn } from "./pause";
import { Speaker } from "./speaker";
import { Toy, type Watcher } from "./toy";

/** A tab that has the lease, and writes nothing for this long when asked for it, is taken for dead. */
const SILENCE_MS = 5000;

/** Starts the toy with a memory, and shelves the one it had. False if the storage has no room. */
export type Replace = (bytes: Uint8Array, isRepeat: boolean) => boolean;

function sceneOn(board: Board): Scene {
  const { frames, asleep } = board;
  return { view: board.view(), topic: frames.topic, rows: frames.sheet, asleep };
}

/** The rest of the page. */
export interface Onlooker extends Pick<Watcher, "told"> {
  /** The toy has gone to another tab, or has started from a memory. */
  switched(): void;
  /** Its memory is being replaced by another. */
  replaced(): void;
  pausedOrPlayed(): void;
  /** More of its memory has been stored. */
  stored(): void;
}

export class Session implements Watcher {
  readonly memory = new Memory();
  readonly clock = new Pause(() => this.followClock());
  private readonly speaker = new Speaker();
  private readonly lights = new Lights();
  /** None while another tab has it. */
  private toy: Toy | undefined;
  /** What is to be done with the toy once it is here. Each is given none if it goes elsewhere. */
  private readonly errands: ((toy: Toy | undefined) => void)[] = [];
  /** The timer that runs while this tab waits for the toy. */
  private patience: number | undefined;
  /** The EEPROM's `writtenAt` when it was last stored. */
  private keptAt = 0;
  /** The toy has run, or been given a key, since all that it knew was stored. */
  private mayKnowMore = false;

  constructor(
    readonly firmware: Uint8Array,
    private readonly narrator: Narrator,
    private readonly onlooker: Onlooker,
  ) {}

  /**
   * A key that fetches the toy from another tab does nothing else, like one that wakes it, and those
   * that follow wait for it. One that ends a pause also does its job.
   */
  move(key: Key, closed: boolean): void {
    if (this.toy ?? this.isWaiting) {
      this.errands.push((toy) => toy?.move(key, closed));
    }
    if (closed) {
      this.narrator.noteKey();
      this.resume();
      this.memory.wasDamaged = false;
      if (this.clock.paused) {
        this.clock.play();
      }
    }
    this.runErrands();
    if (!this.clock.paused) {
      this.speaker.wake();
    }
    this.warn();
  }

  /** Brings the toy here: at once, or when the tab that has it has handed it over. */
  resume(): void {
    claim.take();
    if (lease.isAnothers) {
      this.goDark();
      this.patience ??= window.setTimeout(() => this.takeToy(), SILENCE_MS);
      this.warn();
    } else {
      this.takeToy();
    }
  }

  /** Stops the toy's time, and stores all that it knows, since the tab may never come back. */
  suspend(): void {
    this.toy?.stop();
    if (this.toy && this.mayKnowMore) {
      this.mayKnowMore = false;
      // A closing tab may be stopped at any moment, so each step is stored on the way.
      this.memory.keepLast(this.toy.memoryAtRest((eeprom) => this.memory.keep(eeprom)));
      this.onlooker.stored();
      this.warn();
    }
    lease.release();
    this.speaker.rest();
  }

  /** Leaves the toy to any other tab that is in view. */
  close(): void {
    this.giveUp();
    this.suspend();
    claim.release();
  }

  /** Hands the toy to a tab that has claimed it, and otherwise takes up what another has left. */
  followOtherTabs(): void {
    if (claim.isAnothers) {
      this.giveUp();
      this.goDark();
    } else if (this.isWaiting || !document.hidden) {
      if (this.toy && lease.isOwn && this.memory.changedElsewhere) {
        this.memory.overrule();
      }
      this.stopWaiting();
      this.resume();
    }
    this.warn();
  }

  /**
   * The one way to read or replace the memory. Once the toy is here, `use` is given its EEPROM with
   * all that it knows. If another tab claims the toy first, `use` is not called.
   */
  withMemory<Result>(
    use: (bytes: Uint8Array, replace: Replace) => Result,
  ): Promise<Result | undefined> {
    return new Promise((resolve) => {
      this.errands.push((toy) => {
        const before = toy?.memoryAtRest();
        resolve(before && use(before, (bytes, isRepeat) => this.replace(before, bytes, isRepeat)));
      });
      this.resume();
    });
  }

  /** Says everything again, in the page's language. */
  reword(): void {
    this.narrator.reword();
    this.warn();
  }

  told(board: Board, news: "topic" | "sheet"): void {
    this.onlooker.told(board, news);
  }

  played(board: Board): void {
    const scene = sceneOn(board);
    this.mayKnowMore = true;
    this.lights.follow(scene.view, msOf(board.time));
    this.narrator.follow(scene, msOf(board.time));
    this.speaker.play(board.takeTones(), board.time);
    if (board.eeprom.writtenAt !== this.keptAt) {
      this.keptAt = board.eeprom.writtenAt;
      this.memory.keep(board.eeprom.bytes);
      this.onlooker.stored();
      this.warn();
    }
  }

  rested(board: Board): void {
    this.speaker.rest();
    const view = board.asleep ? board.view() : lastScreenOn(board);
    this.lights.show(view);
    this.narrator.conclude({ ...sceneOn(board), view });
  }

  private get isWaiting(): boolean {
    return this.patience !== undefined;
  }

  private stopWaiting(): void {
    clearTimeout(this.patience);
    this.patience = undefined;
  }

  private giveUp(): void {
    this.stopWaiting();
    this.errands.splice(0).forEach((errand) => errand(undefined));
  }

  /** Takes the toy up as the last tab left it. A hidden tab may be frozen, so it keeps no lease. */
  private takeToy(): void {
    this.stopWaiting();
    lease.take();
    if (!this.toy || this.memory.changedElsewhere) {
      this.switchOn(this.memory.load());
    }
    this.toy?.resume();
    this.runErrands();
    if (document.hidden) {
      this.suspend();
    }
  }

  private runErrands(): void {
    while (this.toy && this.errands.length > 0) {
      this.mayKnowMore = true;
      this.errands.shift()?.(this.toy);
    }
  }

  private replace(before: Uint8Array, after: Uint8Array, isRepeat: boolean): boolean {
    const isDone = this.memory.replace(before, after, isRepeat);
    if (isDone) {
      this.onlooker.replaced();
      this.memory.wasDamaged = false;
      this.switchOn(after);
    }
    return isDone;
  }

  private followClock(): void {
    if (!this.clock.paused) {
      this.resume();
    }
    this.warn();
    this.onlooker.pausedOrPlayed();
  }

  private goDark(): void {
    if (this.toy) {
      this.suspend();
      this.toy = undefined;
      this.lights.show(SWITCHED_OFF.view);
      this.narrator.conclude(SWITCHED_OFF);
      this.onlooker.switched();
    }
  }

  /** Shows each warning whose cause holds now. */
  private warn(): void {
    const isPaused = this.toy !== undefined && this.clock.paused;
    const warnings = [
      isPaused && TEXTS.paused,
      !this.toy && (this.isWaiting ? TEXTS.fetching : TEXTS.otherTab),
      this.toy && this.memory.unsafe && TEXTS.noStorage,
      this.memory.wasDamaged && TEXTS.damagedStorage,
    ];
    setText(byId("warning"), warnings.flatMap((phrase) => (phrase ? [say(phrase)] : [])).join(" "));
    byId("toy").classList.toggle("paused", isPaused);
  }

  private switchOn(eeprom: Uint8Array): void {
    this.toy?.stop();
    this.toy = new Toy(this.firmware, eeprom, this.clock, this);
    this.keptAt = 0;
    this.narrator.startAnew();
    this.onlooker.switched();
    if (this.clock.paused) {
      this.clock.play();
    }
    this.warn();
  }
}
