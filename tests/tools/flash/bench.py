#!/usr/bin/python3 -B
"""How long make backup keeps a new Nano: the chip's own time, and the computer's pauses."""

import sys
import time

from arduino import NEW_NANO, Arduino
from desk import Desk

TARGET_SECONDS = 15
PAUSE_SECONDS = 0.04  # a shorter gap is only a busy host


class TimedArduino(Arduino):
    """Its clock stands still between requests, so that time is added up apart."""

    paused_seconds = 0.0
    _answered_at: float | None = None

    def answer(self, request: bytes, baud: int) -> bytes:
        if self._answered_at and (pause := time.monotonic() - self._answered_at) > PAUSE_SECONDS:
            self.paused_seconds += pause
        reply = super().answer(request, baud)
        self._answered_at = time.monotonic()
        return reply


def main() -> None:
    desk = Desk()
    desk.setUp()
    try:
        game = desk.saved_game()
        nano = TimedArduino(desk, NEW_NANO, "kazu-nano.hex", game, "nano")
        desk.make("backup BOARD=nano")
        desk.assertEqual(desk.file.read_bytes(), game)
        seconds = nano.now_ms() / 1000 + nano.paused_seconds
    finally:
        desk.doCleanups()
    print(f"| a backup through optiboot | {seconds:.1f} s | ≤{TARGET_SECONDS} |")
    sys.exit(seconds > TARGET_SECONDS)


main()
