#!/usr/bin/python3 -B
"""make flash, backup and restore through a programmer."""

import random
import re
from unittest import skipIf
from unittest.mock import patch

from desk import AVRDUDE_VERSION, BUILD_NAME, FIND_THE_GAME, HIT_ONLY, LEAVE_A_GAME, Desk, main
from saves import NEW_TOY, as_read, changes_in_reading, stored_toy
from stk500v1 import ArduinoIsp
from stk500v2 import Stk500v2
from target import (
    EEPROM_BYTES,
    EEPROM_SECTION,
    FACTORY_FUSES,
    FLASH_BYTES,
    READ_EEPROM,
    SIGNATURE_OF_328PB,
    UNO_FUSES,
    WRITE_EEPROM_PAGE,
    WRITE_FLASH_PAGE,
    Target,
    erased,
)

STK500 = "PROGRAMMER=stk500v2"
DATA = random.Random(1).randbytes(EEPROM_BYTES)
# One slot that a toy saved, among noise that shows any byte out of place, and an erased end.
SLOT = bytes.fromhex("010000000000000001B411327CE62101")
OTHER_DATA = (SLOT + random.Random(2).randbytes(496)).ljust(EEPROM_BYTES, b"\xff")
OLD_AVRDUDE_MEETS_A_328PB = "echo avrdude version 6.3: Device signature = 0x1e9516; exit 1"


