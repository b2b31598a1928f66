"""Flash, backup and restore. Each checks its file first, and keeps a copy before it overwrites."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .avrdude import Avrdude
from .bootloader import BootloaderChip
from .chip import Chip
from .copies import is_kept_copy, keep_copy
from .failure import FlashingError
from .files import GivenFile
from .intel_hex import to_hex
from .isp import IspChip
from .memories import holds_saved_data, is_erased
from .settings import Settings


def _connect(settings: Settings, avrdude: Avrdude) -> Chip:
    if settings.uses_bootloader:
        return BootloaderChip(settings, avrdude)
    return IspChip(settings, avrdude)


def _eeprom_of(chip: Chip, settings: Settings) -> bytes:
    if chip.eeprom is None:
        command = f"make {settings.action} BOARD={settings.board.name} PROGRAMMER=usbasp"
        raise FlashingError(
            chip.why_no_eeprom,
            "Nothing was changed. Use a programmer on the ICSP header, which leaves the",
            f"bootloader alone: {command}",
            "(A board with no program yet can look the same. If so, flash it first.)",
        )
    return chip.eeprom


@contextmanager
def _replacing(file: Path) -> Iterator[Path]:
    """Gives a draft, which takes the place of the file, or of a link's target, if all goes well."""
    if file.is_symlink():
        file = Path(os.path.realpath(file))
        if file.is_symlink():
            raise FlashingError("FILE is a link that cannot be followed.")
    draft = Path(f"{file}.{os.getpid()}.part")
    try:
        draft.touch()
    except OSError as error:
        raise FlashingError(
            f"cannot write FILE={file}: its folder is missing or locked."
        ) from error
    try:
        yield draft
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def flash(settings: Settings, avrdude: Avrdude) -> None:
    program = GivenFile(settings.file).as_program(settings.board)
    chip = _connect(settings, avrdude)
    if chip.eeprom is not None:
        keep_copy(chip.eeprom, "the toy's saved data", settings.action)
    chip.write_program(program)
    print(f"Flashed and verified {settings.file}")


def backup(settings: Settings, avrdude: Avrdude) -> None:
    file = settings.file
    earlier, is_hex = None, False
    if file.exists():
        given = GivenFile(file)
        earlier, is_hex = given.as_eeprom(), given.is_hex
        if not os.access(file, os.W_OK):
            raise FlashingError(f"FILE={file} is read-only.")
    with _replacing(file) as draft:
        found = _eeprom_of(_connect(settings, avrdude), settings)
        if earlier is not None and earlier != found:
            keep_copy(earlier, "the earlier backup", settings.action)
        draft.write_bytes(to_hex(found) if is_hex else found)
    if holds_saved_data(found):
        print(f"The toy's saved data is in {file}")
    else:
        print(f"The chip's EEPROM is in {file}. It holds nothing that Kazu saved.")


def restore(settings: Settings, avrdude: Avrdude) -> None:
    file = settings.file
    wanted = GivenFile(file).as_eeprom()
    if not (holds_saved_data(wanted) or is_erased(wanted) or is_kept_copy(file)):
        raise FlashingError(f"FILE={file} holds nothing that Kazu saved. Nothing was changed.")
    chip = _connect(settings, avrdude)
    keep_copy(_eeprom_of(chip, settings), "the toy's saved data", settings.action)
    chip.write_eeprom(wanted)
    print(f"Restored and verified {file}")


ACTIONS = {"flash": flash, "backup": backup, "restore": restore}
