"""The entry for board/flash.mk."""

import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .actions import ACTIONS
from .avrdude import Avrdude
from .failure import FlashingError
from .ports import check_port
from .settings import Settings, read_settings


def check_programmer_suits_board(settings: Settings) -> None:
    board, programmer = settings.board, settings.programmer
    if settings.uses_bootloader and not board.is_arduino:
        raise FlashingError(
            f"PROGRAMMER={programmer} talks to a bootloader, and BOARD={board.name} has none.",
            "For an Uno or Nano, add one of these: "
            + ", ".join(f"BOARD={name}" for name in settings.arduinos),
            "For an Arduino that runs the ArduinoISP sketch, use PROGRAMMER=stk500v1.",
        )
    if board.is_arduino and settings.action == "flash" and not settings.uses_bootloader:
        raise FlashingError(
            f"PROGRAMMER={programmer} could erase the bootloader of BOARD={board.name}.",
            "Leave PROGRAMMER out, and give the board's USB port as PORT=.",
        )


def check_settings(settings: Settings, avrdude: Avrdude) -> None:
    check_programmer_suits_board(settings)
    check_port(settings.port, is_needed=avrdude.needs_port())
    if settings.baud and not (settings.baud.isascii() and settings.baud.isdigit()):
        raise FlashingError(f"BAUD={settings.baud} is not a number.")


def main() -> None:
    for ending in (signal.SIGTERM, signal.SIGHUP):  # as Ctrl-C does, so that no draft is left
        signal.signal(ending, signal.default_int_handler)
    settings = read_settings(list(ACTIONS))
    try:
        with TemporaryDirectory() as scratch:
            avrdude = Avrdude(settings, Path(scratch))
            check_settings(settings, avrdude)
            ACTIONS[settings.action](settings, avrdude)
    except (FlashingError, OSError) as error:
        sys.exit(f"make {settings.action}: {error}")
    except KeyboardInterrupt:
        sys.exit(f"make {settings.action}: stopped before the end. Run it again to finish.")


main()
