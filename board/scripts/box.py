"""A rectangle in millimetres, about a point that is a complex number."""

from typing import NamedTuple


class Box(NamedTuple):
    centre: complex
    width: float
    height: float
