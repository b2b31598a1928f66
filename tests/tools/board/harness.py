"""What the board's tests share: the scripts on the path, scratch copies, and TAP."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parents[3]
BOARDS = ROOT / "board"
PROJECT = BOARDS / "kazu"
FOLDERS = [str(folder) for name in ("scripts", "case") for folder in BOARDS.rglob(name)]
sys.path[:0] = FOLDERS
os.environ["PYTHONPATH"] = os.pathsep.join(FOLDERS)


class BoardTest(unittest.TestCase):
    def scratch_project(self, project: Path = PROJECT) -> Path:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board"
        shutil.copytree(project, folder)
        return folder

    def swap(self, file: Path, one: str, other: str) -> None:
        """Exchanges two texts, wherever they stand in the file."""
        text = file.read_text("utf-8")
        self.assertTrue(one in text and other in text, f"{file.name} lacks {one} or {other}")
        file.write_text(text.replace(one, "\0").replace(other, one).replace("\0", other), "utf-8")

    def edit(self, file: Path, pattern: str, replacement: str) -> None:
        """Replaces the pattern's first match."""
        text, count = re.subn(pattern, replacement, file.read_text("utf-8"), count=1, flags=re.S)
        self.assertEqual(count, 1, f"{file.name} lacks {pattern}")
        file.write_text(text, "utf-8")


def run_script(name: str, *folders: Path) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-B", "-m", name, *map(str, folders)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def main(needs_kicad: bool = True) -> None:
    import kicad

    try:
        if needs_kicad:
            kicad.run("version")
    except kicad.NoKicadError as problem:
        print(f"ok 1 # SKIP {problem}")
        return
    runner = tap.TAPTestRunner()
    runner.set_stream(True)
    unittest.main(testRunner=runner)
