"""Replacing one memory by another, so that a toy which starts at any moment finds the first whole,
nothing at all, or the second whole. docs/save-format.md says why it works, and
sim/web/transfer/stages.ts does the same."""

from itertools import groupby

from .memories import EEPROM_BYTES, pieces
from .save_format import (
    AT_CRC,
    AT_PAGE_NUMBER,
    LAST_OF_SAVE,
    SLOT_BYTES,
    is_sound,
    saved_slots,
    sealed,
    sequence_of,
)

LAST_PLACE = EEPROM_BYTES // SLOT_BYTES - 1
MARK = b"\xff" + bytes(10)  # a save of page 127, all zeros, which reads as no page at all
# Each mark is less than half way round from the save before it, and the two together are more.
# What is to spare lets a toy that is played meanwhile save as usual.
FIRST_MARKS_LEAD = 1024
SECOND_MARKS_LEAD = FIRST_MARKS_LEAD + 32768 - 512


def _mark(sequence: int) -> bytes:
    return sealed((sequence % 0x10000).to_bytes(2, "little") + MARK)


def _is_mark(slot: bytes) -> bool:
    return slot == _mark(sequence_of(slot))


def _broken(slot: bytes) -> bytes:
    """Both the checksum and the seal are wrong, so that no one torn byte can mend it."""
    sound = sealed(slot[:AT_CRC])
    if slot[:-1] != sound[:-1]:
        return slot
    return sound[:AT_CRC] + bytes(byte ^ 0xFF for byte in sound[AT_CRC:])


def _needed_slots(slots: list[bytes]) -> list[int]:
    """The place of each page's newest saved copy, oldest first."""
    saved = [place for place in saved_slots(slots) if not _is_mark(slots[place])]
    newest = {slots[place][AT_PAGE_NUMBER] & ~LAST_OF_SAVE: place for place in saved}
    return [place for place in saved if place in newest.values()]


def _hiding(eeprom: bytes) -> list[bytes]:
    """The stages from this memory to one whose only sound slots are the two marks."""
    slots = pieces(eeprom, SLOT_BYTES)
    saved, needed = saved_slots(slots), _needed_slots(slots)
    newest = sequence_of(slots[needed[-1]]) if needed else 0
    marks_place, copys_place, *_ = sorted(range(LAST_PLACE), key=lambda place: place in needed)

    def keeping(places: list[int]) -> bytes:
        slots[:] = [slot if place in places else _broken(slot) for place, slot in enumerate(slots)]
        return b"".join(slots)

    path = [eeprom, keeping(saved), keeping(needed)]
    slots[marks_place] = _mark(newest + FIRST_MARKS_LEAD)
    if is_sound(slots[LAST_PLACE]):
        slots[copys_place] = slots[LAST_PLACE]
    path.append(b"".join(slots))
    slots[LAST_PLACE] = _mark(newest + SECOND_MARKS_LEAD)
    path.append(b"".join(slots))
    return [*path, keeping([marks_place, LAST_PLACE])]


def stages(found: bytes, wanted: bytes) -> list[bytes]:
    """From `found` to `wanted`. Each must be complete before the next begins."""
    path = [found] if found == wanted else _hiding(found) + _hiding(wanted)[::-1]
    return [stage for stage, _ in groupby(path)]


def is_half_restored(eeprom: bytes) -> bool:
    slots = pieces(eeprom, SLOT_BYTES)
    return any(map(_is_mark, slots)) and not _needed_slots(slots)
