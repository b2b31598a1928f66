// Puts a program on an Arduino through its bootloader, and reads it back.
import MemoryMap from "nrf-intel-hex";
import { areEqual } from "../page/bytes";
import type { Phrase } from "../page/language";
import { Bootloader, ERASED, PAGE_BYTES } from "./bootloader";
import { Clock } from "./clock";
import { Failure, isFailure } from "./failure";
import { isLgt8f328p } from "./lgt8f328p";
import { Line } from "./line";
import { TEXTS } from "./texts";

/**
 * Every Nano starts from here, whichever bootloader it has, so a longer program would lock it out.
 * A newer one answers just as an Uno does.
 */
const ROOM_BYTES = 30_720;

const BAUDS = [115_200, 57_600]; // optiboot; ATmegaBOOT, in older Nanos
const CHIPS = ["1E 95 0F", "1E 95 16"]; // ATmega328P; ATmega328PB, which runs the same program
const OTHER_CHIPS: Partial<Record<string, string>> = {
  "1E 95 14": "ATmega328",
  "1E 94 06": "ATmega168",
  "1E 94 0B": "ATmega168P",
};
const ENDLESS_LOOP = [0xff, 0xcf]; // rjmp to itself

/** Tells what is being done, and how much of the whole is behind, from 0 to 1. */
export type Report = (doing: Phrase, share: number) => void;

type Page = [address: number, bytes: Uint8Array];

/**
 * A mixture of two programs could write anywhere in the EEPROM. So the first page holds an endless
 * loop until all the others are written and verified, and a pulled cable costs no saved game.
 */
async function writeAndVerify(loader: Bootloader, pages: Page[], report: Report): Promise<void> {
  const [first, ...others] = pages;
  const verify = async ([address, bytes]: Page): Promise<void> => {
    if (!areEqual(await loader.readPage(address), bytes)) {
      throw new Failure(TEXTS.mismatch);
    }
  };
  const parked: Page = [0, first[1].map((byte, at) => ENDLESS_LOOP.at(at) ?? byte)];
  for (const [done, page] of [parked, ...others].entries()) {
    report(TEXTS.writing, done / pages.length / 2);
    await loader.writePage(...page);
  }
  for (const [done, page] of others.entries()) {
    report(TEXTS.verifying, (pages.length + done) / pages.length / 2);
    await verify(page);
  }
  await loader.writePage(...first);
  await verify(first);
}

async function checkChip(loader: Bootloader): Promise<void> {
  const signature = await loader.signature();
  if (!CHIPS.includes(signature)) {
    const name = OTHER_CHIPS[signature];
    throw name ? new Failure(TEXTS.wrongChip, name) : new Failure(TEXTS.unknownChip, signature);
  }
  if (await isLgt8f328p(loader)) {
    throw new Failure(TEXTS.wrongChip, "LGT8F328P");
  }
}

/** Opens the line at this speed, and gives the bootloader of a chip that will do, if one answers. */
async function connect(line: Line, baud: number): Promise<Bootloader | undefined> {
  try {
    await line.open(baud);
    const loader = await Bootloader.find(line);
    if (loader) {
      await checkChip(loader);
    }
    return loader;
  } catch (error) {
    throw isFailure(error, TEXTS.lost) ? new Failure(TEXTS.lostUnchanged) : error;
  }
}

function pagesOf(hex: string): Page[] {
  return [...MemoryMap.fromHex(hex).paginate(PAGE_BYTES, ERASED)];
}

export function fitsEveryArduino(hex: string): boolean {
  return pagesOf(hex).every(([address]) => address < ROOM_BYTES);
}

/**
 * Finds the bootloader of a chip that will do, for this work. `cancelled` fails when the person
 * cancels, and so does this, with a Failure like any other. Either way, the port is left closed.
 */
export async function withBootloader<Result>(
  port: SerialPort,
  cancelled: Promise<never>,
  work: (loader: Bootloader, line: Line, baud: number) => Promise<Result>,
): Promise<Result> {
  const clock = new Clock();
  try {
    let refusesDtr = false;
    for (const baud of BAUDS) {
      const line = new Line(port, clock, cancelled);
      try {
        const loader = await connect(line, baud);
        if (loader) {
          return await work(loader, line, baud);
        }
        refusesDtr ||= line.refusesDtr;
      } finally {
        await line.close();
      }
    }
    throw new Failure(refusesDtr ? TEXTS.noDtr : TEXTS.noAnswer);
  } finally {
    clock.stop();
  }
}

/** The program must fit every Arduino. */
export function upload(
  port: SerialPort,
  hex: string,
  report: Report,
  cancelled: Promise<never>,
): Promise<void> {
  report(TEXTS.searching, 0);
  return withBootloader(port, cancelled, async (loader) => {
    await writeAndVerify(loader, pagesOf(hex), report);
    await Promise.allSettled([loader.leave()]); // all is written, whatever happens now
  });
}
