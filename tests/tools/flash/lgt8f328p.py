"""An LGT8F328P "Nano", whose bootloader answers as the source in dbuezas/lgt8fx says."""

import random

from stk500v1 import IN_SYNC, OK, Stk500v1
from target import EEPROM_BYTES, SIGNATURE

BOOTLOADER_START = 0x7400
EEPROM_PAGES_START = 0x7800  # the flash in which it keeps its EEPROM
MARKS = "tests/tools/flash/lgt-marks.hex"
MOVED_VECTORS = (*range(4), *range(24, 28))


class Lgt8f328p(Stk500v1):
    def __init__(self, flash: bytearray) -> None:
        super().__init__()
        self.flash = flash
        self.writes = 0
        self._address = 0
        self._noise = random.Random(1)

    def reset(self) -> int:
        return 57600

    def reply(self, request: bytes) -> bytes:
        return IN_SYNC + self._result(request[:1], request[1:-1]) + OK

    def _result(self, command: bytes, arguments: bytes) -> bytes:
        if command == b"A":
            return bytes([{0x81: 5, 0x82: 0}.get(arguments[0], 3)])  # its version
        if command == b"t":
            span = range(self._address, self._address + int.from_bytes(arguments[:2]))
            return bytes(self._read(arguments[2:], address) for address in span)
        if command == b"U":
            self._address = 2 * int.from_bytes(arguments, "little")
        self.writes += command == b"d"
        return {b"u": SIGNATURE, b"V": b"\0"}.get(command, b"")

    def _read(self, memory: bytes, address: int) -> int:
        if memory == b"E":
            return self.flash[EEPROM_PAGES_START + address % EEPROM_BYTES]
        # It gives these from RAM, which only a write of the first page sets.
        return self._noise.randrange(256) if address in MOVED_VECTORS else self.flash[address]
