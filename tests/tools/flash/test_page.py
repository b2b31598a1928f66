#!/usr/bin/python3 -B
"""docs/flashing.md is true: its fuses by avr-libc's names for them, and its commands as make's."""

import re
import subprocess

from arduino import OPTIBOOT, Arduino
from desk import AVRDUDE_VERSION, BUILD, LEAVE_A_GAME, ROOT, Desk, main
from stk500v1 import ArduinoIsp
from stk500v2 import Stk500v2
from target import FACTORY_FUSES, Target

PAGE = (ROOT / "docs/flashing.md").read_text("utf-8")
FUSE_ROW = r"^\| (low|high|extended) `(0x..)` \| ([\d-]+) \| ([A-Z8]+) \| `([01]+)` \| `([01]+)` \|"

# The programmed bits. RSTDISBL, DWEN, WDTON, BOOTRST, CKDIV8 and CKOUT are not among them.
WANTED = {
    "low": "FUSE_CKSEL3 & FUSE_CKSEL2 & FUSE_CKSEL0 & FUSE_SUT1 & FUSE_SUT0",
    "high": "FUSE_SPIEN & FUSE_EESAVE & FUSE_BOOTSZ1 & FUSE_BOOTSZ0",
    "extended": "FUSE_BODLEVEL1",
}
DEFAULTS = {"low": "LFUSE_DEFAULT", "high": "HFUSE_DEFAULT", "extended": "EFUSE_DEFAULT"}


def plain_lines(heading: str) -> list[str]:
    """The commands under this comment, up to a blank line or the end of the block."""
    return PAGE.split(f"# {heading}\n")[1].split("\n\n")[0].split("\n```")[0].splitlines()


class Page(Desk):
    def assert_in_avr_libc(self, claims: list[str]) -> None:
        source = "".join(f'_Static_assert({claim}, "{claim}");\n' for claim in claims)
        command = ["avr-gcc", "-mmcu=atmega328p", "-includeavr/io.h", "-fsyntax-only", "-xc", "-"]
        result = subprocess.run(command, input=source, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_the_fuses_on_the_chip_are_the_wanted_ones_and_the_pages(self) -> None:
        self.device = Stk500v2(chip := Target())
        self.make("flash PORT=")
        claims = [f"({bits}) == {chip.fuses[fuse]}" for fuse, bits in WANTED.items()]
        claims += [f"{name} == {FACTORY_FUSES[fuse]}" for fuse, name in DEFAULTS.items()]
        unlisted = {fuse: chip.fuses[fuse] ^ FACTORY_FUSES[fuse] for fuse in WANTED}
        rows = re.findall(FUSE_ROW, PAGE, re.MULTILINE)
        for fuse, byte, bits, name, ours, factory in rows:
            highest, lowest = int(bits[0]), int(bits[-1])
            field = slice(7 - highest, 8 - lowest)
            self.assertEqual(int(byte, 16), chip.fuses[fuse])
            self.assertEqual(ours, f"{chip.fuses[fuse]:08b}"[field], name)
            self.assertEqual(factory, f"{FACTORY_FUSES[fuse]:08b}"[field], name)
            for bit in range(lowest, highest + 1):
                macro = f"FUSE_{name}{bit - lowest if highest > lowest else ''}"
                claims.append(f"{macro} == {0xFF ^ 1 << bit}")
                unlisted[fuse] &= ~(1 << bit)
        self.assertEqual(set(unlisted.values()), {0})
        self.assert_in_avr_libc(claims)

    def calls_as_typed(self) -> list[str]:
        """As one would type them in the folder of the HEX, on Windows."""
        calls = "\n".join(f"avrdude {call}" for call in self.calls())
        calls = re.sub(r"flash:w:\S*", "flash:w:kazu.hex:i", calls).replace(self.port, "COM3")
        return re.sub(r"(eeprom:.):[^:]*", r"\1:kazu-eeprom.bin", calls).splitlines()

    def test_the_lines_for_the_board_are_makes(self) -> None:
        self.device = Stk500v2(Target())
        self.make("flash PORT=")
        self.assertEqual(self.calls_as_typed()[1:], plain_lines("The Kazu board, with a USBasp"))

    def test_the_line_for_a_backup_is_makes(self) -> None:
        self.device = Stk500v2(Target())
        self.make("backup PORT=")
        (backup,) = self.calls_as_typed()
        self.assertEqual([backup.split(" -U lfuse")[0]], plain_lines("Backup"))

    def test_the_line_for_a_restore_restores(self) -> None:
        self.device = Stk500v2(chip := Target())
        (self.folder / "kazu-eeprom.bin").write_bytes(game := self.saved_game())
        (line,) = plain_lines("Restore")
        self.shell("sh", "-c", line.replace("avrdude", "$AVRDUDE"), cwd=self.folder)
        self.assertEqual(chip.eeprom, game)

    def test_the_options_for_arduinoisp_are_makes(self) -> None:
        self.device = ArduinoIsp(Target())
        self.assertNotIn("warning", self.make("backup PROGRAMMER=stk500v1"))
        if AVRDUDE_VERSION > 6.3:
            self.assertIn(f"`{self.calls_as_typed()[0].split(' -U')[0]}`", PAGE)

    def test_the_line_for_an_arduino_flashes_it(self) -> None:
        arduino = Arduino(self, OPTIBOOT)
        (line,) = plain_lines("A Nano")
        status, output = self.shell("sh", "-c", line.replace("avrdude", "$AVRDUDE"), cwd=BUILD)
        self.assertEqual(status, 0, output)
        arduino.play(*LEAVE_A_GAME)


if __name__ == "__main__":
    main(Page)
