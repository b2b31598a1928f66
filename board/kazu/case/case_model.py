"""Gives OpenSCAD the PCB's measurements, and has it make the case's parts."""

import itertools
import json
import os
from pathlib import Path

import bodies
from bodies import Assembly
from openscad import Printed, make_parts
from solids import JOINT_HEIGHT
from toy import COIN_ROWS, KEYS

SOURCE = Path(__file__).resolve().parent


def measurements(assembly: Assembly) -> dict[str, object]:
    def point(at: complex) -> list[float]:
        return [round(at.real, 3), round(at.imag, 3)]

    def centres(references: tuple[str, ...] | list[str]) -> list[list[float]]:
        return [point(assembly.centre(reference)) for reference in references]

    board, coins = assembly.board, iter(centres(bodies.COINS))
    display, holder = assembly.box(*bodies.DISPLAYS), assembly.box("BT1")
    in_front = [name for name in assembly.parts if not assembly.footprint(name).on_back]
    return {
        "pcb_size": board.outline[1:],
        "pcb_corner_radius": board.corner_radius,
        "pcb_thickness": board.thickness,
        "screws": centres(assembly.screws),
        "tallest_part": max(map(assembly.height, in_front)),
        "joint_height": JOINT_HEIGHT,
        "display_at": point(display.centre),
        "display_size": display[1:],
        "display_height": assembly.height(bodies.DISPLAYS[0]),
        "coin_rows": [list(itertools.islice(coins, size)) for size in COIN_ROWS],
        "lamp": point(assembly.centre(bodies.LAMP)),
        "led_diameter": bodies.LED_DIAMETER,
        "led_height": assembly.height(bodies.LAMP),
        "keys": centres(bodies.SWITCHES),
        "key_names": KEYS,
        "switch_height": assembly.height(bodies.SWITCHES[0]),
        "piezo": point(assembly.centre("BZ1")),
        "holder_at": point(holder.centre),
        "holder_size": holder[1:],
        "holder_height": assembly.height("BT1"),
    }


def write_model(assembly: Assembly, out: Path) -> Path:
    """The file to open in OpenSCAD."""
    out.mkdir(parents=True, exist_ok=True)
    lines = [
        "// Written by `make case` from board/kazu/kazu.kicad_pcb.",
        *(f"{name} = {json.dumps(value)};" for name, value in measurements(assembly).items()),
        f"include <{os.path.relpath(SOURCE / 'case.scad', out.resolve())}>",
    ]
    model = out / "kazu-case.scad"
    model.write_text("\n".join(lines) + "\n", "utf-8")
    return model


def make_case(assembly: Assembly, out: Path, changes: list[str]) -> dict[str, Printed]:
    return make_parts(write_model(assembly, out), ("front", "caps", "back", "door"), changes, out)
