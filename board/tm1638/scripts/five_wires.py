"""The wiring of the build with a TM1638 module, as tables and as a picture.

The picture has no words but those on the parts, so that it serves both languages.
"""

# Japanese has full-width punctuation.
# ruff: noqa: RUF001

import key_labels
import qyf_module
import tables
from arduino_pins import NANO, arduino_name
from box import Box
from paper import BOLD, CENTRED, box, disc, text
from pin_map import PinMap

COLOURS = {"GND": "#222", "DIO": "#16d", "CLK": "#180", "STB": "#c60", "VCC": "#d22"}
WHITE = 'fill="#fff"'
MODULE_BLUE = "#0b5c94"
# Behind the pins' names, the last of which the key sheet would hide.
PIN_NAMES = Box(qyf_module.HEADER.centre + 4.6, 6.4, qyf_module.HEADER.height)

# In pixels. The Nano is drawn larger than the module, so that its names can be read.
WIDTH, HEIGHT = 740, 644
MODULE_CORNER, PIXELS_PER_MM = 304 + 16j, 6
NANO_PITCH = 24
NANO_LEFT, NANO_TOP = 36, 240
NANO_RIGHT = NANO_LEFT + 6 * NANO_PITCH
LANE = 13


def wires(pins: PinMap) -> dict[str, str]:
    """The Arduino's pin for each of the module's, from the top of its header."""
    power = {"GND": "GND", "VCC": "5V"}
    return {name: power.get(name) or arduino_name(pins.pin(name)) for name in qyf_module.PINS}


def markdown(pins: PinMap, japanese: bool = False) -> str:
    module = "モジュール" if japanese else "Module"
    return tables.table((module, *wires(pins)), [("Arduino", *wires(pins).values())])


def extras_markdown(pins: PinMap, japanese: bool = False) -> str:
    piezo, leds = (arduino_name(pins.pin(name)) for name in ("PIEZO", "WS2812"))
    resistor = f"{pins.ohms('PIEZO') / 1000:g} kΩ"
    if japanese:
        rows = [
            ("圧電スピーカー（発振回路なし）", f"{resistor} を通して {piezo} と、GND"),
            ("WS2812 LED 16 個（リングやテープ）", f"DIN を {leds} に。5V と GND も"),
        ]
        return tables.table(("部品", "配線"), rows)
    rows = [
        ("A piezo without an oscillator", f"{piezo} through {resistor}, and GND"),
        ("16 WS2812 LEDs: a ring, square or strip", f"DIN to {leds}, and 5V and GND"),
    ]
    return tables.table(("Extra", "Wires"), rows)


def _box_around(centre: complex, width: float, height: float, style: str) -> str:
    return box(centre.real - width / 2, centre.imag - height / 2, width, height, style)


def _pin(at: complex, name: str, name_on_right: bool) -> str:
    style = WHITE if name_on_right else f'{WHITE} text-anchor="end"'
    label = text(at.real + (11 if name_on_right else -11), at.imag + 5, name, 14, style)
    return disc(at, 6, "#db7") + label


