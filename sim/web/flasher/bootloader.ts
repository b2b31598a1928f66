// Version 1 of the STK500 protocol, as far as optiboot and the Nano's old bootloader speak it.
import { Failure } from "./failure";
import type { Line } from "./line";
import { TEXTS } from "./texts";

export const FLASH_BYTES = 0x8000;
export const PAGE_BYTES = 128;
export const ERASED = 0xff;

const GET_SYNC = 0x30;
const LEAVE = 0x51;
const LOAD_ADDRESS = 0x55;
const WRITE_PAGE = 0x64;
const READ_PAGE = 0x74;
const READ_SIGNATURE = 0x75;
const END = 0x20;
const IN_SYNC = 0x14;
const OK = 0x10;
const FLASH_PAGE = [0, PAGE_BYTES, "F".charCodeAt(0)];
const EEPROM = "E".charCodeAt(0);
const SIGNATURE_BYTES = 3;
/** Optiboot starts the program at the first request that makes no sense, and ATmegaBOOT at the fifth. */
const NONSENSE = [0, 0, 0, 0, 0, 0];

// After a reset, optiboot blinks for about 0.4 s. Meanwhile the chip can hold only one greeting,
// and a part of another would end the bootloader. So greetings come late, and far apart.
const START_MS = 300;
const GREETING_MS = 300;
const GREETINGS = 3;
const STRAGGLER_MS = 50;
const REPLY_MS = 1000;

// Urboot's two bytes of reply are a number, which tells its features and, modulo 2,040, its chip.
const URBOOT_CHIPS = 2040;
const URBOOT_ATMEGA328_KINDS = [118, 119, 120];

function isUrboots([first, second]: number[]): boolean {
  const number = 255 * first + (second > first ? second - 1 : second);
  return URBOOT_ATMEGA328_KINDS.includes(number % URBOOT_CHIPS);
}

export class Bootloader {
  private constructor(private readonly line: Line) {}

  /** Resets the board, and gives its bootloader if that answers at the line's speed. */
  static async find(line: Line): Promise<Bootloader | undefined> {
    const greet = async (): Promise<number[]> => {
      await line.write([GET_SYNC, END]);
      return line.read(2, GREETING_MS);
    };
    await line.resetBoard();
    await line.discardFor(START_MS);
    for (let greeting = 0; greeting < GREETINGS; greeting++) {
      if ((await greet()).length === 0) {
        continue;
      }
      await line.discardFor(STRAGGLER_MS); // that may have been noise, or an earlier greeting's
      const reply = await greet();
      if (reply[0] === IN_SYNC && reply[1] === OK) {
        return new Bootloader(line);
      }
      if (isUrboots(reply)) {
        throw new Failure(TEXTS.urboot);
      }
    }
    return undefined;
  }

  /** In hexadecimal, such as "1E 95 0F". */
  async signature(): Promise<string> {
    const bytes = await this.ask([READ_SIGNATURE], SIGNATURE_BYTES);
    return bytes.map((byte) => byte.toString(16).toUpperCase().padStart(2, "0")).join(" ");
  }

  async writePage(address: number, page: Uint8Array): Promise<void> {
    await this.goTo(address);
    await this.ask([WRITE_PAGE, ...FLASH_PAGE, ...page]);
  }

  async readPage(address: number): Promise<number[]> {
    await this.goTo(address);
    return this.ask([READ_PAGE, ...FLASH_PAGE], PAGE_BYTES);
  }

  /** Optiboot gives the flash instead. */
  async readEeprom(address: number, count: number): Promise<number[]> {
    await this.goTo(address);
    return this.ask([READ_PAGE, 0, count, EEPROM], count);
  }

  /** Optiboot would erase a page of the flash instead. */
  async writeEeprom(address: number, bytes: Uint8Array): Promise<void> {
    await this.goTo(address);
    await this.ask([WRITE_PAGE, 0, bytes.length, EEPROM, ...bytes]);
  }

  /** Unlike `leave`, it makes sure that the program is running. */
  async startProgram(): Promise<void> {
    await this.line.write(NONSENSE);
    await this.line.discardFor(START_MS);
  }

  /** The program then starts. The board may restart before its reply is out, so none is needed. */
  async leave(): Promise<void> {
    await this.line.write([LEAVE, END]);
    await this.line.discardFor(STRAGGLER_MS);
  }

  private async goTo(address: number): Promise<void> {
    const word = address / 2;
    await this.ask([LOAD_ADDRESS, word & 0xff, word >> 8]);
  }

  private async ask(request: readonly number[], resultBytes = 0): Promise<number[]> {
    await this.line.write([...request, END]);
    const reply = await this.line.read(resultBytes + 2, REPLY_MS);
    if (reply[0] !== IN_SYNC || reply[resultBytes + 1] !== OK) {
      throw new Failure(TEXTS.lost);
    }
    return reply.slice(1, -1);
  }
}
