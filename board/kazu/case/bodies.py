"""The room that the soldered board takes: places and outlines from the PCB, heights from here.

Seen from the front, x runs right and y up from the PCB's middle; its front is at z = 0.
"""

from dataclasses import dataclass

from shapely import geometry

import pcb
from box import Box
from circuit import kind_of
from errors import BoardError
from solids import JOINT_HEIGHT, Prism, disc, rectangle
from toy import COIN_ROWS, KEYS

# Millimetres from the board, by the start of the footprint's name. See docs/circuit.md.
HEIGHTS = {
    "BatteryHolder": 15.0,  # on 1 mm of foam tape, with 1 mm to spare for a joint under it
    "Buzzer": 6.5,
    "C_Disc": 9.0,
    "CC56": 8.1,
    "D_DO-35": 3.0,
    "DIP-28": 9.2,  # in its socket
    "DIP-": 5.1,
    "IDC-Header": 9.2,
    "LED_D5.0mm": 8.7,
    "R_Axial": 3.5,
    "SW_PUSH_6mm": 5.0,
    "TO-92": 9.0,
}
LED_DIAMETER, LED_RIM_DIAMETER, LED_RIM_HEIGHT = 5.0, 5.9, 1.0
PLUNGER_DIAMETER, SWITCH_BODY_HEIGHT, KEY_TRAVEL = 3.5, 3.9, 0.45
DIGITS_MARGIN = (0.8, 2.2)  # from a display's edge to its segments: at the side, and above

COINS = tuple(f"D{number + 1}" for number in range(sum(COIN_ROWS)))
LAMP = f"D{len(COINS) + 1}"
SWITCHES = tuple(f"SW{number + 1}" for number in range(len(KEYS)))
DISPLAYS = ("DS1", "DS2")


@dataclass(frozen=True)
class Assembly:
    board: pcb.Board

    def footprint(self, reference: str) -> pcb.Footprint:
        if reference not in self.board.footprints:
            raise BoardError(f"the case needs {reference}, which is not on the PCB")
        return self.board.footprints[reference]

    def place(self, on_page: complex) -> complex:
        return (on_page - self.board.outline.centre).conjugate()

    def centre(self, reference: str) -> complex:
        """The middle of its pads."""
        return self.place(self.footprint(reference).centre)

    def box(self, *references: str) -> Box:
        """The rectangle around their bodies."""
        bodies = [self.footprint(reference).body for reference in references]
        return pcb.bounds(
            self.place(body.centre + way * complex(body.width, body.height) / 2)
            for body in bodies
            for way in (-1, 1)
        )

    def height(self, reference: str) -> float:
        name = self.footprint(reference).part.footprint.partition(":")[2]
        for start, height in HEIGHTS.items():
            if name.startswith(start):
                return height
        raise BoardError(f"bodies.py gives no height for {reference}, a {name}")

    @property
    def screws(self) -> list[str]:
        return sorted(name for name in self.board.footprints if kind_of(name) == "H")

    @property
    def parts(self) -> list[str]:
        return sorted(self.board.footprints.keys() - self.screws)

    def _body(self, reference: str) -> list[Prism]:
        outline, height = rectangle(*self.box(reference)), self.height(reference)
        centre, under = self.centre(reference), -self.board.thickness
        if self.footprint(reference).on_back:
            return [Prism(outline, under - height, under)]
        if reference in (*COINS, LAMP):
            rim = Prism(disc(centre, LED_RIM_DIAMETER), 0, LED_RIM_HEIGHT)
            return [rim, Prism(disc(centre, LED_DIAMETER), 0, height)]
        if reference in SWITCHES:
            plunger = Prism(disc(centre, PLUNGER_DIAMETER), 0, height)
            return [plunger, Prism(outline, 0, SWITCH_BODY_HEIGHT)]
        return [Prism(outline, 0, height)]

    def _joints(self, reference: str) -> Prism:
        pads = [hole for hole in self.footprint(reference).holes if hole.number]
        shape = geometry.MultiPolygon([disc(self.place(pad.at), pad.diameter) for pad in pads])
        return Prism(shape.buffer(0), -self.board.thickness - JOINT_HEIGHT, JOINT_HEIGHT)

    def bodies(self) -> dict[str, list[Prism]]:
        """Everything that the case must keep clear of, by name."""
        radius = self.board.corner_radius
        core = rectangle(0, self.board.outline.width, self.board.outline.height).buffer(-radius)
        slab = Prism(core.buffer(radius), -self.board.thickness, 0)
        return {"the PCB": [slab]} | {
            reference: [*self._body(reference), self._joints(reference)] for reference in self.parts
        }
