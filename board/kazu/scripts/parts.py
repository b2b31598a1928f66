"""The parts list: quantities from the schematic's MPN fields, the rest from catalogue.csv."""

import csv
from dataclasses import dataclass, replace
from decimal import Decimal, InvalidOperation
from pathlib import Path

import tables
from circuit import Circuit, kind_of, natural
from errors import BoardError

HEADS = ("On the board", "Quantity", "Part", "Maker", "Part number", "US$")


@dataclass(frozen=True)
class Item:
    part_number: str
    maker: str
    description: str
    usd_each: Decimal
    extra: int  # how many to buy besides those in the schematic
    references: tuple[str, ...] = ()

    @property
    def quantity(self) -> int:
        return len(self.references) + self.extra


def read_catalogue(project: Path) -> list[Item]:
    path = project / "catalogue.csv"
    items = []
    with path.open(encoding="utf-8", newline="") as file:
        for line, row in enumerate(list(csv.reader(file))[1:], 2):
            try:
                number, maker, description, price, extra = row
                items.append(Item(number, maker, description, Decimal(price), int(extra)))
            except (ValueError, InvalidOperation) as error:
                wanted = "a part number, a maker, a description, a price and a count"
                raise BoardError(f"{path}:{line}: expected {wanted}") from error
    return items


def faults(circuit: Circuit, catalogue: list[Item]) -> list[str]:
    known = {item.part_number for item in catalogue if item.part_number}
    return [
        f"the MPN '{part.part_number}' of {reference} is not in catalogue.csv"
        for reference, part in circuit.parts.items()
        if part.part_number not in known and kind_of(reference) != "H"  # a hole is not bought
    ]


def _abridged(references: tuple[str, ...]) -> str:
    """'R1-R8' for a run of more than two."""
    if len(references) > 2:
        kind = kind_of(references[0])
        first = int(references[0].removeprefix(kind))
        if references == tuple(f"{kind}{first + step}" for step in range(len(references))):
            return f"{references[0]}-{references[-1]}"
    return ", ".join(references)


def rows(circuit: Circuit, catalogue: list[Item]) -> list[tuple[str, ...]]:
    """A row under HEADS for each thing to buy, and then the total."""
    listed: list[tuple[str, ...]] = []
    total = Decimal(0)
    for entry in catalogue:
        users = [r for r, p in circuit.parts.items() if p.part_number == entry.part_number != ""]
        item = replace(entry, references=tuple(sorted(users, key=natural)))
        if item.quantity:
            cost = item.quantity * item.usd_each
            total += cost
            what = (item.description, item.maker, item.part_number)
            listed.append((_abridged(item.references), str(item.quantity), *what, str(cost)))
    return [*listed, ("", "", "Total, roughly", "", "", f"{total:.0f}")]


def write_csv(listed: list[tuple[str, ...]], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([HEADS, *listed])


def csv_as_markdown(path: Path) -> str:
    """What goes where. Makers and prices are left to the file."""
    _heads, *listed, _total = csv.reader(path.read_text(encoding="utf-8").splitlines())
    items = (
        (references or quantity, f"{number}: {what}" if number else what)
        for references, quantity, what, _maker, number, _cost in listed
    )
    return tables.table(("Place, or quantity", "Part"), items)
