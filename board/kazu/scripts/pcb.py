"""Reads the PCB's file: its outline, parts, nets and legends.

A point is a complex number of millimetres, as on KiCad's page: rightwards and downwards.
"""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import sexpdata

import kicad
from box import Box
from circuit import Circuit, Nets, Pad, Part
from errors import BoardError
from kicad import Node, children, field, values

FILE = "kazu.kicad_pcb"


class Hole(NamedTuple):
    """A pad. Every one on this board is drilled."""

    number: str
    net: str
    at: complex
    diameter: float  # of the copper, or of a bare hole


class Legend(NamedTuple):
    text: str
    at: complex


@dataclass(frozen=True)
class Footprint:
    part: Part
    on_back: bool
    holes: tuple[Hole, ...]
    body: Box  # its outline on the fabrication layer, or else its pads

    @property
    def centre(self) -> complex:
        return bounds(hole.at for hole in self.holes).centre


@dataclass(frozen=True)
class Board:
    outline: Box
    corner_radius: float
    thickness: float
    footprints: dict[str, Footprint]
    legends: tuple[Legend, ...]  # on the front's silkscreen


def bounds(points: Iterable[complex]) -> Box:
    xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
    centre = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    return Box(centre, round(max(xs) - min(xs), 3), round(max(ys) - min(ys), 3))


def _point(node: Node, kind: str) -> complex:
    return complex(*values(node, kind)[:2])


def _extremes(shape: Node) -> list[complex]:
    """Points that span a line, rectangle or circle, and nearly span an arc."""
    if values(shape, "center"):
        centre = _point(shape, "center")
        radius = abs(_point(shape, "end") - centre)
        return [centre + radius * way for way in (1, 1j, -1, -1j)]
    return [_point(shape, kind) for kind in ("start", "mid", "end") if values(shape, kind)]


def _on_layers(node: Node, layers: tuple[str, ...], *kinds: str) -> list[Node]:
    return [item for item in children(node, *kinds) if field(item, "layer") in layers]


def _footprint(node: Node) -> tuple[str, Footprint]:
    named = {item[1]: item[2] for item in children(node, "property")}
    origin = _point(node, "at")
    turn = cmath.rect(1, -math.radians(sum(values(node, "at")[2:])))
    holes = tuple(
        Hole(
            pad[1],
            "".join(values(pad, "net")[-1:]),
            origin + turn * _point(pad, "at"),
            max(values(pad, "size")),
        )
        for pad in children(node, "pad")
    )
    shapes = _on_layers(node, ("F.Fab", "B.Fab"), "fp_line", "fp_rect", "fp_arc", "fp_circle")
    drawn = [origin + turn * point for shape in shapes for point in _extremes(shape)]
    body = bounds(drawn or (hole.at for hole in holes))
    on_back = field(node, "layer") == "B.Cu"
    return named["Reference"], Footprint(Part(named["Value"], node[1]), on_back, holes, body)


def _board(root: Node) -> Board:
    edges = _on_layers(root, ("Edge.Cuts",), "gr_line", "gr_rect", "gr_arc")
    corners = [bounds(_extremes(arc)).width for arc in children(edges, "gr_arc")]
    texts = _on_layers(root, ("F.SilkS",), "gr_text")
    return Board(
        outline=bounds(point for edge in edges for point in _extremes(edge)),
        corner_radius=min(corners, default=0),
        thickness=float(field(root, "general", "thickness")),
        footprints=dict(map(_footprint, children(root, "footprint"))),
        legends=tuple(Legend(text[1], _point(text, "at")) for text in texts),
    )


def load(project: Path) -> Board:
    path = project / FILE
    try:
        return _board(kicad.parse(path.read_text("utf-8")))
    except (
        sexpdata.ExpectClosingBracket,
        sexpdata.ExpectNothing,
        AssertionError,
        AttributeError,
        LookupError,
        ValueError,
    ) as error:
        raise BoardError(f"{path} is not a whole PCB of KiCad 9") from error


def read_circuit(board: Board) -> Circuit:
    nets: Nets = defaultdict(set)
    for reference, footprint in board.footprints.items():
        for hole in footprint.holes:
            if hole.net:
                nets[hole.net].add(Pad(reference, hole.number))
    return Circuit({name: each.part for name, each in board.footprints.items()}, dict(nets))
