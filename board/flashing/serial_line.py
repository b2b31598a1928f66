"""An Arduino's serial port, and the little of its bootloader's STK500 protocol that a loan needs.

avrdude will not do for this: version 6 leaves out a write that only erases the flash's last pages.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from serial import Serial

from .failure import RUN_IT_AGAIN, FlashingError
from .memories import FLASH_PAGE_BYTES

GET_SYNC, LOAD_ADDRESS, WRITE_PAGE, READ_PAGE = b"0", b"U", b"d", b"t"
GET_PARAMETER, HARDWARE_VERSION = b"A", b"\x80"
END, IN_SYNC, OK = b" ", b"\x14", b"\x10"
FLASH_PAGE = bytes([0, FLASH_PAGE_BYTES]) + b"F"
# Optiboot starts the program at the first request that makes no sense, and ATmegaBOOT at the fifth.
NONSENSE = bytes(6)

RESET_SECONDS = 0.25
# Optiboot blinks after a reset, and meanwhile the chip can hold only one greeting.
GREETING_SECONDS = 0.3
GREETINGS = 30
START_SECONDS = 0.2
REPLY_SECONDS = 10


class LostError(FlashingError):
    def __init__(self) -> None:
        super().__init__("the Arduino stopped answering, but nothing is lost.", RUN_IT_AGAIN)


class Line:
    def __init__(self, port: Serial) -> None:
        self._port = port
        self.baud: int = port.baudrate

    def exchange(self, request: bytes, reply_bytes: int) -> bytes:
        self._send(request)
        if len(reply := self._receive(reply_bytes, REPLY_SECONDS)) < reply_bytes:
            raise LostError
        return reply

    def start_bootloader(self) -> None:
        for is_set in (False, True):  # the board restarts as DTR is set, or with some adapters RTS
            with suppress(OSError):  # a port without them may have restarted it by being opened
                self._port.dtr = self._port.rts = is_set
            self._pause(RESET_SECONDS)
        self._receive(FLASH_PAGE_BYTES, seconds=0)  # drops what the program had sent
        for _ in range(GREETINGS):
            self._send(GET_SYNC + END)
            if self._receive(2, GREETING_SECONDS) == IN_SYNC + OK:
                break
        else:
            raise LostError
        # Replies to other greetings may yet come, so one of another length marks their end.
        reply = self.exchange(GET_PARAMETER + HARDWARE_VERSION + END, 2)
        while reply == IN_SYNC + OK:
            reply = self.exchange(b"", 2)
        self.exchange(b"", 1)

    def start_program(self) -> None:
        self._send(NONSENSE)
        self._pause(START_SECONDS)

    def read_page(self, page: int) -> bytes:
        self._go_to(page)
        return self._ask(READ_PAGE + FLASH_PAGE, FLASH_PAGE_BYTES)

    def write_page(self, page: int, content: bytes) -> None:
        self._go_to(page)
        self._ask(WRITE_PAGE + FLASH_PAGE + content)

    def _go_to(self, page: int) -> None:
        self._ask(LOAD_ADDRESS + (page * FLASH_PAGE_BYTES // 2).to_bytes(2, "little"))

    def _ask(self, request: bytes, result_bytes: int = 0) -> bytes:
        reply = self.exchange(request + END, result_bytes + 2)
        if reply[:1] + reply[-1:] != IN_SYNC + OK:
            raise LostError
        return reply[1:-1]

    def _send(self, request: bytes) -> None:
        try:
            self._port.write(request)
        except OSError as error:
            raise LostError from error

    def _receive(self, count: int, seconds: float) -> bytes:
        try:
            self._port.timeout = seconds
            return bytes(self._port.read(count))
        except OSError as error:
            raise LostError from error

    def _pause(self, seconds: float) -> None:
        time.sleep(seconds)


@contextmanager
def open_line(port: str, baud: int) -> Iterator[Line]:
    with Serial(port, baud, write_timeout=REPLY_SECONDS) as opened:
        yield Line(opened)
