"""A starter-kit build as the diagram.json of Wokwi, a simulator in the browser.

The format, and the names of parts and pins, are those of wokwi/wokwi-docs and wokwi-elements.
Wokwi models neither contrast nor current, so the knob and the resistors are left out.
"""

import json

import kit_wiring
import toy
from kit_wiring import Wires
from pin_map import PinMap

SUPPLIES = {"GND": ("GND.1", "black"), "5V": ("5V", "red")}
# A key has room for one sign.
KEY_SIGNS = {"UP": "▲", "DOWN": "▼", "HINT": "?", "MENU": "M", "DEL": "←", "OK": "✓"}


def _connections(part: str, wires: Wires, colour: str) -> list[list[object]]:
    connections: list[list[object]] = []
    for name, arduino_pin in wires.items():
        uno_pin, shade = SUPPLIES.get(arduino_pin, (arduino_pin.removeprefix("D"), colour))
        connections.append([f"{part}:{name}", f"uno:{uno_pin}", shade, []])
    return connections


def _part(name: str, kind: str, left: int, top: int, **attributes: object) -> dict[str, object]:
    return {"id": name, "type": f"wokwi-{kind}", "left": left, "top": top, "attrs": attributes}


def diagram(pins: PinMap, lcd_pins: str, lcd_wires: Wires) -> str:
    """`lcd_pins` is Wokwi's name for the kind of LCD: full, or i2c."""
    parts = [
        _part("uno", "arduino-uno", 0, 220),
        _part("lcd", "lcd1602", 20, 0, pins=lcd_pins),
        _part("keypad", "membrane-keypad", 350, 0, keys=[KEY_SIGNS.get(k, k) for k in toy.KEYS]),
        _part("buzzer", "buzzer", -90, 110, volume="0.2"),
    ]
    connections = [
        *_connections("lcd", lcd_wires, "green"),
        *_connections("keypad", kit_wiring.keypad(pins), "blue"),
        *_connections("buzzer", {"1": "GND", "2": kit_wiring.buzzer(pins)}, "purple"),
    ]
    about = {"version": 1, "author": "Kazu", "editor": "wokwi"}
    return json.dumps(about | {"parts": parts, "connections": connections}, indent=2) + "\n"
