#!/usr/bin/python3 -B
"""A port that is missing, will not open, hangs or refuses DTR is named for what it is."""

from arduino import ATMEGABOOT, Arduino
from desk import Desk, main

GOALS = ("flash", "backup", "restore")


class Ports(Desk):
    def setUp(self) -> None:
        super().setUp()
        self.file.write_bytes(self.saved_game())

    def test_a_missing_port_may_be_brlttys(self) -> None:
        for goal in GOALS:
            missing = f"BOARD=nano PORT={self.folder}/ttyUSB0"
            self.assertIn("brltty", self.make_fails(goal, missing, saying="is not a device"))

    def test_a_wrong_port_is_answered_with_those_on_usb(self) -> None:
        plugged_in = self.python_with(
            "from serial.tools import list_ports, list_ports_common\n"
            "built_in, usb = map(list_ports_common.ListPortInfo, ('COM1', 'COM7'))\n"
            "usb.vid, usb.description = 0x1A86, 'USB Serial'\n"
            "list_ports.comports = lambda: [built_in, usb]"
        )
        for port in ("", f"{self.folder}/ttyUSB0"):
            output = self.make_fails(f"backup BOARD=nano PORT={port}", plugged_in, saying="PORT")
            self.assertIn("PORT=COM7 (USB Serial)", output)
            self.assertNotIn("COM1", output)
        self.assertEqual(self.calls(), [])

    def test_a_backup_that_is_stopped_leaves_the_earlier_one_and_no_draft(self) -> None:
        earlier = self.file.read_bytes()
        stopper = self.avrdude_with("[[ $* == *-U* ]] && kill -TERM $PPID && exec sleep infinity")
        self.make_fails("backup BOARD=nano", stopper, saying="stopped before the end")
        self.assertEqual([file.read_bytes() for file in self.folder.glob("my toy*")], [earlier])

    def test_windows_words_for_a_bad_ch340_driver_name_a_good_one(self) -> None:
        for goal, verb in zip(GOALS, ("can't", "cannot", "cannot"), strict=True):
            windows = self.avrdude_with(
                f'[[ $* == *-U* ]] && echo "ser_open(): {verb} set com-state for COM3" && exit 1'
            )
            output = self.make_fails(goal, "BOARD=nano PORT=COM3", windows, saying="could not read")
            self.assertIn("3.5.2019.1", output)
            self.assertNotIn("serial monitor", output)

    def test_a_port_that_hangs_is_given_up(self) -> None:
        hasty = self.python_with("from flashing import avrdude\navrdude.READING_LIMIT_SECONDS = 0")
        hanging = self.avrdude_with("[[ $* == *-U* ]] && exec sleep infinity")
        for goal in GOALS:
            self.make_fails(goal, "BOARD=nano", hanging, hasty, saying="still hung after")

    def test_refused_dtr_is_named_if_nothing_answers(self) -> None:
        Arduino(self, ATMEGABOOT)  # at another speed; and no pseudo-terminal has DTR
        output = self.make_fails("flash BOARD=nano BAUD=115200", saying="could not read")
        self.assertIn("refuses DTR", output)


if __name__ == "__main__":
    main(Ports)
