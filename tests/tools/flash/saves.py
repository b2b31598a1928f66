"""What a toy would find in a memory, by way of read_saves.c."""

import subprocess
from itertools import groupby

from desk import BUILD, ROOT
from target import EEPROM_BYTES, erased

NEW_TOY = bytes(erased(EEPROM_BYTES))


def stored_toy(release: str) -> bytes:
    (file,) = (ROOT / "tests/released" / release).glob("*.eeprom")
    return file.read_bytes()


def as_read(memories: list[bytes]) -> list[bytes]:
    reader = BUILD / "tests/tools/flash/read_saves"
    return subprocess.check_output(reader, input=b"".join(memories)).split()


def changes_in_reading(memories: list[bytes]) -> list[bytes]:
    return [reading for reading, _ in groupby(as_read(memories))]
