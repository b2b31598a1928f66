"""The room taken by what goes into the tray: the module, a Nano, a piezo, and their plugs.

Seen from above, x runs right and y up from the module's middle; its face is at z = 0. The Nano's
outline is from Fritzing's drawing and the piezo's from TDK's. Heights on the boards are estimates.
"""

from dataclasses import dataclass

from shapely import geometry

import qyf_module
from box import Box
from solids import JOINT_HEIGHT, Prism, disc, rectangle

Range = tuple[float, float]

BOARD_THICKNESS = 1.6
PITCH = qyf_module.PIN_PITCH
PLUG_LENGTH = 14  # the housing at the end of a jumper wire
BEND = 7  # the room that its wire needs to turn a corner
PIN_HEIGHT = 4  # of the module's bent pins, above its face
DISPLAY_HEIGHT, KEY_HEIGHT, CHIP_HEIGHT = 7.5, 5, 2.6
BARE_EDGE = 1.5  # around the module, where it has no parts or joints
FINGER_DIAMETER = 11
NANO_WIDTH = 17.8
USB_PLUG = (8.5, 12.4)  # its moulded body
PIEZO_DIAMETER, PIEZO_HEIGHT, PIEZO_PITCH = 12.7, 7, 5  # at their largest
FAR = 60


def block(x: Range, y: Range, z: Range) -> Prism:
    return Prism(geometry.box(min(x), min(y), max(x), max(y)), min(z), max(z))


def around(middle: float, size: float) -> Range:
    return (middle - size / 2, middle + size / 2)


@dataclass(frozen=True)
class Contents:
    """The sizes and places that tray.scad was given, or chose."""

    module_size: list[float]
    header_from_top: float
    nano_length: float
    nano_at: list[float]
    piezo_at: list[float]

    def on_module(self, mm: complex) -> complex:
        """A place of qyf_module's, on a board that may be larger or smaller."""
        width, length = self.module_size
        across, down = mm.real / qyf_module.WIDTH, mm.imag / qyf_module.LENGTH
        return complex(width * (across - 0.5), length * (0.5 - down))

    def _module_part(self, part: Box, height: float) -> Prism:
        scale = min(1, self.module_size[0] / qyf_module.WIDTH)
        outline = rectangle(self.on_module(part.centre), part.width * scale, part.height)
        return Prism(outline, 0, height)

    @property
    def header_at(self) -> complex:
        width, length = self.module_size
        return complex(qyf_module.HEADER.centre.real - width / 2, length / 2 - self.header_from_top)

    def module(self) -> dict[str, list[Prism]]:
        board, size = rectangle(0, *self.module_size), qyf_module.KEY_SIZE
        joints = Prism(board.buffer(-BARE_EDGE), -BOARD_THICKNESS - JOINT_HEIGHT, -BOARD_THICKNESS)
        header = rectangle(self.header_at, PITCH, qyf_module.HEADER.height)
        keys = [self._module_part(Box(key, size, size), KEY_HEIGHT) for key in qyf_module.KEYS]
        return {
            "the module": [Prism(board, -BOARD_THICKNESS, 0)],
            "a joint of the module": [joints],
            "the display": [self._module_part(qyf_module.DISPLAY, DISPLAY_HEIGHT)],
            "the TM1638": [self._module_part(qyf_module.CHIP, CHIP_HEIGHT)],
            "a key": keys,
            "the module's header": [Prism(header, 0, PIN_HEIGHT + 0.4)],
        }

    def module_plugs(self) -> dict[str, list[Prism]]:
        """They point left, and their wires turn down, and then back under the module."""
        start = self.header_at.real - PITCH / 2
        end, y = start - PLUG_LENGTH, around(self.header_at.imag, qyf_module.HEADER.height)
        plugs = block((start, end), y, around(PIN_HEIGHT, PITCH))
        wires = [block((end, end - BEND), y, (plugs.high, -12)), block((end, start), y, (-8, -12))]
        return {"a plug on the module": [plugs], "a wire from the module": wires}

    def nano(self) -> dict[str, list[Prism]]:
        """On its edge, with its USB end at the top and its chip on the right."""
        x, head, z = self.nano_at
        tail, (back, front) = head - self.nano_length, around(x, BOARD_THICKNESS)
        pins, whole = around((head + tail) / 2, 15 * PITCH), around(z, NANO_WIDTH)
        rows = [around(z + side * 3 * PITCH, PITCH) for side in (-1, 1)]
        isp = block((back - 2, front + 9), (tail, tail + 2 * PITCH), around(z, 3 * PITCH))
        return {
            "the Nano": [block((back, front), (head, tail), whole)],
            "a part on the Nano": [block((back - PITCH, front + 2), pins, whole), isp],
            "the USB socket": [block((front, front + 4), (head - 7.5, head + 1.8), around(z, 9))],
            "a plug on the Nano": [
                block((back, back - PITCH - PLUG_LENGTH - BEND), pins, row) for row in rows
            ],
        }

    def usb_plug(self) -> Prism:
        """It comes right up to a socket that hardly sticks out."""
        x, head, z = self.nano_at
        across, high = USB_PLUG
        axis = x + BOARD_THICKNESS / 2 + 1.8
        return block(around(axis, across), (head + 1, head + FAR), around(z, high))

    def piezo(self) -> dict[str, list[Prism]]:
        """It faces the near wall, with its legs side by side."""
        x, face, z = self.piezo_at
        back = face + PIEZO_HEIGHT
        legs = (back, back + 3 + PLUG_LENGTH + BEND)
        return {
            "the piezo": [
                block(around(x, PIEZO_DIAMETER), (face, back), around(z, PIEZO_DIAMETER))
            ],
            "a plug on the piezo": [block(around(x, PIEZO_PITCH + PITCH), legs, around(z, PITCH))],
        }

    def sound(self) -> Prism:
        x, face, z = self.piezo_at
        return block(around(x, 2), (face, face - FAR), around(z, 2))

    def fingers(self) -> list[Prism]:
        """One on each key, pressed well down."""
        tips = (disc(self.on_module(key), FINGER_DIAMETER) for key in qyf_module.KEYS)
        return [Prism(tip, KEY_HEIGHT - 2, FAR) for tip in tips]