class Isp(Desk):
    def setUp(self) -> None:
        super().setUp()
        self.chip = Target(eeprom=bytearray(DATA))
        self.device = Stk500v2(self.chip)

    def test_a_new_chip_is_flashed_and_plays(self) -> None:
        self.device = Stk500v2(chip := Target())
        self.make("flash", STK500)
        self.assertEqual(chip.flash, self.flash_of("kazu.hex"))
        self.assertEqual(self.copies(), [])
        image = str(self.hex_file(chip.flash))
        self.simulate(self.folder / "new.bin", LEAVE_A_GAME, "--firmware", image)

    def test_only_the_chosen_games_are_flashed(self) -> None:
        self.make("flash GAMES=hit", STK500, f"BUILD={BUILD_NAME}/{HIT_ONLY}")
        image = str(self.hex_file(self.chip.flash))
        script = ["expect 1 HIt", "press DOWN", "expect 5 StAtS"]
        self.simulate(self.folder / "new.bin", script, "--firmware", image)

    def test_saved_data_survives_even_the_first_flash(self) -> None:
        self.chip.flash[:] = bytes(len(self.chip.flash))
        self.make("flash", STK500)
        self.assertEqual(self.chip.flash, self.flash_of("kazu.hex"))
        self.assertEqual(self.chip.eeprom, DATA)
        self.assertEqual(self.copies(), [DATA])

    def test_the_model_punishes_a_fast_clock_and_an_early_erase(self) -> None:
        avrdude = f"$AVRDUDE -p m328p -c stk500v2 -P {self.port} -e -U hfuse:w:0xD1:m"
        self.assertNotEqual(self.shell("sh", "-c", avrdude)[0], 0)
        self.assertEqual(self.shell("sh", "-c", f"{avrdude} -B 8")[0], 0)
        self.assertEqual(set(self.chip.eeprom), {0xFF})

    def test_a_flash_cut_short_loses_nothing_and_can_be_repeated(self) -> None:
        self.chip.loose_at = (WRITE_FLASH_PAGE, 0x1000)
        self.make_fails("flash", STK500, saying="not written whole")
        self.make("flash", STK500)
        self.assertEqual(self.chip.flash, self.flash_of("kazu.hex"))
        self.assertEqual(self.chip.eeprom, DATA)

    def test_nothing_is_erased_if_the_fuses_do_not_take(self) -> None:
        self.chip.fuses["lock"] = 0xFE
        self.make_fails("flash", STK500, saying="could not set the fuses")
        self.assertEqual(self.chip.erases, 0)

    def test_another_kind_of_chip_is_named_and_left_alone(self) -> None:
        for signature, name in (("1E9406", "an ATmega168"), ("1E930B", "another AVR")):
            self.chip.signature = bytes.fromhex(signature)
            self.make_fails("flash", STK500, saying=f"is {name} .signature {signature}")
        self.assertEqual((self.chip.fuses, self.chip.erases), (FACTORY_FUSES, 0))

    @skipIf(AVRDUDE_VERSION < 6.4, "this avrdude knows no ATmega328PB")
    def test_an_atmega328pb_is_flashed_restored_and_backed_up(self) -> None:
        program = random.Random(3).randbytes(2 * EEPROM_BYTES)
        for programmer in (STK500, "PROGRAMMER=stk500v1"):
            chip = Target(FACTORY_FUSES | {"extended": 0xF7}, signature=SIGNATURE_OF_328PB)
            self.device = Stk500v2(chip) if programmer == STK500 else ArduinoIsp(chip)
            self.make("flash", programmer, f"FILE={self.hex_file(program)}")
            self.assertEqual(chip.flash, program.ljust(FLASH_BYTES, b"\xff"))
            # Bit 3 of the last is this chip's own, and stays as it came.
            self.assertEqual(
                chip.fuses, {"low": 0xC2, "high": 0xD1, "extended": 0xF5, "lock": 0xFF}
            )
            self.file.write_bytes(OTHER_DATA)
            self.make("restore", programmer)
            self.assertEqual(chip.eeprom, OTHER_DATA)
        self.make("backup", programmer, "FILE=~/again.bin")
        self.assertEqual((self.folder / "again.bin").read_bytes(), OTHER_DATA)
        self.make_fails(
            "backup", STK500, self.avrdude_with(OLD_AVRDUDE_MEETS_A_328PB), saying="6.4"
        )

    def test_an_arduino_taken_for_a_kazu_board_is_left_alone(self) -> None:
        self.chip.crystal_hz = 16_000_000
        for fuses in (FACTORY_FUSES | {"low": 0xFF}, FACTORY_FUSES | {"high": 0xDA}):
            self.chip.fuses = fuses.copy()
            self.make_fails("flash", STK500, saying="a crystal or a bootloader")
            self.assertEqual((self.chip.fuses, self.chip.erases), (fuses, 0))

    def test_a_game_goes_from_kazu_sim_to_a_chip_and_back(self) -> None:
        self.file.write_bytes(game := self.saved_game())
        self.make("restore", STK500)
        self.assertEqual(self.chip.eeprom, game)
        self.assertEqual(self.copies(), [DATA])
        self.file.unlink()
        self.make("backup", STK500)
        self.assertEqual(self.file.read_bytes(), game)
        self.simulate(self.file, FIND_THE_GAME)

    def test_an_uno_is_restored_with_its_fuses_and_bootloader_kept(self) -> None:
        bootloader = self.flash_of("tests/tools/flash/optiboot.hex", 0x7E00)
        self.chip.fuses, self.chip.flash = UNO_FUSES.copy(), bootloader.copy()
        self.chip.crystal_hz = 16_000_000
        self.file.write_bytes(OTHER_DATA)
        self.make("restore BOARD=uno", STK500)
        self.assertEqual((self.chip.eeprom, self.copies()), (OTHER_DATA, [DATA]))
        self.assertEqual((self.chip.fuses, self.chip.flash), (UNO_FUSES, bootloader))

    def test_a_restore_cut_short_leaves_no_mix_and_is_finished_by_the_next(self) -> None:
        before, wanted = stored_toy("1.2.0"), stored_toy("1.1.0")
        self.chip.eeprom[:] = before
        self.file.write_bytes(wanted)
        seen = []

        def write_and_look(address: int, page: bytes) -> None:
            Target.write_eeprom(self.chip, address, page)
            seen.append(bytes(self.chip.eeprom))

        self.enterContext(patch.object(self.chip, "write_eeprom", write_and_look))
        self.chip.loose_at = (WRITE_EEPROM_PAGE, 500)
        self.assertIn("again to finish", self.make_fails("restore", STK500, saying="not written"))
        self.make_fails("backup", STK500, saying="restore to this chip was cut short")
        self.assertIn("Finishing a restore", self.make("restore", STK500))
        self.assertEqual((self.chip.eeprom, self.copies()), (wanted, [before]))
        self.assertEqual(changes_in_reading(seen), as_read([before, NEW_TOY, wanted]))

    def test_a_backup_cut_short_leaves_the_earlier_one(self) -> None:
        self.file.write_bytes(OTHER_DATA)
        self.chip.loose_at = (READ_EEPROM, 500)
        self.make_fails("backup", STK500, saying="could not read the chip")
        self.assertEqual(self.file.read_bytes(), OTHER_DATA)
        self.assertEqual(list(self.folder.glob("my toy*")), [self.file])

    def test_one_misread_bit_fails_a_backup(self) -> None:
        self.chip.misread_at = (READ_EEPROM, 500)
        self.make_fails("backup", STK500, saying="could not read the chip")
        self.assertFalse(self.file.exists())

    def test_a_backup_keeps_a_copy_of_the_earlier_one(self) -> None:
        self.file.write_bytes(OTHER_DATA)
        self.make("backup", STK500)
        self.assertEqual((self.file.read_bytes(), self.copies()), (DATA, [OTHER_DATA]))

    def test_a_backup_is_whole_if_avrdude_drops_the_erased_end(self) -> None:
        trimmer = self.avrdude_with(
            '[[ $* =~ eeprom:r:([^:]*) ]] && tests/tools/flash/avrdude "$@" &&\n'
            'exec truncate -s 512 "${BASH_REMATCH[1]}"'
        )
        self.chip.eeprom[:] = OTHER_DATA
        self.make("backup", STK500, trimmer, "FILE=~/short.bin")
        self.assertEqual((self.folder / "short.bin").read_bytes(), OTHER_DATA)

    def test_nothing_is_written_if_no_copy_can_be_kept(self) -> None:
        (self.folder / ".local").touch()
        self.file.write_bytes(OTHER_DATA)
        self.make_fails("restore", STK500, saying="cannot keep a copy")
        self.assertEqual(self.chip.eeprom, DATA)

    def test_an_arduino_serves_as_the_programmer(self) -> None:
        self.device = ArduinoIsp(self.chip)
        self.make("flash PROGRAMMER=stk500v1")
        self.assertEqual(self.chip.flash, self.flash_of("kazu.hex"))
        self.assertEqual((self.chip.eeprom, self.copies()), (DATA, [DATA]))
        self.file.write_bytes(OTHER_DATA)
        self.make("restore PROGRAMMER=STK500v1")
        self.assertEqual(self.chip.eeprom, OTHER_DATA)

    def test_a_backup_through_an_arduino_is_a_true_copy(self) -> None:
        self.device = ArduinoIsp(self.chip)
        self.make("backup PROGRAMMER=stk500v1")
        self.assertEqual(self.file.read_bytes(), DATA)

    def test_avrdude_6_3_is_given_no_page_size_and_later_ones_one_byte(self) -> None:
        """6.3 takes any page size as paged; from 7.1 a part without one inherits it."""
        show_part = '[[ $* =~ -C\\ \\+([^\\ ]*) ]] && cat "${BASH_REMATCH[1]}" && exit 1'
        for version, sizes in (("6.3-20190619", []), ("6.4", ["1"]), ("8.0", ["1"])):
            claim = f"[[ $1 == '-?' || $2 == */A ]] && exec echo avrdude version {version}"
            avrdude = self.avrdude_with(f"{claim}\n{show_part}")
            output = self.make_fails("backup PROGRAMMER=stk500v1", avrdude, saying="could not read")
            self.assertIn('memory "eeprom"', output)
            self.assertEqual(re.findall(r"page_size *= (\d+)", output), sizes)

    def test_a_dump_in_intel_hex_is_restored_however_it_was_saved(self) -> None:
        whole = self.hex_file(OTHER_DATA).read_text()
        dumps = (
            whole,
            "\ufeff" + whole.lower().replace("\n", " \r\n\r\n").rstrip(),
            whole.replace("\n", "\r"),
            self.hex_file(OTHER_DATA[:512], EEPROM_SECTION).read_text(),
        )
        for dump in dumps:
            self.chip.eeprom[:] = DATA
            self.file.write_bytes(dump.encode())
            self.make("restore", STK500)
            self.assertEqual(self.chip.eeprom, OTHER_DATA)

    def test_a_backup_over_a_dump_in_intel_hex_keeps_that_form(self) -> None:
        self.file.write_text(self.hex_file(OTHER_DATA).read_text())
        self.assertIn("nothing that Kazu saved", self.make("backup", STK500))
        self.assertEqual(self.file.read_text(), self.hex_file(DATA).read_text())
        self.assertEqual(self.copies(), [OTHER_DATA])

    def test_a_backup_follows_a_dangling_link(self) -> None:
        self.file.symlink_to("elsewhere.bin")
        self.make("backup", STK500)
        self.assertEqual((self.folder / "elsewhere.bin").read_bytes(), DATA)

    def test_a_restore_of_a_blank_memory_is_undone_whatever_the_chip_held(self) -> None:
        self.chip.eeprom[:] = text = b"a sketch's notes" * 64
        self.file.write_bytes(erased(EEPROM_BYTES))
        copy = re.findall("saved data is in (.*)", self.make("restore", STK500))[0]
        self.assertEqual(self.chip.eeprom, erased(EEPROM_BYTES))
        self.make("restore", STK500, f"FILE={copy}")
        self.assertEqual(self.chip.eeprom, text)

    def test_a_given_file_is_flashed_up_to_the_last_byte(self) -> None:
        program = random.Random(3).randbytes(FLASH_BYTES)
        self.make("flash", STK500, f"FILE={self.hex_file(program)}")
        self.assertEqual((self.chip.flash, self.chip.eeprom), (program, DATA))

    def test_beside_a_backup_the_file_is_not_taken_for_a_program(self) -> None:
        self.make("backup flash", STK500)
        self.assertEqual(self.chip.flash, self.flash_of("kazu.hex"))
        self.assertEqual(self.file.read_bytes(), DATA)


if __name__ == "__main__":
    main(Isp)
