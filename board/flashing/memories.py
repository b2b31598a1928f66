"""An ATmega328P's flash and EEPROM, and what can be told from their bytes."""

import struct
from itertools import pairwise

FLASH_BYTES = 32768
EEPROM_BYTES = 1024
ERASED = b"\xff"

# Just enough of docs/save-format.md to tell a toy's memory from other data of its size.
SLOT = struct.Struct("<13sHB")  # what the checksum covers, the checksum, and the seal
CRC_START = 0x4B01
CRC_POLYNOMIAL = 0x8408

LGT_BOOTLOADER_START = 0x7400
BOOT_SECTION_START = 0x7800
SPM = 0x95E8
OUT_TO_SPMCSR, ANY_REGISTER = 0xBE07, 0x01F0
SPMCSR_ADDRESS = 0x0057  # the second word of an sts


def is_erased(memory: bytes) -> bool:
    return not memory.strip(ERASED)


def _crc(covered: bytes) -> int:
    crc = CRC_START
    for byte in covered:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ (CRC_POLYNOMIAL if crc & 1 else 0)
    return crc


def holds_saved_data(eeprom: bytes) -> bool:
    """Whether any slot has its seal and its checksum right."""
    slots = SLOT.iter_unpack(eeprom.ljust(EEPROM_BYTES, ERASED))
    return any(covered[0] == seal and _crc(covered) == crc for covered, crc, seal in slots)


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
