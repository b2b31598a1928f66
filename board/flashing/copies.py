"""The copies that are kept of whatever is about to be overwritten."""

import os
import time
import zlib
from pathlib import Path

from .failure import FlashingError
from .memories import is_erased


def _folder(name: str = "copies") -> Path:
    return Path(os.getenv("XDG_STATE_HOME") or Path.home() / ".local/state") / "kazu" / name


def _keep(content: bytes, copy: Path, whose: str) -> None:
    """Returns once the copy would outlast the computer's own power cut."""
    draft = copy.with_suffix(".part")
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file)
        draft.replace(copy)
    except OSError as error:
        raise FlashingError(
            f"cannot keep a copy of {whose} in {copy.parent}, so nothing was changed.", str(error)
        ) from error


def keep_copy(eeprom: bytes, whose: str, action: str) -> None:
    """With the checksum in its name, no copy replaces a different one."""
    if is_erased(eeprom):
        return
    moment = time.strftime("%Y-%m-%d-%H%M%S")
    copy = _folder() / f"{moment}-before-{action}-{zlib.crc32(eeprom)}.bin"
    _keep(eeprom, copy, whose)
    print(f"A copy of {whose} is in {copy}")


def is_kept_copy(file: Path) -> bool:
    """Such a file may be another program's data, which must go back whatever it looks like."""
    return file.parent.resolve() == _folder().resolve()


def _copy_of_program(program: bytes) -> Path:
    return _folder("lent") / f"{zlib.crc32(program)}.bin"


def keep_program(program: bytes) -> None:
    """For as long as the courier has some of its pages."""
    _keep(program, _copy_of_program(program), "the Arduino's program")


def forget_program(program: bytes) -> None:
    _copy_of_program(program).unlink(missing_ok=True)


def kept_programs() -> list[bytes]:
    return [copy.read_bytes() for copy in _folder("lent").glob("*.bin")]
