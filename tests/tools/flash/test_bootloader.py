#!/usr/bin/python3 -B
"""make flash, backup and restore through real bootloaders, and hangs on a board that has one."""

from unittest import skipIf

from arduino import (
    ATMEGABOOT,
    ATMEGABOOT_OF_A_328,
    NEW_NANO,
    OPTIBOOT,
    OPTIBOOT_OF_A_328PB,
    Arduino,
    Bootloader,
)
from desk import AVRDUDE_VERSION, BUILD, FIND_THE_GAME, HIT_ONLY, LEAVE_A_GAME, Desk, main
from stk500v1 import IN_SYNC, OK, SYNC

NANO_ROOM = 30720
START_A_GAME = ["expect 1 HIt", "press 1 123 OK", "expect 123 H?b?", "wait 500"]
RJMP_TO_ITSELF = (0b1100 << 12 | -1 & 0xFFF).to_bytes(2, "little")


class Bootloaders(Desk):
    def flash_and_play(self, board: str, bootloader: Bootloader, before: str) -> bytes:
        game = self.saved_game()
        arduino = Arduino(self, bootloader, before, game, board)
        boot_section = arduino.flash()[bootloader.start :]
        self.make(f"flash BOARD={board}")
        program = self.flash_of(f"kazu-{board}.hex").rstrip(b"\xff")
        self.assertEqual(arduino.flash()[: len(program)], program)
        self.assertEqual(arduino.flash()[bootloader.start :], boot_section)
        self.assertEqual(arduino.eeprom(), game)
        arduino.play(*FIND_THE_GAME, "press 456 OK", "expect 456 H?b?", "wait 500")
        arduino.play("power off", "power on", "expect 456 H?b?")
        self.assertNotIn("fuse", " ".join(self.calls()))
        return game

    def idler(self, size: int) -> str:
        """The setting for a program of this size, which idles wherever it is entered."""
        return f"FILE={self.hex_file(RJMP_TO_ITSELF * (size // 2))}"

    def test_an_uno_is_flashed_over_another_program_and_plays(self) -> None:
        self.flash_and_play("uno", OPTIBOOT, before=f"{HIT_ONLY}/kazu.hex")
        self.assertEqual(self.copies(), [])  # not its flash, passed off as saved data

    def test_an_old_nano_with_the_module_is_found_at_its_baud_rate_and_plays(self) -> None:
        game = self.flash_and_play("tm1638", ATMEGABOOT, before="")
        self.assertEqual(self.copies(), [game])

    @skipIf(AVRDUDE_VERSION < 7.1, "this avrdude has no urclock")
    def test_urclock_is_taken_for_a_bootloaders_programmer(self) -> None:
        """No package has urboot, and urclock gives a reply only 25 ms, so avrdude is not run."""
        self.file.write_bytes(self.saved_game())
        without_eeprom = self.avrdude_with(
            '[[ $* == *eeprom:* ]] && echo "bootloader does not have paged EEPROM read" && exit 1\n'
            "[[ $* == *flash:[rw]:* ]] && exit 0"
        )
        urclock = f"BOARD=nano PROGRAMMER=urclock {without_eeprom}"
        self.assertRegex(self.make("flash", urclock), "-c urclock .* -x nometadata -U flash:w:")
        self.make_fails("restore", urclock, saying="cannot reach the EEPROM")

    def test_a_flash_cut_short_leaves_no_mixture_of_programs_running(self) -> None:
        arduino = Arduino(self, OPTIBOOT, "kazu-uno.hex", game := self.saved_game())
        half = self.avrdude_with(
            '[[ $* =~ flash:w:([^:]*) ]] && truncate -s 2048 "${BASH_REMATCH[1]}" &&\n'
            '{ tests/tools/flash/avrdude "${@:1:$#-2}"; exit 1; }'
        )
        other_program = f"FILE={BUILD / 'kazu-tm1638.hex'}"
        self.make_fails("flash BOARD=uno", other_program, half, saying="not written whole")
        self.assertEqual(arduino.flash()[2:2048], self.flash_of("kazu-tm1638.hex")[2:2048])
        self.assertEqual(arduino.flash()[:2], RJMP_TO_ITSELF)
        arduino.play("power off", "power on", "wait 200")
        self.assertEqual(arduino.eeprom(), game)

    def test_another_chip_is_named(self) -> None:
        Arduino(self, ATMEGABOOT_OF_A_328)
        self.make_fails("flash BOARD=nano BAUD=57600", saying="is an ATmega328 .signature 1E9514")

    @skipIf(AVRDUDE_VERSION < 6.4, "this avrdude knows no ATmega328PB")
    def test_an_atmega328pb_is_flashed_and_plays(self) -> None:
        self.flash_and_play("nano", OPTIBOOT_OF_A_328PB, before="")
        self.assertIn("-p m328pb", self.calls()[-1])

    def test_the_unos_own_image_leaves_a_new_nano_its_bootloader(self) -> None:
        self.flash_and_play("uno", NEW_NANO, before="")

    def test_the_longest_program_leaves_a_new_nano_its_bootloader(self) -> None:
        arduino = Arduino(self, NEW_NANO)
        self.make("flash BOARD=uno", self.idler(NANO_ROOM))
        self.assertEqual(arduino.flash()[:NANO_ROOM], RJMP_TO_ITSELF * (NANO_ROOM // 2))
        arduino.reset()
        self.assertEqual(arduino.reply(SYNC), IN_SYNC + OK)

    def test_an_old_nano_is_backed_up_and_restored(self) -> None:
        arduino = Arduino(self, ATMEGABOOT, "kazu-nano.hex")
        arduino.play(*LEAVE_A_GAME)
        self.make("backup BOARD=nano BAUD=57600")
        self.assertEqual(self.file.read_bytes(), arduino.eeprom())
        other = Arduino(self, ATMEGABOOT, "kazu-nano.hex")
        self.make("restore BOARD=nano BAUD=57600")
        self.assertEqual(other.eeprom(), arduino.eeprom())
        other.play(*FIND_THE_GAME)
        self.simulate(self.file, FIND_THE_GAME)

    def test_a_game_goes_from_an_uno_to_a_new_nano(self) -> None:
        uno = Arduino(self, OPTIBOOT, "kazu-uno.hex")
        uno.play(*LEAVE_A_GAME)
        flash, game = uno.flash(), uno.eeprom()
        self.make("backup BOARD=uno")
        self.assertEqual((self.file.read_bytes(), uno.eeprom(), uno.flash()), (game, game, flash))
        uno.play(*FIND_THE_GAME)
        nano = Arduino(self, NEW_NANO, "kazu-tm1638.hex", board="tm1638")
        nano.play("expect 1 HIt", "press 1 987 OK", "wait 500")
        flash, before = nano.flash(), nano.eeprom()
        self.make("restore BOARD=tm1638")
        self.assertEqual((nano.eeprom(), nano.flash(), self.copies()), (game, flash, [before]))
        nano.play(*FIND_THE_GAME)

    def test_an_old_nano_with_no_program_yet_is_restored(self) -> None:
        arduino = Arduino(self, ATMEGABOOT)  # its EEPROM looks just like its flash
        self.file.write_bytes(game := self.saved_game())
        flash = arduino.flash()
        self.make("restore BOARD=nano BAUD=57600")
        self.assertEqual((arduino.eeprom(), arduino.flash()), (game, flash))

    def test_a_bootloader_taken_for_a_programmer_is_left_alone(self) -> None:
        arduino = Arduino(self, ATMEGABOOT, "kazu-nano.hex")  # it gives a signature, then zeros
        flash = arduino.flash()
        for goal in ("flash", "backup BOARD=nano"):
            self.make_fails(
                goal, "PROGRAMMER=stk500v1 BAUD=57600", saying="bootloader has answered"
            )
        self.assertEqual(arduino.flash(), flash)
        self.assertFalse(self.file.exists())

    def test_a_hang_does_not_trap_the_toy_in_a_bootloader(self) -> None:
        for bootloader, program in (
            (ATMEGABOOT, "kazu-nano.hex"),
            (OPTIBOOT, "kazu-uno.hex"),
        ):
            arduino = Arduino(self, bootloader, program)
            arduino.play(*START_A_GAME, "hang", "wait 500", "expect 123 H?b?")
            arduino.play("press 456 OK", "expect 456 H?b?")

    def test_a_true_watchdog_reset_would_trap_it_in_the_old_one(self) -> None:
        # The Kazu board's image resets, and here runs twice as fast.
        arduino = Arduino(self, ATMEGABOOT, f"{HIT_ONLY}/kazu.hex")
        arduino.play(*START_A_GAME, "hang", "wait 500")
        self.assertIn("but saw", arduino.ask("expect 123 H?b?"))
        self.assertGreater(arduino.watchdog_resets(), 30)


if __name__ == "__main__":
    main(Bootloaders)
