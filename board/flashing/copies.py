"""The dated copies that are kept of whatever is about to be overwritten."""

import os
import time
import zlib
from pathlib import Path

from .failure import FlashingError
from .memories import is_erased


def _folder() -> Path:
    return Path(os.getenv("XDG_STATE_HOME") or Path.home() / ".local/state") / "kazu/copies"


def keep_copy(eeprom: bytes, whose: str, action: str) -> None:
    """With the checksum in its name, no copy replaces a different one."""
    if is_erased(eeprom):
        return
    moment = time.strftime("%Y-%m-%d-%H%M%S")
    copy = _folder() / f"{moment}-before-{action}-{zlib.crc32(eeprom)}.bin"
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(eeprom)
    except OSError as error:
        raise FlashingError(
            f"cannot keep a copy of {whose} in {copy.parent}, so nothing was changed.", str(error)
        ) from error
    print(f"A copy of {whose} is in {copy}")


def is_kept_copy(file: Path) -> bool:
    """Such a file may be another program's data, which must go back whatever it looks like."""
    return file.parent.resolve() == _folder().resolve()
