"""What both starter-kit pictures have: the Uno, the keypad, the breadboard and the buzzer.

They follow the photographs and drawings in SunFounder's manuals: image125.jpeg, uno15.png and
breadboard.png in sunfounder/sunfounder-uno-and-mega-kit, and keypad314.png and buzzer.png in
sunfounder/sunfounder_vincent_kit_for_arduino. The Uno's pins are spaced as in wokwi/wokwi-elements.
The keypad is drawn smaller than it is. There are no words but those on the parts and the toy's
keys, so that a picture serves both languages.
"""

from collections.abc import Iterable

import kit_wiring
import toy
from kit_shapes import (
    BLACK,
    RED,
    SIGNAL_COLOURS,
    WHITE,
    disc,
    flag,
    holes,
    line,
    part,
    pin,
    slab,
    wire,
    words,
)
from pin_map import PinMap

# The Uno lies with its USB socket on the right, so that its digital pins face the breadboard.
UNO = 27 + 6j
UNO_HEADERS = (
    (UNO + 2 + 1j, "A5 A4 A3 A2 A1 A0"),
    (UNO + 9 + 1j, "VIN GND GND 5V 3.3V RESET IOREF -"),
    (UNO + 2 + 20j, "0 1 2 3 4 5 6 7"),
    (UNO + 10.6 + 20j, "8 9 10 11 12 13 GND AREF SDA SCL"),
)
UNO_PINS = [
    (name, first + step) for first, names in UNO_HEADERS for step, name in enumerate(names.split())
]

KEYPAD, KEY_PITCH = 0 + 1j, 4.4
KEYPAD_PLUG = 6.5 + 27j

# The breadboard's holes have whole numbers for places. Each sixth one of a rail is missing.
BREADBOARD, BREADBOARD_COLUMNS = 6 + 41.5j, range(8, 60)
RAILS = {"GND": 43j, "5V": 44j}
TOP_ROW, FIFTH_ROW = 47j, 51j
BUZZER_MINUS, BUZZER_PLUS, BUZZER_FEED = 10, 13, 17
BUZZER_WIRE = "#980"


def uno_pin(name: str) -> complex:
    """Of several GND pins, the one beside 13. An Uno prints D2 as 2."""
    return dict(UNO_PINS)[name.removeprefix("D")]


def uno() -> list[str]:
    shapes = [
        slab(UNO, 27 + 21j, "#17708f", 0.6),
        slab(UNO + 23 + 12.7j, 6.4 + 4.8j, "#ccc"),
        words(UNO + 26.2 + 15.1j, "USB", 1.1, BLACK),
        slab(UNO + 22.4 + 1.3j, 5.4 + 3.6j, BLACK),
        slab(UNO + 1.4 + 5.4j, 14.4 + 3j, BLACK),
        words(UNO + 10 + 12j, "UNO", 2.2),
    ]
    for first, names in UNO_HEADERS:
        shapes.append(slab(first - 0.5 - 0.5j, len(names.split()) + 1j, BLACK, 0))
    for name, at in UNO_PINS:
        inwards = 1j if at.imag < UNO.imag + 10 else -1j
        shapes.append(pin(at, name.strip("-"), inwards * (0.9 + 0.25 * len(name))))
    return part("uno", shapes)


