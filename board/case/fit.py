"""The checks that suit any printed part."""

import itertools
from collections.abc import Iterator

from shapely import geometry

import printing
from openscad import Printed
from solids import Mesh, Prism, disc, meeting

SCREW_DIAMETER, SCREW_CORE_DIAMETER = 3.0, 2.4
Parts = dict[str, Mesh]


def clashes(parts: Parts, inside: dict[str, list[Prism]]) -> Iterator[str]:
    for (name, part), (thing, prisms) in itertools.product(parts.items(), inside.items()):
        if where := next(filter(None, (meeting(part, prism) for prism in prisms)), ""):
            yield f"{thing} meets the {name} {where}"
    for one, other in itertools.combinations(parts, 2):
        if where := meeting(parts[one], parts[other]):
            yield f"the {one} and the {other} meet {where}"


def screw_holes(part: Mesh, z: float) -> list[complex]:
    """The middles of the round holes that a screw would pass at that height."""
    pieces = part.section(z).geoms
    holes = [geometry.Polygon(ring) for piece in pieces for ring in piece.interiors]
    centres = [(complex(*hole.centroid.coords[0]), hole) for hole in holes]
    return [
        centre
        for centre, hole in centres
        if hole.contains(disc(centre, SCREW_CORE_DIAMETER))
        and disc(centre, SCREW_DIAMETER + 1).contains(hole)
    ]


def printing_faults(printed: dict[str, Printed]) -> list[str]:
    return [
        f"the {name}: {fault}"
        for name, part in printed.items()
        for fault in printing.faults(part.on_bed)
    ]
