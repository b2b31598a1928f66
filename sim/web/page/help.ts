// The firmware's own help: the line for the topic that it names, filled in from its screen.
import type { Side, Topic } from "../board/frames";
import { wordsOf } from "../board/words";
import type { Phrase } from "./language";

interface Line {
  readonly item: number;
  readonly topic: number;
  readonly name: string;
  readonly en: string;
  readonly ja: string;
}

/** The item whose lines belong to no game. */
const CORE = 0;

/** Splits a line so that every second piece is the name of a key. Two keys never touch. */
export function splitAtKeys(line: string): string[] {
  return line.replaceAll("][", "]・[").split(/\[([^\]]+)\]/);
}

export class Help {
  private readonly stamp: number;
  private readonly lines: readonly Line[];

  /** `json` is what the build makes of the firmware's help.txt files. */
  constructor(json: string) {
    ({ stamp: this.stamp, lines: this.lines } = JSON.parse(json) as {
      stamp: number;
      lines: Line[];
    });
  }

  /** Keys are still in their brackets. */
  about(topic: Topic | undefined, asleep: boolean): Phrase {
    const screen = topic?.screen ?? [];
    const line = asleep ? this.named("asleep") : this.lineFor(topic);
    const fill = (text: string): string =>
      text
        .replaceAll("{figure}", String(topic?.figure ?? 0))
        .replace(/\{(\d)(?:-(\d))?\}/g, (_, first: string, last: string | undefined) =>
          wordsOf(screen.slice(Number(first) - 1, Number(last ?? first)), false),
        );
    return [fill(line.en), fill(line.ja)];
  }

  /** A topic has one number and one name, whichever items have a line for it. */
  nameOf({ topic }: Topic): string | undefined {
    return this.lines.find((line) => line.topic === topic)?.name;
  }

  titleOf(side: Side): Phrase {
    const { en, ja } = this.named(`side_${side.toLowerCase()}`);
    return [en, ja];
  }

  lineFor(said: Topic | undefined): Line {
    const lineOf = (item: number): Line | undefined =>
      this.lines.find((line) => line.item === item && line.topic === said?.topic);
    const line = said?.stamp === this.stamp ? (lineOf(said.item) ?? lineOf(CORE)) : undefined;
    return line ?? this.named("general");
  }

  private named(name: string): Line {
    const line = this.lines.find((each) => each.item === CORE && each.name === name);
    if (!line) {
      throw new Error(`the help has no line named ${name}`);
    }
    return line;
  }
}
