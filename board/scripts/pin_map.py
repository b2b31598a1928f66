"""Reads a board's pins.h."""

import re
from dataclasses import dataclass
from pathlib import Path

from errors import BoardError


@dataclass(frozen=True)
class PinMap:
    path: Path
    defines: dict[str, str]

    def _match(self, name: str, pattern: str, example: str) -> re.Match[str]:
        if match := re.fullmatch(pattern, self.defines.get(name, "")):
            return match
        raise BoardError(f"{self.path}: {name} must be defined as a literal, such as {example}")

    def pin(self, signal: str) -> str:
        """'PD4' for the signal ROW0."""
        port, bit = self._match(f"PIN_{signal}", r"PORT_([BCD])\(([0-7])\)", "PORT_B(3)").groups()
        return f"P{port}{bit}"

    def ohms(self, resistor: str) -> int:
        """820 for the resistor SEGMENT."""
        return int(self._match(f"{resistor}_OHMS", r"[1-9]\d*", "820")[0])


def read(project: Path) -> PinMap:
    path = project / "pins.h"
    text = re.sub(r"/\*.*?\*/|//[^\n]*", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    if borrowed := re.search(r'^#include "(.*)/pins.h"', text, re.MULTILINE):
        return read(project / borrowed[1])
    return PinMap(path, dict(re.findall(r"^#define (\w+) +(\S.*?) *$", text, re.MULTILINE)))
