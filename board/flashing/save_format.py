"""Just enough of docs/save-format.md to tell a toy's memory from other data, and to read it."""

from .memories import EEPROM_BYTES, ERASED, pieces

SLOT_BYTES = 16
AT_PAGE_NUMBER = 2
AT_CRC = 13
LAST_OF_SAVE = 0x80
CRC_START = 0x4B01
CRC_POLYNOMIAL = 0x8408


def crc_of(covered: bytes) -> bytes:
    crc = CRC_START
    for byte in covered:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ (CRC_POLYNOMIAL if crc & 1 else 0)
    return crc.to_bytes(2, "little")


def sealed(covered: bytes) -> bytes:
    """The sound slot that begins so."""
    return covered + crc_of(covered) + covered[:1]


def is_sound(slot: bytes) -> bool:
    return slot == sealed(slot[:AT_CRC])


def sequence_of(slot: bytes) -> int:
    return int.from_bytes(slot[:2], "little")


def lead(slot: bytes, other: bytes) -> int:
    """How much newer the first is. Sequence numbers have 16 bits, and wrap round."""
    return (sequence_of(slot) - sequence_of(other) + 0x8000) % 0x10000 - 0x8000


def saved_slots(slots: list[bytes]) -> list[int]:
    """The places of the sound slots that are no newer than the last save, oldest first."""
    sound = [place for place, slot in enumerate(slots) if is_sound(slot)]
    ends = [slots[place] for place in sound if slots[place][AT_PAGE_NUMBER] & LAST_OF_SAVE]
    if not ends:
        return []
    last_save = ends[0]
    for end in ends:  # in the toy's own order, which matters to numbers that are far apart
        if lead(end, last_save) > 0:
            last_save = end
    leads = sorted((lead(slots[place], last_save), place) for place in sound)
    return [place for ahead, place in leads if ahead <= 0]


def holds_saved_data(eeprom: bytes) -> bool:
    return any(map(is_sound, pieces(eeprom.ljust(EEPROM_BYTES, ERASED), SLOT_BYTES)))
