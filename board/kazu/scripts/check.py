"""Checks the KiCad project and the pin map, each alone and against one another. Prints TAP."""

import argparse
from pathlib import Path

import errors
import parts
import pcb
import pcb_rules
import pin_map
import schematic
import sums
import wiring
from circuit import Circuit, net_differences, part_differences


def pin_map_faults(circuit: Circuit, name: str, pins: pin_map.PinMap) -> list[str]:
    """Where the circuit is not the one that the firmware expects."""
    nets = wiring.without_direction(circuit.nets)
    faults = net_differences(nets, name, wiring.expected_nets(pins), "pins.h")
    for reference in wiring.RESISTORS:
        wanted = wiring.resistor_value(pins, reference)
        found = circuit.parts[reference].value if reference in circuit.parts else "missing"
        if found != wanted:
            faults.append(f"{reference} is {found} in {name}, but {wanted} in pins.h")
    return faults


def all_faults(project: Path) -> dict[str, list[str]]:
    """For each claim about the project, what speaks against it."""
    pins = pin_map.read(project)
    board = pcb.load(project)
    placed = pcb.read_circuit(board)
    pcb_against_pins = pin_map_faults(placed, "the PCB", pins)  # finds a broken pins.h early
    drawn = schematic.read_circuit(project)
    copper, parity = pcb_rules.drc_faults(project)
    return {
        "the schematic passes ERC": schematic.erc_faults(project),
        "the PCB passes DRC, with nothing unconnected": copper,
        "keys, coins and digits are in their places": pcb_rules.layout_faults(board),
        "schematic and PCB agree": parity
        + part_differences(drawn, placed)
        + net_differences(drawn.nets, "the schematic", placed.nets, "the PCB"),
        "schematic and pins.h agree": pin_map_faults(drawn, "the schematic", pins),
        "PCB and pins.h agree": pcb_against_pins,
        "every electrical sum is within its limit": sums.faults(pins),
        "every part can be ordered": parts.faults(drawn, parts.read_catalogue(project)),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path, help="the folder with kazu.kicad_pro and pins.h")
    return errors.print_claims(all_faults(parser.parse_args().project))


if __name__ == "__main__":
    errors.run(main)
