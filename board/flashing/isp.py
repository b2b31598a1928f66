"""A chip reached through a programmer, on its ISP pins."""

from .avrdude import ATMEGA328P, ATMEGA328PB, Avrdude
from .chip import Chip
from .failure import FlashingError
from .settings import Settings

LOW_FUSE = 0xC2  # the internal 8 MHz, undivided; the brown-out detector times the start
HIGH_FUSE = 0xD1  # ISP stays on, and an erase spares the EEPROM
# Brown-out at 2.7 V. An ATmega328PB has one bit more, for a clock failure detector: 0 is off.
EXTENDED_FUSES = {ATMEGA328P: 0xFD, ATMEGA328PB: 0xF5}

CRYSTAL_BIT = 0x08  # CKSEL3, in the low fuse: set for every fast crystal
BOOTRST_BIT = 0x01  # in the high fuse: clear if the chip starts in a bootloader
ISP_BITS = 0xE0  # RSTDISBL, DWEN and SPIEN, in the high fuse: ISP works with one setting only


class IspChip(Chip):
    def __init__(self, settings: Settings, avrdude: Avrdude) -> None:
        super().__init__(avrdude)
        print(f"Reading the chip through {settings.programmer}")
        low_file, high_file = avrdude.file("low"), avrdude.file("high")
        if not self._read_eeprom(f"lfuse:r:{low_file}:h", f"hfuse:r:{high_file}:h"):
            raise avrdude.reading_error("Check the cable, and that the programmer supplies 5 V.")
        low, high = int(low_file.read_text(), 16), int(high_file.read_text(), 16)
        if high & ISP_BITS != HIGH_FUSE & ISP_BITS:
            raise FlashingError(
                f"the high fuse cannot be {high:#x}: a bootloader has answered, "
                "or a wire is loose.",
                "Nothing was changed. For an Uno or Nano, give BOARD and leave PROGRAMMER out.",
            )
        if settings.action == "flash" and (low & CRYSTAL_BIT or not high & BOOTRST_BIT):
            raise FlashingError(
                f"this chip is set for a crystal or a bootloader (fuses {low:#x} and {high:#x}).",
                "Nothing was changed. For an Uno or Nano, give BOARD and its USB port as PORT.",
                "To make it a Kazu board's chip all the same, see docs/flashing.md.",
            )

    def write_program(self, program: bytes) -> None:
        # A run of their own: avrdude erases before all else, and EESAVE must be set by then.
        fuses = {"hfuse": HIGH_FUSE, "efuse": EXTENDED_FUSES[self._avrdude.part], "lfuse": LOW_FUSE}
        if not self._avrdude.write(*(f"{fuse}:w:0x{byte:02X}:m" for fuse, byte in fuses.items())):
            raise FlashingError(
                "could not set the fuses. The program and the saved data are as they were."
            )
        self._write_flash(program)
