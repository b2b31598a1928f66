#!/usr/bin/python3 -B
"""What `make board` writes is whole, and the docs show it as it is today."""

# Japanese has full-width punctuation.
# ruff: noqa: RUF001

import csv
import io
import itertools
import re
import subprocess
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path

from harness import BOARDS, PROJECT, ROOT, BoardTest, main, run_script

# isort: split
from PIL import Image, ImageChops

import breadboard
import breadboard_layout
import fit_sheet
import five_wires
import key_labels
import outputs
import paper
import pcb
import pin_map

MODULE = BOARDS / "tm1638"
STALE = "is out of date: run `make board-docs`"
Point = tuple[float, float]
PIXELS_PER_MM = 20


def printed(pdf: Path) -> Image.Image:
    """The page as a printer would make it at 100%."""
    command = ["pdftoppm", "-gray", "-r", str(PIXELS_PER_MM * 25.4), str(pdf)]
    return Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))


def is_inked(page: Image.Image, mm: complex) -> bool:
    pixel = mm * PIXELS_PER_MM
    return bool(page.getpixel((int(pixel.real), int(pixel.imag))) == 0)


class Outputs(BoardTest):
    out: Path
    layout = (PROJECT / "kazu.kicad_pcb").read_text("utf-8")

    @classmethod
    def setUpClass(cls) -> None:
        cls.out = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        result = run_script("outputs", cls.out)
        assert result.returncode == 0, result.stderr

    def test_the_zip_has_every_layer_and_hole(self) -> None:
        with zipfile.ZipFile(self.out / "kazu-gerbers.zip") as archive:
            files = {name: archive.read(name).decode() for name in archive.namelist()}
        layers = {
            Path(name).suffix for name, text in files.items() if "D01*" in text or "D03*" in text
        }
        self.assertEqual(layers, {".gtl", ".gbl", ".gts", ".gbs", ".gto", ".gbo", ".gm1"})
        for name, item in (("PTH", r'" thru_hole |\(via\s'), ("NPTH", '" np_thru_hole ')):
            holes = re.findall(r"^X.*Y", files[f"kazu-{name}.drl"], re.MULTILINE)
            self.assertEqual(len(holes), len(re.findall(item, self.layout)))

    def test_the_schematic_is_one_sheet(self) -> None:
        self.assertRegex((self.out / "kazu-schematic.pdf").read_bytes(), rb"/Count 1\s")

    def test_the_full_size_sheet_has_a_pad_at_each_joint_on_both_sides(self) -> None:
        page = printed(self.out / "kazu-full-size.pdf")
        board = pcb.load(PROJECT)
        width = board.outline.width
        corner = board.outline.centre - complex(width, board.outline.height) / 2
        joints = [hole for part in board.footprints.values() for hole in part.holes if hole.number]
        for hole in joints:
            at = hole.at - corner
            for x in (at.real, 2 * width + fit_sheet.BETWEEN_MM - at.real):
                centre = complex(paper.MARGIN_MM + x, fit_sheet.TOP_MM + at.imag)
                ring = [centre + 0.66 * way for way in (1, 1j, -1, -1j)]
                inked = [is_inked(page, point) for point in (centre, *ring)]
                self.assertEqual(inked, [False, True, True, True, True], hole)

    def test_the_holders_screw_holes_are_24_mm_apart_in_the_drill_file(self) -> None:
        with zipfile.ZipFile(self.out / "kazu-gerbers.zip") as archive:
            drills = archive.read("kazu-NPTH.drl").decode()
        one, other = map(float, re.findall(r"^X53.28Y(.*)", drills, re.MULTILINE))
        self.assertAlmostEqual(abs(one - other), 24.0)

    def test_the_labels_name_the_keys_in_their_rows(self) -> None:
        command = ["pdftotext", "-raw", str(self.out / "kazu-key-labels.pdf"), "-"]
        words = " ".join(subprocess.check_output(command, encoding="utf-8").split())
        self.assertEqual(words.count("1 2 3 UP 4 5 6 DOWN 7 8 9 HINT DEL 0 OK MENU"), 2)
        for wanted in ("MENU 1 2 3 4 5", "CLUE 2-5", "キーを押している間"):
            self.assertIn(wanted, words)

    def test_the_key_sheet_has_a_window_over_each_key_of_the_photograph(self) -> None:
        page = printed(self.out / "kazu-key-labels.pdf")
        # In tm16381.jpg the keys are 6.6 mm wide, in columns 15 mm and rows 8.1 mm apart.
        middle = complex(paper.MARGIN_MM + 33.2, key_labels.TOP + 18.2)
        for column, row in itertools.product((-1.5, -0.5, 0.5, 1.5), repeat=2):
            key = middle + complex(15 * column, 8.1 * row)
            for corner in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j):
                pixel = (key + 3.3 * corner) * PIXELS_PER_MM
                self.assertEqual(page.getpixel((int(pixel.real), int(pixel.imag))), 0xCC, key)

    def test_the_score_pad_has_both_games_at_both_lengths(self) -> None:
        command = ["pdftotext", "-raw", str(self.out / "kazu-score-pad.pdf"), "-"]
        sheets = subprocess.check_output(command, encoding="utf-8").split("\f")[:-1]
        found = [(sheet.splitlines()[0], sheet.count("0 1 2 3 4 5 6 7 8 9")) for sheet in sheets]
        # Each game has a line of digits to cross out for each place of its secret.
        wanted = [
            ("Hit & Blow, 3 digits / ヒット＆ブロー 3 けた", 4 * 3),
            ("Duel, 3 digits / たいせん 3 けた", 2 * 3),
            ("Hit & Blow, 4 digits / ヒット＆ブロー 4 けた", 4 * 4),
            ("Duel, 4 digits / たいせん 4 けた", 2 * 4),
        ]
        self.assertEqual(found, wanted)

    def test_the_holders_pins_reach_through_its_tape_and_the_board(self) -> None:
        pin_mm, to_solder_mm = 4, 1
        (tape_mm,) = re.findall(r"tape, (\d+) mm", (self.out / "kazu-parts.csv").read_text("utf-8"))
        self.assertGreaterEqual(pin_mm - int(tape_mm) - pcb.load(PROJECT).thickness, to_solder_mm)

    def test_the_parts_list_fills_every_footprint(self) -> None:
        rows = list(csv.DictReader((self.out / "kazu-parts.csv").read_text("utf-8").splitlines()))
        soldered = sum(int(row["Quantity"]) for row in rows if row["On the board"])
        self.assertEqual(
            soldered, len(re.findall(r'\(footprint "(?!kazu:MountingHole)', self.layout))
        )
        self.assertAlmostEqual(
            float(rows[-1]["US$"]), sum(float(row["US$"]) for row in rows[:-1]), delta=0.5
        )

    def test_the_docs_tables_are_current(self) -> None:
        for page, text in outputs.fresh_pages(self.out, ROOT / "docs").items():
            self.assertTrue(page.read_text("utf-8") == text, f"{page.name} {STALE}")

    def test_the_docs_pictures_are_current(self) -> None:
        images = ROOT / "docs" / "images"
        for name in ("breadboard.svg", "five-wires.svg", "lcd.svg", "lcd-i2c.svg"):
            drawn, shown = ((folder / name).read_bytes() for folder in (self.out, images))
            self.assertTrue(drawn == shown, f"{name} {STALE}")
        for name in ("board-front.png", "board-back.png"):
            new, old = (
                Image.open(f / name).convert("RGBA").convert("L") for f in (self.out, images)
            )
            # Another gerbv may smooth an edge differently; a moved pad or word changes far more.
            self.assertLess(ImageChops.difference(new, old).getextrema()[1], 100, f"{name} {STALE}")


