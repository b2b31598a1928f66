#!/usr/bin/python3 -B
"""The starter kit's pictures and Wokwi diagrams join what the pins say, and nothing else."""

import json
import re
from itertools import pairwise
from xml.etree import ElementTree

from harness import BOARDS, ROOT, BoardTest, main

# isort: split
import backpack
import backpack_outputs
import bare_lcd
import lcd_outputs
import pin_map

BARE, BACKPACK = BOARDS / "lcd", BOARDS / "lcd-i2c"
PITCH = 20
# The Uno's pin for each of a part's. A resistor counts as a wire.
BARE_PINS = "VSS=GND VDD=5V RS=2 RW=GND E=3 D4=10 D5=11 D6=12 D7=13 A=5V K=GND"
BACKPACK_PINS = "GND=GND VCC=5V SDA=A4 SCL=A5"
KEYPAD_PINS = "R1=4 R2=5 R3=6 R4=7 C1=A0 C2=A1 C3=A2 C4=A3"

Point = tuple[float, float]


def ends(**parts: str) -> dict[str, str]:
    pairs = ((part, pair.split("=")) for part, pins in parts.items() for pair in pins.split())
    return {f"{part}:{name}": uno_pin for part, (name, uno_pin) in pairs}


def points(line: ElementTree.Element) -> list[Point]:
    return [(float(x), float(y)) for x, y in re.findall(r"(\S+),(\S+)", line.attrib["points"])]