def _nano_pins() -> list[tuple[str, complex]]:
    """Each pin's name and place, seen from the chip's side with the USB socket at the bottom."""
    names = NANO.split()
    left, right = names[: len(names) // 2], names[len(names) // 2 :][::-1]
    return [
        (name, complex(x, NANO_TOP + NANO_PITCH * row))
        for x, side in ((NANO_LEFT, left), (NANO_RIGHT, right))
        for row, name in enumerate(side)
    ]


def _nano() -> list[str]:
    middle = complex((NANO_LEFT + NANO_RIGHT) / 2, NANO_TOP + 7 * NANO_PITCH)
    socket = middle + 8j * NANO_PITCH
    return [
        _box_around(middle, 7 * NANO_PITCH, 17 * NANO_PITCH, 'rx="6" fill="#17708f"'),
        _box_around(socket + 4j, 56, 48, 'rx="3" fill="#ccc"'),
        text(socket.real, socket.imag + 10, "USB", 15, CENTRED),
        text(middle.real, middle.imag + 41, "Nano", 18, f"{WHITE} {BOLD} {CENTRED}"),
        *(_pin(at, name, at.real == NANO_LEFT) for name, at in _nano_pins()),
    ]


def _on_module(mm: complex) -> complex:
    return MODULE_CORNER + mm * PIXELS_PER_MM


def _module_part(part: Box, style: str) -> str:
    width, height = part.width * PIXELS_PER_MM, part.height * PIXELS_PER_MM
    return _box_around(_on_module(part.centre), width, height, style)


def _module_words(mm: complex, words: str, size: float, colour: str) -> str:
    at = _on_module(mm)
    return text(at.real, at.imag + size * 0.36, words, size, f'fill="{colour}" {CENTRED}')


def _key(mm: complex) -> str:
    size = qyf_module.KEY_SIZE
    body = _module_part(Box(mm, size, size), 'rx="3" fill="#999"')
    return body + disc(_on_module(mm), 11, "#222")


def _labels() -> list[str]:
    """The printed ones, in their places."""
    display = qyf_module.DISPLAY
    under_display = display.centre + complex(-display.width, display.height) / 2
    shapes = key_labels.row_strip(under_display.real, under_display.imag - 0.4)
    shapes += key_labels.key_sheet()
    corner = f"{MODULE_CORNER.real:g} {MODULE_CORNER.imag:g}"
    return [f'<g transform="translate({corner}) scale({PIXELS_PER_MM})">', *shapes, "</g>"]


def _module() -> list[str]:
    width, length, display = qyf_module.WIDTH, qyf_module.LENGTH, qyf_module.DISPLAY
    hole_radius = qyf_module.HOLE_DIAMETER / 2 * PIXELS_PER_MM
    digits = (display.centre + (place - 3.5) * qyf_module.DIGIT_PITCH for place in range(8))
    return [
        _module_part(
            Box(complex(width, length) / 2, width, length), f'rx="4" fill="{MODULE_BLUE}"'
        ),
        *(disc(_on_module(hole), hole_radius, "#fff") for hole in qyf_module.HOLES),
        _module_words(width / 2 + 2j, "QYF-TM1638", 15, "#fff"),
        _module_part(display, 'fill="#111" stroke="#ddd" stroke-width="2"'),
        *(_module_words(digit, "8.", 44, "#f44") for digit in digits),
        _module_part(qyf_module.CHIP, 'fill="#333"'),
        _module_words(qyf_module.CHIP.centre, "TM1638", 15, "#bba"),
        _module_part(qyf_module.HEADER, 'fill="#ec2"'),
        *map(_key, qyf_module.KEYS),
        *_labels(),
        _module_part(PIN_NAMES, f'fill="{MODULE_BLUE}"'),
        *(_pin(_on_module(mm), name, True) for name, mm in qyf_module.PINS.items()),
    ]


def _wire(row: int, module_pin: str, arduino_pin: str) -> list[str]:
    """It runs up a lane of its own, and has a flag with the name of the Arduino's pin."""
    start = next(at for name, at in _nano_pins() if name == arduino_pin)
    end, colour = _on_module(qyf_module.PINS[module_pin]), COLOURS[module_pin]
    lane = start.real + 56 + LANE * row - (0 if start.real == NANO_LEFT else 2 * LANE)
    steps = f"M{start.real:g} {start.imag:g}H{lane:g}V{end.imag:g}H{end.real:g}"
    line = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    flag = start + 28
    return [
        f'<path d="{steps}" {line} stroke="#fff" stroke-width="9"/>',
        f'<path d="{steps}" {line} stroke="{colour}" stroke-width="6"/>',
        _box_around(flag, 42, 20, f'rx="5" fill="{colour}" stroke="#fff" stroke-width="1.5"'),
        text(flag.real, flag.imag + 5, arduino_pin, 15, f"{WHITE} {BOLD} {CENTRED}"),
    ]


def svg(pins: PinMap) -> str:
    drawn = [shape for row, ends in enumerate(wires(pins).items()) for shape in _wire(row, *ends)]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}"',
            'font-family="sans-serif">',
            "<!-- Written by `make board-docs` from board/tm1638/pins.h. -->",
            box(0, 0, WIDTH, HEIGHT, WHITE),
            *_nano(),
            *_module(),
            *drawn,
            "</svg>\n",
        ]
    )
