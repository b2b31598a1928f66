"""Finds the scripts that the boards' own folders have for a job."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

BOARDS = Path(__file__).resolve().parents[1]


def modules(pattern: str) -> list[ModuleType]:
    return [import_module(file.stem) for file in sorted(BOARDS.glob(f"*/{pattern}"))]
