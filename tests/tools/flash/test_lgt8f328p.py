#!/usr/bin/python3 -B
"""An LGT8F328P is refused before any write, and no ATmega328P is taken for one."""

import random

from arduino import ATMEGABOOT, OPTIBOOT, Arduino
from desk import Desk, main
from lgt8f328p import BOOTLOADER_START, EEPROM_PAGES_START, MARKS, Lgt8f328p
from target import FLASH_BYTES

SPM = bytes.fromhex("e895")


class Lgt(Desk):
    def test_it_is_named_and_left_alone(self) -> None:
        self.device = chip = Lgt8f328p(self.flash_of(MARKS, BOOTLOADER_START))
        self.file.write_bytes(self.saved_game())
        self.make_fails("flash BOARD=tm1638", saying="is an LGT8F328P")
        self.make_fails("restore BOARD=nano BAUD=57600", saying="is an LGT8F328P")
        self.assertEqual(chip.writes, 0)

    def test_so_is_one_with_another_bootloader_and_a_full_eeprom(self) -> None:
        self.device = chip = Lgt8f328p(bytearray(random.Random(1).randbytes(FLASH_BYTES)))
        chip.flash[EEPROM_PAGES_START + 2 : EEPROM_PAGES_START + 4] = SPM  # by chance
        self.make_fails("flash BOARD=uno BAUD=57600", saying="is an LGT8F328P")
        self.assertEqual(chip.writes, 0)

    def test_an_atmega_is_flashed_even_if_its_old_program_has_those_marks(self) -> None:
        old_program = self.flash_of(MARKS, BOOTLOADER_START)
        old_program[:2] = endless_loop = b"\xff\xcf"
        for bootloader, baud in ((OPTIBOOT, 115200), (ATMEGABOOT, 57600)):
            arduino = Arduino(self, bootloader, str(self.hex_file(old_program)))
            program = endless_loop * 64
            self.make(f"flash BOARD=nano BAUD={baud} FILE={self.hex_file(program)}")
            self.assertEqual(arduino.flash()[: len(program)], program)


if __name__ == "__main__":
    main(Lgt)
