"""The wiring picture for an LCD1602 with an I2C backpack, which is seen from behind.

It follows back_lcd1602.jpg in sunfounder/sunfounder_vincent_kit_for_arduino.
"""

import kit_picture
import kit_wiring
from kit_picture import uno_pin
from kit_shapes import (
    BLACK,
    METAL,
    SIGNAL_COLOURS,
    SUPPLY_COLOURS,
    WHITE,
    disc,
    flag,
    part,
    picture,
    pin,
    slab,
    wire,
    words,
)
from pin_map import PinMap

LCD = -15j
FIRST_PIN = LCD + 28.6 + 2.6j
# The breadboard has the GND beside pin 13, so the backpack takes one of those beside 5V.
GROUND = uno_pin("5V") - 1


def _lcd_from_behind(names: list[str]) -> list[str]:
    knob = LCD + 24 + 3.5j
    return part(
        "lcd",
        [
            *kit_picture.lcd_board(LCD),
            disc(LCD + 10.8 + 7j, 2.3, "#333"),
            disc(LCD + 20.6 + 7.6j, 2.3, "#333"),
            words(LCD + 15.75 + 12j, "LCD1602", 1.4),
            slab(LCD + 12.6, 16.7 + 7.7j, "#111"),
            *(disc(LCD + 13.3 + step + 0.6j, 0.25, METAL) for step in range(16)),
            slab(LCD + 10.2 + 2.5j, 3.4 + 2j, "#555"),
            words(LCD + 11.9 + 3.5j, "LED", 0.8),
            slab(LCD + 18.4 + 1.7j, 3 + 4.2j, "#444"),
            slab(knob - 1.4 - 1.4j, 2.8 + 2.8j, "#38d"),
            disc(knob, 0.8, WHITE),
            words(knob, "+", 1.5, BLACK),
            *(pin(FIRST_PIN + row * 1j, name, -1.6) for row, name in enumerate(names)),
        ],
    )


def _wire(row: int, arduino_pin: str) -> list[str]:
    start = FIRST_PIN + row * 1j
    end = GROUND if arduino_pin == "GND" else uno_pin(arduino_pin)
    if arduino_pin in SUPPLY_COLOURS:
        colour, bends = SUPPLY_COLOURS[arduino_pin], [complex(end.real, start.imag)]
    else:
        colour, beside, above = SIGNAL_COLOURS[row - 2], 38.5 - row, 3.5 - row
        bends = [complex(beside, start.imag), complex(beside, above - 0.5)]
        bends.append(complex(end.real, above - 0.5))
    return wire([start, *bends, end], colour) + flag(start + 4.6, arduino_pin, colour, upward=False)


def svg(pins: PinMap) -> str:
    wires = kit_wiring.backpack(pins)
    shapes = [
        *kit_picture.uno(),
        *kit_picture.breadboard(),
        *kit_picture.keypad(pins),
        *kit_picture.buzzer(pins),
        *_lcd_from_behind(list(wires)),
        *(shape for row, end in enumerate(wires.values()) for shape in _wire(row, end)),
    ]
    return picture("lcd-i2c", LCD - 1 - 1j, 61.5 + 54.5j, shapes)
