"""What the flashing tests share: a folder, a pseudo-terminal with a model on it, and make."""

import os
import re
import select
import signal
import subprocess
import sys
import tempfile
import termios
import textwrap
import tty
import unittest
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from target import FLASH_BYTES, erased

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
sys.path.append(str(ROOT / "board"))  # for the tests that run the flasher in their own process
BUILD_NAME = os.environ.get("BUILD", "build")
BUILD = ROOT / BUILD_NAME
HIT_ONLY = "tests/tools/flash/hit-only"  # a build folder within BUILD
BAUDS = {getattr(termios, f"B{baud}"): baud for baud in (9600, 19200, 57600, 115200)}

# A game of HIt is left after one call; it can be taken up only where the saved data arrived.
LEAVE_A_GAME = ["expect 1 HIt", "press 1 123 OK", "expect 123 H?b?", "press MENU", "wait 500"]
FIND_THE_GAME = ["expect 1 HIt", "press 1", "expect 1 GO On", "press 1", "expect 123 H?b?"]


USAGE = subprocess.run(["avrdude", "-?"], capture_output=True, text=True)
AVRDUDE_VERSION = float(re.findall(r"version (\d+\.\d)", USAGE.stdout + USAGE.stderr)[0])


class Device(Protocol):
    def request_bytes(self, pending: bytes) -> int:
        """The length of the request that begins so, or more than is there if it cannot tell."""

    def answer(self, request: bytes, baud: int) -> bytes: ...


class Desk(unittest.TestCase):
    device: Device | None = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "my toy's: data.bin"
        self._master, self._slave = os.openpty()
        self.addCleanup(os.close, self._master)
        self.addCleanup(os.close, self._slave)
        tty.setraw(self._slave)
        self.port = os.ttyname(self._slave)
        (self.folder / "calls").touch()
        self.environment = {  # and nothing else, such as the user's own PORT
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "AVRDUDE": str(HERE / "avrdude"),
            "PTY": self.port,
            "CALLS": str(self.folder / "calls"),
        }

    def shell(self, *command: str, cwd: Path = ROOT) -> tuple[int, str]:
        """Runs the command while the device answers on the port. Gives its status and output."""
        with (self.folder / "output").open("w+", encoding="utf-8") as output:
            process = subprocess.Popen(
                command,
                cwd=cwd,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
            try:
                self._serve(process)
            finally:
                with suppress(ProcessLookupError):  # avrdude too: left behind, it spins for ever
                    os.killpg(process.pid, signal.SIGKILL)
            output.seek(0)
            return process.wait(), output.read()

    def _serve(self, process: subprocess.Popen[bytes]) -> None:
        pending = b""
        while process.poll() is None:
            if select.select([self._master], [], [], 0.02)[0]:
                pending += os.read(self._master, 4096)
            while pending:
                assert self.device, "something was sent, and nothing is plugged in"
                if (size := self.device.request_bytes(pending)) > len(pending):
                    break
                baud = BAUDS[termios.tcgetattr(self._slave)[5]]
                os.write(self._master, self.device.answer(pending[:size], baud))
                pending = pending[size:]

    def _make(self, words: tuple[str, ...]) -> tuple[int, str]:
        arguments = " ".join(words).split()
        file = [f"FILE={self.file}"] if {"backup", "restore"} & set(arguments) else []
        return self.shell("make", f"BUILD={BUILD_NAME}", f"PORT={self.port}", *file, *arguments)

    def make(self, *words: str) -> str:
        """Runs make with this desk's PORT and FILE for saved data, unless the words name others."""
        status, output = self._make(words)
        self.assertEqual(status, 0, output)
        return output

    def make_fails(self, *words: str, saying: str) -> str:
        status, output = self._make(words)
        self.assertNotEqual(status, 0, output)
        self.assertRegex(output, f"make [a-z]+: .*{saying}")
        return output

    def calls(self) -> list[str]:
        return (self.folder / "calls").read_text().splitlines()

    def copies(self) -> list[bytes]:
        return [copy.read_bytes() for copy in self.folder.glob(".local/state/kazu/copies/*")]

    def simulate(self, eeprom: Path, script: list[str], *options: str) -> None:
        command = [str(BUILD / "kazu-sim"), "--eeprom", str(eeprom), "--script", "-", *options]
        result = subprocess.run(command, input="\n".join(script), capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def saved_game(self) -> bytes:
        self.simulate(self.folder / "played.bin", LEAVE_A_GAME)
        return (self.folder / "played.bin").read_bytes()

    def hex_file(self, content: bytes | bytearray, start: int = 0) -> Path:
        raw, image = self.folder / "content.bin", self.folder / "content.hex"
        raw.write_bytes(content)
        move = f"--change-addresses={start}"
        subprocess.run(["objcopy", "-I", "binary", "-O", "ihex", move, raw, image], check=True)
        return image

    def avrdude_with(self, line: str) -> str:
        """The setting for an avrdude that runs this line of bash first."""
        script = self.folder / "avrdude"
        script.write_text(f'#!/bin/bash\n{line}\nexec {HERE}/avrdude "$@"\n')
        script.chmod(0o755)
        return f"AVRDUDE={script}"

    def python_with(self, lines: str) -> str:
        """The setting for a Python that runs these lines before the flasher."""
        script = self.folder / "python"
        script.write_text(
            f"#!{sys.executable} -B\nimport runpy, sys\n"
            "if '-m' in sys.argv:\n"
            "    del sys.argv[: sys.argv.index('-m') + 1]\n"
            f"{textwrap.indent(lines, '    ')}\n"
            "    runpy.run_module(sys.argv[0], run_name='__main__')\n"
        )
        script.chmod(0o755)
        return f"PYTHON={script}"

    def avrdude_claiming(self, version: str) -> str:
        return self.avrdude_with(f"[[ $1 == '-?' ]] && exec echo avrdude version {version}")

    def flash_of(self, image: str, start: int = 0) -> bytearray:
        """The whole flash of a chip that holds this HEX, which begins at `start`."""
        raw = self.folder / "image.bin"
        subprocess.run(["objcopy", "-I", "ihex", "-O", "binary", BUILD / image, raw], check=True)
        used = raw.read_bytes()
        return erased(start) + used + erased(FLASH_BYTES - start - len(used))


def _run(case: type[Desk], name: str) -> str:
    result = unittest.TestResult()
    case(name).run(result)
    trouble = "".join(text for _, text in result.errors + result.failures)
    skip = "".join(f" # SKIP {reason}" for _, reason in result.skipped)
    return f"{'not ok' if trouble else 'ok'} - {name}{skip}\n{textwrap.indent(trouble, '# ')}"


def main(case: type[Desk]) -> None:
    """Prints TAP. Tests run side by side, since avrdude spends most of its time in pauses."""
    names = sys.argv[1:] or unittest.TestLoader().getTestCaseNames(case)
    with ProcessPoolExecutor(max_workers=3) as pool:
        reports = "".join(pool.map(partial(_run, case), names))
    print(f"{reports}1..{len(names)}")
    sys.exit("not ok" in reports)
