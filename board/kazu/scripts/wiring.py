"""The circuit that the firmware expects: pins.h and its comments, spelled out pad by pad.

The pinouts here are typed in apart from KiCad's symbols, so that each checks the other.
"""

from collections import defaultdict

from circuit import Nets, Pad, kind_of
from errors import BoardError
from pin_map import PinMap

ATMEGA328P = (
    "RESET PD0 PD1 PD2 PD3 PD4 VCC GND PB6 PB7 PD5 PD6 PD7 PB0 "
    "PB1 PB2 PB3 PB4 PB5 AVCC AREF GND PC0 PC1 PC2 PC3 PC4 PC5"
)
HC595 = "Q1 Q2 Q3 Q4 Q5 Q6 Q7 GND OUT CLEAR CLOCK LATCH ENABLE IN Q0 VCC"
TBD62083 = "I0 I1 I2 I3 I4 I5 I6 I7 GND COMMON O7 O6 O5 O4 O3 O2 O1 O0"
CC56_12 = "E D DP C G K3 B K2 K1 F A K0"

# The names of a part's pins from pin 1 on, by its reference or else its kind.
PINOUTS = {
    "U1": ATMEGA328P,
    "U2": HC595,
    "U3": HC595,
    "U4": TBD62083,
    "DS": CC56_12,
    "Q": "E B C",
    "Q3": "S G D",
    "D": "K A",
    "J1": "MISO VCC SCK MOSI RESET GND",
    "BT1": "PLUS MINUS",
}
EITHER_WAY_ROUND = ("R", "C", "SW", "BZ")

SEGMENTS = ("A", "B", "C", "D", "E", "F", "G", "DP")
RESISTORS = {
    **{f"R{line}": "SEGMENT" for line in range(1, 9)},
    **{"R9": "BANK_BASE", "R10": "BANK_BASE", "R11": "BLANK_PULL_UP", "R12": "PIEZO"},
}


def pin_names(reference: str) -> list[str]:
    return (PINOUTS.get(reference) or PINOUTS[kind_of(reference)]).split()


def _pads(terminal: str) -> set[Pad]:
    """The pads of 'U1.GND', or the one unnumbered pad of 'R1'."""
    reference, _, pin = terminal.partition(".")
    if not pin:
        return {Pad(reference, "")}
    names = pin_names(reference)
    if pin not in names:
        raise BoardError(f"{reference} has no pin {pin} to use")
    return {Pad(reference, str(n)) for n, name in enumerate(names, 1) if name == pin}


def _power() -> dict[str, str]:
    capacitors = "C1 C2 C3 C4 C5"
    return {
        "VBAT": "BT1.PLUS Q3.D",
        "VPROG": "J1.VCC Q3.G D17.A R14",
        "VCC": f"Q3.S D17.K U1.VCC U1.AVCC U2.VCC U2.CLEAR U3.VCC U3.CLEAR R11 R13 {capacitors}",
        "GND": "BT1.MINUS J1.GND U1.GND U2.GND U3.GND U3.ENABLE U4.GND Q1.E Q2.E BZ1 R14 "
        + capacitors,
    }


def _display() -> dict[str, str]:
    nets = {"CHAIN": "U2.OUT U3.IN"}
    for bit, segment in enumerate(SEGMENTS):
        nets[f"Q_{segment}"] = f"U2.Q{bit} R{bit + 1}"
        nets[f"SEG_{segment}"] = f"R{bit + 1} DS1.{segment} DS2.{segment} D{bit + 1}.A D{bit + 9}.A"
        nets[f"SELECT{bit}"] = f"U3.Q{bit} U4.I{bit}"
        nets[f"DIGIT{bit}"] = f"U4.O{bit} DS{bit // 4 + 1}.K{bit % 4}"
    for bank in range(2):
        nets[f"BASE{bank}"] = f"R{bank + 9} Q{bank + 1}.B"
        cathodes = " ".join(f"D{bank * 8 + bit + 1}.K" for bit in range(8))
        nets[f"SINK{bank}"] = f"Q{bank + 1}.C {cathodes}"
    return nets


def _loads() -> dict[str, str]:
    """What hangs on each signal of pins.h."""
    loads = {
        "SHIFT_DATA": "U2.IN",
        "SHIFT_CLOCK": "U2.CLOCK U3.CLOCK",
        "SHIFT_LATCH": "U2.LATCH U3.LATCH",
        "BLANK": "U2.ENABLE R11",
        "BANK0": "R9",
        "BANK1": "R10",
        "PIEZO": "R12",
    }
    for line in range(4):
        loads[f"ROW{line}"] = " ".join(f"SW{line * 4 + column + 1}" for column in range(4))
        loads[f"COLUMN{line}"] = " ".join(f"SW{row * 4 + line + 1}" for row in range(4))
    return loads


def expected_nets(pins: PinMap) -> Nets:
    """Every net of the toy. One that reaches the chip has its pin's name, such as 'PD4'."""
    fixed = {"PB3": "J1.MOSI", "PB4": "J1.MISO", "PB5": "J1.SCK", "RESET": "J1.RESET R13"}
    on_chip = [*fixed.items(), *((pins.pin(name), load) for name, load in _loads().items())]
    nets: Nets = defaultdict(set)
    for name, terminals in (
        *((pin, f"U1.{pin} {load}") for pin, load in on_chip),
        *_power().items(),
        *_display().items(),
        ("BUZZER", "R12 BZ1"),
    ):
        nets[name].update(*map(_pads, terminals.split()))
    return dict(nets)


def without_direction(nets: Nets) -> Nets:
    """Drops the pad numbers of the parts that work either way round, as `expected_nets` does."""
    return {
        name: {
            Pad(pad.reference, "") if kind_of(pad.reference) in EITHER_WAY_ROUND else pad
            for pad in pads
        }
        for name, pads in nets.items()
    }


def resistor_value(pins: PinMap, reference: str) -> str:
    """As the schematic writes it: 820, 4.7k."""
    ohms = pins.ohms(RESISTORS[reference])
    return f"{ohms / 1000:g}k" if ohms >= 1000 else str(ohms)
