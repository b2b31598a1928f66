"""Draws the Arduino build as SVG: breadboards, parts, and wires in lanes around them."""

import colorsys
from collections import defaultdict
from html import escape

from breadboard_layout import COLUMNS, Leg, Placed, boards
from pin_map import PinMap

PITCH = 18  # pixels from hole to hole
LANE = 7  # and from wire to wire
LEFT, TOP = 40, 100
HALF = 7 * PITCH  # of a breadboard's height
TAG = 50  # the room for a wire's name beside the breadboard
OUTER_ROW = 5.5 * PITCH
RAILS = {"5V": ("#d22", 5.5), "GND": ("#222", -5.5)}  # colour, and how far below the pair's middle

# The colour and the reach of a part's body beyond its legs' columns, and its half height.
BODIES = {
    "display": ("#333", 7.3, 3.7),
    "chip": ("#333", 0.5, 1.1),
    "nano": ("#17608a", 0.8, 3.4),
    "resistor": ("#8a6a3a", 0.45, 1.5),
    "capacitor": ("#b5651d", 0.45, 1.0),
    "piezo": ("#333", 2.4, 2.4),
    "coin": ("#d22", 0.8, 0.8),
    "lamp": ("#b8860b", 0.8, 0.8),
    "transistor": ("#333", 0.5, 0.7),
    "header": ("#333", 0.5, 0.7),
}
# From a part's middle to its legs, where they are not in the holes next to the gap.
LEG_ROWS = {"display": 3.0, "nano": 3.0, "resistor": 2.5}
NOTES = (
    "Wires join only at a dot, and all wires of one name are joined. An Uno prints D3 as 3. "
    "Join all red rails, and all black rails.",
    "LEDs: long leg up; coins 1 to 15 count from the top row, L is the lamp. "
    "Q1, Q2: 2N3904, flat side towards you. Chips: notch to the left. Displays: dots down.",
)


def _x(column: float) -> float:
    return LEFT + (column + 1) * PITCH


def _side(leg: Leg) -> int:
    return -1 if leg.upper else 1


def _text(x: float, y: float, words: str, style: str, upright: bool = False) -> str:
    place = f"translate({x:g} {y:g})" + (" rotate(-90)" if upright else "")
    return f'<text class="{style}" transform="{place}" dy=".35em">{escape(words)}</text>'


def _path(steps: str, colour: str, more: str = "") -> str:
    return f'<path d="{steps}" stroke="{colour}"{more}/>'


