"""An Uno or Nano in simavr, with a real bootloader, by way of arduino.c."""

import subprocess
from dataclasses import dataclass

from desk import BUILD, Desk
from stk500v1 import Stk500v1
from target import EEPROM_BYTES, FLASH_BYTES, erased

BOOT_MS = 500
NO_REPLY_MS = 100


@dataclass(frozen=True)
class Bootloader:
    image: str
    start: int
    reset_vector: int | None = None  # if it is not the start


OPTIBOOT = Bootloader("tests/tools/flash/optiboot.hex", 0x7E00)
# A newer Nano has the Uno's bootloader, but starts lower, and runs through erased flash to it.
NEW_NANO = Bootloader(OPTIBOOT.image, OPTIBOOT.start, reset_vector=0x7800)
OPTIBOOT_OF_A_328PB = Bootloader("tests/tools/flash/optiboot-328pb.hex", 0x7E00)
ATMEGABOOT = Bootloader("tests/tools/flash/atmegaboot.hex", 0x7800)
ATMEGABOOT_OF_A_328 = Bootloader("tests/tools/flash/atmegaboot-328.hex", 0x7800)


class Arduino(Stk500v1):
    def __init__(
        self,
        desk: Desk,
        bootloader: Bootloader,
        program: str = "",
        eeprom: bytes = b"",
        board: str = "uno",
    ) -> None:
        """Plugs it in at the desk, with this HEX already flashed, if any."""
        super().__init__()
        flash = desk.flash_of(bootloader.image, bootloader.start)
        if program:
            flash[: bootloader.start] = desk.flash_of(program)[: bootloader.start]
        memory = desk.folder / "arduino.bin"
        memory.write_bytes(eeprom or erased(EEPROM_BYTES))
        rig = BUILD / "tests/tools/flash/arduino"
        reset_vector = bootloader.reset_vector or bootloader.start
        command = [str(rig), board, str(desk.hex_file(flash)), str(reset_vector), str(memory)]
        self._process = desk.enterContext(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        )
        self.now_ms()  # by when it has read its files, which the desk may then write over
        desk.device = self

    def ask(self, line: str) -> str:
        assert self._process.stdin and self._process.stdout
        print(line, file=self._process.stdin, flush=True)
        return self._process.stdout.readline().strip()

    def reset(self) -> int:
        self.ask("reset")
        self.play(f"wait {BOOT_MS}")
        return int(self.ask("baud"))

    def reply(self, request: bytes) -> bytes:
        return bytes.fromhex(self.ask(f"send {request.hex()}") + self.ask(f"listen {NO_REPLY_MS}"))

    def play(self, *script: str) -> None:
        for line in script:
            assert (outcome := self.ask(line)) == "ok", f"{line}: {outcome}"

    def now_ms(self) -> float:
        return float(self.ask("now"))

    def flash(self) -> bytes:
        return bytes.fromhex(self.ask("memories"))[:FLASH_BYTES]

    def eeprom(self) -> bytes:
        return bytes.fromhex(self.ask("memories"))[FLASH_BYTES:]

    def watchdog_resets(self) -> int:
        return int(self.ask("resets"))
