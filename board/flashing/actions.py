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
from .memories import is_erased
from .save_format import holds_saved_data
from .settings import Settings
from .stages import is_half_restored


def _connect(settings: Settings, avrdude: Avrdude) -> Chip:
    if settings.uses_bootloader:
        return BootloaderChip(settings, avrdude)
    return IspChip(settings, avrdude)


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
    if chip.eeprom is not None and not is_half_restored(chip.eeprom):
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
    with _replacing(file) as draft, (chip := _connect(settings, avrdude)).opened_eeprom() as found:
        if is_half_restored(found):
            raise FlashingError(
                "a restore to this chip was cut short, so it has no saved data to copy.",
                "Run make restore again to finish. What the toy had before is among the copies",
                "on the computer, or the earlier memories of the page, that began the restore.",
            )
        if earlier is not None and earlier != found:
            keep_copy(earlier, "the earlier backup", settings.action)
        draft.write_bytes(to_hex({0: found}) if is_hex else found)
    if holds_saved_data(found):
        print(f"The toy's saved data is in {file}")
    else:
        print(f"The chip's EEPROM is in {file}. It holds nothing that Kazu saved.")
    chip.check_program()


def restore(settings: Settings, avrdude: Avrdude) -> None:
    file = settings.file
    wanted = GivenFile(file).as_eeprom()
    if not (holds_saved_data(wanted) or is_erased(wanted) or is_kept_copy(file)):
        raise FlashingError(f"FILE={file} holds nothing that Kazu saved. Nothing was changed.")
    chip = _connect(settings, avrdude)
    with chip.opened_eeprom() as found:
        if is_half_restored(found):
            print("Finishing a restore that was cut short")
        else:
            keep_copy(found, "the toy's saved data", settings.action)
        chip.replace_eeprom(found, wanted)
    print(f"Restored and verified {file}")
    chip.check_program()


ACTIONS = {"flash": flash, "backup": backup, "restore": restore}
