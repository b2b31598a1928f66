"""Solids as stacks of level sections, which is enough to tell whether two of them meet."""

import functools
import itertools
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from shapely import geometry, ops

Shape = Any  # a flat figure of shapely's

SKIN_MM = 0.02  # solids that overlap by less than this only touch
JOINT_HEIGHT = 2.5  # a cut leg in its solder


def disc(centre: complex, diameter: float) -> Shape:
    return geometry.Point(centre.real, centre.imag).buffer(diameter / 2)


def rectangle(centre: complex, width: float, height: float) -> Shape:
    low, high = (centre + way * complex(width, height) / 2 for way in (-1, 1))
    return geometry.box(low.real, low.imag, high.real, high.imag)


@dataclass(frozen=True)
class Prism:
    shape: Shape
    low: float
    high: float

    @property
    def levels(self) -> list[float]:
        return [self.low, self.high]

    def section(self, _z: float) -> Shape:
        return self.shape


@dataclass
class Mesh:
    triangles: NDArray[np.float64]  # by triangle, corner and axis; anticlockwise from outside
    _sections: dict[float, Shape] = field(default_factory=dict, init=False)

    @functools.cached_property
    def levels(self) -> list[float]:
        """The heights of its corners, from the lowest."""
        return sorted(map(float, set(self.triangles[:, :, 2].round(2).flat)))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return Mesh(self.triangles + np.array([x, y, z]))

    def _cuts(self, z: float) -> NDArray[np.float64]:
        """The lines along which the plane cuts its triangles, by line, end and axis."""
        edges = np.stack([self.triangles, np.roll(self.triangles, 1, axis=1)], axis=2)
        edges = edges[(edges[:, :, 0, 2] < z) != (edges[:, :, 1, 2] < z)]
        # Both triangles at an edge must find the very same point, so each starts from below.
        falling = edges[:, 0, 2] > edges[:, 1, 2]
        edges[falling] = edges[falling, ::-1]
        low, span = edges[:, 0], edges[:, 1] - edges[:, 0]
        points = low[:, :2] + span[:, :2] * (z - low[:, 2:]) / span[:, 2:]
        return np.asarray(points).reshape(-1, 2, 2)

    def section(self, z: float) -> Shape:
        if z not in self._sections:
            faces = list(ops.polygonize([geometry.MultiLineString(self._cuts(z).tolist())]))
            rings = [geometry.Polygon(face.exterior) for face in faces]
            # What lies within an odd number of rings is solid.
            solid = [face for face in faces if _depth(face, rings) % 2]
            self._sections[z] = geometry.MultiPolygon(solid)
        return self._sections[z]


def _depth(face: Shape, rings: list[Shape]) -> int:
    point = face.representative_point()
    return sum(ring.contains(point) for ring in rings)


def meeting(one: Mesh | Prism, other: Mesh | Prism) -> str:
    """Where two solids overlap, or nothing. They are cut beside every height at which one bends."""
    low, high = max(one.levels[0], other.levels[0]), min(one.levels[-1], other.levels[-1])
    levels = sorted(z for z in {*one.levels, *other.levels} if low <= z <= high)
    for below, above in itertools.pairwise(levels):
        for z in (below + SKIN_MM, above - SKIN_MM) if above - below > 2 * SKIN_MM else ():
            shared = one.section(z).intersection(other.section(z)).buffer(-SKIN_MM / 2)
            if not shared.is_empty:
                at = shared.representative_point()
                return f"at x {at.x:.1f}, y {at.y:.1f}, z {z:.1f}"
    return ""
