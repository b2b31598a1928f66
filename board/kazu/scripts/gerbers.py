"""Gerber and drill files: what a PCB maker needs."""

import zipfile
from pathlib import Path

import kicad
import pcb

LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.Silkscreen,B.Silkscreen,Edge.Cuts"
PLAIN_RS274X = ("--no-x2", "--no-netlist", "--disable-aperture-macros")  # every maker reads it


def plot(project: Path, folder: Path) -> None:
    """Writes kazu-LAYER.* for each layer, kazu-PTH.drl and kazu-NPTH.drl."""
    files = ("--output", f"{folder}/", project / pcb.FILE)
    options = ("--layers", LAYERS, "--use-drill-file-origin", "--subtract-soldermask")
    kicad.run("pcb", "export", "gerbers", *options, *PLAIN_RS274X, *files)
    kicad.run("pcb", "export", "drill", "--drill-origin=plot", "--excellon-separate-th", *files)
    for job in folder.glob("*.gbrjob"):
        job.unlink()


def pack(folder: Path, archive: Path) -> None:
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for file in sorted(folder.iterdir()):
            packed.write(file, file.name)
