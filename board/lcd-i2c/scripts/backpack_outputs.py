"""What `make board` makes for the starter kit whose LCD has a backpack."""

from pathlib import Path

import backpack
import kit_wiring
import pin_map
import wokwi
from pin_map import PinMap

PINS = pin_map.read(Path(__file__).resolve().parents[1])
PICTURES = ("lcd-i2c.svg",)


def diagram(pins: PinMap) -> str:
    return wokwi.diagram(pins, "i2c", kit_wiring.backpack(pins))


def write(out: Path) -> None:
    (out / "lcd-i2c.svg").write_text(backpack.svg(PINS), encoding="utf-8")
    (out / "kazu-lcd-i2c-diagram.json").write_text(diagram(PINS), encoding="utf-8")


def tables(_out: Path) -> list[tuple[str, str, str]]:
    wires = kit_wiring.backpack(PINS)
    return [
        ("starter-kit.md", "backpack", kit_wiring.table("Backpack", wires)),
        ("starter-kit.md", "backpack-ja", kit_wiring.table("I2C基板", wires)),
    ]
