#!/usr/bin/env python3
"""Plays dUEL against the toy, through kazu-sim's pipe. To try your own idea, change choose_call."""

import argparse
import itertools
import json
import math
import random
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

NUMBERS = ["".join(digits) for digits in itertools.permutations("0123456789", 3)]
OPPONENTS = {"easy": 1, "fair": 2, "best": 3, "peer": 5}  # their keys in the toy's list
BUILT_SIM = Path(__file__).resolve().parent / "../../build/kazu-sim"

RESULTS = {"duel.won", "duel.lost", "duel.tie"}
WAITING_SCREENS = {"duel.secret", "duel.call", "duel.marks", "duel.toys_marks", *RESULTS}


class Clue(NamedTuple):
    call: str
    hits: int  # digits in the right place
    blows: int  # digits in another place


def fits(secret: str, clue: Clue) -> bool:
    hits = sum(a == b for a, b in zip(secret, clue.call, strict=True))
    return hits == clue.hits and sum(digit in secret for digit in clue.call) == hits + clue.blows


def choose_call(mine: list[Clue], toys: list[Clue]) -> str:
    """Your strategy: the next call, from both sides' calls so far. This one plays as FAIr does."""
    possible = NUMBERS
    for clue in mine:
        possible = [secret for secret in possible if fits(secret, clue)]
    return random.choice(possible)


class Toy:
    def __init__(self, command: list[str]) -> None:
        self.sim = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.topic = ""
        self.sheet: list[dict[str, str]] = []

    def press(self, keys: str, then: set[str]) -> None:
        """Presses the keys, if any, and reads the first of those screens to come."""
        assert self.sim.stdin and self.sim.stdout
        script = f"press {keys}\n" if keys else ""
        self.sim.stdin.write(f"{script}expect-topic {' '.join(sorted(then))}\nshow\n")
        self.sim.stdin.flush()
        shown = json.loads(self.sim.stdout.readline() or sys.exit(self.sim.wait()))
        self.topic, self.sheet = shown["topic"], shown["sheet"]

    def clues(self, side: str) -> list[Clue]:
        rows = [row for row in self.sheet if row["side"] == side]  # with marks such as 1E2b
        return [Clue(row["call"], int(row["marks"][0]), int(row["marks"][2])) for row in rows]


def play_duel(toy: Toy) -> str:
    while toy.topic not in RESULTS:
        if toy.topic == "duel.secret":
            number = random.choice(NUMBERS)
        elif toy.topic == "duel.marks":
            number = ""  # OK alone asks for the toy's call
        elif (number := choose_call(toy.clues("you"), toy.clues("toy"))) not in NUMBERS:
            sys.exit(f"choose_call gave {number!r}, not a string of three different digits")
        toy.press(f"{number} OK", then=WAITING_SCREENS - {toy.topic})
    return toy.topic


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to kazu-sim.")
    parser.add_argument("duels", type=int)
    parser.add_argument("opponent", type=str.lower, choices=OPPONENTS)
    parser.add_argument("--seed", type=int, default=1, help="for both the bot and the toy")
    parser.add_argument("--sim", default=str(BUILT_SIM) if BUILT_SIM.exists() else "kazu-sim")
    options, others = parser.parse_known_args()
    if options.duels < 1:
        parser.error("play at least one duel")

    random.seed(options.seed)
    try:
        toy = Toy([options.sim, "--script", "-", "--seed", str(options.seed), *others])
        toy.press("", then={"menu"})
    except OSError as error:
        sys.exit(f"cannot run {options.sim}: {error.strerror}. Run make, or give --sim.")
    keys = f"2 {OPPONENTS[options.opponent]} 3"  # dUEL, the opponent, and a toss
    wins = 0
    for _ in range(options.duels):
        toy.press(keys, then={"duel.secret"})
        wins += play_duel(toy) == "duel.won"
        keys = "OK"  # a rematch
    toy.sim.communicate()

    share = wins / options.duels
    error_of_share = math.sqrt(share * (1 - share) / options.duels)
    print(
        f"won {wins} of {options.duels} duels against {options.opponent}:",
        f"{share:.1%} +/- {error_of_share:.1%} (one standard error)",
    )


if __name__ == "__main__":
    main()