def joined_dots(svg: str) -> list[set[Point]]:
    """Follows the drawn wires as a builder would: blind to colour, and joining only at dots."""
    dots = {(float(x), float(y)) for x, y in re.findall(r'<circle cx="(\S+)" cy="(\S+)"', svg)}
    groups: list[set[Point]] = []
    for x, y, way, end in re.findall(
        r'<path d="M(\S+) ([\d.]+)([HV])(\S+)" stroke="#\w{6}"/>', svg
    ):
        start = (float(x), float(y))
        low, high = sorted(
            [start, (float(end), start[1]) if way == "H" else (start[0], float(end))]
        )
        wire = {dot for dot in dots if low[0] <= dot[0] <= high[0] and low[1] <= dot[1] <= high[1]}
        touched = [group for group in groups if group & wire]
        groups = [group for group in groups if not group & wire] + [wire.union(*touched)]
    return groups


class Breadboard(BoardTest):
    def test_the_drawn_wires_join_the_legs_of_each_net_and_no_others(self) -> None:
        pins = pin_map.read(PROJECT)
        svg = breadboard.svg(pins)
        tops = re.findall(rf'y="(\S+)" width="\S+" height="{2 * breadboard.HALF}"', svg)
        wanted: dict[str, set[Point]] = defaultdict(set)
        for top, placed in zip(tops, breadboard_layout.boards(pins), strict=True):
            legs = [leg for part in placed for leg in part.legs]
            self.assertEqual(len({(leg.column, leg.upper) for leg in legs}), len(legs))
            for leg in legs:
                if leg.net and leg.net not in breadboard.RAILS:
                    x = breadboard.LEFT + (leg.column + 1) * breadboard.PITCH
                    y = (
                        float(top)
                        + breadboard.HALF
                        + (-1 if leg.upper else 1) * breadboard.OUTER_ROW
                    )
                    wanted[leg.net].add((x, y))
        holes = set().union(*wanted.values())
        self.assertTrue(all(len(net) > 1 for net in wanted.values()))
        self.assertCountEqual([group & holes for group in joined_dots(svg)], wanted.values())

    def test_every_leg_is_in_a_hole_and_each_red_rail_is_below_its_black_one(self) -> None:
        svg = breadboard.svg(pin_map.read(PROJECT))
        rows = {float(y) for y in re.findall(r'd="M\S+ (\S+)H\S+" stroke="#bbb"', svg)}
        legs = re.findall(r'd="M\S+ (\S+)v(\S+)" stroke="#777"', svg)
        self.assertLessEqual({float(y) + float(length) for y, length in legs}, rows)
        self.assertGreater(len(legs), 100)
        rails = re.findall(r'd="M\S+ (\S+)H\S+" stroke="#(222|d22)"', svg)
        self.assertEqual(
            [c for _, c in sorted(rails, key=lambda r: float(r[0]))], ["222", "d22"] * 6
        )

    def test_it_follows_the_pin_map(self) -> None:
        project = self.scratch_project()
        self.swap(project / "pins.h", "PIN_ROW0 ", "PIN_COLUMN3 ")
        placed = [
            part for board in breadboard_layout.boards(pin_map.read(project)) for part in board
        ]
        keypad = next(part for part in placed if part.kind == "header")
        self.assertEqual(" ".join(leg.net for leg in keypad.legs), "A3 D5 D6 D7 A0 A1 A2 D4")


