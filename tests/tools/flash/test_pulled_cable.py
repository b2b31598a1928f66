#!/usr/bin/python3 -B
"""A backup or restore through optiboot, cut short at seeded moments, loses nothing."""

import random
from itertools import count, pairwise

from arduino import NEW_NANO, OPTIBOOT, Arduino, Bootloader
from cable import Computer, Pull
from desk import BUILD, FIND_THE_GAME, HIT_ONLY, Desk, main
from flashing.loan import has_lent_pages, program_in, steps_to_stop, whole_program
from flashing.memories import changes
from flashing.stages import stages
from saves import NEW_TOY, as_read

NANO_ROOM = 30720
LABEL_PAGE = 237
LONGEST_OF_RELEASE_1_2_0 = 31714
PAGE_WRITE, PAGE_READ, COURIERS = b"d", b"t", b"K"
READINGS = 128  # requests to the courier, before it writes
SHORT_IMAGE = f"{HIT_ONLY}/kazu.hex"  # the Kazu board's, which is wired as a Nano is
PLAY = ["wait 150", "press 1 456 OK", "wait 150"]


class PulledCable(Desk):
    def setUp(self) -> None:
        super().setUp()
        self.chance = random.Random(self._testMethodName)
        self._numbers = count()
        self.game = self.saved_game()

    def computer(self, *images: str) -> Computer:
        return Computer(self.folder / f"{next(self._numbers)}", [BUILD / each for each in images])

    def lengthened(self, size: int) -> bytes:
        """A user's own image of this size, which no computer knows."""
        program = bytes(self.flash_of("kazu-nano.hex").rstrip(b"\xff"))
        return program + self.chance.randbytes(size - len(program))

    def plug_in(self, bootloader: Bootloader, flash: bytes, eeprom: bytes) -> Arduino:
        program = self.hex_file(flash[: bootloader.start])
        return Arduino(self, bootloader, str(program), eeprom, "nano")

    def left_alone(self, bootloader: Bootloader, arduino: Arduino, whole: bytes) -> Arduino:
        """Powers it without the computer, and plays if any of the program is missing."""
        arduino.ask("power off")
        flash, eeprom = arduino.flash(), arduino.eeprom()
        is_whole = flash[: LABEL_PAGE * 128] == whole[: LABEL_PAGE * 128]
        for line in ["power on", *(PLAY[:1] if is_whole else PLAY)]:
            arduino.ask(line)  # a program with a hole may crash, which ends the simulation
        self.assertEqual((arduino.flash(), arduino.eeprom()), (flash, eeprom))
        return self.plug_in(bootloader, flash, eeprom)

    def cut_and_finish_backups(
        self, bootloader: Bootloader, image: bytes, pulls: list[Pull], second: Computer | None
    ) -> None:
        for pull in pulls:
            arduino, first = self.plug_in(bootloader, image, self.game), self.computer()
            whole = arduino.flash()
            self.assertIn("again to finish", first.run("backup", self.file, arduino, pull))
            self.assertFalse(self.file.exists())
            arduino = self.left_alone(bootloader, arduino, whole)
            was_whole = arduino.flash() == whole
            said = (second or first).run("backup", self.file, arduino)
            self.assertEqual(("Finishing" in said, "failed" in said), (not was_whole, False), said)
            self.assertEqual((arduino.flash(), arduino.eeprom()), (whole, self.game), pull)
            self.assertEqual(self.file.read_bytes(), self.game)
            self.file.unlink()
        arduino.play(*FIND_THE_GAME)

    def in_each_page_write(self, writes: int) -> list[Pull]:
        """Optiboot erases a page while its bytes still arrive."""
        return [Pull(PAGE_WRITE, n, self.chance.randrange(5, 132), 1) for n in range(writes)]

    def test_any_computer_finishes_if_the_image_has_room(self) -> None:
        pulls = [*self.in_each_page_write(10), Pull(COURIERS, self.chance.randrange(READINGS), 9)]
        image = bytes(self.flash_of(SHORT_IMAGE))
        self.cut_and_finish_backups(NEW_NANO, image, pulls, self.computer())

    def test_or_if_it_is_longer_than_a_nano_takes(self) -> None:
        pulls = self.in_each_page_write(10)[3:7:3]
        image = self.lengthened(LONGEST_OF_RELEASE_1_2_0)
        self.cut_and_finish_backups(OPTIBOOT, image, pulls, self.computer())

    def test_the_same_computer_finishes_with_an_image_that_fills_the_flash(self) -> None:
        pulls = [*self.in_each_page_write(4), Pull(PAGE_READ, self.chance.randrange(4, 10), 2)]
        self.cut_and_finish_backups(NEW_NANO, self.lengthened(NANO_ROOM), pulls, None)

    def test_so_does_another_that_has_that_image(self) -> None:
        image = self.lengthened(NANO_ROOM)
        built = self.hex_file(image).rename(self.folder / "built.hex")
        pulls = self.in_each_page_write(4)[1::2]
        self.cut_and_finish_backups(NEW_NANO, image, pulls, self.computer(str(built)))

    def test_one_that_lacks_it_gets_the_saved_data_and_says_where_to_finish(self) -> None:
        for pull in self.in_each_page_write(2):
            arduino = self.plug_in(NEW_NANO, self.lengthened(NANO_ROOM), self.game)
            whole, first = arduino.flash(), self.computer()
            first.run("backup", self.file, arduino, pull)
            arduino = self.left_alone(NEW_NANO, arduino, whole)
            self.assertIn("where it began", self.computer().run("backup", self.file, arduino))
            self.assertEqual(self.file.read_bytes(), self.game)
            self.file.unlink()
            arduino = self.left_alone(NEW_NANO, arduino, whole)
            first.run("restore", self.hex_file(self.game), arduino)
            self.assertEqual(arduino.flash(), whole)

    def test_a_restore_leaves_both_memories_and_no_mix(self) -> None:
        self.simulate(self.file, ["expect 1 HIt", "press 1 987 OK", "wait 500"])
        wanted, image = self.file.read_bytes(), bytes(self.flash_of(SHORT_IMAGE))
        readings = as_read([self.game, NEW_TOY, wanted])
        arduino, first = self.plug_in(NEW_NANO, image, self.game), self.computer()
        whole, seen = arduino.flash(), set()
        writes = sum(len(changes(*pair, 16)) for pair in pairwise(stages(self.game, wanted)))
        for passes in range(READINGS, READINGS + writes):
            arduino = self.plug_in(NEW_NANO, image, self.game)
            pull = Pull(COURIERS, passes, 21, after_ms=self.chance.uniform(0, 12))
            self.assertIn("again to finish", first.run("restore", self.file, arduino, pull))
            self.assertIn(self.game, first.copies())
            arduino = self.left_alone(NEW_NANO, arduino, whole)
            seen.add(readings.index(as_read([arduino.eeprom()])[0]))
            self.assertIn("Finishing", self.computer().run("restore", self.file, arduino))
            self.assertEqual((arduino.flash(), arduino.eeprom()), (whole, wanted))
        self.assertEqual(seen, {0, 1, 2})

    def test_ctrl_c_gives_the_program_back(self) -> None:
        arduino = self.plug_in(OPTIBOOT, self.lengthened(NANO_ROOM), self.game)
        whole, computer = arduino.flash(), self.computer()
        computer.run("backup", self.file, arduino, Pull(COURIERS, 9, 5, error=KeyboardInterrupt))
        self.assertEqual((arduino.flash(), list(computer.folder.glob("kazu/*/*"))), (whole, []))
        arduino.play(*FIND_THE_GAME)

    def test_the_courier_writes_nothing_for_noise_or_a_damaged_request(self) -> None:
        arduino = self.plug_in(OPTIBOOT, self.lengthened(NANO_ROOM), self.game)
        self.file.write_bytes(NEW_TOY)
        self.computer().run("restore", self.file, arduino, Pull(COURIERS, READINGS, 20))
        for noise in (self.chance.randbytes(100) + b"K\0\x80" for _ in range(20)):
            self.assertEqual(arduino.reply(noise), b"")
        self.assertEqual(arduino.eeprom(), self.game)

    def test_no_image_can_save_once_its_first_page_is_lent(self) -> None:
        for image in BUILD.glob("kazu-*.hex"):
            flash, board = self.flash_of(image.name), image.stem.removeprefix("kazu-")
            page, _, lent = steps_to_stop(program_in(bytes(flash)))[-1]
            flash[128 * page : 128 * (page + 1)] = lent
            arduino = Arduino(self, OPTIBOOT, str(self.hex_file(flash)), board=board)
            for each in ("wait 300", *PLAY):
                arduino.ask(each)
            self.assertEqual(arduino.eeprom(), NEW_TOY, image)

    def test_a_page_that_is_half_erased_or_half_written_is_mended(self) -> None:
        short, full = bytes(self.flash_of(SHORT_IMAGE)[:NANO_ROOM]), self.lengthened(NANO_ROOM)
        for program, known in ((short, [full]), (full, [short, full])):
            flash = bytearray(program)
            self.assertEqual(whole_program(program, [short, full]), program)
            self.assertFalse(has_lent_pages(program))
            for page, own, lent in [*steps_to_stop(program), (0, program[:128], bytes(128))]:
                for whole in (own, lent):
                    torn = bytes(byte | self.chance.getrandbits(8) for byte in whole)
                    for content in (torn, whole):
                        flash[128 * page : 128 * (page + 1)] = content
                        self.assertEqual(whole_program(bytes(flash), known), program, page)


if __name__ == "__main__":
    main(PulledCable)
