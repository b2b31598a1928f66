"""A chip at the end of a cable. Its subclasses are the two ways to reach one."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from .avrdude import Avrdude
from .failure import RUN_IT_AGAIN, FlashingError
from .intel_hex import to_hex
from .memories import EEPROM_BYTES, ERASED, changes
from .stages import stages

EEPROM_PAGE_BYTES = 4


class Chip(ABC):
    """Making one reads the chip, without changing it, and fails if it is the wrong kind."""

    def __init__(self, avrdude: Avrdude) -> None:
        self._avrdude = avrdude
        self.eeprom: bytes | None = None  # as it was found, if avrdude can reach it
        self._lacks_pages = False

    @abstractmethod
    def write_program(self, program: bytes) -> None: ...

    @contextmanager
    def opened_eeprom(self) -> Iterator[bytes]:
        """Gives the EEPROM as it was found. Meanwhile, it may be replaced."""
        assert self.eeprom is not None
        yield self.eeprom

    def replace_eeprom(self, found: bytes, wanted: bytes) -> None:
        """avrdude verifies each stage before it begins the next."""
        operations = []
        for number, (before, after) in enumerate(pairwise(stages(found, wanted))):
            stage = to_hex(changes(before, after, EEPROM_PAGE_BYTES))
            operations.append(f"eeprom:w:{self._avrdude.file(f'stage-{number}.hex', stage)}:i")
        operations.append(f"eeprom:v:{self._avrdude.file('wanted.bin', wanted)}:r")
        if not self._avrdude.write(*operations):
            raise FlashingError(
                "the saved data was not written whole, but nothing is lost.", RUN_IT_AGAIN
            )

    def check_program(self) -> None:
        """Fails if the toy cannot run, for want of pages that another transfer took."""
        if self._lacks_pages:
            raise FlashingError(
                "the toy cannot run yet: a transfer that was cut short has part of its program.",
                "Run that transfer again where it began, or run make flash. The saved data stays.",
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
