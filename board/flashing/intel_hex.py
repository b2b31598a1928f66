"""Intel HEX, with the checks that the intelhex library and avrdude 6 leave out."""

import re
from io import StringIO
from typing import NamedTuple

from intelhex import AddressOverlapError, HexReaderError, IntelHex, RecordChecksumError

from .memories import EEPROM_BYTES, FLASH_BYTES

FLASH = range(FLASH_BYTES)
EEPROM_SECTION = range(0x810000, 0x810000 + EEPROM_BYTES)  # where avr-gcc's tools put the EEPROM
END_RECORD = re.compile(":00....01..")
FAULTS = {
    AddressOverlapError: "gives an address a second value",
    RecordChecksumError: "has a wrong checksum",
}


class BadHexError(Exception):
    pass


class Sections(NamedTuple):
    """Each runs from its memory's start to the last byte given, with any gaps erased."""

    flash: bytes
    eeprom: bytes


def _load(lines: list[str]) -> IntelHex:
    try:
        records = IntelHex(StringIO("\n".join(lines)))
    except HexReaderError as error:
        fault = FAULTS.get(type(error), "is not a whole record")
        raise BadHexError(f"line {error.line} {fault}.") from error
    has_ended = False
    for number, line in enumerate(lines, start=1):
        if line and has_ended:
            raise BadHexError(f"line {number} comes after the end-of-file record.")
        has_ended |= bool(END_RECORD.fullmatch(line))
    if not has_ended:
        raise BadHexError("it is cut short, with no end-of-file record.")
    return records


def _section(records: IntelHex, span: range) -> bytes:
    used = [address for address in records.addresses() if address in span]
    return bytes(records.tobinarray(start=span.start, end=max(used))) if used else b""


def from_hex(content: bytes) -> Sections:
    text = StringIO(content.decode("utf-8-sig", errors="replace"), newline=None)
    records = _load([line.strip() for line in text])
    if not records.addresses():
        raise BadHexError("it holds no data.")
    for address in records.addresses():
        if address not in FLASH and address not in EEPROM_SECTION:
            raise BadHexError(f"it has the address 0x{address:X}, which an ATmega328P lacks.")
    return Sections(_section(records, FLASH), _section(records, EEPROM_SECTION))


def to_hex(pieces: dict[int, bytes]) -> bytes:
    """Takes each piece by its address."""
    records, text = IntelHex(), StringIO()
    for address, piece in pieces.items():
        records.frombytes(piece, offset=address)
    records.write_hex_file(text)
    return text.getvalue().encode()
