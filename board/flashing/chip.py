"""A chip at the end of a cable. Its subclasses are the two ways to reach one."""

from abc import ABC, abstractmethod

from .avrdude import Avrdude
from .failure import FlashingError
from .memories import EEPROM_BYTES, ERASED


class Chip(ABC):
    """Making one reads the chip, without changing it, and fails if it is the wrong kind."""

    def __init__(self, avrdude: Avrdude) -> None:
        self._avrdude = avrdude
        self.eeprom: bytes | None = None  # as it was found
        self.why_no_eeprom = ""

    @abstractmethod
    def write_program(self, program: bytes) -> None: ...

    def write_eeprom(self, eeprom: bytes) -> None:
        if not self._avrdude.write(f"eeprom:w:{self._avrdude.file('wanted.bin', eeprom)}:r"):
            raise FlashingError(
                "the saved data was not written whole. Check the cable, and run it again."
            )

    def _read_eeprom(self, *other_operations: str) -> bool:
        """Reads twice, because a loose wire gives wrong bytes and no error."""
        found = self._avrdude.file("found.bin")
        if not self._avrdude.read(f"eeprom:r:{found}:r", f"eeprom:v:{found}:r", *other_operations):
            return False
        self.eeprom = found.read_bytes().ljust(EEPROM_BYTES, ERASED)
        return True

    def _write_flash(self, *images: bytes, options: tuple[str, ...] = ()) -> None:
        """Writes and verifies each in turn, from address 0."""
        files = [self._avrdude.file(f"program-{n}.bin", image) for n, image in enumerate(images)]
        if not self._avrdude.write(*(f"flash:w:{file}:r" for file in files), options=options):
            raise FlashingError(
                "the program was not written whole. Check the cable, and run it again."
            )
