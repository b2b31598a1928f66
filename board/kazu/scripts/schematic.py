"""The schematic's netlist, ERC and PDF, as KiCad itself reads the wires."""

from pathlib import Path

import kicad
from circuit import Circuit, Pad, Part
from kicad import children, field

FILE = "kazu.kicad_sch"


def read_circuit(project: Path) -> Circuit:
    root = kicad.parse(kicad.output("sch", "export", "netlist", project / FILE).decode())
    parts = {}
    for part in children(kicad.values(root, "components"), "comp"):
        extra = {field(p, "name"): field(p, "value") for p in children(part, "property")}
        parts[field(part, "ref")] = Part(
            field(part, "value"), field(part, "footprint"), extra.get("MPN", "")
        )
    nets = {
        field(net, "name"): {Pad(field(n, "ref"), field(n, "pin")) for n in children(net, "node")}
        for net in children(kicad.values(root, "nets"), "net")
    }
    return Circuit(parts, nets)


def erc_faults(project: Path) -> list[str]:
    """Every error and warning of the electrical rules check."""
    sheets = kicad.report("sch", "erc", project / FILE)["sheets"]
    return [fault for sheet in sheets for fault in kicad.described(sheet["violations"])]


def write_pdf(project: Path, pdf: Path) -> None:
    kicad.run("sch", "export", "pdf", "--exclude-pdf-property-popups", "-o", pdf, project / FILE)
