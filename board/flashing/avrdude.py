"""Running avrdude, and all that differs between its versions."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from .failure import FlashingError
from .settings import Settings

ISP_PERIOD_US = "8"  # 125 kHz: a new chip needs under 250
ARDUINO_ISP_BAUD = "19200"
READING_LIMIT_SECONDS = 120
BYTEWISE_PART = Path(__file__).parent.parent / "flash.conf"

# Every name by which avrdude reaches the ArduinoISP sketch, whose own ISP clock is slow enough.
STK500V1_NAMES = ("stk500", "stk500v1", "avrisp", "arduino_as_isp")

ATMEGA328P, ATMEGA328PB = "m328p", "m328pb"  # avrdude's names for them
PARTS = {"1E950F": ATMEGA328P, "1E9516": ATMEGA328PB}
OTHER_CHIPS = {"1E9514": "an ATmega328", "1E9406": "an ATmega168", "1E940B": "an ATmega168"}


class Avrdude:
    """It is never given an input: at a terminal, version 6 may stop to offer to mend the fuses."""

    def __init__(self, settings: Settings, scratch: Path) -> None:
        """Fails unless this avrdude will do. Its files go in the folder `scratch`."""
        self._settings = settings
        self._programmer = settings.programmer
        self._scratch = scratch
        self.part = ATMEGA328P
        self.baud = settings.baud
        self.log = ""  # all that it said while reading
        self._version = self._ask_version()
        self._description = self._describe_programmer()

    def needs_port(self) -> bool:
        """Left to itself, avrdude would try the computer's first serial or parallel port."""
        return (
            self._settings.uses_bootloader
            or self._programmer in STK500V1_NAMES
            or bool(re.search("connection_type += (serial|parallel|spi)", self._description))
        )

    def file(self, name: str, content: bytes = b"") -> Path:
        """A scratch file, for avrdude to read or to fill."""
        path = self._scratch / name
        path.write_bytes(content)
        return path

    def read(self, *operations: str) -> bool:
        """Says whether these -U operations succeeded. The first reading also settles the part."""
        options = _options_for(operations)
        if self._programmer == "arduino" and self._version >= (7, 0):
            options += ["-x", "attempts=2"]  # to give up soon on a silent bootloader
        return self._quietly(options) or (self._adopt_other_part() and self._quietly(options))

    def write(self, *operations: str, options: tuple[str, ...] = ()) -> bool:
        """Says whether these -U operations succeeded. The user sees the command and its work."""
        command = [self._settings.avrdude, *self._link(), *options, *_options_for(operations)]
        print(*command)
        return subprocess.run(command, stdin=subprocess.DEVNULL).returncode == 0

    def reading_error(self, advice: str) -> FlashingError:
        """Where avrdude's words show a fault of the port, that is named too."""
        if "find programmer id" in self.log:
            return self._unknown_programmer()
        if "set com-state" in self.log:
            advice = (
                "The port would not open. With a CH340, Windows's driver 3.8 can cause that, "
                "and 3.5.2019.1 works."
            )
        elif (
            self._settings.uses_bootloader
            and re.search("TIOCM[GS]ET", self.log)
            and "device signature" not in self.log.lower()
        ):
            advice += (
                "\nThe port refuses DTR, by which an Arduino is restarted: "
                "it may be the wrong port."
            )
        print(self.log, end="", file=sys.stderr)
        return FlashingError("could not read the chip, so nothing was changed.", advice)

    def _quietly(self, options: list[str]) -> bool:
        """Nothing shows meanwhile, so a port that hangs must not do so for ever."""
        try:
            result = self._run(*self._link(), *options, limit_seconds=READING_LIMIT_SECONDS)
        except subprocess.TimeoutExpired as error:
            raise FlashingError(
                f"PORT={self._port()} still hung after {READING_LIMIT_SECONDS} seconds, "
                "and nothing was changed.",
                "Check that it is the right port, and plug the cable in again.",
            ) from error
        self.log += result.stdout + result.stderr
        return result.returncode == 0

    def _run(
        self, *options: str, limit_seconds: float | None = None
    ) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self._settings.avrdude, *options],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            env=os.environ | {"LC_ALL": "C"},  # its words are read here
            timeout=limit_seconds,
        )

    def _ask_version(self) -> tuple[int, int]:
        program = self._settings.avrdude
        if not shutil.which(program):
            raise FlashingError(
                f"{program} is not installed. Install avrdude, or give its path as AVRDUDE=."
            )
        usage = self._run("-?")
        if not (found := re.search(r"version v?(\d+)\.(\d+)", usage.stdout + usage.stderr)):
            raise FlashingError(
                f"{program} does not say which version of avrdude it is, "
                "and they differ in what is safe."
            )
        version, name = (int(found[1]), int(found[2])), f"{found[1]}.{found[2]}"
        if version < (6, 3):
            raise FlashingError(
                f"avrdude {name} is too old: how it moves saved data is unchecked. "
                "Install 6.3 or later."
            )
        if self._programmer == "urclock" and version < (7, 1):
            raise FlashingError(
                f"PROGRAMMER=urclock needs avrdude 7.1 or later, and this is {name}."
            )
        return version

    def _describe_programmer(self) -> str:
        """The programmer's entry in avrdude's configuration. Older versions cannot show it."""
        if self._version < (7, 1):
            return ""
        entry = self._run("-c", f"{self._programmer}/A").stdout
        if not entry.strip():
            raise self._unknown_programmer()
        return entry

    def _unknown_programmer(self) -> FlashingError:
        return FlashingError(
            f"avrdude does not know PROGRAMMER={self._programmer}. "
            "For its list, run: avrdude -c '?'"
        )

    def _port(self) -> str:
        return self._settings.port or "usb"

    def _link(self) -> list[str]:
        """The options that reach the chip."""
        link = ["-c", self._programmer, "-P", self._port()]
        if self._programmer in STK500V1_NAMES and self._programmer != "stk500":
            link += ["-b", self.baud or ARDUINO_ISP_BAUD]
        else:  # stk500 may be a true STK500, with its own speed and clock
            link += ["-b", self.baud] if self.baud else []
            link += [] if self._settings.uses_bootloader else ["-B", ISP_PERIOD_US]
        if self._programmer in STK500V1_NAMES:
            return [*link, "-C", f"+{self._bytewise_part()}", "-p", f"{self.part}-bytewise"]
        return [*link, "-p", self.part]

    def _bytewise_part(self) -> str:
        description = BYTEWISE_PART.read_text()
        if self.part == ATMEGA328PB:
            return str(self.file("flash.conf", re.sub("328[pP]", "328pb", description).encode()))
        if self._version < (6, 4):
            return str(self.file("flash.conf", re.sub(".*page_size.*", "", description).encode()))
        return os.path.relpath(BYTEWISE_PART)

    def _adopt_other_part(self) -> bool:
        """After a failure: says whether an ATmega328PB answered, which is then the part.

        It runs the same program. Any other of Atmel's chips is refused by name.
        """
        # avrdude 8 prints "1E 95 16", and the others "0x1e9516".
        signatures = re.findall(
            "DEVICESIGNATURE=(?:0X)?(1E....)", self.log.replace(" ", "").upper()
        )
        if not signatures:
            return False
        signature = signatures[-1]
        if signature not in PARTS:
            raise FlashingError(
                f"this chip is {OTHER_CHIPS.get(signature, 'another AVR')} "
                f"(signature {signature}), and Kazu needs an ATmega328P or 328PB.",
                "Nothing was changed.",
            )
        if PARTS[signature] in (ATMEGA328P, self.part):
            return False
        if self._version < (6, 4):
            raise FlashingError("this chip is an ATmega328PB, which needs avrdude 6.4 or later.")
        print("The chip is an ATmega328PB, which serves as well")
        self.part, self.log = ATMEGA328PB, ""
        return True


def _options_for(operations: tuple[str, ...]) -> list[str]:
    return [word for operation in operations for word in ("-U", operation)]
