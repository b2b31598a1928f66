"""An ATmega328P's flash and EEPROM, and what can be told from their bytes."""

import struct
from itertools import pairwise

FLASH_BYTES = 32768
FLASH_PAGE_BYTES = 128
EEPROM_BYTES = 1024
ERASED = b"\xff"

LGT_BOOTLOADER_START = 0x7400
BOOT_SECTION_START = 0x7800
SPM = 0x95E8
OUT_TO_SPMCSR, ANY_REGISTER = 0xBE07, 0x01F0
SPMCSR_ADDRESS = 0x0057  # the second word of an sts


def is_erased(memory: bytes) -> bool:
    return not memory.strip(ERASED)


def pieces(memory: bytes, size: int) -> list[bytes]:
    return [memory[start : start + size] for start in range(0, len(memory), size)]


def changes(before: bytes, after: bytes, size: int) -> dict[int, bytes]:
    """The pieces of `after` that differ, by their addresses."""
    pairs = enumerate(zip(pieces(before, size), pieces(after, size), strict=True))
    return {number * size: new for number, (old, new) in pairs if new != old}


def is_lgt8f328p(flash: bytes) -> bool:
    """Judges the whole flash as a bootloader gave it. sim/web/flasher/lgt8f328p.ts does the same.

    An ATmega's bootloader can write only by setting SPMCSR and running spm, in the boot section.
    The LGT8F328P's lies below that, and writes by other registers. So no old program can make an
    ATmega look like one, and it does not matter which build of its bootloader an LGT8F328P has.
    """
    words = (word for (word,) in struct.iter_unpack("<H", flash[BOOT_SECTION_START:]))
    has_atmegas_bootloader = any(
        word == SPM and (before & ~ANY_REGISTER == OUT_TO_SPMCSR or before == SPMCSR_ADDRESS)
        for before, word in pairwise(words)
    )
    below = flash[LGT_BOOTLOADER_START:BOOT_SECTION_START]
    return not has_atmegas_bootloader and not is_erased(below)
