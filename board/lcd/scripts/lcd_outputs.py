"""What `make board` makes for the starter kit with a bare LCD, and the tables that both share."""

# Japanese has full-width punctuation.
# ruff: noqa: RUF001

from pathlib import Path

import bare_lcd
import kit_wiring
import pin_map
import wokwi
from pin_map import PinMap
from tables import table

PINS = pin_map.read(Path(__file__).resolve().parents[1])
PICTURES = ("lcd.svg",)


def diagram(pins: PinMap) -> str:
    wires = kit_wiring.bare_lcd_supplies() | {"A": "5V"} | kit_wiring.bare_lcd_signals(pins)
    return wokwi.diagram(pins, "full", wires)


def write(out: Path) -> None:
    (out / "lcd.svg").write_text(bare_lcd.svg(PINS), encoding="utf-8")
    (out / "kazu-lcd-diagram.json").write_text(diagram(PINS), encoding="utf-8")


def _lcd_table(japanese: bool) -> str:
    """A row for each pin that is used, by its number and its name."""
    ohms = PINS.ohms("BACKLIGHT")
    if japanese:
        heads, arduino, rails = ("液晶のピン", "つなぐ先"), "Arduinoの{}", ("－の列", "＋の列")
        others = {"V0": "つまみの中央の足", "A": f"{ohms} Ωを通して＋の列"}
    else:
        heads, arduino, rails = ("LCD's pin", "Goes to"), "the Arduino's {}", ("- rail", "+ rail")
        others = {"V0": "the knob's middle leg", "A": f"+ rail, through {ohms} Ω"}
    ends = (
        {name: arduino.format(pin) for name, pin in kit_wiring.bare_lcd_signals(PINS).items()}
        | {name: rails[pin == "5V"] for name, pin in kit_wiring.bare_lcd_supplies().items()}
        | others
    )
    numbered = enumerate(bare_lcd.COLUMNS, start=1)
    return table(heads, [(f"{n} {name}", ends[name]) for n, name in numbered if name in ends])


def _buzzer_table(japanese: bool) -> str:
    pin, ohms = kit_wiring.buzzer(PINS), PINS.ohms("PIEZO")
    if japanese:
        return kit_wiring.table("ブザー", {"＋の足": f"{ohms} Ωを通して{pin}", "もう一方": "GND"})
    return kit_wiring.table("Buzzer", {"+ leg": f"{pin}, through {ohms} Ω", "Other leg": "GND"})


def tables(_out: Path) -> list[tuple[str, str, str]]:
    contents = {
        "keypad": kit_wiring.table("Keypad", kit_wiring.keypad(PINS)),
        "keypad-ja": kit_wiring.table("キー", kit_wiring.keypad(PINS)),
        "buzzer": _buzzer_table(japanese=False),
        "buzzer-ja": _buzzer_table(japanese=True),
        "bare": _lcd_table(japanese=False),
        "bare-ja": _lcd_table(japanese=True),
    }
    return [("starter-kit.md", marker, text) for marker, text in contents.items()]
