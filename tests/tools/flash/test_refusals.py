#!/usr/bin/python3 -B
"""Bad settings are refused, with their cause, before any chip is spoken to."""

import random
from unittest import skipIf

from desk import AVRDUDE_VERSION, BUILD, Desk, main
from target import EEPROM_BYTES, EEPROM_SECTION

ASKS_AVRDUDE = skipIf(AVRDUDE_VERSION < 7.1, "this avrdude cannot describe a programmer")
END_RECORD = ":00000001FF\n"


class Refusals(Desk):
    def tearDown(self) -> None:
        self.assertEqual(self.calls(), [])

    def test_a_programmer_that_does_not_suit_the_board(self) -> None:
        self.make_fails("flash PROGRAMMER=arduino", saying="BOARD=kazu has none(?s:.*)BOARD=nano")
        self.make_fails("flash PROGRAMMER=urclock", saying="BOARD=kazu has none|needs avrdude")
        self.make_fails("flash BOARD=uno PROGRAMMER=usbasp", saying="could erase the bootloader")
        self.make_fails("flash BOARD=nano PROGRAMMER=stk500v1", saying="could erase the bootloader")

    def test_a_missing_port(self) -> None:
        self.make_fails("flash BOARD=uno PORT=", saying="PORT is missing")
        self.make_fails("backup PROGRAMMER=stk500v1 PORT=", saying="PORT is missing")
        self.make_fails(f"flash BOARD=nano PORT={self.folder}/none", saying="is not a device")

    @ASKS_AVRDUDE
    def test_a_missing_port_of_any_serial_programmer(self) -> None:
        self.make_fails("backup PROGRAMMER=stk500v2 PORT=", saying="PORT is missing")

    @ASKS_AVRDUDE
    def test_an_unknown_programmer(self) -> None:
        self.make_fails("flash PROGRAMMER=usbsap", saying="does not know PROGRAMMER=usbsap")

    def test_a_bad_baud_rate(self) -> None:
        self.make_fails("flash BOARD=nano BAUD=old", saying="BAUD=old is not a number")

    def test_a_missing_avrdude(self) -> None:
        self.make_fails(f"backup AVRDUDE={self.folder}/none", saying="is not installed")

    def test_an_avrdude_that_is_too_old_or_unknown(self) -> None:
        self.make_fails("backup", self.avrdude_claiming("6.2"), saying="6.2 is too old")
        self.make_fails("backup", self.avrdude_claiming("unknown"), saying="which version")
        urclock = "flash BOARD=nano PROGRAMMER=urclock"
        self.make_fails(urclock, self.avrdude_claiming("7.0"), saying="needs avrdude 7.1")

    def test_restoring_what_is_no_image(self) -> None:
        self.make_fails("restore", saying="does not exist")
        self.make_fails(f"restore FILE={self.folder}", saying="is not a file")
        for size in (1, 1023, 1025):
            self.file.write_bytes(bytes(size))
            self.make_fails("restore", saying=f"it has {size} bytes, not 1024")

    def test_restoring_another_kind_of_file(self) -> None:
        noise = random.Random(1).randbytes(EEPROM_BYTES)
        for content, kind in (
            (b"", "it is empty"),
            (b"Shopping: milk.\n" * 64, "it is text"),
            ("かず\r\n".encode() * 128, "it is text"),
            (noise, "holds nothing that Kazu saved"),
            (bytes(EEPROM_BYTES), "holds nothing that Kazu saved"),
            (self.hex_file(noise).read_bytes(), "holds nothing that Kazu saved"),
            ((BUILD / "kazu.hex").read_bytes(), "is a program, not saved data"),
            ((BUILD / "kazu.elf").read_bytes(), "it is an ELF file"),
        ):
            self.file.write_bytes(content)
            self.make_fails("restore", saying=kind)

    def test_restoring_a_damaged_dump(self) -> None:
        dump = self.hex_file(self.saved_game()).read_text()
        for content, fault in (
            (dump.removesuffix(END_RECORD), "cut short"),
            (dump[:60], "line 2 is not a whole record"),
            (dump.replace(":10002000", ":10003000"), "line 3 has a wrong checksum"),
            (dump.replace("\n", "\r\n")[:100], "line 3 is not a whole record"),
            (dump + dump, "line 66 comes after the end"),
            (":0100000055AA\n:0100000056A9\n" + END_RECORD, "line 2 gives an address a second"),
            (self.hex_file(b"\0", 0x820000).read_text(), "address 0x820000"),
            (END_RECORD, "holds no data"),
        ):
            self.file.write_text(content)
            self.make_fails("restore", saying=fault)

    def test_flashing_what_is_no_program(self) -> None:
        game, given = self.saved_game(), self.folder / "given"
        section = self.hex_file(game, EEPROM_SECTION).read_bytes()
        program = (BUILD / "kazu.hex").read_text().removesuffix(END_RECORD).encode()
        self.make_fails(f"flash FILE={given}", saying="does not exist")
        for content, kind in (
            (game, "is saved data, not a program"),
            (section, "is saved data, not a program"),
            (self.hex_file(game).read_bytes(), "is saved data, not a program"),
            (program, "cut short"),
            (program + section, "has an EEPROM section"),
            ((BUILD / "kazu.elf").read_bytes(), "it is an ELF file"),
            (b"<!doctype html>", "it is text"),
            (b"", "it is empty"),
        ):
            given.write_bytes(content)
            self.make_fails(f"flash FILE={given}", saying=kind)

    def test_flashing_a_byte_too_many(self) -> None:
        program = self.hex_file(bytes(30721))
        for board in ("uno", "uno GAMES=hit", "nano", "tm1638"):
            self.make_fails(f"flash BOARD={board} FILE={program}", saying="has room for 30720")

    def test_a_huge_file(self) -> None:
        with self.file.open("wb") as file:
            file.truncate(2**32)
        self.make_fails("restore", saying="has 4294967296 bytes, far more")

    def test_a_backup_over_what_is_no_image(self) -> None:
        for notes in ("my notes", "my notes" * 128, (BUILD / "kazu.hex").read_text()):
            self.file.write_text(notes)
            self.make_fails("backup", saying="is not an EEPROM image|is a program")
            self.assertEqual(self.file.read_text(), notes)

    def test_a_backup_into_a_missing_folder(self) -> None:
        self.make_fails(f"backup FILE={self.folder}/none/toy.bin", saying="its folder is missing")


if __name__ == "__main__":
    main(Refusals)
