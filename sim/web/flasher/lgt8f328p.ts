// Knows an LGT8F328P, which gives an ATmega328P's signature but has its bootloader, unguarded,
// where Kazu's program would go. board/flashing/memories.py does the same.
import { readInPieces } from "../page/bytes";
import { type Bootloader, ERASED, FLASH_BYTES, PAGE_BYTES } from "./bootloader";

const LGT_BOOTLOADER_START = 0x7400;
const BOOT_SECTION_START = 0x7800;

const SPM = 0x95e8;
const OUT_TO_SPMCSR = 0xbe07;
const ANY_REGISTER = 0x01f0;
const SPMCSR_ADDRESS = 0x0057; // the second word of an sts

function readFlash(loader: Bootloader, start: number, end: number): Promise<Uint8Array> {
  return readInPieces(end - start, PAGE_BYTES, (at) => loader.readPage(start + at));
}

function writesFlashAsAnAtmega(code: Uint8Array): boolean {
  const wordAt = (at: number): number => code[at] | (code[at + 1] << 8);
  for (let at = 2; at < code.length; at += 2) {
    const before = wordAt(at - 2);
    const setsSpmcsr = (before & ~ANY_REGISTER) === OUT_TO_SPMCSR || before === SPMCSR_ADDRESS;
    if (setsSpmcsr && wordAt(at) === SPM) {
      return true;
    }
  }
  return false;
}

/**
 * An ATmega's bootloader can write only by setting SPMCSR and running spm, in the boot section.
 * The LGT8F328P's lies below that, and writes by other registers. So no old program can make an
 * ATmega look like one, and it does not matter which build of its bootloader an LGT8F328P has.
 */
export async function isLgt8f328p(loader: Bootloader): Promise<boolean> {
  const below = await readFlash(loader, LGT_BOOTLOADER_START, BOOT_SECTION_START);
  return (
    below.some((byte) => byte !== ERASED) &&
    !writesFlashAsAnAtmega(await readFlash(loader, BOOT_SECTION_START, FLASH_BYTES))
  );
}
