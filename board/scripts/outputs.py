"""Makes everything that a builder needs, and brings the docs' tables and pictures up to date.

A board's part in this is its scripts/*_outputs.py, which has:

    write(out)    puts its files into that folder
    tables(out)   gives the page, the marker and the contents of each of its tables in the docs
    PICTURES      those of its files that the docs show
"""

import argparse
import shutil
from pathlib import Path

import errors
import folders
import score_pad
import tables

BOARDS = folders.modules("scripts/*_outputs.py")


def fresh_pages(out: Path, docs: Path) -> dict[Path, str]:
    """What each page with a generated table should say."""
    pages: dict[Path, str] = {}
    for board in BOARDS:
        for name, marker, table in board.tables(out):
            page = docs / name
            pages[page] = tables.fill(pages.get(page) or page.read_text("utf-8"), marker, table)
    return pages


def renew_docs(out: Path, docs: Path) -> None:
    for page, text in fresh_pages(out, docs).items():
        page.write_text(text, encoding="utf-8")
    for board in BOARDS:
        for picture in board.PICTURES:
            shutil.copy(out / picture, docs / "images")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder to write to")
    parser.add_argument("docs", type=Path, nargs="?", help="the folder of the docs to renew")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    score_pad.write_pdf(arguments.out / "kazu-score-pad.pdf")
    for board in BOARDS:
        board.write(arguments.out)
    if arguments.docs:
        renew_docs(arguments.out, arguments.docs)
    print(*sorted(arguments.out.iterdir()), sep="\n")
    return 0


if __name__ == "__main__":
    errors.run(main)
