"""What `make board` makes from the KiCad project."""

import tempfile
from pathlib import Path

import fit_sheet
import gerbers
import parts
import pcb
import pictures
import pin_map
import schematic
import sums

PROJECT = Path(__file__).resolve().parents[1]
PICTURES = ("board-front.png", "board-back.png")


def write(out: Path) -> None:
    board = pcb.load(PROJECT)
    size_mm = (board.outline.width, board.outline.height)
    with tempfile.TemporaryDirectory() as name:
        plots = Path(name)
        gerbers.plot(PROJECT, plots)
        gerbers.pack(plots, out / "kazu-gerbers.zip")
        for side, picture in zip("FB", PICTURES, strict=True):
            pictures.draw(plots, side, size_mm, out / picture)
    fit_sheet.write_pdf(PROJECT, board, out / "kazu-full-size.pdf")
    schematic.write_pdf(PROJECT, out / "kazu-schematic.pdf")
    listed = parts.rows(schematic.read_circuit(PROJECT), parts.read_catalogue(PROJECT))
    parts.write_csv(listed, out / "kazu-parts.csv")


def tables(out: Path) -> list[tuple[str, str, str]]:
    return [
        ("build.md", "parts", parts.csv_as_markdown(out / "kazu-parts.csv")),
        ("circuit.md", "sums", sums.markdown(pin_map.read(PROJECT))),
    ]