def _dot(x: float, y: float, colour: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="3.2" fill="{colour}"/>'


def _box(left: float, right: float, y: float, half: float, colour: str, round_by: float) -> str:
    size = f'width="{right - left:g}" height="{2 * half:g}" rx="{round_by:g}"'
    return f'<rect x="{left:g}" y="{y - half:g}" {size} fill="{colour}"/>'


def _rail_y(net: str, y: float, side: int) -> float:
    """On both edges of a breadboard, the red rail is the lower one."""
    return y + side * (HALF - 13.5) + RAILS[net][1]


def _breadboard(y: float) -> list[str]:
    across = f"H{_x(COLUMNS - 1) + 1:g}"
    shapes = [_box(_x(-1), _x(COLUMNS), y, HALF, "#f1eee6", 6)]
    shapes.append(_box(_x(-1), _x(COLUMNS), y, 4, "#ddd8cc", 0))
    for side in (-1, 1):
        for row in range(5):
            holes = f' stroke-dasharray="0 {PITCH}" style="stroke-width:4.5"'
            shapes.append(
                _path(f"M{_x(0)} {y + side * (1.5 + row) * PITCH:g}{across}", "#bbb", holes)
            )
        for net, (colour, _) in RAILS.items():
            shapes.append(_path(f"M{_x(0)} {_rail_y(net, y, side):g}{across}", colour))
    return shapes


def _part(part: Placed, y: float) -> list[str]:
    colour, reach, half = BODIES[part.kind]
    columns = [leg.column for leg in part.legs]
    left, right = _x(min(columns) - reach), _x(max(columns) + reach)
    row = LEG_ROWS.get(part.kind, 1.5) * PITCH
    if row % PITCH == 0:
        y -= PITCH / 2  # legs six holes apart cannot lie evenly about a gap of three
    shapes = [_path(f"M{_x(leg.column)} {y}v{_side(leg) * row:g}", "#777") for leg in part.legs]
    is_round = reach == half
    shapes.append(_box(left, right, y, half * PITCH, colour, half * PITCH if is_round else 4))
    if part.kind == "chip":
        shapes.append(_dot(left + 2, y, "#ddd8cc"))
    if part.kind == "nano":
        shapes += [
            _box(right - 22, right + 10, y, 20, "#999", 3),
            _text(right - 6, y, "USB", "pin"),
        ]
    if part.kind == "display":
        shapes.append(_text((left + right) / 2, y, "8.8.8.8.", "digits"))
    label_x = left + 24 if part.kind == "display" else (left + right) / 2
    shapes.append(_text(label_x, y, part.label, "part", part.kind in ("resistor", "capacitor")))
    for leg in part.legs:
        at = (_x(leg.column), y + _side(leg) * row)
        if leg.name and not is_round:
            shapes += [
                _box(at[0] - 8.5, at[0] + 8.5, at[1], 6, "#666", 2),
                _text(*at, leg.name, "pin"),
            ]
        else:
            shapes.append(_dot(*at, "#777"))
    return shapes


class _Wires:
    """Each net has a lane beside each breadboard edge it touches, and a trunk between lanes."""

    def __init__(self, placed: list[list[Placed]]) -> None:
        self.edges: dict[tuple[int, bool], dict[str, list[Leg]]] = {}
        self.edge_count: dict[str, int] = defaultdict(int)
        for index, parts in enumerate(placed):
            for upper in (True, False):
                nets = self.edges[index, upper] = defaultdict(list)
                for leg in (leg for part in parts for leg in part.legs if leg.upper == upper):
                    if leg.net and leg.net not in RAILS:
                        nets[leg.net].append(leg)
                for net in nets:
                    self.edge_count[net] += 1
        self.trunks = [net for net, count in self.edge_count.items() if count > 1]
        self.lanes_y: dict[str, list[float]] = defaultdict(list)

    def colour(self, net: str) -> str:
        hue = list(self.edge_count).index(net) * 0.381966 % 1  # the golden angle parts neighbours
        return "#" + bytes(round(255 * c) for c in colorsys.hsv_to_rgb(hue, 0.85, 0.7)).hex()

    def trunk_x(self, net: str) -> float:
        return _x(COLUMNS) + LANE * (2 + self.trunks.index(net))

    def room(self, index: int, upper: bool) -> float:
        return TAG + LANE * (len(self.edges[index, upper]) + 1)

    def edge(self, index: int, upper: bool, y: float) -> list[str]:
        shapes = []
        side = -1 if upper else 1
        for lane, (net, legs) in enumerate(reversed(self.edges[index, upper].items())):
            colour, lane_y = self.colour(net), y + side * (HALF + TAG + LANE * lane)
            ends = [_x(leg.column) for leg in legs]
            for x in ends:
                shapes.append(_path(f"M{x} {y + side * OUTER_ROW:g}V{lane_y:g}", colour))
                shapes += [_dot(x, y + side * OUTER_ROW, colour), _dot(x, lane_y, colour)]
                shapes.append(_text(x - 6, y + side * (HALF + TAG / 2), net, "net", upright=True))
            if net in self.trunks:
                ends.append(self.trunk_x(net))
                self.lanes_y[net].append(lane_y)
            shapes.append(_path(f"M{min(ends)} {lane_y:g}H{max(ends)}", colour))
        return shapes

    def trunk(self, net: str) -> list[str]:
        x, colour, lanes = self.trunk_x(net), self.colour(net), self.lanes_y[net]
        line = _path(f"M{x} {min(lanes):g}V{max(lanes):g}", colour)
        return [line, *(_dot(x, y, colour) for y in lanes)]


def _rail_wires(parts: list[Placed], y: float) -> list[str]:
    shapes = []
    for leg in (leg for part in parts for leg in part.legs if leg.net in RAILS):
        colour, x = RAILS[leg.net][0], _x(leg.column)
        start, end = y + _side(leg) * 4.5 * PITCH, _rail_y(leg.net, y, _side(leg))
        shapes += [
            _path(f"M{x} {start:g}V{end:g}", colour),
            _dot(x, start, colour),
            _dot(x, end, colour),
        ]
        shapes.append(_text(x, y + _side(leg) * (HALF + 14), leg.net, "net", upright=True))
    return shapes


def svg(pins: PinMap) -> str:
    placed = boards(pins)
    wires = _Wires(placed)
    shapes = [_text(LEFT, 28, "Kazu on breadboards", "title")]
    shapes += [_text(LEFT, 58 + 20 * line, note, "note") for line, note in enumerate(NOTES)]
    y: float = TOP
    for index, parts in enumerate(placed):
        y += wires.room(index, True) + HALF
        shapes += _breadboard(y)
        shapes += [shape for part in parts for shape in _part(part, y)]
        shapes += _rail_wires(parts, y) + wires.edge(index, True, y) + wires.edge(index, False, y)
        y += HALF + wires.room(index, False)
    shapes += [shape for net in wires.trunks for shape in wires.trunk(net)]
    width = wires.trunk_x(wires.trunks[-1]) + LEFT
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {y:g}">',
            "<!-- Written by `make board-docs` from board/nano/pins.h. -->",
            "<style>path{fill:none;stroke-width:2;stroke-linecap:round}",
            "text{font:10px sans-serif;text-anchor:middle}.part,.pin{fill:#fff}",
            ".pin,.net{font-size:8.5px}.digits{font-size:58px;fill:#e44}",
            ".title{font-size:24px}.note{font-size:14px}.title,.note{text-anchor:start}</style>",
            _box(0, width, y / 2, y / 2, "#fff", 0),
            *shapes,
            "</svg>\n",
        ]
    )