class Picture:
    """Follows what is drawn as a builder would: by the names beside the pins, blind to colour."""

    def __init__(self, svg: str) -> None:
        self.root = ElementTree.fromstring(svg)
        self.pins: dict[Point, str] = {}
        for part in self.root.findall("{*}g"):
            for dot, label in pairwise(part):
                if dot.get("fill") == "#db7":
                    at = (float(dot.attrib["cx"]), float(dot.attrib["cy"]))
                    self.pins[at] = f"{part.get('id')}:{label.text or len(self.of(part.get('id')))}"
        self.holes = {
            (first[0] + step * PITCH, first[1])
            for first, last in self.lines("holes")
            for step in range(int((last[0] - first[0]) // PITCH) + 1)
        }
        self.rails = sorted({y for _, y in self.holes})[:2]

    def of(self, part: str | None) -> list[str]:
        return [name.split(":")[1] for name in self.pins.values() if name.startswith(f"{part}:")]

    def lines(self, kind: str) -> list[tuple[Point, Point]]:
        found = map(points, self.root.findall(f".//*[@class='{kind}']"))
        return [(line[0], line[-1]) for line in found]

    def conductor(self, at: Point) -> str:
        """What a wire's end touches. It is an error if that is neither a hole nor a pin."""
        if at not in self.holes:
            return self.pins[at]
        return f"rail {at[1]}" if at[1] in self.rails else f"column {at[0]}"

    def nets(self, *kinds: str) -> list[set[str]]:
        joints = [{self.conductor(at), name} for at, name in self.pins.items()]
        joints += [set(map(self.conductor, line)) for kind in kinds for line in self.lines(kind)]
        nets: list[set[str]] = []
        for joint in joints:
            touched = [net for net in nets if net & joint]
            nets = [net for net in nets if not net & joint] + [joint.union(*touched)]
        return [{name for name in net if ":" in name} for net in nets]

    def to_the_uno(self, *kinds: str) -> dict[str, str]:
        found: dict[str, str] = {}
        for net in self.nets(*kinds):
            uno = sorted(name[4:] for name in net if name.startswith("uno:"))
            found |= {name: "+".join(uno) for name in net if uno and not name.startswith("uno:")}
        return found


class Pictures(BoardTest):
    bare = Picture(bare_lcd.svg(pin_map.read(BARE)))
    with_backpack = Picture(backpack.svg(pin_map.read(BACKPACK)))

    def test_the_pins_lie_as_in_the_photographs(self) -> None:
        for picture, part, names in (
            (self.bare, "lcd", "VSS VDD V0 RS RW E D0 D1 D2 D3 D4 D5 D6 D7 A K"),
            (self.with_backpack, "lcd", "GND VCC SDA SCL"),
            (self.bare, "keypad", "R1 R2 R3 R4 C1 C2 C3 C4"),
        ):
            placed = [name for _, name in sorted(picture.pins.items()) if name.startswith(part)]
            self.assertEqual(placed, [f"{part}:{name}" for name in names.split()])

    def test_the_bare_lcd_is_wired_as_the_pins_say(self) -> None:
        wanted = ends(lcd=BARE_PINS, keypad=KEYPAD_PINS, buzzer="+=9 1=GND", knob="0=GND 2=5V")
        self.assertEqual(self.bare.to_the_uno("wire", "resistor"), wanted)
        self.assertIn({"knob:1", "lcd:V0"}, self.bare.nets("wire"))
        self.assertEqual(wanted.keys() - self.bare.to_the_uno("wire").keys(), {"lcd:A", "buzzer:+"})

    def test_the_backpack_is_wired_as_the_pins_say(self) -> None:
        wanted = ends(lcd=BACKPACK_PINS, keypad=KEYPAD_PINS, buzzer="+=9 1=GND")
        self.assertEqual(self.with_backpack.to_the_uno("wire", "resistor"), wanted)
        self.assertNotIn("buzzer:+", self.with_backpack.to_the_uno("wire"))

    def test_no_hole_takes_two_legs(self) -> None:
        for picture in (self.bare, self.with_backpack):
            legs = [
                end for kind in ("wire", "resistor") for line in picture.lines(kind) for end in line
            ]
            legs += [at for at in picture.pins if at in picture.holes]
            self.assertEqual(len(legs), len(set(legs)))

    def test_the_guide_counts_the_wires_that_are_drawn(self) -> None:
        guide = " ".join((ROOT / "docs/starter-kit.md").read_text("utf-8").split())
        bare, others = len(self.bare.lines("wire")), len(self.with_backpack.lines("wire")) - 4
        for count in (bare, others):
            self.assertIn(f"and {count} male-to-male", guide)
            self.assertIn(f"オスの線{count}本", guide)

    def test_the_guide_names_only_the_resistors_of_the_pin_maps(self) -> None:
        guide = (ROOT / "docs/starter-kit.md").read_text("utf-8")
        used = {pin_map.read(board).ohms("PIEZO") for board in (BARE, BACKPACK)}
        used.add(pin_map.read(BARE).ohms("BACKLIGHT"))
        self.assertEqual({int(ohms) for ohms in re.findall(r"(\d+) Ω", guide)}, used)

    def test_picture_and_diagram_follow_the_pin_map(self) -> None:
        project = self.scratch_project(BARE)
        self.swap(project / "pins.h", "PIN_LCD_RS ", "PIN_LCD_DB7 ")
        pins = pin_map.read(project)
        drawn = Picture(bare_lcd.svg(pins)).to_the_uno("wire")
        for found in (drawn, connections(lcd_outputs.diagram(pins))):
            self.assertEqual((found["lcd:RS"], found["lcd:D7"]), ("13", "2"))


def connections(diagram: str) -> dict[str, str]:
    """Wokwi numbers the Uno's three GND pins."""
    return {
        one: re.sub(r"^uno:|(?<=GND)\.[123]$", "", other) if other != "uno:GND" else "no such pin"
        for one, other, _colour, _way in json.loads(diagram)["connections"]
    }


class Wokwi(BoardTest):
    def test_each_diagram_has_wokwis_parts_wired_as_the_pins_say(self) -> None:
        for diagram, kind, lcd in (
            (lcd_outputs.diagram(pin_map.read(BARE)), "full", BARE_PINS),
            (backpack_outputs.diagram(pin_map.read(BACKPACK)), "i2c", BACKPACK_PINS),
        ):
            wanted = ends(lcd=lcd, keypad=KEYPAD_PINS, buzzer="1=GND 2=9")
            self.assertEqual(connections(diagram), wanted)
            parts = {part["id"]: part for part in json.loads(diagram)["parts"]}
            self.assertEqual(
                {name: part["type"] for name, part in parts.items()},
                {
                    "uno": "wokwi-arduino-uno",
                    "lcd": "wokwi-lcd1602",
                    "keypad": "wokwi-membrane-keypad",
                    "buzzer": "wokwi-buzzer",
                },
            )
            self.assertEqual(parts["lcd"]["attrs"]["pins"], kind)
            self.assertEqual("".join(parts["keypad"]["attrs"]["keys"]), "123▲456▼789?←0✓M")


if __name__ == "__main__":
    main(needs_kicad=False)
