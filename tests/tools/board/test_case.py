#!/usr/bin/python3 -B
"""The case fits the board, and its check goes red for each kind of fault put into a copy."""

import tempfile
from dataclasses import replace
from pathlib import Path
from unittest import mock

from harness import PROJECT, BoardTest, main

# isort: split
import numpy as np

import bodies
import case_fit
import case_model
import openscad
import pcb
import printing
from bodies import Assembly
from errors import BoardError
from solids import Mesh

ASSEMBLY = Assembly(pcb.load(PROJECT))


def with_moved(**steps: complex) -> Assembly:
    """The board with some parts moved by so many millimetres, rightwards and downwards."""
    footprints = dict(ASSEMBLY.board.footprints)
    for reference, step in steps.items():
        old = footprints[reference]
        footprints[reference] = replace(
            old,
            holes=tuple(hole._replace(at=hole.at + step) for hole in old.holes),
            body=old.body._replace(centre=old.body.centre + step),
        )
    return Assembly(replace(ASSEMBLY.board, footprints=footprints))


class Case(BoardTest):
    out: Path
    printed: dict[str, openscad.Printed]

    @classmethod
    def setUpClass(cls) -> None:
        cls.out = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.printed = case_model.make_case(ASSEMBLY, cls.out, [])

    def faults(self, assembly: Assembly = ASSEMBLY, **parts: openscad.Printed) -> str:
        found = case_fit.all_faults(self.printed | parts, assembly)
        return "\n".join(fault for faults in found.values() for fault in faults)

    def assert_all_in(self, faults: str, *wanted: str) -> None:
        self.assertEqual([fault for fault in wanted if fault not in faults], [], faults)

    def test_it_fits(self) -> None:
        self.assertEqual(self.faults(), "")

    def test_the_files_lie_on_the_bed_and_are_small(self) -> None:
        self.assertEqual([part.on_bed.levels[0] for part in self.printed.values()], [0] * 4)
        self.assertLess(sum(file.stat().st_size for file in self.out.glob("*.stl")), 1_000_000)

    def test_the_keys_are_on_the_right_when_the_front_is_turned_face_up(self) -> None:
        # On the bed it lies face down, so there its sixteen big holes must be on the left.
        (face,) = self.printed["front"].on_bed.section(1.5).geoms
        keys = [ring for ring in face.interiors if 36 < ring.length < 42]
        self.assertEqual(len(keys), 16)
        self.assertTrue(all(ring.centroid.x < 0 and ring.centroid.y < 0 for ring in keys))

    def test_parts_that_left_their_places(self) -> None:
        moved = with_moved(D7=0.7, SW6=4j, DS2=1.5, H1=0.5, BT1=-2, C3=-7, R1=-50j)
        self.assert_all_in(
            self.faults(moved),
            "D7 misses its hole",
            "SW6 misses its hole",
            "the window hides some of DS2",
            "the front has no post that holds the PCB at H1",
            "the back has no post that holds the PCB at H1",
            "BT1 meets the back",
            "the back is in the way of the cells",
            "C3 meets the front",
            "R1 meets the back",
        )

    def test_parts_that_are_taller_than_the_case_allows(self) -> None:
        taller = {"IDC-Header": 10.0, "BatteryHolder": 16.0, "SW_PUSH_6mm": 7.0}
        with mock.patch.dict(bodies.HEIGHTS, taller):
            faults = self.faults()
        self.assert_all_in(faults, "J1 meets the front", "BT1 meets the door", "SW1 meets the caps")

    def test_caps_that_are_too_short_or_have_no_flange(self) -> None:
        caps = self.printed["caps"]
        short = caps.in_place.triangles.copy()
        short[:, :, 2] = np.minimum(short[:, :, 2], 12)
        self.assertIn("SW1 sinks", self.faults(caps=replace(caps, in_place=Mesh(short))))
        plain = self.remade("caps", ["flange_size=8"])
        self.assertIn("SW16 can fall out", self.faults(caps=plain))

    def test_a_door_and_a_filter_of_the_wrong_size(self) -> None:
        door = self.remade("door", ["gap=-0.2"])
        front = replace(self.printed["front"], made_for={"filter": [100, 20, 3]})
        self.assert_all_in(
            self.faults(door=door, front=front),
            "the back and the door meet",
            "the filter meets the front",
            "the filter does not cover the window",
        )

    def test_a_piece_that_needs_supports_or_is_not_closed(self) -> None:
        front = self.printed["front"].in_place
        self.assertIn("hangs in the air", "".join(printing.faults(front)))
        torn = Mesh(self.printed["door"].on_bed.triangles[1:])
        self.assertIn("has a hole", next(printing.faults(torn)))

    def test_caps_that_come_too_near_the_first_layer(self) -> None:
        caps = self.printed["caps"]
        nearer = replace(caps, in_place=caps.in_place.moved(x=0.2))
        self.assertEqual(self.faults(caps=nearer), "a squashed first layer would pinch the caps")

    def remade(
        self, part: str, changes: list[str], assembly: Assembly = ASSEMBLY
    ) -> openscad.Printed:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        return openscad.make_part(case_model.write_model(assembly, folder), part, changes, folder)

    def test_it_follows_the_pcb(self) -> None:
        project = self.scratch_project()
        self.edit(project / pcb.FILE, r"\(at 167 89 180\)", "(at 160 86 180)")
        door = self.remade("door", [], Assembly(pcb.load(project)))
        new, old = (part.in_place.triangles.min((0, 1)) for part in (door, self.printed["door"]))
        self.assertEqual(list((new - old).round(2)), [-7, 3, 0])

    def test_bad_input_is_named(self) -> None:
        for change, named in (("gaps=1", "no size 'gaps'"), ("gap=0,3", "'gap=0,3' should be")):
            self.assertRaisesRegex(BoardError, named, self.remade, "door", [change])
        with mock.patch.dict(bodies.HEIGHTS, clear=True):
            self.assertRaisesRegex(BoardError, "no height for J1", ASSEMBLY.height, "J1")


if __name__ == "__main__":
    main(needs_kicad=False)
