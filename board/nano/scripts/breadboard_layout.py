"""Where the parts of the Arduino build sit on three breadboards, and the net of each leg."""

from dataclasses import dataclass

import toy
import wiring
from arduino_pins import NANO, arduino_name
from circuit import Nets, Pad
from pin_map import PinMap

COLUMNS = 63

LABELS = {"U2": "74HC595", "U3": "74HC595", "U4": "TBD62083A"}


@dataclass(frozen=True)
class Leg:
    column: int
    upper: bool  # above the breadboard's centre gap
    net: str  # empty if the leg is not wired
    name: str = ""


@dataclass(frozen=True)
class Placed:
    kind: str
    label: str
    legs: tuple[Leg, ...]


class _Placer:
    def __init__(self, pins: PinMap) -> None:
        self.pins = pins
        self.nets: Nets = wiring.expected_nets(pins)

    def nets_of(self, reference: str, number: int | str = "") -> list[str]:
        pad = Pad(reference, str(number))
        return [arduino_name(name) for name, pads in self.nets.items() if pad in pads]

    def net_of(self, reference: str, number: int) -> str:
        return "".join(self.nets_of(reference, number))

    @staticmethod
    def two_rows(column: int, nets: list[str], names: list[str]) -> tuple[Leg, ...]:
        """Pin 1 is at the bottom left, and the count goes anticlockwise."""
        last = len(nets) - 1
        return tuple(
            Leg(column + min(index, last - index), index > last // 2, net, name)
            for index, (net, name) in enumerate(zip(nets, names, strict=True))
        )

    def package(self, kind: str, reference: str, column: int) -> Placed:
        numbers = range(1, len(wiring.pin_names(reference)) + 1)
        nets = [self.net_of(reference, number) for number in numbers]
        label = f"{reference} {LABELS.get(reference, '')}".strip()
        return Placed(kind, label, self.two_rows(column, nets, list(map(str, numbers))))

    def nano(self, column: int) -> Placed:
        wired = {
            arduino_name(name)
            for name, pads in self.nets.items()
            if any(pad.reference not in ("U1", "J1") for pad in pads)
        }
        names = NANO.split()
        nets = [name if name in wired else "" for name in names]
        return Placed("nano", "Arduino Nano", self.two_rows(column, nets, names))

    def bridge(self, kind: str, reference: str, column: int, label: str) -> Placed:
        """A part with two legs, across the centre gap, turned to keep its wires short."""
        nets = sorted(
            self.nets_of(reference), key=lambda net: not net.startswith(("GND", "Q_", "BASE"))
        )
        return Placed(kind, label, self.two_rows(column, nets, ["", ""]))

    def resistor(self, reference: str, column: int) -> Placed:
        label = f"{reference} {wiring.resistor_value(self.pins, reference)}"
        return self.bridge("resistor", reference, column, label)

    def led(self, number: int, column: int) -> Placed:
        legs = self.package("", f"D{number}", column).legs
        return Placed("lamp", "L", legs) if number == 16 else Placed("coin", str(number), legs)

    def transistor(self, reference: str, column: int) -> Placed:
        legs = tuple(
            Leg(column + index, False, self.net_of(reference, index + 1), name)
            for index, name in enumerate(wiring.pin_names(reference))
        )
        return Placed("transistor", reference, legs)

    def keypad(self, column: int) -> Placed:
        lines = [(kind, line) for kind in ("ROW", "COLUMN") for line in range(4)]
        legs = tuple(
            Leg(
                column + index,
                False,
                arduino_name(self.pins.pin(f"{kind}{n}")),
                f"{kind[0]}{n + 1}",
            )
            for index, (kind, n) in enumerate(lines)
        )
        return Placed("header", "keypad: rows, columns", legs)


def boards(pins: PinMap) -> list[list[Placed]]:
    """The parts on each breadboard, from the top one down."""
    put = _Placer(pins)
    coins = [row for row, size in enumerate(toy.COIN_ROWS) for _ in range(size)]
    return [
        [
            put.package("display", "DS1", 7),
            put.package("display", "DS2", 27),
            put.package("chip", "U4", 42),
            put.package("chip", "U3", 53),
            put.bridge("capacitor", "C4", 62, "100n"),
        ],
        [
            *(put.resistor(f"R{line + 1}", 2 * line) for line in range(8)),
            put.bridge("capacitor", "C3", 17, "100n"),
            put.package("chip", "U2", 19),
            put.resistor("R11", 29),
            put.resistor("R12", 31),
            put.bridge("piezo", "BZ1", 34, "piezo"),
            put.keypad(37),
            put.nano(47),
        ],
        [
            *(put.led(coin + 1, 2 * (coin + row)) for coin, row in enumerate(coins)),
            put.led(16, 41),
            put.transistor("Q1", 45),
            put.resistor("R9", 50),
            put.transistor("Q2", 54),
            put.resistor("R10", 59),
        ],
    ]
