#!/usr/bin/python3 -B
"""The tray fits modules of several sizes, and its check goes red for each kind of fault."""

import tempfile
from dataclasses import replace
from pathlib import Path
from unittest import mock

from harness import BoardTest, main

# isort: split
import numpy as np

import openscad
import qyf_module
import tray_bodies
import tray_fit
from errors import BoardError

Tray = dict[str, openscad.Printed]


def made(*changes: str) -> Tray:
    with tempfile.TemporaryDirectory() as folder:
        return tray_fit.make_tray(Path(folder), list(changes))


def faults(tray: Tray) -> list[str]:
    """Without the places that follow some."""
    found = tray_fit.all_faults(tray).values()
    return [fault.partition(" at x ")[0] for faults in found for fault in faults]


class TrayTest(BoardTest):
    usual: Tray

    @classmethod
    def setUpClass(cls) -> None:
        cls.usual = made()

    def filled_with(self, **contents: object) -> list[str]:
        """The faults of the usual tray, with things in it for which it was not made."""
        tray = self.usual["tray"]
        return faults(self.usual | {"tray": replace(tray, made_for=tray.made_for | contents)})

    def assert_among(self, found: list[str], *wanted: str) -> None:
        self.assertEqual([fault for fault in wanted if fault not in found], [], found)

    def test_it_fits_the_photographed_module(self) -> None:
        made_for = self.usual["tray"].made_for
        self.assertEqual(made_for["module_size"], [qyf_module.WIDTH, qyf_module.LENGTH])
        self.assertAlmostEqual(made_for["header_from_top"], qyf_module.HEADER.centre.imag, 1)
        self.assertEqual(faults(self.usual), [])

    def test_it_follows_the_builders_measures(self) -> None:
        usual = np.ptp(self.usual["tray"].on_bed.triangles, axis=(0, 1))
        for width, length in ((66, 64.5), (80, 76)):
            tray = made(f"module_width={width}", f"module_length={length}", "nano_length=44")
            self.assertEqual(faults(tray), [])
            grown = np.ptp(tray["tray"].on_bed.triangles, axis=(0, 1)) - usual
            self.assertEqual(list(grown.round(2)), [width - 70, length - 68, 0])

    def test_a_module_of_another_size(self) -> None:
        self.assert_among(self.filled_with(module_size=[70, 69]), "the module meets the tray")
        self.assert_among(
            self.filled_with(module_size=[66, 66]),
            "the module can move left",
            "the module can move away",
            "nothing holds the module's left edge down",
            "nothing holds the module's right edge down",
        )
        self.assert_among(
            self.filled_with(header_from_top=33), "a plug on the module meets the tray-hood"
        )

    def test_a_nano_or_piezo_out_of_its_place(self) -> None:
        x, y, z = self.usual["tray"].made_for["nano_at"]
        self.assert_among(
            self.filled_with(nano_at=[x, y, z + 3], piezo_at=[0, 0, z]),
            "the Nano can move down",
            "the USB plug meets the tray",
            "a joint of the module and the Nano meet",
            "the piezo can move left",
            "the piezo's sound meets the tray",
        )
        self.assert_among(self.filled_with(nano_length=45), "the Nano cannot be lowered into place")

    def test_longer_plugs_and_a_hood_that_misses_its_posts(self) -> None:
        with mock.patch.object(tray_bodies, "PLUG_LENGTH", 17):
            self.assert_among(faults(self.usual), "a wire from the module meets the tray")
        hood = self.usual["tray-hood"]
        self.assert_among(
            faults(self.usual | {"tray-hood": replace(hood, in_place=hood.in_place.moved(x=7))}),
            "the hood's two screws miss the tray's posts",
            "a finger on a key meets the tray-hood",
        )

    def test_a_width_in_centimetres_is_refused(self) -> None:
        self.assertRaisesRegex(BoardError, "between 55 and 120 mm", made, "module_width=7")


if __name__ == "__main__":
    main(needs_kicad=False)
