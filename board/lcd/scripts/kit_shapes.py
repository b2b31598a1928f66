"""The shapes of which the starter kit's pictures are made.

A place is a complex number, whose real part runs right and imaginary part down. Places and lengths
are in pitches: the 2.54 mm between two pins.
"""

from collections.abc import Sequence

import paper

PIXELS = 20
WHITE, BLACK, RED, METAL, GOLD = "#fff", "#222", "#d22", "#aaa", "#db7"
# Wires that run side by side take these in turn. Red and black are kept for the supply.
SIGNAL_COLOURS = ("#16d", "#c60", "#180", "#92c", "#088", "#853", "#d28", "#667")
SUPPLY_COLOURS = {"5V": RED, "GND": BLACK}


def slab(corner: complex, size: complex, colour: str, rounding: float = 0.2) -> str:
    corner, size = corner * PIXELS, size * PIXELS
    style = f'rx="{rounding * PIXELS:g}" fill="{colour}"'
    return paper.box(corner.real, corner.imag, size.real, size.imag, style)


def disc(centre: complex, radius: float, colour: str) -> str:
    return paper.disc(centre * PIXELS, radius * PIXELS, colour)


def words(centre: complex, text: str, size: float, colour: str = WHITE) -> str:
    at = (centre + 0.36j * size) * PIXELS
    return paper.text(at.real, at.imag, text, size * PIXELS, f'fill="{colour}"')


def upward_words(centre: complex, text: str, size: float, colour: str = WHITE) -> str:
    """They read from bottom to top, and so fit between two pins."""
    at = (centre + 0.36 * size) * PIXELS
    style = f'fill="{colour}" transform="rotate(-90)"'
    return paper.text(-at.imag, at.real, text, size * PIXELS, style)


def pin(at: complex, name: str, to_name: complex) -> str:
    """With its name that far away."""
    write = upward_words if to_name.imag else words
    return disc(at, 0.3, GOLD) + write(at + to_name, name, 0.72)


def line(points: Sequence[complex], colour: str, width: float, more: str = "") -> str:
    places = " ".join(f"{at.real * PIXELS:g},{at.imag * PIXELS:g}" for at in points)
    style = f'fill="none" stroke="{colour}" stroke-width="{width * PIXELS:g}"'
    return f'<polyline points="{places}" {style}{more}/>'


def holes(first: complex, count: int) -> str:
    """A row of them, a pitch apart."""
    dashes = f' class="holes" stroke-dasharray="1 {PIXELS - 1}"'
    return line([first, first + count - 0.9], METAL, 0.3, dashes)


def wire(points: Sequence[complex], colour: str) -> list[str]:
    """Its white edge shows that it passes over earlier wires. It joins only at its two dots."""
    return [
        line(points, WHITE, 0.52),
        line(points, colour, 0.3, ' class="wire"'),
        *(disc(end, 0.42, WHITE) + disc(end, 0.32, colour) for end in (points[0], points[-1])),
    ]


def flag(centre: complex, arduino_pin: str, colour: str, upward: bool = True) -> list[str]:
    """Says on a wire which of the Arduino's pins it comes from."""
    size = 0.92 + 2.2j if upward else 2.2 + 0.92j
    write = upward_words if upward else words
    return [slab(centre - size / 2, size, colour), write(centre, arduino_pin, 0.75)]


def part(name: str, shapes: list[str]) -> list[str]:
    return [f'<g id="{name}">', *shapes, "</g>"]


def picture(board: str, corner: complex, far_corner: complex, shapes: list[str]) -> str:
    start, size = corner * PIXELS, (far_corner - corner) * PIXELS
    view = f"{start.real:g} {start.imag:g} {size.real:g} {size.imag:g}"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" font-family="sans-serif"',
            f'{paper.BOLD} {paper.CENTRED} stroke-linecap="round" stroke-linejoin="round">',
            f"<!-- Written by `make board-docs` from board/{board}/pins.h. -->",
            slab(corner, far_corner - corner, WHITE, 0),
            *shapes,
            "</svg>\n",
        ]
    )
