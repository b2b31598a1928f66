"""The wiring picture for an LCD1602 with sixteen pins, which stands in the breadboard.

The LCD and the knob follow image125.jpeg in sunfounder/sunfounder-uno-and-mega-kit.
"""

import kit_picture
import kit_wiring
from kit_picture import FIFTH_ROW, RAILS, TOP_ROW, to_rail, uno_pin
from kit_shapes import BLACK, RED, SIGNAL_COLOURS, disc, flag, part, picture, pin, slab, wire, words
from pin_map import PinMap

NAMES = "VSS VDD V0 RS RW E D0 D1 D2 D3 D4 D5 D6 D7 A K"
# The breadboard's column for each pin. Those that go to a rail have a hole in it above them.
COLUMNS = {name: 28 + step for step, name in enumerate(NAMES.split())}
KNOB_MIDDLE = 21
USED_COLUMNS = (
    *(KNOB_MIDDLE + step for step in (-1, 0, 1)),
    *(column for name, column in COLUMNS.items() if name not in ("D0", "D1", "D2", "D3")),
)


def _lcd() -> list[str]:
    corner = COLUMNS["VSS"] - 3.1 + FIFTH_ROW - 0.8j
    return part(
        "lcd",
        [
            *kit_picture.lcd_board(corner),
            slab(corner + 1.6 + 3.4j, 28.3 + 9j, BLACK),
            slab(corner + 3 + 5j, 25.5 + 5.8j, "#23c", 0.4),
            words(corner + 15.75 + 7.9j, "LCD1602", 2),
            *(pin(column + FIFTH_ROW, name, 1.4j) for name, column in COLUMNS.items()),
        ],
    )


def _knob() -> list[str]:
    middle, v0 = KNOB_MIDDLE + FIFTH_ROW, COLUMNS["V0"]
    body = [
        slab(middle - 1.9 - 0.6j, 3.8 + 4.6j, "#38d"),
        disc(middle + 2.2j, 1.5, "#15a"),
        words(middle + 2.2j, "10 kΩ", 0.8),
        *(pin(middle + step, "", 0) for step in (-1, 0, 1)),
    ]
    return [
        *part("knob", body),
        *to_rail(KNOB_MIDDLE - 1, "GND"),
        *to_rail(KNOB_MIDDLE + 1, "5V"),
        *wire([middle - 2j, v0 + FIFTH_ROW - 2j], SIGNAL_COLOURS[1]),
    ]


def _supplies(pins: PinMap) -> list[str]:
    start, light = uno_pin("5V"), COLUMNS["A"]
    shapes = wire([start, start.real + 4j, 58 + 4j, 58 + RAILS["5V"]], RED)
    shapes += flag(58 + 39.6j, "5V", RED)
    for name, supply in kit_wiring.bare_lcd_supplies().items():
        shapes += to_rail(COLUMNS[name], supply)
    ends = (light + RAILS["5V"], light + TOP_ROW + 1j)
    return shapes + kit_picture.resistor(*ends, pins.ohms("BACKLIGHT"), 2.8)


def _signals(pins: PinMap) -> list[str]:
    shapes = []
    for step, (name, arduino_pin) in enumerate(kit_wiring.bare_lcd_signals(pins).items()):
        start, end, colour = (
            uno_pin(arduino_pin),
            COLUMNS[name] + TOP_ROW,
            SIGNAL_COLOURS[-1 - step],
        )
        shapes += wire([start, start.real + 40.2j, end.real + 41.8j, end], colour)
        shapes += flag(end - 1.6j, arduino_pin, colour)
    return shapes


def svg(pins: PinMap) -> str:
    shapes = [
        *kit_picture.uno(),
        *kit_picture.breadboard(USED_COLUMNS),
        *kit_picture.keypad(pins),
        *kit_picture.buzzer(pins),
        *_lcd(),
        *_knob(),
        *_supplies(pins),
        *_signals(pins),
    ]
    return picture("lcd", -1, 61.5 + 65.5j, shapes)
