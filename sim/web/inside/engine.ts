// Puts questions to the firmware's own rules, which run on a second emulated chip: avr/engine.c.
import { Processor } from "../chip/processor";
import { CARDS, type Entry, type Hunt } from "./cards/duel";
import type { Move, Position } from "./coins/nim";
import type { Data } from "./data";
import type { Clues, Marks } from "./numbers/clues";
import { type Tree, readTree } from "./numbers/tree";

const GPIOR0 = 0x3e;
const GPIOR1 = 0x4a;
const FLASH_BYTES = 32768;

/** In the order of the engine's answerers. */
const QUESTIONS = [
  "skill",
  "moves",
  "favourites",
  "secrets",
  "split",
  "hint",
  "verdict",
  "tracked",
] as const;

/** Ten times what the longest question takes. */
const LONGEST_CYCLES = 60e6;
/** About as much as a computer emulates between two pictures on its screen. */
const TURN_CYCLES = 500e3;
const MOST_REMEMBERED = 200;

/** The secrets that would give a call these marks. */
export interface Part extends Marks {
  readonly secrets: number;
}

/** A call against HINT's, as the toy's review judges it. */
export interface Judgement {
  readonly hint: string;
  readonly isGood: boolean;
}

function bytesOfNumber(digits: string): number[] {
  const word = parseInt(digits.padEnd(4, "F"), 16);
  return [word & 0xff, word >> 8];
}

function numberOfBytes([low, high]: number[]): string {
  return ((high << 8) | low).toString(16).padStart(4, "0").replace("f", "");
}

function bytesOfClues({ length, noLeadingZero, calls }: Clues): number[] {
  const marked = calls.flatMap(({ call, hits, blows }) => [...bytesOfNumber(call), hits, blows]);
  return [length, Number(noLeadingZero), calls.length, ...marked];
}

function bytesOfEntry(entry: Entry): number[] {
  return entry.kind === "call"
    ? [entry.maker, CARDS.length, ...bytesOfNumber(entry.call), entry.hits, entry.blows]
    : [entry.maker, CARDS.indexOf(entry.kind), entry.answer];
}

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  );
}

function movesOfBytes(bytes: number[]): Move[] {
  return inGroups(bytes, 2).map(([row, coins]) => ({ row, coins }));
}

export class Engine {
  private readonly cpu: Processor;
  private readonly remembered = new Map<string, unknown>();
  private unread: number[] = [];
  private answer: number[] = [];
  private turnBeganAt = 0;

  constructor(private readonly data: Data) {
    const flash = new Uint8Array(FLASH_BYTES);
    flash.set(Uint8Array.from(atob(data.engine), (byte) => byte.charCodeAt(0)));
    this.cpu = new Processor(flash);
    this.cpu.readHooks[GPIOR0] = () => this.unread.pop() ?? 0;
    this.cpu.writeHooks[GPIOR0] = (byte) => void this.answer.push(byte);
    this.cpu.writeHooks[GPIOR1] = () => this.cpu.pause();
  }

  /** Whether questions that can wait should, so that the toy and the keys get their turn. */
  get isTired(): boolean {
    return this.cpu.cycles - this.turnBeganAt > TURN_CYCLES;
  }

  beginTurn(): void {
    this.turnBeganAt = this.cpu.cycles;
  }

  /** The figure that the toy shows beside LEArn. */
  skill(memory: Uint8Array, rule: number): number {
    return this.ask("skill", [...memory, rule])[0];
  }

  /** Row by row. There are none once the game is over. */
  moves(position: Position): Move[] {
    return movesOfBytes(this.ask("moves", [...position]));
  }

  /** The moves that Kenta draws among. */
  favourites(memory: Uint8Array, position: Position): Move[] {
    return movesOfBytes(this.ask("favourites", [...memory, ...position]));
  }

  /** Those that fit, in rising order. */
  secrets(clues: Clues): readonly string[] {
    return this.once(["secrets", clues], () =>
      inGroups(this.ask("secrets", bytesOfClues(clues)), 2).map(numberOfBytes),
    );
  }

  /** A part for each marks that some secret that fits would give the call. */
  split(clues: Clues, call: string): readonly Part[] {
    return this.once(["split", clues, call], () => {
      const tallies = inGroups(this.secrets(clues), this.data.layout.mostListed).map((secrets) => {
        const question = [
          ...bytesOfNumber(call),
          secrets.length,
          ...secrets.flatMap(bytesOfNumber),
        ];
        return inGroups(this.ask("split", question), 3);
      });
      const parts = (tallies.at(0) ?? []).map(([hits, blows], part) => {
        return { hits, blows, secrets: tallies.reduce((sum, tally) => sum + tally[part][2], 0) };
      });
      return parts.filter(({ secrets }) => secrets > 0);
    });
  }

  /** There is at least one clue, and a secret that fits. Nothing, if it has to wait for a turn. */
  judge(clues: Clues, call: string): Judgement | undefined {
    return this.onceRested(["judge", clues, call], () => {
      const known = bytesOfClues(clues);
      const hint = this.once(["hint", clues], () => this.ask("hint", known));
      const [isGood] = this.ask("verdict", [...known, ...hint, ...bytesOfNumber(call)]);
      return { hint: numberOfBytes(hint), isGood: isGood !== 0 };
    });
  }

  /** Those that fit the hunt's first entries, in rising order. Nothing, if it has to wait. */
  tracked({ hider, entries }: Hunt, count: number): readonly string[] | undefined {
    const question = [hider, count, ...entries.slice(0, count).flatMap(bytesOfEntry)];
    return this.onceRested(["tracked", question], () =>
      inGroups(this.ask("tracked", question), 2).map(numberOfBytes),
    );
  }

  /** The one by which rEAd calls. */
  tree(length: number): Tree {
    return this.once(["tree", length], () => readTree(this.data.tables.trees[length], length));
  }

  private onceRested<Answer>(question: unknown[], workOut: () => Answer): Answer | undefined {
    const mustWait = this.isTired && !this.remembered.has(JSON.stringify(question));
    return mustWait ? undefined : this.once(question, workOut);
  }

  /** Forgets the answer that has been wanted least lately, once there are too many. */
  private once<Answer>(question: unknown[], workOut: () => Answer): Answer {
    const key = JSON.stringify(question);
    const answer = (this.remembered.get(key) as Answer | undefined) ?? workOut();
    this.remembered.delete(key);
    this.remembered.set(key, answer);
    if (this.remembered.size > MOST_REMEMBERED) {
      this.remembered.delete([...this.remembered.keys()][0]);
    }
    return answer;
  }

  private ask(question: (typeof QUESTIONS)[number], bytes: number[]): number[] {
    this.unread = [QUESTIONS.indexOf(question), ...bytes].reverse();
    this.answer = [];
    const limit = this.cpu.cycles + LONGEST_CYCLES;
    this.cpu.runUntil(limit);
    if (this.cpu.cycles >= limit) {
      throw new Error(`the engine did not answer the question "${question}"`);
    }
    return this.answer;
  }
}
