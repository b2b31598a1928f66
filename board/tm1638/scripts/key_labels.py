"""A sheet that names the module's bare keys, a strip for Nim's rows, and a card to keep by them."""

# Japanese has full-width punctuation.
# ruff: noqa: RUF001

from pathlib import Path

import paper
import qyf_module
import toy
from box import Box
from paper import BOLD, CENTRED, OUTLINE, box, text

# In millimetres, as are all the shapes here.
# Solder joints leave no room for a sticker beside a key, so one sheet lies over them all. The rows
# nearly touch, so each column of keys has one window. A name is left of its key, and points to it.
WINDOW_MARGIN = 0.8
NAME_WIDTH = qyf_module.KEY_COLUMN_PITCH - qyf_module.KEY_SIZE - 2 * WINDOW_MARGIN
NAME_HEIGHT, POINTER = 6, 1
RIM = 2.4
STRIP_HEIGHT = 2.8
TOP = 68
CARD_LEFT, CARD_WIDTH, CARD_HEIGHT, CARD_KEY = 90, 183, 86, 16

WINDOWS = tuple(
    Box(
        (top + bottom) / 2,
        qyf_module.KEY_SIZE + 2 * WINDOW_MARGIN,
        (bottom - top).imag + qyf_module.KEY_SIZE + 2 * WINDOW_MARGIN,
    )
    for top, bottom in zip(qyf_module.KEYS[:4], qyf_module.KEYS[-4:], strict=True)
)
SHEET_CORNER = (
    WINDOWS[0].centre - complex(WINDOWS[0].width, WINDOWS[0].height) / 2 - complex(NAME_WIDTH, RIM)
)

PAPER_WHITE = 'fill="#fff" stroke="#000" stroke-width=".2"'
NOTES = (
    "Cut out the small sheet and its four grey windows, and drop it over the keys.",
    "The strip numbers the rows of CoinS: stick it under the first five digits. "
    "Keep the big card beside the toy.",
    "小さいシートを切り取り、灰色の窓 4 つを切り抜いて、キーにかぶせます。",
    "細い帯は CoinS の段の番号です。表示の左 5 桁の下に貼ります。大きいカードは手元に置きます。",
)
# What the digits show, and its meaning in both languages.
HELD_KEYS = (
    ("yoU n2", "UP or DOWN: whose call, and its round", "UP・DOWN：だれの何回目のコールか"),
    ("CLUE 2-5", "UP or DOWN in SAFE: clue 2 of 5", "SAFE で UP・DOWN：手がかり 5 つの 2 つ目"),
    ("12325", "A row's key in CoinS: what would be left", "CoinS で段のキー：取った後に残る枚数"),
)
ABOUT_ROWS = (
    "In CoinS the digits count the coins in rows 1 to 5.",
    "Press a row's number once for each coin.",
    "CoinS の表示は、左から 1〜5 段目の枚数です。",
    "取る枚数だけ、段の数字を押します。",
)


def _legend(key: str, x: float, y: float, width: float, height: float) -> str:
    """A key's name, in the middle of that rectangle. A word is made small enough to fit."""
    size = height * 0.7 if key.isdigit() else min(height * 0.45, width / len(key))
    return text(x + width / 2, y + height / 2 + size * 0.36, key, size, f"{BOLD} {CENTRED}")


def _outline(area: Box) -> str:
    corner = area.centre - complex(area.width, area.height) / 2
    return f"M{corner.real:g} {corner.imag:g}h{area.width:g}v{area.height:g}h{-area.width:g}z"


