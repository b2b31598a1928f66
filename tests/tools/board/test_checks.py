#!/usr/bin/python3 -B
"""`make board-check` passes on the project, and goes red for each kind of fault put into a copy."""

import itertools
import os
import re
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from harness import PROJECT, BoardTest, main, run_script

# isort: split
import check
import kicad
import parts
import pcb
import pcb_rules
import pin_map
import schematic
import sums
import wiring
from circuit import Circuit, Pad, Part, part_differences
from errors import BoardError


class WholeCheck(BoardTest):
    def faults(self, project: Path) -> dict[str, list[str]]:
        """The claims that fail."""
        return {claim: faults for claim, faults in check.all_faults(project).items() if faults}

    def test_the_project_passes(self) -> None:
        self.maxDiff = None
        self.assertEqual(self.faults(PROJECT), {})

    def test_two_pins_swapped_in_the_schematic(self) -> None:
        project = self.scratch_project()
        sheet = project / "kazu.kicad_sch"
        ends = re.findall(r'\(label "BANK[01]"\s+\(at [^)]*\)', sheet.read_text("utf-8"))
        at_the_chip = sorted(ends, key=lambda label: float(label.split()[3]))[:2]
        self.swap(sheet, *(label[label.index("(at") :] for label in at_the_chip))
        result = run_script("check", project)
        self.assertEqual(result.returncode, 1, result.stdout + result.stderr)
        failed = re.findall(r"^not ok - (.*)", result.stdout, re.MULTILINE)
        self.assertEqual(failed, ["schematic and PCB agree", "schematic and pins.h agree"])

    def test_two_pins_swapped_on_the_pcb_with_their_tracks(self) -> None:
        """Only the comparison can see this one: the copper is as good as before."""
        project = self.scratch_project()
        pads = r'("Reference" "U1".*?\(pad )"11"(.*?\(pad )"12"'
        self.edit(project / pcb.FILE, pads, r'\1"12"\2"11"')
        faults = self.faults(project)
        self.assertIn("[net_conflict]", "".join(faults.pop("schematic and PCB agree")))
        self.assertIn("PD5", "".join(faults.pop("PCB and pins.h agree")))
        self.assertNotRegex(str(faults), "clearance|unconnected_items")

    def test_two_pins_swapped_in_the_pin_map(self) -> None:
        project = self.scratch_project()
        self.swap(project / "pins.h", "PIN_COLUMN1 ", "PIN_COLUMN2 ")
        wanted = {"schematic and pins.h agree", "PCB and pins.h agree"}
        self.assertEqual(set(self.faults(project)), wanted)

    def test_bad_files_are_named(self) -> None:
        for name in ("pins.h", "kazu.kicad_pcb", "kazu.kicad_sch"):
            project = self.scratch_project()
            text = (project / name).read_text("utf-8")
            (project / name).write_text(text[: len(text) // 2], "utf-8")
            result = run_script("check", project)
            self.assertEqual(result.returncode, 2, result.stderr)
            self.assertIn(name, result.stderr)

    def test_lost_design_rules_are_not_replaced_by_kicads_own(self) -> None:
        project = self.scratch_project()
        (project / "kazu.kicad_pro").unlink()
        self.assertRaisesRegex(BoardError, "kazu.kicad_pro is missing", check.all_faults, project)


class EverySwap(BoardTest):
    pins: pin_map.PinMap
    circuit: Circuit

    @classmethod
    def setUpClass(cls) -> None:
        cls.pins = pin_map.read(PROJECT)
        cls.circuit = pcb.read_circuit(pcb.load(PROJECT))

    def setUp(self) -> None:
        self.assertEqual(check.pin_map_faults(self.circuit, "the PCB", self.pins), [])

    def test_any_two_signals_of_the_pin_map(self) -> None:
        defines = self.pins.defines
        signals = [name for name in defines if re.match("PIN_(?!MODULE|WS2812)", name)]
        self.assertEqual(len(signals), 15)
        for one, other in itertools.combinations(signals, 2):
            pins = replace(self.pins, defines=defines | {one: defines[other], other: defines[one]})
            self.assertTrue(check.pin_map_faults(self.circuit, "the PCB", pins), (one, other))

    def test_any_two_pins_of_a_part_that_has_a_direction(self) -> None:
        joined = {name: pads for name, pads in self.circuit.nets.items() if len(pads) > 1}
        net_of = {pad: name for name, pads in joined.items() for pad in pads}
        for reference in ("U1", "U2", "U3", "U4", "DS1", "Q1", "Q3", "D1", "D17", "J1", "BT1"):
            count = len(wiring.pin_names(reference))
            pads = [Pad(reference, str(number + 1)) for number in range(count)]
            for one, other in itertools.combinations(pads, 2):
                if net_of.get(one) != net_of.get(other):
                    moved = {one: other, other: one}
                    nets = {name: {moved.get(p, p) for p in net} for name, net in joined.items()}
                    swapped = replace(self.circuit, nets=nets)
                    self.assertTrue(check.pin_map_faults(swapped, "", self.pins), (one, other))

    def test_another_resistor(self) -> None:
        pins = replace(self.pins, defines=self.pins.defines | {"PIEZO_OHMS": "2200"})
        wanted = ["R12 is 1k in the PCB, but 2.2k in pins.h"]
        self.assertEqual(check.pin_map_faults(self.circuit, "the PCB", pins), wanted)

    def test_another_footprint(self) -> None:
        other = replace(self.circuit, parts=self.circuit.parts | {"Q1": Part("2N3904", "SOT-23")})
        self.assertRegex("".join(part_differences(self.circuit, other)), "^Q1 .*SOT-23")

    def test_a_pin_that_the_chip_lacks(self) -> None:
        pins = replace(self.pins, defines=self.pins.defines | {"PIN_ROW0": "PORT_C(7)"})
        self.assertRaisesRegex(BoardError, "PC7", wiring.expected_nets, pins)


class Rules(BoardTest):
    def test_erc_sees_a_loose_pin(self) -> None:
        project = self.scratch_project()
        self.edit(project / schematic.FILE, r"\(no_connect\s.*?\n\t\)", "")
        self.assertRegex("".join(schematic.erc_faults(project)), r"^\[pin_not_connected\]")

    def test_drc_sees_a_missing_track_and_a_short(self) -> None:
        project = self.scratch_project()
        self.edit(project / pcb.FILE, r"(\t\(segment\s.*?\n\t\)\n){20}", "")
        self.edit(project / pcb.FILE, r"(\(segment\s.*?\(width) [\d.]+", r"\1 8")
        kinds = {fault.split()[0] for fault in pcb_rules.drc_faults(project)[0]}
        self.assertLessEqual({"[unconnected_items]", "[shorting_items]"}, kinds)

    def test_drc_sees_a_footprint_that_left_its_library(self) -> None:
        project = self.scratch_project()
        self.edit(next(project.glob("kazu.pretty/Battery*")), r"\(at 23.72 24", "(at 23.72 23.5")
        self.assertRegex("".join(pcb_rules.drc_faults(project)[0]), "lib_footprint_mismatch.*BT1")

    def test_keys_and_coins_that_changed_places(self) -> None:
        project = self.scratch_project()
        self.swap(project / "kazu.kicad_pcb", '"Reference" "D4"', '"Reference" "D5"')
        self.swap(project / "kazu.kicad_pcb", 'gr_text "OK"', 'gr_text "DEL"')
        faults = "\n".join(pcb_rules.layout_faults(pcb.load(project)))
        self.assertIn("D3 D5 D4 D6", faults)
        self.assertIn("SW15 has no legend 'OK'", faults)

    def test_resistors_that_break_a_sum(self) -> None:
        pins = pin_map.read(PROJECT)
        for name, ohms, broken in (
            ("SEGMENT_OHMS", "330", "U2, the package"),
            ("SEGMENT_OHMS", "560", "Nim's opening screen"),
            ("SEGMENT_OHMS", "2200", "least"),
            ("BANK_BASE_OHMS", "10000", "gain needed"),
            ("PIEZO_OHMS", "100", "the piezo's pin"),
        ):
            faults = sums.faults(replace(pins, defines=pins.defines | {name: ohms}))
            self.assertIn(broken, "".join(faults))

    def test_a_part_that_is_not_in_the_catalogue(self) -> None:
        circuit = Circuit({"R1": Part("1M", "", "")}, {})
        self.assertIn("R1", "".join(parts.faults(circuit, parts.read_catalogue(PROJECT))))


class Launcher(BoardTest):
    def version_used_beside(self, installed: str) -> str:
        """What answers when the first kicad-cli on the PATH is of that version."""
        program = Path(self.enterContext(tempfile.TemporaryDirectory())) / "kicad-cli"
        program.write_text(f"#!/bin/sh\necho {installed}\n")
        program.chmod(0o755)
        environment = os.environ | {"PATH": f"{program.parent}:{os.environ['PATH']}"}
        command = [str(kicad.LAUNCHER), "version"]
        result = subprocess.run(command, env=environment, capture_output=True, check=False)
        return (result.stdout or result.stderr).decode()

    def test_the_users_kicad_is_used_if_it_is_new_enough(self) -> None:
        self.assertEqual(self.version_used_beside("10.0.1"), "10.0.1\n")

    def test_an_older_one_is_passed_over_or_refused(self) -> None:
        self.assertRegex(self.version_used_beside("8.0.9"), r"^9\.|needs .* KiCad 9 or later")


if __name__ == "__main__":
    main()
