"""Lending courier.S a place in an Arduino's flash, and reaching the EEPROM through it."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from .copies import forget_program, keep_program
from .failure import RUN_IT_AGAIN, FlashingError
from .loan import Step, steps_to_stop
from .memories import EEPROM_BYTES, FLASH_PAGE_BYTES, changes, pieces
from .save_format import crc_of
from .serial_line import Line, LostError
from .stages import stages

START = b"K"
WRITES = 0x8000
BLOCK_BYTES = 16
FASTEST_BAUD = 16_000_000 // 8


def _misread() -> FlashingError:
    return FlashingError("the Arduino gave back other bytes, but nothing is lost.", RUN_IT_AGAIN)


class Courier:
    def __init__(self, line: Line) -> None:
        self._line = line

    def read_eeprom(self) -> bytes:
        """Reads twice, because a loose wire gives wrong bytes and no error."""
        addresses = range(0, EEPROM_BYTES, BLOCK_BYTES)
        first, second = (b"".join(map(self._ask, addresses)) for _ in range(2))
        if first != second:
            raise _misread()
        return first

    def replace_eeprom(self, found: bytes, wanted: bytes) -> None:
        for before, after in pairwise(stages(found, wanted)):
            for address, block in changes(before, after, BLOCK_BYTES).items():
                if self._ask(address | WRITES, block) != block:
                    raise _misread()

    def _ask(self, address: int, block: bytes = bytes(BLOCK_BYTES)) -> bytes:
        request = START + address.to_bytes(2, "little") + block
        return self._line.exchange(request + crc_of(request), BLOCK_BYTES)


def _at_baud(code: bytes, baud: int) -> bytes:
    """Puts the divisor into the first instruction, an ldi, which has half of it in each byte."""
    high, low = divmod(round(FASTEST_BAUD / baud) - 1, 16)
    return bytes([code[0] | low, code[1] | high]) + code[2:]


def _put(line: Line, page: int, content: bytes) -> None:
    if line.read_page(page) != content:
        line.write_page(page, content)
        if line.read_page(page) != content:
            raise _misread()


def _give_back(line: Line, steps: list[Step], program: bytes) -> None:
    line.start_bootloader()
    for page, own, _ in reversed(steps):
        _put(line, page, own)
    forget_program(program)
    line.start_program()


@contextmanager
def lent_courier(line: Line, code: bytes, program: bytes, present: bytes) -> Iterator[Courier]:
    """The flash is `present`, which an earlier loan may have left, and it ends as `program`."""
    pages = pieces(present, FLASH_PAGE_BYTES)
    last_step = Step(0, program[:FLASH_PAGE_BYTES], _at_baud(code, line.baud))
    steps = [*steps_to_stop(program), last_step]
    line.start_bootloader()
    if any(line.read_page(page) != pages[page] for page, _, _ in steps):
        raise _misread()
    keep_program(program)
    line.start_bootloader()  # a slow disk outlasts its patience
    try:
        for page, _, lent in steps:
            _put(line, page, lent)
        line.start_program()
        yield Courier(line)
    except LostError:
        raise
    except BaseException:  # Ctrl-C too
        _give_back(line, steps, program)
        raise
    _give_back(line, steps, program)
