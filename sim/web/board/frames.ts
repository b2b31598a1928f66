// What the firmware says about its screen, in frames that a real toy sends to nobody: the topic
// for the help, and the rows of the score sheet.
import { DIGITS, DOT } from "./eye";
import { wordsOf } from "./words";

const [TOPIC, ROW, END] = Array.from("TRE", (kind) => kind.charCodeAt(0));
/** In a row's first byte, beside its side. */
const ROW_STALE = 0x80;
const TOPIC_BYTES = 4 + 2 * DIGITS;
const ROW_BYTES = 2 + DIGITS;
/** More than any game makes. A program that uses the registers for something else stops here. */
const MOST_ROWS = 255;

const SIDES = ["you", "toy", "P1", "P2", "clue"] as const;
export type Side = (typeof SIDES)[number];

export interface Topic {
  /** Tells which help the firmware was built with. */
  readonly stamp: number;
  readonly item: number;
  readonly topic: number;
  readonly figure: number;
  /** The characters of the screen that it is about. */
  readonly screen: readonly number[];
  /** Those of the last notice, such as a title, which may be covering that screen. */
  readonly notice: readonly number[];
}

export interface Row {
  /** From 1 for each side. Null for a report, which has only marks. */
  readonly number: number | null;
  readonly side: Side;
  readonly call: string;
  readonly marks: string;
  /** Not to be relied on: its marks were wrong, or the secret has changed since. */
  readonly stale?: true;
}

export class Frames {
  /** None until the firmware has named one. */
  topic: Topic | undefined;
  sheet: readonly Row[] = [];
  /** Hears of each topic and sheet as its frame ends, when the firmware is between two steps. */
  listener: ((news: "topic" | "sheet") => void) | undefined;

  private bytes: number[] = [];
  private rows: Row[] = [];

  takeByte(byte: number): void {
    if (this.bytes.length <= TOPIC_BYTES) {
      this.bytes.push(byte);
    }
  }

  /** A frame of an unknown kind, or of the wrong length, is dropped. */
  endFrame(kind: number): void {
    const bytes = this.bytes.splice(0);
    if (kind === TOPIC && bytes.length === TOPIC_BYTES) {
      const [stamp, item, topic, figure, ...characters] = bytes;
      const [screen, notice] = [characters.slice(0, DIGITS), characters.slice(DIGITS)];
      this.topic = { stamp, item, topic, figure, screen, notice };
      this.rows = [];
      this.listener?.("topic");
    } else if (kind === ROW && bytes.length === ROW_BYTES) {
      this.addRow(bytes);
    } else if (kind === END && bytes.length === 0) {
      this.sheet = this.rows.slice();
      this.listener?.("sheet");
    }
  }

  /** For a reset, which may cut a frame short. */
  dropUnfinished(): void {
    this.bytes = [];
    this.rows = [];
  }

  /** For power off. */
  clear(): void {
    this.topic = undefined;
    this.sheet = [];
  }

  private addRow([sideByte, callWidth, ...characters]: number[]): void {
    const side = SIDES.at(sideByte & ~ROW_STALE);
    if (side && this.rows.length < MOST_ROWS) {
      const earlier = this.rows.filter((row) => row.side === side && row.number !== null);
      // A call that runs into its marks has dots to part the fields, which a sheet does not need.
      const dotsPart = callWidth > 0 && callWidth < DIGITS && characters[callWidth - 1] & DOT;
      this.rows.push({
        number: callWidth === 0 ? null : earlier.length + 1,
        side,
        call: wordsOf(characters.slice(0, callWidth), !dotsPart),
        marks: wordsOf(characters.slice(callWidth), !dotsPart),
        ...(sideByte & ROW_STALE ? { stale: true } : {}),
      });
    }
  }
}
