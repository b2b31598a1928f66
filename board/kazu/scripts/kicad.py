"""Runs KiCad's command line, and reads the S-expressions of its files."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import sexpdata

from errors import BoardError

LAUNCHER = Path(__file__).resolve().parents[1] / "kicad-cli"
NOT_ON_THIS_SYSTEM = 69  # the launcher's exit status

Node = list[Any]


class NoKicadError(BoardError):
    """This system has no KiCad that is new enough, and none can be fetched for it."""


def run(*arguments: str | Path) -> None:
    result = subprocess.run([LAUNCHER, *arguments], capture_output=True, text=True, check=False)
    said = (result.stderr or result.stdout).strip()
    if result.returncode == NOT_ON_THIS_SYSTEM:
        raise NoKicadError(said)
    if result.returncode != 0:
        raise BoardError(f"kicad-cli failed on {arguments[-1]}: {said}")


def output(*arguments: str | Path) -> bytes:
    """The one file that the command writes. The last argument is the file that it reads."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "output"
        run(*arguments[:-1], "--output", file, arguments[-1])
        return file.read_bytes()


def report(*arguments: str | Path) -> dict[str, Any]:
    """The report of ERC or DRC, with warnings and excluded faults too."""
    rules = Path(arguments[-1]).with_suffix(".kicad_pro")
    if not rules.is_file():  # KiCad would check against its defaults, and say nothing
        raise BoardError(f"{rules} is missing")
    return dict(
        json.loads(output(*arguments[:-1], "--format=json", "--severity-all", arguments[-1]))
    )


def described(violations: list[dict[str, Any]]) -> list[str]:
    """One line for each: its kind, its message and the items it points at."""
    return [
        f"[{fault['type']}] {fault['description']}: "
        + "; ".join(item["description"] for item in fault["items"])
        for fault in violations
    ]


def parse(text: str) -> Node:
    return list(sexpdata.loads(text, nil=None, true=None))


def children(node: Node, *kinds: str) -> list[Node]:
    heads = [sexpdata.Symbol(kind) for kind in kinds]
    return [item for item in node if isinstance(item, list) and item[0] in heads]


def values(node: Node, *path: str) -> list[Any]:
    """What follows the name in the first child along the path, or nothing."""
    for kind in path:
        node = next(iter(children(node, kind)), [])
    return node[1:]


def field(node: Node, *path: str) -> str:
    return "".join(map(str, values(node, *path)[:1]))
