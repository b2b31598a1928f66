"""Checking PORT. A port is never guessed, but a mistake is answered with those that there are."""

import os
from pathlib import Path

from serial.tools import list_ports

from .failure import FlashingError


def _usb_ports() -> list[str]:
    return [
        f"Plugged in now: PORT={port.device} ({port.description})"
        for port in sorted(list_ports.comports())
        if port.vid is not None
    ]


def check_port(port: str, is_needed: bool) -> None:
    if not port and is_needed:
        raise FlashingError(
            "PORT is missing. Name the port, such as PORT=/dev/ttyUSB0 or PORT=/dev/ttyACM0.",
            *_usb_ports(),
        )
    if not port.startswith("/"):  # such as usb or COM3, which only avrdude can judge
        return
    if not Path(port).is_char_device():
        raise FlashingError(
            f"PORT={port} is not a device. Is the cable plugged in? Some cables only charge.",
            "On Linux, brltty can take an Arduino's port: if you use no braille display, "
            "remove it, and plug in again.",
            *_usb_ports(),
        )
    if not os.access(port, os.R_OK | os.W_OK):
        raise FlashingError(
            f"you may not use PORT={port}. Join its group (often dialout), and log in again."
        )
