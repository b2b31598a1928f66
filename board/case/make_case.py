"""Makes the STL files of every board's printed parts, and checks their fit. Prints TAP.

A board's part in this is its case/*_fit.py. That has make_and_check(out, changes), which gives for
each claim about the parts what speaks against it.
"""

import argparse
from pathlib import Path

import errors
import folders


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder to write to")
    parser.add_argument("changes", nargs="*", metavar="NAME=MM", help="to sizes in the models")
    arguments = parser.parse_args()
    claims: dict[str, list[str]] = {}
    for board in folders.modules("case/*_fit.py"):
        claims |= board.make_and_check(arguments.out, arguments.changes)
    print(*sorted(arguments.out.glob("*.stl")), sep="\n")
    return errors.print_claims(claims)


if __name__ == "__main__":
    errors.run(main)
