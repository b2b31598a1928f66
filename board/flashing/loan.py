"""Which pages of flash the courier borrows, in what order, and how a loan that was cut short is
recognised. docs/flashing.md gives the reasons, and sim/web/transfer/loan.ts does the same.

A later release must be able to end a loan that this one began, so the steps are a stored format.
"""

import struct
from typing import NamedTuple

from .memories import ERASED, FLASH_PAGE_BYTES, is_erased, pieces

NANO_ROOM_PAGES, UNO_ROOM_PAGES = 240, 252  # beneath their bootloaders
SPARE_PAGES = 3  # the last of the room: a label, and copies of the two borrowed pages
BORROWABLE = range(1, NANO_ROOM_PAGES - SPARE_PAGES)
LABEL = b"Kazu lent page "
# cli and an rjmp back to it, over and over: wherever it is entered, it stops the chip.
STOP_PAGE = bytes.fromhex("f894fecf") * (FLASH_PAGE_BYTES // 4)
SBI_EEMPE, SBI_EEPE = 0x9AFA, 0x9AF9
OUT_TO_EECR, ANY_REGISTER = 0xBA0F, 0x01F0


class Step(NamedTuple):
    page: int
    own: bytes  # what the page has before the loan, and after it
    lent: bytes


def program_in(flash: bytes) -> bytes:
    """An Uno has more room, but only a program that runs into it shows that this is no Nano."""
    pages = pieces(flash, FLASH_PAGE_BYTES)
    may_be_nano = is_erased(pages[NANO_ROOM_PAGES]) or is_erased(pages[UNO_ROOM_PAGES])
    return b"".join(pages[: NANO_ROOM_PAGES if may_be_nano else UNO_ROOM_PAGES])


def _starts_a_write(words: tuple[int, ...]) -> bool:
    """Whether one instruction sets EEMPE, and the next or next but one EEPE."""

    def sets(word: int, sbi: int) -> bool:
        return word == sbi or word & ~ANY_REGISTER == OUT_TO_EECR

    return any(
        sets(word, SBI_EEPE) and (sets(first, SBI_EEMPE) or sets(second, SBI_EEMPE))
        for first, second, word in zip(words, words[1:], words[2:], strict=False)
    )


def _saving_page(pages: list[bytes]) -> int:
    """The page without which the program cannot write the EEPROM, or that page's remains."""
    for page in BORROWABLE:
        code = pages[page - 1][-4:] + pages[page]
        if pages[page] == STOP_PAGE or _starts_a_write(struct.unpack("<66H", code)):
            return page
    return next((page for page in BORROWABLE if _is_hole(pages, page)), BORROWABLE.start)


def _is_hole(pages: list[bytes], page: int) -> bool:
    return is_erased(pages[page]) and not is_erased(pages[page + 1])


def steps_to_stop(program: bytes) -> list[Step]:
    """The steps before the last, in which the courier takes page 0. All are undone in reverse."""
    pages = pieces(program, FLASH_PAGE_BYTES)
    saving, first_spare = _saving_page(pages), len(pages) - SPARE_PAGES
    stop = Step(saving, pages[saving], STOP_PAGE)
    if not all(map(is_erased, pages[first_spare:])):
        return [stop]
    spares = [(LABEL + bytes([saving])).rjust(FLASH_PAGE_BYTES, ERASED), pages[0], stop.own]
    return [*(Step(n, pages[n], lent) for n, lent in enumerate(spares, first_spare)), stop]


def _may_be_torn(page: bytes, whole: bytes) -> bool:
    """An erase that was cut short has only set bits, and a write has not yet cleared them all."""
    return all(found & byte == byte for found, byte in zip(page, whole, strict=True))


def _is_on_loan(program: bytes, present: bytes) -> bool:
    """Whether the flash is this program at some moment of a loan."""
    expected, pages = pieces(program, FLASH_PAGE_BYTES), pieces(present, FLASH_PAGE_BYTES)
    for page, own, lent in steps_to_stop(program):
        expected[page] = pages[page]
        if pages[page] != lent:
            is_torn = _may_be_torn(pages[page], own) or _may_be_torn(pages[page], lent)
            return is_torn and pages == expected
    return pages[1:] == expected[1:]


def _from_spare_pages(present: bytes) -> list[bytes]:
    """What the program may be, by the flash alone."""
    *pages, label, first, saving = pieces(present, FLASH_PAGE_BYTES)
    programs = [b"".join(pages)]
    if label[-1] in BORROWABLE:
        pages[0], pages[label[-1]] = first, saving
        programs.append(b"".join(pages))
    return [program.ljust(len(present), ERASED) for program in programs]


def whole_program(present: bytes, known: list[bytes]) -> bytes:
    """The program as it was before any loan, as far as the flash and these programs tell."""
    programs = _from_spare_pages(present)
    programs += [each + present[len(each) :] for each in known if len(each) <= len(present)]
    found = [each for each in programs if each != present and _is_on_loan(each, present)]
    return min(found, key=has_lent_pages, default=present)


def has_lent_pages(program: bytes) -> bool:
    """Whether the program stops, or has a hole, where it should save."""
    pages = pieces(program, FLASH_PAGE_BYTES)
    saving = _saving_page(pages)
    return pages[saving] == STOP_PAGE or _is_hole(pages, saving)
