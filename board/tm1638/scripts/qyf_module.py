"""The QYF-TM1638 module, measured from a photograph, since no maker's drawing was found.

That is extra/images/tm16381.jpg in gavinlyonsrepo/TM1638plus. The pins of the header and the chip
gave the scale, so a length may be a millimetre out. A place is in millimetres from the top left
corner, with the display up: its real part runs right, and its imaginary part down.
"""

from box import Box

WIDTH, LENGTH = 70, 68
HOLE_DIAMETER = 3.2
HOLES = tuple(complex(x, y) for x in (2.8, WIDTH - 2.8) for y in (2.8, LENGTH - 2.8))
DISPLAY = Box(35 + 11j, 60.4, 14)
DIGIT_PITCH = DISPLAY.width / 8
CHIP = Box(38 + 26.6j, 18, 7.4)

# The header is on the left edge. Its pins are bent flat, and point outwards.
PIN_PITCH = 2.54
PINS = {
    name: complex(3, 21.7 + PIN_PITCH * row)
    for row, name in enumerate(("GND", "DIO", "CLK", "STB", "VCC"))
}
HEADER = Box(PINS["CLK"], PIN_PITCH, PIN_PITCH * len(PINS))

# S1 to S16, row by row.
KEY_SIZE = 6
KEY_COLUMN_PITCH, KEY_ROW_PITCH = 14.8, 8
KEYS = tuple(
    complex(12.7 + KEY_COLUMN_PITCH * column, 37.8 + KEY_ROW_PITCH * row)
    for row in range(4)
    for column in range(4)
)
