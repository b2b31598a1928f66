"""What `make board` makes for the breadboards."""

from pathlib import Path

import breadboard
import pin_map

PINS = pin_map.read(Path(__file__).resolve().parents[1])
PICTURES = ("breadboard.svg",)


def write(out: Path) -> None:
    (out / "breadboard.svg").write_text(breadboard.svg(PINS), encoding="utf-8")


def tables(_out: Path) -> list[tuple[str, str, str]]:
    return []
