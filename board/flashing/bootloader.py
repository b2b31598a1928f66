"""An Arduino's chip, reached through its bootloader."""

import re

from .avrdude import Avrdude
from .chip import Chip
from .failure import FlashingError
from .memories import EEPROM_BYTES, ERASED, FLASH_BYTES, is_lgt8f328p
from .settings import Settings

FLASH_PAGE_BYTES = 128
ENDLESS_LOOP = b"\xff\xcf"  # rjmp to itself


class BootloaderChip(Chip):
    def __init__(self, settings: Settings, avrdude: Avrdude) -> None:
        super().__init__(avrdude)
        self._uses_urclock = settings.programmer == "urclock"
        self._find_bootloader(settings)
        flash = self._read_flash()
        if is_lgt8f328p(flash):
            raise FlashingError(
                "this chip is an LGT8F328P, and Kazu needs an ATmega328P or 328PB.",
                "Nothing was changed. It gives an ATmega328P's signature, but Kazu would erase "
                "its bootloader.",
            )
        # Optiboot takes any request for the EEPROM as one for the flash, and reports success.
        # avrdude's own verify cannot tell: before 7.0 it skips an erased end, and so finds an
        # erased EEPROM equal to any flash.
        if not self._uses_urclock and self.eeprom == flash[:EEPROM_BYTES]:
            self.eeprom = None
            self.why_no_eeprom = (
                "this bootloader gives the flash when asked for the EEPROM, as optiboot does."
            )

    def write_program(self, program: bytes) -> None:
        if self._uses_urclock:  # its note of the file's name would take the program's room
            self._write_flash(program, options=("-x", "nometadata"))
            return
        # A bootloader replaces a page at a time, and a mixture of two programs could write
        # anywhere in the EEPROM. So the first page holds an endless loop until all the others
        # are written and verified.
        parked = ENDLESS_LOOP + program[len(ENDLESS_LOOP) :]
        self._write_flash(parked, program[:FLASH_PAGE_BYTES], options=("-D",))

    def _find_bootloader(self, settings: Settings) -> None:
        for baud in [settings.baud] if settings.baud else settings.board.bootloader_bauds:
            print(f"Looking for a bootloader on {settings.port} at {baud} baud")
            self._avrdude.baud = baud
            if self._read_eeprom():
                return
            if re.search("bootloader .* not have .*EEPROM", self._avrdude.log):  # urclock knows
                self.why_no_eeprom = "this bootloader cannot reach the EEPROM."
                return
        raise self._avrdude.reading_error(
            "Check PORT, and close any serial monitor. "
            "A board with urboot needs PROGRAMMER=urclock."
        )

    def _read_flash(self) -> bytes:
        present = self._avrdude.file("present.bin")
        if not self._avrdude.read(f"flash:r:{present}:r"):
            raise self._avrdude.reading_error("The bootloader stopped answering.")
        return present.read_bytes().ljust(FLASH_BYTES, ERASED)
