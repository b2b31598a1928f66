// Puts the toy into words: the help and the sheet for the eye, and sparingly, speech for a screen
// reader.
import { DARK, DOT, type View, coinsInRows } from "../board/eye";
import type { Row, Topic } from "../board/frames";
import { readingOf } from "../board/words";
import { words } from "../inside/drawing";
import { byId, make, setLabel, verbatim } from "./dom";
import { type Help, splitAtKeys } from "./help";
import { TEXTS, say } from "./language";
import type { Sheet } from "./sheet";

/** What shows within this time of a key is its answer, and is described at once. */
const ANSWER_MS = 300;
/** Otherwise the words change no more often than this, and speech than the next. */
const WORDS_GAP_MS = 250;
const SPEECH_GAP_MS = 800;
/** Words are spoken once they have stayed for this long. */
const STEADY_MS = 120;
/** A game's result takes turns between up to three screens, for ever. */
const REMEMBERED_SCREENS = 3;

export interface Scene {
  readonly view: View;
  readonly topic: Topic | undefined;
  readonly rows: readonly Row[];
  readonly asleep: boolean;
}

export const SWITCHED_OFF: Scene = { view: DARK, topic: undefined, rows: [], asleep: true };

export class Narrator {
  private readonly speech = byId("speech");
  private scene = SWITCHED_OFF;
  private reading = "";
  private line = "";
  private lastTopic: Topic | undefined;
  private nowMs = 0;
  private keyAtMs = -Infinity;
  private lookedAtMs = -Infinity;
  private changedAtMs = -Infinity;
  private spokenAtMs = -Infinity;
  private spoken: string[] = [];
  private lineSpoken = "";
  private refusalSpoken = false;

  constructor(
    private readonly help: Help,
    private readonly sheet: Sheet,
  ) {}

  /** For when the toy's time starts from nothing. */
  startAnew(): void {
    this.scene = { ...SWITCHED_OFF, asleep: false };
    this.keyAtMs = this.changedAtMs = 0;
    this.lookedAtMs = this.spokenAtMs = -Infinity;
  }

  /** What follows a key is news, even if it has been said before. */
  noteKey(): void {
    this.spoken = this.spoken.slice(0, 1);
    this.keyAtMs = this.nowMs;
    this.spokenAtMs = -Infinity;
    this.refusalSpoken = false;
  }

  /** `ms` is the toy's time. */
  follow(scene: Scene, ms: number): void {
    this.nowMs = ms;
    // A topic is sent just before its screen is lit, so a new one waits for the next look.
    const settled = scene.view.steady && scene.topic === this.lastTopic;
    const waitedMs = ms - this.lookedAtMs;
    const due = ms - this.keyAtMs < ANSWER_MS || waitedMs >= WORDS_GAP_MS;
    this.lastTopic = scene.topic;
    if ((due && settled) || (waitedMs >= 2 * WORDS_GAP_MS && scene.view.steady)) {
      this.lookedAtMs = ms;
      this.changedAtMs = this.describe(scene) ? ms : this.changedAtMs;
    }
    if (scene.view.segments.every((segments) => segments & DOT)) {
      this.speakRefusal();
    } else if (ms - this.changedAtMs >= STEADY_MS && ms - this.spokenAtMs >= SPEECH_GAP_MS) {
      this.spokenAtMs = this.speak() ? ms : this.spokenAtMs;
    }
  }

  /** Says at once how things stand, for when the toy's time stops. */
  conclude(scene: Scene): void {
    this.describe(scene);
    this.speak();
  }

  /** For a change of language. */
  reword(): void {
    this.describe(this.scene);
    this.sheet.draw();
  }

  /** True if the display's text or the help has changed. */
  private describe(scene: Scene): boolean {
    const { view, topic, rows, asleep } = (this.scene = scene);
    const told = topic ? [topic.screen, topic.notice] : [];
    const reading = readingOf(view.segments, told).replace(/ +/g, " ");
    const line = scene === SWITCHED_OFF ? "" : say(this.help.about(topic, asleep));
    const changed = reading !== this.reading || line !== this.line;
    if (line !== this.line) {
      const pieces = splitAtKeys(line).flatMap((text, i) =>
        i % 2 ? verbatim(make("b", "", text)) : words(text),
      );
      byId("help").replaceChildren(...pieces);
    }
    this.reading = reading;
    this.line = line;
    const coins = say(TEXTS.coins, coinsInRows(view).join(", "));
    setLabel(byId("display"), say(TEXTS.display, reading));
    setLabel(byId("coins"), coins + (view.lamp ? say(TEXTS.lamp) : ""));
    byId("toy").classList.toggle("asleep", asleep);
    this.sheet.show(rows);
    return changed;
  }

  private speak(): boolean {
    const { reading, line } = this;
    if (line === "" || this.spoken.includes(reading + line)) {
      return false;
    }
    const news = line === this.lineSpoken ? "" : splitAtKeys(line).join("");
    this.speech.textContent = [reading, news].filter(Boolean).join(". ");
    this.spoken = [reading + line, ...this.spoken].slice(0, REMEMBERED_SCREENS);
    this.lineSpoken = line;
    return true;
  }

  private speakRefusal(): void {
    if (!this.refusalSpoken) {
      this.refusalSpoken = true;
      this.speech.textContent = say(TEXTS.refused);
    }
  }
}
