"""Opening FILE as a program or as saved data, and naming any other kind of file."""

import os
import re
from pathlib import Path

from .copies import is_kept_copy
from .failure import FlashingError
from .intel_hex import BadHexError, Sections, from_hex
from .memories import EEPROM_BYTES, ERASED, is_erased
from .save_format import holds_saved_data
from .settings import Board

MOST_BYTES = 16 * 1024 * 1024
TEXT = re.compile(rb"[\t\r\n -~\x80-\xfd]+")  # in any encoding that extends ASCII
START_OF_RECORD = re.compile(rb"^[^!-~\n]*:[0-9A-Fa-f]{8}", re.MULTILINE)


class GivenFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        if not path.exists():
            raise self._error("does not exist.")
        if not (path.is_file() and os.access(path, os.R_OK)):
            raise self._error("is not a file that you can read.")
        if (size := path.stat().st_size) > MOST_BYTES:
            raise self._error(f"has {size} bytes, far more than any program or saved data.")
        self._content = path.read_bytes()
        self._is_text = bool(TEXT.fullmatch(self._content))
        self.is_hex = self._is_text and bool(START_OF_RECORD.search(self._content))

    def as_eeprom(self) -> bytes:
        """Takes the 1,024 bytes as they are, or a dump of them in Intel HEX."""
        if self.is_hex:
            plain, section = self._sections()  # a dump may start at address 0, as a program does
            if len(plain) > EEPROM_BYTES or (plain and section):
                raise self._error(
                    "is a program, not saved data. A program goes in with make flash."
                )
            return (plain or section).ljust(EEPROM_BYTES, ERASED)
        if not self._is_raw_eeprom():
            kind = self._kind() or f"it has {len(self._content)} bytes, not {EEPROM_BYTES}"
            raise self._error(f"is not an EEPROM image: {kind}.")
        return self._content

    def as_program(self, board: Board) -> bytes:
        saved_data = "is saved data, not a program. Saved data goes in with make restore."
        if self._is_raw_eeprom():
            raise self._error(saved_data)
        if not self.is_hex:
            raise self._error(f"is not a program's HEX: {self._kind() or 'it is not Intel HEX'}.")
        program, eeprom = self._sections()
        if len(program) <= EEPROM_BYTES and (is_erased(program) or holds_saved_data(program)):
            raise self._error(saved_data)
        if eeprom:
            raise self._error(
                "has an EEPROM section, which would replace the saved data.",
                "Make a HEX without it: avr-objcopy -O ihex -j .text -j .data",
            )
        if len(program) > board.room_bytes:
            raise self._error(
                f"has {len(program)} bytes, and BOARD={board.name} has room for {board.room_bytes}."
            )
        return program

    def _error(self, fault: str, *advice: str) -> FlashingError:
        return FlashingError(f"FILE={self._path} {fault}", *advice)

    def _is_raw_eeprom(self) -> bool:
        has_the_size = len(self._content) == EEPROM_BYTES
        return has_the_size and (not self._is_text or is_kept_copy(self._path))

    def _sections(self) -> Sections:
        try:
            return from_hex(self._content)
        except BadHexError as error:
            raise self._error(f"is a HEX that cannot be used: {error}") from error

    def _kind(self) -> str | None:
        if not self._content:
            return "it is empty"
        if self._content.startswith(b"\x7fELF"):
            return "it is an ELF file"
        if self._content.startswith(b"PK\x03\x04"):
            return "it is a zip archive"
        return "it is text" if self._is_text else None
