"""A circuit as parts and nets, and the differences between two of them."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple


class Pad(NamedTuple):
    reference: str
    number: str

    def __str__(self) -> str:
        return f"{self.reference}.{self.number}" if self.number else self.reference


@dataclass(frozen=True)
class Part:
    value: str
    footprint: str
    part_number: str = field(default="", compare=False)


Nets = dict[str, set[Pad]]


@dataclass
class Circuit:
    parts: dict[str, Part]
    nets: Nets


def kind_of(reference: str) -> str:
    """'SW' for SW12."""
    return reference.rstrip("0123456789")


def natural(text: str) -> str:
    """A sorting key that puts R2 before R10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(4), text)


def net_differences(ours: Nets, our_name: str, theirs: Nets, their_name: str) -> list[str]:
    """Compares what is joined to what. Names only label the result; a lone pad is no net."""
    faults = []
    for one, name, other in ((ours, our_name, theirs), (theirs, their_name, ours)):
        for net, pads in sorted(one.items()):
            if len(pads) > 1 and pads not in other.values():
                listed = " ".join(sorted(map(str, pads), key=natural))
                faults.append(f"only in {name}: {net.lstrip('/')} joins {listed}")
    return faults


def part_differences(schematic: Circuit, pcb: Circuit) -> list[str]:
    return [
        f"{reference} is {drawn} in the schematic, but {placed} on the PCB"
        for reference in sorted(schematic.parts.keys() | pcb.parts.keys(), key=natural)
        if (drawn := schematic.parts.get(reference)) != (placed := pcb.parts.get(reference))
    ]
