"""What is wired to what in the starter-kit builds, and the guide's tables of it."""

import tables
from arduino_pins import arduino_name
from pin_map import PinMap

# Each of a part's pins, in their order on the part, with the Arduino's pin that it goes to.
Wires = dict[str, str]

# The keypad's keys as they are printed, in the order of toy.KEYS.
KEYPAD_LEGENDS = "123A456B789C*0#D"


def _arduino_pin(pins: PinMap, signal: str) -> str:
    return arduino_name(pins.pin(signal))


def keypad(pins: PinMap) -> Wires:
    rows = {f"R{row + 1}": _arduino_pin(pins, f"ROW{row}") for row in range(4)}
    columns = {f"C{column + 1}": _arduino_pin(pins, f"COLUMN{column}") for column in range(4)}
    return rows | columns


def buzzer(pins: PinMap) -> str:
    return _arduino_pin(pins, "PIEZO")


def bare_lcd_signals(pins: PinMap) -> Wires:
    control = {name: _arduino_pin(pins, f"LCD_{name}") for name in ("RS", "E")}
    return control | {f"D{bit}": _arduino_pin(pins, f"LCD_DB{bit}") for bit in range(4, 8)}


def bare_lcd_supplies() -> Wires:
    """Without A, which has a resistor, and V0, which has the knob."""
    return {"VSS": "GND", "VDD": "5V", "RW": "GND", "K": "GND"}


def backpack(pins: PinMap) -> Wires:
    return {"GND": "GND", "VCC": "5V"} | {name: _arduino_pin(pins, name) for name in ("SDA", "SCL")}


def table(part: str, wires: Wires) -> str:
    return tables.table((part, *wires), [("Arduino", *wires.values())])
