// One visit to an Arduino's EEPROM: to read it, and perhaps to replace it. The flash ends as it
// began, and whatever stops a visit, the next one finishes it.
import { EEPROM_BYTES } from "../chip/eeprom";
import { BOARDS } from "../flasher/boards";
import { Bootloader, FLASH_BYTES, PAGE_BYTES } from "../flasher/bootloader";
import { Failure, isFailure } from "../flasher/failure";
import { programNamed } from "../flasher/images";
import type { Line } from "../flasher/line";
import { TEXTS as FLASHERS } from "../flasher/texts";
import { type Report, withBootloader } from "../flasher/upload";
import { SLOT_BYTES } from "../page/save_format";
import { areEqual, piecesOf, readInPieces } from "../page/bytes";
import { type Slots, courierAt, throughCourier } from "./courier";
import { forgetProgram, keepProgram, keptPrograms } from "./lent_programs";
import { hasLentPages, programIn, stepsToStop, wholeProgram } from "./loan";
import { slotWrites } from "./stages";
import { TEXTS } from "./texts";

/** How much of the work is behind when the flash has been read, and when the EEPROM is done. */
const FLASH_READ = 0.4;
const EEPROM_DONE = 0.9;

/** Is shown what the Arduino has, and gives what it is to have. It may fail, to stop the transfer. */
export type Decide = (found: Uint8Array) => Uint8Array;

export interface Outcome {
  found: Uint8Array;
  /** A transfer that was cut short had left the program unable to run, and this one mended it. */
  mended: boolean;
  /** Such a transfer has part of the program, which this page cannot know. */
  lacksPages: boolean;
}

function check(isAsItShouldBe: boolean): void {
  if (!isAsItShouldBe) {
    throw new Failure(TEXTS.misread);
  }
}

/** Reads twice, because a loose wire gives wrong bytes and no error. */
async function readEeprom(slots: Slots): Promise<Uint8Array> {
  const found = await slots.readAll();
  check(areEqual(found, await slots.readAll()));
  return found;
}

function throughBootloader(loader: Bootloader): Slots {
  return {
    readAll: () =>
      readInPieces(EEPROM_BYTES, PAGE_BYTES, (at) => loader.readEeprom(at, PAGE_BYTES)),
    async write(place, slot) {
      await loader.writeEeprom(place * SLOT_BYTES, slot);
      return loader.readEeprom(place * SLOT_BYTES, SLOT_BYTES);
    },
  };
}

async function putPage(loader: Bootloader, page: number, bytes: Uint8Array): Promise<void> {
  const isThere = async (): Promise<boolean> =>
    areEqual(await loader.readPage(page * PAGE_BYTES), bytes);
  if (!(await isThere())) {
    await loader.writePage(page * PAGE_BYTES, bytes);
    check(await isThere());
  }
}

export class Transfer {
  /** Fails when the person cancels, unless something must first be put back. */
  readonly stopped: Promise<never>;
  isCancelled = false;
  private stop?: (why: Failure) => void;
  private hasWritten = false;

  constructor(private readonly report: Report) {
    this.stopped = new Promise((_, reject) => (this.stop = reject));
  }

  /** All that has been written is undone, unless the new memory is already in. */
  cancel(): void {
    this.isCancelled = true;
    if (!this.hasWritten) {
      this.stop?.(new Failure(FLASHERS.cancelledUnchanged));
    }
  }

  run(port: SerialPort, decide: Decide): Promise<Outcome> {
    this.report(FLASHERS.searching, 0);
    return withBootloader(port, this.stopped, (loader, line, baud) =>
      this.visit(loader, line, baud, decide),
    );
  }

  private async visit(
    loader: Bootloader,
    line: Line,
    baud: number,
    decide: Decide,
  ): Promise<Outcome> {
    const flash = await readInPieces(FLASH_BYTES, PAGE_BYTES, (address) => {
      this.report(TEXTS.reading, (FLASH_READ * address) / FLASH_BYTES);
      return loader.readPage(address);
    });
    const present = programIn(flash);
    const carried = BOARDS.flatMap(({ file }) => programNamed(file) ?? []);
    const program = wholeProgram(present, [...keptPrograms(), ...carried]);
    const [mended, lacksPages] = [program !== present, hasLentPages(program)];
    const slots = throughBootloader(loader);
    const found = await readEeprom(slots);
    // Optiboot takes any request for the EEPROM as one for the flash, and reports success.
    if (!mended && !areEqual(found, flash.subarray(0, EEPROM_BYTES))) {
      await this.replace(slots, found, decide(found));
      await Promise.allSettled([loader.leave()]);
      return { found, mended, lacksPages };
    }
    const giveBack = await this.lend(loader, line, courierAt(baud), program, present);
    let isLost = false;
    try {
      const courier = throughCourier(line);
      const fetched = await readEeprom(courier);
      await this.replace(courier, fetched, decide(fetched));
      return { found: fetched, mended, lacksPages };
    } catch (error) {
      isLost = isFailure(error, FLASHERS.lost);
      throw error;
    } finally {
      if (!isLost) {
        await giveBack();
      }
    }
  }

  /** Starts the courier, and gives what turns the flash back into `program`. */
  private async lend(
    loader: Bootloader,
    line: Line,
    courier: Uint8Array,
    program: Uint8Array,
    present: Uint8Array,
  ): Promise<() => Promise<void>> {
    const lastStep = { page: 0, own: program.subarray(0, PAGE_BYTES), lent: courier };
    const [steps, pages] = [[...stepsToStop(program), lastStep], piecesOf(present, PAGE_BYTES)];
    for (const { page } of steps) {
      check(areEqual(await loader.readPage(page * PAGE_BYTES), pages[page]));
    }
    if (line.refusesDtr || !keepProgram(program)) {
      throw new Failure(line.refusesDtr ? TEXTS.noDtr : TEXTS.noRoom);
    }
    this.hasWritten = true;
    for (const { page, lent } of steps) {
      await putPage(loader, page, lent);
    }
    await loader.startProgram();
    return async () => {
      this.report(TEXTS.puttingBack, EEPROM_DONE);
      if (!(await Bootloader.find(line))) {
        throw new Failure(FLASHERS.lost);
      }
      for (const { page, own } of steps.reverse()) {
        await putPage(loader, page, own);
      }
      forgetProgram(program);
      await Promise.allSettled([loader.leave()]);
    };
  }

  private async replace(slots: Slots, found: Uint8Array, wanted: Uint8Array): Promise<void> {
    const write = async (place: number, slot: Uint8Array): Promise<void> => {
      this.hasWritten = true;
      check(areEqual(await slots.write(place, slot), slot));
    };
    const [writes, present] = [slotWrites(found, wanted), found.slice()];
    for (const [done, [place, slot]] of writes.entries()) {
      if (this.isCancelled) {
        this.report(TEXTS.puttingBack, EEPROM_DONE);
        for (const undoing of slotWrites(present, found)) {
          await write(...undoing);
        }
        throw new Failure(FLASHERS.cancelledUnchanged);
      }
      this.report(TEXTS.sending, FLASH_READ + ((EEPROM_DONE - FLASH_READ) * done) / writes.length);
      await write(place, slot);
      present.set(slot, place * SLOT_BYTES);
    }
  }
}
