"""What was asked for: the board's facts come as arguments, and the user's in the environment."""

import os
from argparse import ArgumentParser
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Board:
    name: str
    room_bytes: int  # for a program
    bootloader_bauds: list[str]  # in the order to try them

    @property
    def is_arduino(self) -> bool:
        return bool(self.bootloader_bauds)


@dataclass(frozen=True)
class Settings:
    action: str
    board: Board
    arduinos: list[str]  # the names of the boards that have a bootloader
    file: Path
    courier: Path  # the HEX of courier.S
    images: list[Path]  # those at hand, which an Arduino may be running
    avrdude: str
    programmer: str
    port: str  # this and the next are empty unless the user gave them
    baud: str

    @property
    def uses_bootloader(self) -> bool:
        return self.programmer in ("arduino", "urclock")


def read_settings(actions: list[str]) -> Settings:
    parser = ArgumentParser(prog="flashing")
    parser.add_argument("action", choices=actions)
    parser.add_argument("--board", required=True)
    parser.add_argument("--room-bytes", required=True, type=int)
    parser.add_argument("--bootloader-bauds", nargs="*", default=[])
    parser.add_argument("--arduinos", nargs="*", default=[])
    parser.add_argument("--built-hex", help="the program to flash, in place of FILE")
    parser.add_argument("--courier", required=True, type=Path)
    parser.add_argument("--images", nargs="*", default=[], type=Path)
    given = parser.parse_args()
    board = Board(given.board, given.room_bytes, given.bootloader_bauds)
    file = given.built_hex or os.getenv("FILE") or "kazu-eeprom.bin"
    programmer = os.getenv("PROGRAMMER") or ("arduino" if board.is_arduino else "usbasp")
    return Settings(
        action=given.action,
        board=board,
        arduinos=given.arduinos,
        # Not every shell expands FILE=~/...
        file=Path(file).expanduser() if file.startswith("~/") else Path(file),
        courier=given.courier,
        images=given.images,
        avrdude=os.getenv("AVRDUDE") or "avrdude",
        programmer=programmer.lower(),  # avrdude takes either case
        port=os.getenv("PORT", ""),
        baud=os.getenv("BAUD", ""),
    )
