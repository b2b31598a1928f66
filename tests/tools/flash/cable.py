"""make backup and restore in the test's own process and the chip's own time, through a cable that
can be pulled. What avrdude would read through optiboot is handed over directly."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import cast
from unittest.mock import patch

from arduino import Arduino
from desk import BUILD
from flashing.actions import ACTIONS
from flashing.avrdude import Avrdude
from flashing.failure import FlashingError
from flashing.settings import Board, Settings
from target import EEPROM_BYTES

MOST_LISTENING_MS = 1000


@dataclass
class Pull:
    """The cable comes out in the request that begins so and follows `passes` others like it."""

    start: bytes
    passes: int
    bytes_sent: int
    after_ms: float = 0
    error: type[BaseException] = OSError  # or KeyboardInterrupt, which leaves it in


class Cable:
    """Stands in for pyserial's port."""

    baudrate = 115200
    rts = False
    timeout = 0.0

    def __init__(self, arduino: Arduino, pull: Pull | None) -> None:
        self._arduino, self._pull = arduino, pull
        self._received = b""

    def _set_dtr(self, is_set: bool) -> None:
        if is_set:
            self._arduino.ask("reset")

    dtr = property(fset=_set_dtr)

    def _pass(self, line: str) -> None:
        self._received += bytes.fromhex(self._arduino.ask(line))

    def write(self, request: bytes) -> None:
        if (pull := self._pull) and request.startswith(pull.start):
            pull.passes -= 1
            if pull.passes == -1:
                self._pass(f"send {request[: pull.bytes_sent].hex()}")
                self._arduino.ask(f"wait {pull.after_ms:.2f}")
                raise pull.error
        self._pass(f"send {request.hex()}")

    def read(self, count: int) -> bytes:
        while len(self._received) < count and self.timeout:
            had = len(self._received)
            self._pass(f"listen {min(1000 * self.timeout, MOST_LISTENING_MS)}")
            if len(self._received) == had:
                break
        reply, self._received = self._received[:count], self._received[count:]
        return reply

    def sleep(self, seconds: float) -> None:
        self._pass(f"listen {1000 * seconds}")


@dataclass
class ReadingAvrdude:
    arduino: Arduino
    folder: Path

    def file(self, name: str) -> Path:
        return self.folder / name

    def read(self, *operations: str) -> bool:
        flash = self.arduino.flash()
        self.file("present.bin").write_bytes(flash)
        self.file("found.bin").write_bytes(flash[:EEPROM_BYTES])
        return True


@dataclass
class Computer:
    folder: Path
    images: list[Path]

    def copies(self) -> list[bytes]:
        return [copy.read_bytes() for copy in self.folder.glob("kazu/copies/*")]

    def run(self, action: str, file: Path, arduino: Arduino, pull: Pull | None = None) -> str:
        """Gives all that it says, which ends with "failed" if it does."""
        board = Board("nano", 30720, ["115200"])
        courier = BUILD / "flashing/courier.hex"
        settings = Settings(action, board, [], file, courier, self.images, "", "arduino", "", "")
        cable = Cable(arduino, pull)

        @contextmanager
        def open_cable(*_: object, **__: object) -> Iterator[Cable]:
            cable.dtr = True  # as opening a port does
            yield cable

        self.folder.mkdir(exist_ok=True)
        with (
            patch("flashing.serial_line.Serial", open_cable),
            patch("flashing.serial_line.time", cable),
            patch.dict(os.environ, XDG_STATE_HOME=str(self.folder)),
            redirect_stdout(io.StringIO()) as said,
        ):
            try:
                ACTIONS[action](settings, cast(Avrdude, ReadingAvrdude(arduino, self.folder)))
            except (FlashingError, KeyboardInterrupt) as error:
                print(error, "failed", end="")
        return said.getvalue()