def _key(number: int) -> list[str]:
    legend, meaning = kit_wiring.KEYPAD_LEGENDS[number], toy.KEYS[number]
    centre = KEYPAD + 3.4 + 3.9j + KEY_PITCH * complex(number % 4, number // 4)
    if legend == meaning:
        return [slab(centre - 1.8 - 1.8j, 3.6 + 3.6j, "#38c", 0.4), words(centre, legend, 2)]
    return [
        slab(centre - 1.8 - 1.8j, 3.6 + 3.6j, "#c22", 0.4),
        words(centre - 0.6j, legend, 1.8),
        words(centre + 1j, meaning, 0.9, "#fe8"),
    ]


def keypad(pins: PinMap) -> list[str]:
    """With its wires, each of which has a lane of its own beneath the plug."""
    wires = kit_wiring.keypad(pins)
    shapes = part(
        "keypad",
        [
            slab(KEYPAD_PLUG - 0.5 - 6j, 8 + 4j, "#ccc", 0),
            slab(KEYPAD, 20 + 21j, BLACK, 1),
            *(shape for number in range(len(toy.KEYS)) for shape in _key(number)),
            slab(KEYPAD_PLUG - 0.7 - 2.4j, 8.4 + 2.9j, BLACK),
            *(pin(KEYPAD_PLUG + step, name, -1.3j) for step, name in enumerate(wires)),
        ],
    )
    for step, (arduino_pin, colour) in enumerate(zip(wires.values(), SIGNAL_COLOURS, strict=True)):
        start, end, lane = uno_pin(arduino_pin), KEYPAD_PLUG + step, 38.5 - step
        way = [start]
        if start.imag < UNO.imag + 10:
            above, beside = 2 + step % 4, 22.5 + step % 4
            way += [complex(start.real, above), complex(beside, above)]
        way += [complex(way[-1].real, lane), complex(end.real, lane), end]
        shapes += wire(way, colour) + flag(end + 2j, arduino_pin, colour)
    return shapes


def breadboard(used_columns: Iterable[int] = ()) -> list[str]:
    """Its upper half. A tint shows that the five holes of a column are joined."""
    first, last = BREADBOARD_COLUMNS[0], BREADBOARD_COLUMNS[-1]
    shapes = [slab(BREADBOARD, last + 1.5 - BREADBOARD.real + 11.5j, "#eae7df")]
    for column in (BUZZER_MINUS, BUZZER_PLUS, BUZZER_FEED, *used_columns):
        shapes.append(line([column + TOP_ROW, column + FIFTH_ROW], "#bdb", 0.7))
    shapes += [holes(first + TOP_ROW + row * 1j, len(BREADBOARD_COLUMNS)) for row in range(5)]
    for supply, stripe, colour, sign in (("GND", -0.7j, "#26c", "-"), ("5V", 0.7j, RED, "+")):
        rail = RAILS[supply]
        shapes += [
            *(
                holes(column + rail, min(5, last + 1 - column))
                for column in BREADBOARD_COLUMNS[2::6]
            ),
            line([first + 1 + rail + stripe, last + 1 + rail + stripe], colour, 0.12),
            words(first - 0.5 + rail + stripe / 2, sign, 1.5, colour),
        ]
    return part("breadboard", shapes)


def resistor(one: complex, other: complex, ohms: int, to_value: complex) -> list[str]:
    middle, along = (one + other) / 2, (other - one) / abs(other - one)
    return [
        line([one, other], "#777", 0.18, ' class="resistor"'),
        line([middle - 0.7 * along, middle + 0.7 * along], "#c96", 0.8),
        *(disc(end, 0.25, "#777") for end in (one, other)),
        words(middle + to_value, f"{ohms} Ω", 0.8, BLACK),
    ]


def to_rail(column: int, supply: str) -> list[str]:
    return wire([column + TOP_ROW, column + RAILS[supply]], RED if supply == "5V" else BLACK)


def buzzer(pins: PinMap) -> list[str]:
    """With its resistor and wires, and the wire that grounds the rail."""
    plus, minus = BUZZER_PLUS + FIFTH_ROW, BUZZER_MINUS + FIFTH_ROW
    body = [disc((plus + minus) / 2, 2.4, BLACK), disc((plus + minus) / 2, 0.4, "#666")]
    arduino_pin, colour = kit_wiring.buzzer(pins), BUZZER_WIRE
    start, end, ground = uno_pin(arduino_pin), BUZZER_FEED + TOP_ROW, uno_pin("GND")
    return [
        *part("buzzer", [*body, pin(plus, "+", 0.9j), pin(minus, "", 0.9j)]),
        *resistor(BUZZER_PLUS + TOP_ROW + 1j, end + 1j, pins.ohms("PIEZO"), 0.3 + 1.3j),
        *wire([start, start.real + 39.6j, end.real + 39.6j, end], colour),
        *flag(end - 1.6j, arduino_pin, colour),
        *to_rail(BUZZER_MINUS, "GND"),
        *wire([ground, ground.real + 29j, 47 + 29j, 47 + RAILS["GND"]], BLACK),
        *flag(47 + 39.6j, "GND", BLACK),
    ]


def lcd_board(corner: complex) -> list[str]:
    """An LCD1602's is 80 x 36 mm, with a hole in each corner."""
    holes = (corner + complex(x, y) for x in (1, 30.5) for y in (1, 13.2))
    return [slab(corner, 31.5 + 14.2j, "#1f7a3a"), *(disc(hole, 0.55, WHITE) for hole in holes)]
