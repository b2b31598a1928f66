"""Draws the tray from its STL files: open, with the Nano and the piezo in place, and assembled."""

import argparse
from pathlib import Path

from PIL import ImageColor

import errors
import five_wires
import pin_map
import povray
import qyf_module
import tray_bodies
import tray_fit
from arduino_pins import NANO
from pin_map import PinMap
from povray import Colour, pigment, point, vector
from solids import Mesh, Prism
from tray_bodies import PITCH, PLUG_LENGTH, Contents, around, block

BLACK, STEEL, BLUE = (0.02, 0.02, 0.02), (0.55, 0.55, 0.55), (0.01, 0.13, 0.5)
TRAY_COLOUR = (0.25, 0.6, 0.62)
HEIGHT = 420
CAMERA = "camera { location <0, -230, 410> right -x * 2 sky z look_at <0, 0, -9> angle 29 }"


def _box(prism: Prism, colour: Colour) -> str:
    left, near, right, far = prism.shape.bounds
    corners = f"{vector(left, near, prism.low)}, {vector(right, far, prism.high)}"
    return f"box {{ {corners} {pigment(colour)} }}"


def _module(contents: Contents) -> list[str]:
    parts = contents.module()
    colours = {"the module": BLUE, "the display": BLACK, "the TM1638": BLACK}
    shapes = [_box(parts[name][0], colour) for name, colour in colours.items()]
    shapes.append(_box(parts["the module's header"][0], povray.GOLD))
    shapes.append(_box(contents.module_plugs()["a plug on the module"][0], BLACK))
    for key, body in zip(map(contents.on_module, qyf_module.KEYS), parts["a key"], strict=True):
        plunger = f"{point(key, 0)}, {point(key, body.high)}, 1.75"
        shapes.append(_box(Prism(body.shape, 0, body.high - 1.5), STEEL))
        shapes.append(f"cylinder {{ {plunger} {pigment(BLACK)} }}")
    centre, width, _ = qyf_module.DISPLAY
    return shapes + povray.digits(contents.on_module(centre), width, tray_bodies.DISPLAY_HEIGHT)


def _nano_pins(contents: Contents) -> list[tuple[str, float, float]]:
    """Each one's name, y and z. Seen from the chip's side, pin 1 is at the lower left."""
    (_, head, z), names = contents.nano_at, NANO.split()
    middle, per_row = head - contents.nano_length / 2, len(names) // 2
    return [
        (name, middle + (place - per_row // 2) * PITCH, z + rise * PITCH)
        for rise, row in ((-3, names[:per_row]), (3, names[per_row:][::-1]))
        for place, name in enumerate(row)
    ]


def _nano(contents: Contents) -> list[str]:
    parts, back = contents.nano(), contents.nano_at[0] - tray_bodies.BOARD_THICKNESS / 2
    shapes = [_box(parts["the Nano"][0], BLUE), _box(parts["the USB socket"][0], STEEL)]
    for _, y, z in _nano_pins(contents):
        base = block((back, back - PITCH), around(y, PITCH), around(z, PITCH))
        pin = block((back + 3, back - 8.5), around(y, 0.64), around(z, 0.64))
        shapes += [_box(base, BLACK), _box(pin, STEEL)]
    return shapes


def _wire_colour(module_pin: str) -> Colour:
    """As in the wiring picture."""
    red, green, blue = (
        part / 255 for part in ImageColor.getrgb(five_wires.COLOURS[module_pin])[:3]
    )
    return (red**2.2, green**2.2, blue**2.2)


def _wires(contents: Contents, pins: PinMap) -> list[str]:
    """From the Nano to the bay, where their free plugs wait for the module."""
    start = contents.nano_at[0] - tray_bodies.BOARD_THICKNESS / 2 - PITCH
    end, header, shapes = start - PLUG_LENGTH, contents.header_at, []
    free_end = header.real - PITCH / 2 - PLUG_LENGTH
    for number, (module_pin, nano_pin) in enumerate(five_wires.wires(pins).items()):
        colour = _wire_colour(module_pin)
        y, z = next(place for name, *place in _nano_pins(contents) if name == nano_pin)
        free_y, top = header.imag + (2 - number) * PITCH, tray_bodies.PIN_HEIGHT
        path = [(start, y, z), (end, y, z), (end - 12, y, z + 1), (free_end + 10, free_y, -13)]
        path += [(free_end - 4, free_y, -6), (free_end - 4, free_y, top - 1)]
        path += [(free_end + 1, free_y, top), (free_end + 8, free_y, top)]
        sweep = ", ".join(f"{vector(*place)}, 0.7" for place in path)
        plugs = (
            block((start, end), around(y, 2.3), around(z, PITCH)),
            block((free_end, free_end + PLUG_LENGTH), around(free_y, 2.3), around(top, PITCH)),
        )
        shapes.append(f"sphere_sweep {{ cubic_spline {len(path)}, {sweep} {pigment(colour)} }}")
        shapes += [_box(plug, BLACK) for plug in plugs]
    return shapes


def _piezo(contents: Contents) -> list[str]:
    x, face, z = contents.piezo_at
    back = face + tray_bodies.PIEZO_HEIGHT
    ends = f"{vector(x, face, z)}, {vector(x, back, z)}"
    legs = around(x, tray_bodies.PIEZO_PITCH)
    return [
        f"cylinder {{ {ends}, {tray_bodies.PIEZO_DIAMETER / 2} {pigment(BLACK)} }}",
        *(_box(block(around(leg, 0.6), (back, back + 15), around(z, 0.6)), STEEL) for leg in legs),
    ]


def scene(tray: Mesh, hood: Mesh, contents: Contents, pins: PinMap) -> str:
    base = [povray.mesh(tray.triangles, TRAY_COLOUR), *_nano(contents), *_piezo(contents)]
    top = [povray.engraved(hood, hood.levels[-1], povray.GOLD), *_module(contents)]
    wires = _wires(contents, pins)
    return f"""{CAMERA}
        #declare Base = union {{ {" ".join(base)} }}
        union {{ object {{ Base }} {" ".join(wires)} rotate 170 * z translate -69 * x }}
        union {{ object {{ Base }} {" ".join(top)} rotate -10 * z translate 69 * x }}"""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for path in ("project", "out", "picture"):
        parser.add_argument(path, type=Path)
    paths = parser.parse_args()
    printed = tray_fit.make_tray(paths.out, [])
    tray, hood = printed["tray"].in_place, printed["tray-hood"].in_place
    contents = Contents(**printed["tray"].made_for)
    drawn = scene(tray, hood, contents, pin_map.read(paths.project))
    povray.write_picture(drawn, tray.levels[0], HEIGHT, paths.picture)
    return 0


if __name__ == "__main__":
    errors.run(main)
