"""An Arduino's chip, reached through its bootloader."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from .avrdude import Avrdude
from .chip import Chip
from .copies import kept_programs
from .courier import Courier, lent_courier
from .failure import FlashingError
from .intel_hex import from_hex
from .loan import has_lent_pages, program_in, whole_program
from .memories import EEPROM_BYTES, ERASED, FLASH_BYTES, FLASH_PAGE_BYTES, is_lgt8f328p
from .serial_line import open_line
from .settings import Settings

ENDLESS_LOOP = b"\xff\xcf"  # rjmp to itself


class BootloaderChip(Chip):
    def __init__(self, settings: Settings, avrdude: Avrdude) -> None:
        super().__init__(avrdude)
        self._settings = settings
        self._uses_urclock = settings.programmer == "urclock"
        self._courier: Courier | None = None
        flash = self._read_memories()
        self._program = program_in(flash)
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

    def write_program(self, program: bytes) -> None:
        if self._uses_urclock:  # its note of the file's name would take the program's room
            self._write_flash(program, options=("-x", "nometadata"))
            return
        # A bootloader replaces a page at a time, and a mixture of two programs could write
        # anywhere in the EEPROM. So the first page holds an endless loop until all the others
        # are written and verified.
        parked = ENDLESS_LOOP + program[len(ENDLESS_LOOP) :]
        self._write_flash(parked, program[:FLASH_PAGE_BYTES], options=("-D",))

    @contextmanager
    def opened_eeprom(self) -> Iterator[bytes]:
        """Lends the courier a place if there is no other way, or if it has one already."""
        settings, present = self._settings, self._program
        images = [from_hex(image.read_bytes()).flash for image in settings.images]
        whole = whole_program(present, kept_programs() + images)
        self._lacks_pages = has_lent_pages(whole)
        if self.eeprom is not None and whole == present:
            yield self.eeprom
            return
        if self._uses_urclock:  # urboot may keep its own way in at address 0
            raise FlashingError(
                "this bootloader cannot reach the EEPROM.",
                "Nothing was changed. Use a programmer on the ICSP header, which leaves the",
                f"bootloader alone: make {settings.action} BOARD={settings.board.name} "
                "PROGRAMMER=usbasp",
            )
        if whole != present:
            print("Finishing a transfer that was cut short")
        print("Putting a small program in for a moment, to reach the saved data")
        code = from_hex(settings.courier.read_bytes()).flash
        with (
            open_line(settings.port, int(self._avrdude.baud)) as line,
            lent_courier(line, code, whole, present) as self._courier,
        ):
            yield self._courier.read_eeprom()
        print("The program is back as it was")

    def replace_eeprom(self, found: bytes, wanted: bytes) -> None:
        if self._courier:
            self._courier.replace_eeprom(found, wanted)
        else:
            super().replace_eeprom(found, wanted)

    def _read_memories(self) -> bytes:
        """Finds the bootloader's speed, reads the EEPROM if it can, and gives the flash."""
        settings, avrdude = self._settings, self._avrdude
        flash = avrdude.file("present.bin")
        read_flash = f"flash:r:{flash}:r"
        for baud in [settings.baud] if settings.baud else settings.board.bootloader_bauds:
            print(f"Looking for a bootloader on {settings.port} at {baud} baud")
            avrdude.baud = baud
            if self._read_eeprom(read_flash) or (
                re.search("bootloader .* not have .*EEPROM", avrdude.log)  # urclock knows
                and avrdude.read(read_flash)
            ):
                return flash.read_bytes().ljust(FLASH_BYTES, ERASED)
        raise avrdude.reading_error(
            "Check PORT and the cable, close any serial monitor, and run it again. "
            "A board with urboot needs PROGRAMMER=urclock."
        )
