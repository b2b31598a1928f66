"""Holds the tray and its hood, as their STL files have them, against what goes into them."""

import itertools
from collections.abc import Iterator
from pathlib import Path

from shapely import affinity

import fit
from openscad import Printed, make_parts
from solids import Mesh, Prism, meeting
from tray_bodies import FAR, Contents

PLAY_MM = 0.8  # the most that a board may shift
PIEZO_PLAY_MM = 1.5
WAYS = {
    "left": (-1, 0, 0),
    "right": (1, 0, 0),
    "away": (0, 1, 0),
    "nearer": (0, -1, 0),
    "down": (0, 0, -1),
}


def _moved(prism: Prism, x: float, y: float, z: float) -> Prism:
    return Prism(affinity.translate(prism.shape, x, y), prism.low + z, prism.high + z)


def _crowding(groups: list[dict[str, list[Prism]]]) -> Iterator[str]:
    """Where things of different groups want the same room."""
    for group, other_group in itertools.combinations(groups, 2):
        for one, other in itertools.product(group, other_group):
            pairs = itertools.product(group[one], other_group[other])
            if any(meeting(*pair) for pair in pairs):
                yield f"{one} and {other} meet"


def _looseness(tray: Mesh, hood: Mesh, contents: Contents) -> Iterator[str]:
    inside = contents.module() | contents.nano() | contents.piezo()
    for name, play in (
        ("the module", PLAY_MM),
        ("the Nano", PLAY_MM),
        ("the piezo", PIEZO_PLAY_MM),
    ):
        for way, step in WAYS.items():
            if not meeting(tray, _moved(inside[name][0], *(play * axis for axis in step))):
                yield f"{name} can move {way}"
    lifted = _moved(inside["the module"][0], 0, 0, PLAY_MM)
    for edge, holder in (("left", hood), ("right", tray)):
        if not meeting(holder, Prism(lifted.shape, 0, lifted.high)):
            yield f"nothing holds the module's {edge} edge down"


def _assembly_faults(tray: Mesh, hood: Mesh, contents: Contents) -> Iterator[str]:
    for name, prisms in (contents.nano() | contents.piezo()).items():
        if any(meeting(tray, Prism(prism.shape, prism.low, FAR)) for prism in prisms):
            yield f"{name} cannot be lowered into place"
    posts, holes = fit.screw_holes(tray, -5), fit.screw_holes(hood, 1)
    if sum(abs(post - hole) < 0.2 for post in posts for hole in holes) != 2:
        yield "the hood's two screws miss the tray's posts"


def _reach_faults(parts: fit.Parts, contents: Contents) -> Iterator[str]:
    display = contents.module()["the display"][0]
    yield from fit.clashes(
        parts,
        {
            "the USB plug": [contents.usb_plug()],
            "the piezo's sound": [contents.sound()],
            "a finger on a key": contents.fingers(),
            "the view of the display": [Prism(display.shape, display.high, FAR)],
        },
    )


def all_faults(printed: dict[str, Printed]) -> dict[str, list[str]]:
    """For each claim about the tray, what speaks against it."""
    parts = {name: part.in_place for name, part in printed.items()}
    tray, hood = parts["tray"], parts["tray-hood"]
    contents = Contents(**printed["tray"].made_for)
    groups = [contents.module(), contents.module_plugs(), contents.nano(), contents.piezo()]
    inside = {name: prisms for group in groups for name, prisms in group.items()}
    return {
        "everything has room in the tray": [*fit.clashes(parts, inside), *_crowding(groups)],
        "the tray holds the module, the Nano and the piezo": list(_looseness(tray, hood, contents)),
        "the tray can be put together": list(_assembly_faults(tray, hood, contents)),
        "the tray leaves keys, digits, USB and sound free": list(_reach_faults(parts, contents)),
        "the tray prints without supports": fit.printing_faults(printed),
    }


def make_tray(out: Path, changes: list[str]) -> dict[str, Printed]:
    return make_parts(Path(__file__).with_name("tray.scad"), ("tray", "tray-hood"), changes, out)


def make_and_check(out: Path, changes: list[str]) -> dict[str, list[str]]:
    return all_faults(make_tray(out, changes))
