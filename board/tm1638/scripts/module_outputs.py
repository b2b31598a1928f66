"""What `make board` makes for the five-wire build."""

from pathlib import Path

import five_wires
import key_labels
import pin_map

PINS = pin_map.read(Path(__file__).resolve().parents[1])
PICTURES = ("five-wires.svg",)


def write(out: Path) -> None:
    (out / "five-wires.svg").write_text(five_wires.svg(PINS), encoding="utf-8")
    key_labels.write_pdf(out / "kazu-key-labels.pdf")


def tables(_out: Path) -> list[tuple[str, str, str]]:
    return [
        ("five-wires.md", "wires", five_wires.markdown(PINS)),
        ("five-wires.md", "wires-ja", five_wires.markdown(PINS, japanese=True)),
        ("five-wires.md", "extras", five_wires.extras_markdown(PINS)),
        ("five-wires.md", "extras-ja", five_wires.extras_markdown(PINS, japanese=True)),
    ]
