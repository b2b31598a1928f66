"""An Arduino's names for its pins."""

from errors import BoardError

# As printed on the board, from pin 1 on, counted like a DIP with the USB socket at the far end.
NANO = (
    "TX1 RX0 RST GND D2 D3 D4 D5 D6 D7 D8 D9 D10 D11 D12 "
    "D13 3V3 REF A0 A1 A2 A3 A4 A5 A6 A7 5V RST GND VIN"
)
ARDUINO_NAMES = {
    "PD0": "RX0",
    "PD1": "TX1",
    **{f"PD{bit}": f"D{bit}" for bit in range(2, 8)},
    **{f"PB{bit}": f"D{bit + 8}" for bit in range(6)},
    **{f"PC{bit}": f"A{bit}" for bit in range(6)},
    "VCC": "5V",
}


def arduino_name(net: str) -> str:
    if net.startswith("P") and net not in ARDUINO_NAMES:
        raise BoardError(f"pins.h uses {net}, which an Arduino does not bring out")
    return ARDUINO_NAMES.get(net, net)