def key_sheet() -> list[str]:
    """As it lies on the module, with a corner cut away for the header."""
    last, header = WINDOWS[-1], qyf_module.HEADER
    end = last.centre + complex(last.width, last.height) / 2 + complex(RIM, RIM)
    notch = header.centre + complex(header.width, header.height) / 2 + (1 + 1j) * WINDOW_MARGIN
    edge = (
        f"M{notch.real:g} {SHEET_CORNER.imag:g}H{end.real:g}V{end.imag:g}"
        f"H{SHEET_CORNER.real:g}V{notch.imag:g}H{notch.real:g}z"
    )
    windows = "".join(map(_outline, WINDOWS))
    shapes = [f'<path d="{edge}{windows}" fill-rule="evenodd" {PAPER_WHITE}/>']
    for name, key in zip(toy.KEYS, qyf_module.KEYS, strict=True):
        tip = key - WINDOWS[0].width / 2
        corner = tip - complex(NAME_WIDTH - 0.2, NAME_HEIGHT / 2)
        shapes += [
            _legend(name, corner.real, corner.imag, NAME_WIDTH - POINTER - 0.4, NAME_HEIGHT),
            f'<path d="M{tip.real:g} {tip.imag:g}l{-POINTER} {-POINTER}v{2 * POINTER}z"/>',
        ]
    return shapes


def row_strip(x: float, y: float) -> list[str]:
    """Numbers as far apart as the display's digits."""
    pitch, rows = qyf_module.DIGIT_PITCH, range(len(toy.COIN_ROWS))
    return [
        box(x, y, pitch * len(rows), STRIP_HEIGHT, PAPER_WHITE),
        *(
            text(x + pitch * (row + 0.5), y + 2.3, str(row + 1), 2.5, f"{BOLD} {CENTRED}")
            for row in rows
        ),
    ]


def _grid(left: float, top: float, width: float, height: float) -> list[tuple[str, float, float]]:
    """Each key's name, and the corner of its cell."""
    return [
        (key, left + width * (number % 4), top + height * (number // 4))
        for number, key in enumerate(toy.KEYS)
    ]


def _held_keys(left: float, top: float) -> list[str]:
    shapes = [
        text(left, top + 3, "Hold a key to see where you are", 4, BOLD),
        text(left, top + 8.5, "キーを押している間、今いる場所が出ます", 4, BOLD),
    ]
    for line, (shown, english, japanese) in enumerate(HELD_KEYS):
        y = top + 17 + 11 * line
        shapes += [
            box(left, y - 3.5, 22, 9, OUTLINE),
            text(left + 11, y + 2.3, shown, 3.8, f"{BOLD} {CENTRED}"),
            text(left + 25, y, english, 3.2),
            text(left + 25, y + 4.6, japanese, 3.2),
        ]
    return shapes


def _coin_rows(left: float, top: float) -> list[str]:
    shapes = [text(left + 25, top + 3 + 5 * n, line, 3.2) for n, line in enumerate(ABOUT_ROWS)]
    for row, coins in enumerate(toy.COIN_ROWS):
        y = top + 4.4 * row
        shapes.append(text(left, y + 1.2, str(row + 1), 3.4, BOLD))
        shapes += [paper.disc(complex(left + 6 + 3.6 * coin, y), 1.3) for coin in range(coins)]
    return shapes


def _card() -> list[str]:
    shapes = [box(CARD_LEFT, TOP, CARD_WIDTH, CARD_HEIGHT, f'rx="3" {OUTLINE}')]
    for key, x, y in _grid(CARD_LEFT + 5, TOP + CARD_HEIGHT / 2 - 2 * CARD_KEY, CARD_KEY, CARD_KEY):
        shapes += [box(x, y, CARD_KEY, CARD_KEY, OUTLINE), _legend(key, x, y, CARD_KEY, CARD_KEY)]
    beside_keys = CARD_LEFT + 4 * CARD_KEY + 10
    return shapes + _held_keys(beside_keys, TOP + 5) + _coin_rows(beside_keys, TOP + 61)


def write_pdf(pdf: Path) -> None:
    shift = complex(paper.MARGIN_MM, TOP) - SHEET_CORNER
    shapes = [
        f'<g transform="translate({shift.real:g} {shift.imag:g})">',
        *(f'<path d="{_outline(window)}" fill="#ccc"/>' for window in WINDOWS),
        *key_sheet(),
        "</g>",
        *row_strip(paper.MARGIN_MM, TOP + 48),
        *_card(),
        *paper.ruler(),
    ]
    paper.write_pdf([paper.page("Labels for Kazu's keys / キーのラベル", NOTES, shapes)], pdf)
