"""Has OpenSCAD make the parts of a model."""

import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from errors import BoardError
from folders import BOARDS
from solids import Mesh

STL_HEADER_BYTES = 84
STL_TRIANGLE = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


@dataclass(frozen=True)
class Printed:
    on_bed: Mesh
    in_place: Mesh
    made_for: dict[str, Any]  # the sizes and places of what goes inside, as its model gave them


def _definitions(changes: list[str]) -> list[str]:
    """OpenSCAD would take a misspelt name without a word."""
    files = [BOARDS / "case" / "sizes.scad", *sorted(BOARDS.glob("*/case/*.scad"))]
    sizes = "".join(file.read_text("utf-8") for file in files)
    known = re.findall(r"^(\w+) = (?:[\d.]+|\[[\d., ]+\]);", sizes, re.MULTILINE)
    for change in changes:
        name, _, value = change.partition("=")
        if name not in known:
            raise BoardError(f"there is no size '{name}'; the sizes are {', '.join(known)}")
        if not re.fullmatch(r"-?\d*\.?\d+|\[[\d.]+,[\d.]+\]", value):
            raise BoardError(f"'{change}' should be like gap=0.35 or filter_size=[105,20]")
    return [word for change in changes for word in ("-D", change)]


def make_part(model: Path, part: str, changes: list[str], out: Path) -> Printed:
    """Writes kazu-PART.stl, lying as it is to be printed."""
    file = out / f"kazu-{part}.stl"
    command = ["openscad", "--hardwarnings", "--export-format=binstl", "-o", str(file)]
    command += [*_definitions(changes), "-D", f'part="{part}"', str(model)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if refusal := re.search(r'Assertion .* failed: "(.*)"', result.stderr):
        raise BoardError(refusal[1])
    bed = re.search(r"bed = (\S+), upside_down = (\w+)", result.stderr)
    made_for = re.search(r"made_for = (.*)", result.stderr)
    if result.returncode != 0 or not bed or not made_for:
        raise BoardError(f"OpenSCAD cannot make the {part}: {result.stderr.strip()}")
    on_bed = Mesh(np.fromfile(file, STL_TRIANGLE, offset=STL_HEADER_BYTES)["corners"].astype(float))
    turned = Mesh(on_bed.triangles * np.array([-1, 1, -1])) if bed[2] == "true" else on_bed
    return Printed(on_bed, turned.moved(z=float(bed[1])), dict(json.loads(made_for[1])))


def make_parts(
    model: Path, parts: tuple[str, ...], changes: list[str], out: Path
) -> dict[str, Printed]:
    out.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        made = pool.map(lambda part: make_part(model, part, changes, out), parts)
        return dict(zip(parts, made, strict=True))