def drawn_pins(svg: str) -> dict[Point, str]:
    """The name that is printed beside each pin."""
    pins = re.findall(r'<circle cx="(\S+)" cy="(\S+)"[^>]*><text[^>]*>(\w+)</text>', svg)
    return {(float(x), float(y)): name for x, y, name in pins}


def drawn_wires(svg: str) -> dict[str, str]:
    """The names at the two ends of each wire."""
    names = drawn_pins(svg)
    paths = re.findall(r'<path d="M(\S+) ([\d.]+)H[\d.]+V([\d.]+)H([\d.]+)"', svg)
    ends = [tuple(map(float, path)) for path in paths]
    return {names[end_x, end_y]: names[x, y] for x, y, end_y, end_x in ends}


class FiveWires(BoardTest):
    def test_the_pins_lie_as_on_the_real_boards(self) -> None:
        columns: dict[float, list[str]] = defaultdict(list)
        for (x, _), name in sorted(drawn_pins(five_wires.svg(pin_map.read(MODULE))).items()):
            columns[x].append(name)
        self.assertEqual(
            [" ".join(column) for column in columns.values()],
            [
                # Fritzing's drawing of the Nano 3, from the top, with the USB socket at the bottom.
                "TX1 RX0 RST GND D2 D3 D4 D5 D6 D7 D8 D9 D10 D11 D12",
                "VIN GND RST 5V A7 A6 A5 A4 A3 A2 A1 A0 REF 3V3 D13",
                # TM1638plus's photograph of the module, from the top, with the display up.
                "GND DIO CLK STB VCC",
            ],
        )

    def test_picture_and_table_follow_the_pin_map(self) -> None:
        project = self.scratch_project(MODULE)
        self.edit(project / "pins.h", r"(PIN_STB) PORT_D\(4\)", r"\1 PORT_C(2)")
        for folder, strobe in ((MODULE, "D4"), (project, "A2")):
            pins = pin_map.read(folder)
            wanted = {"VCC": "5V", "GND": "GND", "STB": strobe, "CLK": "D3", "DIO": "D2"}
            self.assertEqual(drawn_wires(five_wires.svg(pins)), wanted)
            head, _, row = five_wires.markdown(pins).splitlines()
            self.assertEqual(head, "| Module | GND | DIO | CLK | STB | VCC |")
            self.assertEqual(row, f"| Arduino | GND | D2 | D3 | {strobe} | 5V |")


if __name__ == "__main__":
    main()
