"""Draws the assembled case from its STL files."""

import argparse
from pathlib import Path

import bodies
import case_model
import errors
import pcb
import povray
from bodies import Assembly
from povray import point
from solids import Mesh

COLOURS = {
    "front": povray.GOLD,
    "caps": (0.92, 0.92, 0.88),
    "back": povray.TEAL,
    "door": (0.04, 0.36, 0.48),
}
HEIGHT = 560
CAMERA = "camera { location <0, -250, 510> right -x * 1.5 sky z look_at <0, -3, 0> angle 29.5 }"


def _piece(name: str, mesh: Mesh) -> str:
    return povray.engraved(mesh, mesh.levels[0 if name in ("back", "door") else -1], COLOURS[name])


def _display(assembly: Assembly) -> list[str]:
    centre, width, height = assembly.box(*bodies.DISPLAYS)
    z, half = assembly.height(bodies.DISPLAYS[0]) + 1, complex(width, height) / 2
    corners = f"{point(centre - half, 0)}, {point(centre + half, z)}"
    red_filter = f"box {{ {corners} {povray.pigment((0.07, 0, 0.003))} }}"
    return [red_filter, *povray.digits(centre, width, z)]


def _leds(assembly: Assembly) -> list[str]:
    shapes, dark, lit = [], povray.pigment((0.5, 0.35, 0)), povray.glow((1, 0.02, 0.01))
    for led in (*bodies.COINS, bodies.LAMP):
        radius = bodies.LED_DIAMETER / 2
        dome = point(assembly.centre(led), assembly.height(led) - radius)
        shapes.append(f"sphere {{ {dome}, {radius} {dark if led == bodies.LAMP else lit} }}")
    return shapes


def scene(parts: dict[str, Mesh], assembly: Assembly) -> str:
    """Two toys: one face up, and one face down."""
    bottom, top = parts["back"].levels[0], parts["caps"].levels[-1]
    toy = [*map(_piece, parts, parts.values()), *_display(assembly), *_leds(assembly)]
    return f"""{CAMERA}
        #declare Toy = union {{ {" ".join(toy)} }}
        object {{ Toy rotate 7 * z translate -71 * x }}
        object {{ Toy rotate 180 * y rotate -7 * z translate <69, 4, {bottom + top}> }}"""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for path in ("project", "out", "picture"):
        parser.add_argument(path, type=Path)
    paths = parser.parse_args()
    assembly = Assembly(pcb.load(paths.project))
    printed = case_model.make_case(assembly, paths.out, [])
    parts = {name: part.in_place for name, part in printed.items()}
    povray.write_picture(scene(parts, assembly), parts["back"].levels[0], HEIGHT, paths.picture)
    return 0


if __name__ == "__main__":
    errors.run(main)
