"""Version 1 of the STK500 protocol, which Arduino bootloaders and the ArduinoISP sketch speak."""

from abc import ABC, abstractmethod

from target import READ_SIGNATURE, Target

SYNC = b"0 "
IN_SYNC, OK = b"\x14", b"\x10"
NOISE = b"\x00"
ARGUMENT_BYTES = {b"A": 1, b"B": 20, b"U": 2, b"V": 4, b"t": 3}
UNAWAITED_SYNCS = 2
COURIERS_START, COURIERS_REQUEST_BYTES = b"K", 21


class Stk500v1(ABC):
    """An Arduino's serial port. Its traffic alone tells when avrdude has opened it anew."""

    def __init__(self) -> None:
        self.own_baud = 0
        self._host_baud = 0
        self._syncs = 0

    @abstractmethod
    def reset(self) -> int:
        """Does what opening the port does to the board, and gives its baud rate."""

    @abstractmethod
    def reply(self, request: bytes) -> bytes: ...

    def request_bytes(self, pending: bytes) -> int:
        if pending[:1] == b"d":
            return 5 + int.from_bytes(pending[1:3])
        if pending[:1] == COURIERS_START:
            return COURIERS_REQUEST_BYTES
        if pending[:1] == b"E":
            return 2 + int.from_bytes(pending[1:2])
        return 2 + ARGUMENT_BYTES.get(pending[:1], 0)

    def answer(self, request: bytes, baud: int) -> bytes:
        if request == SYNC and (self._syncs == 0 or baud != self._host_baud):
            self._syncs, self._host_baud, self.own_baud = 0, baud, self.reset()
        self._syncs = self._syncs + 1 if request == SYNC else 0
        # avrdude discards for 250 ms what follows its first syncs. A late reply would put it out
        # of step, so they get none, like those sent to a board that is still starting.
        if 0 < self._syncs <= UNAWAITED_SYNCS:
            return b""
        return self.reply(request) if abs(baud / self.own_baud - 1) < 0.04 else NOISE


class ArduinoIsp(Stk500v1):
    """The sketch has a fixed clock, and takes even an EEPROM address as a count of words."""

    SCK_HZ = 1_000_000 / 6

    def __init__(self, target: Target) -> None:
        super().__init__()
        self.target = target
        self.word = 0

    def reset(self) -> int:
        return 19200

    def reply(self, request: bytes) -> bytes:
        return IN_SYNC + self._result(request[:1], request[1:-1]) + OK

    def _result(self, command: bytes, arguments: bytes) -> bytes:
        if command == b"A":
            return bytes([{0x80: 2, 0x81: 1, 0x82: 18}.get(arguments[0], 0)])  # its versions
        if command == b"V":
            return bytes([self.target.transfer(arguments)])
        if command == b"u":
            return bytes(self.target.run(READ_SIGNATURE, i) for i in range(3))
        if command in (b"t", b"d"):
            return self._move_page(command + arguments[2:3], arguments)
        if command == b"P":
            self.target.enable(self.SCK_HZ)
        elif command == b"U":
            self.word = int.from_bytes(arguments, "little")
        return b""

    def _move_page(self, kind: bytes, arguments: bytes) -> bytes:
        count, page = int.from_bytes(arguments[:2]), arguments[3:]
        if kind == b"tF":
            return self.target.read_flash(self.word, count)
        if kind == b"tE":
            return self.target.read_eeprom(2 * self.word, count)
        if kind == b"dF":
            self.target.write_flash(self.word, page)
        else:
            self.target.write_eeprom(2 * self.word, page)
        return b""
