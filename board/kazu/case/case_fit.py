"""Holds the printed parts, as their STL files have them, against the board and one another."""

from collections.abc import Iterator
from pathlib import Path

import bodies
import case_model
import pcb
import printing
from bodies import Assembly
from fit import SCREW_DIAMETER, Parts, clashes, printing_faults, screw_holes
from openscad import Printed
from solids import SKIN_MM, Mesh, Prism, disc, meeting, rectangle

FAR_MM = 100
LEAST_OVERLAP_MM = 0.4  # by which a loose piece must be larger than its hole
FIRST_LAYER_GAP_MM = 0.5


def _filter(assembly: Assembly, size: list[float]) -> Prism:
    """Lying on the displays."""
    width, height, thickness = size
    low = assembly.height(bodies.DISPLAYS[0])
    outline = rectangle(assembly.box(*bodies.DISPLAYS).centre, width, height)
    return Prism(outline, low, low + thickness)


def _sight_faults(front: Mesh, assembly: Assembly, red_filter: Prism) -> Iterator[str]:
    for led in (*bodies.COINS, bodies.LAMP):
        if meeting(front, Prism(disc(assembly.centre(led), bodies.LED_DIAMETER), 0, FAR_MM)):
            yield f"{led} misses its hole"
    for display in bodies.DISPLAYS:
        centre, width, height = assembly.box(display)
        side, above = bodies.DIGITS_MARGIN
        if meeting(
            front, Prism(rectangle(centre, width - 2 * side, height - 2 * above), 0, FAR_MM)
        ):
            yield f"the window hides some of {display}"
    rim = red_filter.shape.exterior.buffer(LEAST_OVERLAP_MM)
    if not any(front.section(z + SKIN_MM).contains(rim) for z in front.levels[:-1]):
        yield "the filter does not cover the window"


def _key_faults(front: Mesh, caps: Mesh, assembly: Assembly) -> Iterator[str]:
    pressed = caps.moved(z=-bodies.KEY_TRAVEL)
    face = front.levels[-1]
    for switch in bodies.SWITCHES:
        plunger = disc(assembly.centre(switch), bodies.PLUNGER_DIAMETER)
        feet = caps.section(assembly.height(switch) + 0.1)
        foot = next((each for each in feet.geoms if each.contains(plunger)), None)
        if foot is None:
            yield f"{switch} has no cap standing on it"
        elif meeting(front, Prism(plunger, 0, FAR_MM)):
            yield f"{switch} misses its hole"
        elif not pressed.section(face + 0.1).contains(plunger):
            yield f"the cap of {switch} sinks into the front"
        elif not meeting(front, Prism(foot.buffer(-LEAST_OVERLAP_MM), face - 1, face)):
            yield f"the cap of {switch} can fall out"
    first_layer = front.section(face - printing.LAYER_MM / 2)
    if first_layer.distance(caps.section(face)) < FIRST_LAYER_GAP_MM:
        yield "a squashed first layer would pinch the caps"
    for name, prisms in assembly.bodies().items():
        if name not in bodies.SWITCHES and any(meeting(pressed, prism) for prism in prisms):
            yield f"a pressed cap meets {name}"


def _screw_faults(parts: Parts, assembly: Assembly) -> Iterator[str]:
    for name, z in (("front", 0.05), ("back", -assembly.board.thickness - 0.05)):
        holes = screw_holes(parts[name], z)
        for screw in assembly.screws:
            if not any(abs(hole - assembly.centre(screw)) < 0.2 for hole in holes):
                yield f"the {name} has no post that holds the PCB at {screw}"


def _door_faults(back: Mesh, door: Mesh, assembly: Assembly) -> Iterator[str]:
    holder = rectangle(*assembly.box("BT1"))
    if meeting(back, Prism(holder, -FAR_MM, -assembly.board.thickness)):
        yield "the back is in the way of the cells"
    if not door.section(door.levels[0] + 1).contains(holder):
        yield "the door does not cover the cells"
    for way, z in (("out", -1), ("in", 1)):
        if not meeting(back, door.moved(z=z)):
            yield f"the door can be pushed straight {way}"
    in_the_way: list[Mesh | Prism] = [back, *assembly.bodies()["BT1"]]
    for mm in (0.5, 1, 2, 3, 4):
        sliding = door.moved(y=-mm, z=-mm)
        if any(meeting(sliding, solid) for solid in in_the_way):
            yield f"the door sticks after sliding {mm} mm"
    screws = screw_holes(door, door.levels[0] + 2.2)
    if not screws or meeting(back, Prism(disc(screws[0], SCREW_DIAMETER), -FAR_MM, 0)):
        yield "no screw can pass from the door into the back"


def all_faults(printed: dict[str, Printed], assembly: Assembly) -> dict[str, list[str]]:
    """For each claim about the case, what speaks against it."""
    parts = {name: part.in_place for name, part in printed.items()}
    front, caps, back, door = (parts[name] for name in ("front", "caps", "back", "door"))
    red_filter = _filter(assembly, printed["front"].made_for["filter"])
    inside = assembly.bodies() | {"the filter": [red_filter]}
    return {
        "no part meets a wall": list(clashes(parts, inside)),
        "every LED and digit can be seen": list(_sight_faults(front, assembly, red_filter)),
        "every key has a cap that works and stays in": list(_key_faults(front, caps, assembly)),
        "the screws hold the PCB": list(_screw_faults(parts, assembly)),
        "the door opens on the cells, and hooks shut": list(_door_faults(back, door, assembly)),
        "every piece prints without supports": printing_faults(printed),
    }


def make_and_check(out: Path, changes: list[str]) -> dict[str, list[str]]:
    assembly = Assembly(pcb.load(Path(__file__).resolve().parents[1]))
    return all_faults(case_model.make_case(assembly, out, changes), assembly)
