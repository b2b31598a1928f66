"""Both sides of the PCB at full size, on which to lay the parts before ordering it."""

import re
from pathlib import Path

import kicad
import paper
import pcb

TOP_MM = 46
BETWEEN_MM = 12
NOTES = (
    "Lay this page on foam or corrugated card, and push each part's legs through its white dots.",
    "The front is on the left. On the right is the back: try the battery holder's pins, screw "
    "holes and plus there.",
)


def _side(project: Path, side: str) -> str:
    """KiCad's drawing of side 'F' or 'B', in millimetres from the board's top left corner."""
    drawing = kicad.output(
        *("pcb", "export", "svg", "--mode-single", "--black-and-white", "--exclude-drawing-sheet"),
        *("--fit-page-to-board", "--drill-shape-opt", "0"),
        *("--layers", f"{side}.Silkscreen,{side}.Mask,Edge.Cuts"),
        *(["--mirror"] if side == "B" else []),
        project / pcb.FILE,
    )
    return re.sub(r"^.*?<svg[^>]*>|</svg>", "", drawing.decode(), flags=re.DOTALL)


def _dots(board: pcb.Board, side: str) -> str:
    """A white dot in each pad. Only some releases of KiCad 9 would draw the holes."""
    centre, width, height = board.outline
    across = 1 if side == "F" else -1
    places = (hole.at - centre for part in board.footprints.values() for hole in part.holes)
    return "".join(
        f'<circle cx="{width / 2 + across * at.real:g}" cy="{height / 2 + at.imag:g}" r=".4" '
        'fill="#fff"/>'
        for at in places
    )


def write_pdf(project: Path, board: pcb.Board, pdf: Path) -> None:
    step = board.outline.width + BETWEEN_MM
    shapes = [
        f'<g transform="translate({paper.MARGIN_MM + place * step:g} {TOP_MM})">'
        f"{_side(project, side)}{_dots(board, side)}</g>"
        for place, side in enumerate("FB")
    ]
    paper.write_pdf([paper.page("Kazu's PCB at full size", NOTES, shapes + paper.ruler())], pdf)
