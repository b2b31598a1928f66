"""What the PCB must keep to: KiCad's design rules, and the order of its keys, coins and digits."""

from pathlib import Path

import kicad
import pcb
from toy import COIN_ROWS, KEYS

LARGEST_MM = (110, 130)
LEGEND_WITHIN_MM = 6.5


def drc_faults(project: Path) -> tuple[list[str], list[str]]:
    """Every error and warning of the design rules check, and then those of schematic parity.

    The ground planes are checked, and plotted, as they were last filled and saved.
    """
    report = kicad.report("pcb", "drc", "--schematic-parity", project / pcb.FILE)
    copper = kicad.described(report["violations"] + report["unconnected_items"])
    return copper, kicad.described(report["schematic_parity"])


def _order_faults(centres: dict[str, complex], kind: str, row_sizes: tuple[int, ...]) -> list[str]:
    """The firmware counts from the top row, left to right, and so must the references."""
    wanted = [f"{kind}{number + 1}" for number in range(sum(row_sizes))]
    left = sorted(centres.keys() & wanted, key=lambda name: centres[name].imag)
    found = []
    for size in row_sizes:
        found += sorted(left[:size], key=lambda name: centres[name].real)
        left = left[size:]
    return [] if found == wanted else [f"out of reading order: {' '.join(found)}"]


def _legend_faults(board: pcb.Board, centres: dict[str, complex]) -> list[str]:
    return [
        f"SW{number} has no legend '{key}' beside it"
        for number, key in enumerate(KEYS, 1)
        if not any(
            text == key and abs(at - centres.get(f"SW{number}", 0)) < LEGEND_WITHIN_MM
            for text, at in board.legends
        )
    ]


def layout_faults(board: pcb.Board) -> list[str]:
    """What nets cannot tell: the size, and that keys, coins and digits are where they belong."""
    centres = {name: footprint.centre for name, footprint in board.footprints.items()}
    faults = _legend_faults(board, centres)
    for kind, row_sizes in (("SW", (4, 4, 4, 4)), ("D", COIN_ROWS), ("DS", (2,))):
        faults += _order_faults(centres, kind, row_sizes)
    size = (board.outline.width, board.outline.height)
    if any(side > largest for side, largest in zip(size, LARGEST_MM, strict=True)):
        faults.append(f"the board measures {size} mm, more than {LARGEST_MM}")
    return faults
