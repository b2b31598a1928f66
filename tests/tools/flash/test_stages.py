#!/usr/bin/python3 -B
"""At every byte of a restore, torn or whole, the firmware's own store reads no mix of memories."""

import random
from itertools import pairwise

from desk import FIND_THE_GAME, LEAVE_A_GAME, Desk, main
from flashing.memories import pieces
from flashing.save_format import is_sound, sealed, sequence_of
from flashing.stages import is_half_restored, stages
from saves import NEW_TOY, as_read, changes_in_reading, stored_toy
from target import EEPROM_BYTES

RELEASED = [stored_toy(release) for release in ("1.0.0", "1.1.0", "1.2.0")]


def moments(found: bytes, wanted: bytes, chance: random.Random) -> list[bytes]:
    """The EEPROM while each byte is torn, and once it is written."""
    memory, seen = bytearray(found), [found]
    for before, after in pairwise(stages(found, wanted)):
        for address in (at for at in range(EEPROM_BYTES) if before[at] != after[at]):
            for byte in (chance.choice([0xFF, chance.randrange(256)]), after[address]):
                memory[address] = byte
                seen.append(bytes(memory))
    return seen


def aged(memory: bytes, chance: random.Random) -> bytes:
    """As another toy might have it: at other places in the ring and in the count of slots, and
    perhaps with a save that was cut off."""
    later, slots = chance.randrange(0x10000), pieces(memory, 16)
    for place, slot in enumerate(slots):
        if is_sound(slot):
            sequence = ((sequence_of(slot) + later) % 0x10000).to_bytes(2, "little")
            slots[place] = sealed(sequence + slot[2:13])
    if chance.random() < 0.5:
        place = max(range(64), key=lambda n: is_sound(slots[n]) * sequence_of(memory[16 * n :]))
        slots[place] = sealed(
            slots[place][:2] + bytes([slots[place][2] & 0x7F]) + slots[place][3:13]
        )
    turn = chance.randrange(64)
    return b"".join(slots[turn:] + slots[:turn])


class Stages(Desk):
    def check(self, found: bytes, wanted: bytes, chance: random.Random) -> list[bytes]:
        seen = moments(found, wanted, chance)
        self.assertEqual(seen[-1], wanted)
        self.assertEqual(changes_in_reading(seen), changes_in_reading([found, NEW_TOY, wanted]))
        return seen

    def test_a_toy_reads_the_first_memory_then_none_then_the_second(self) -> None:
        chance = random.Random(1)
        memories = [*RELEASED, self.saved_game(), NEW_TOY, chance.randbytes(EEPROM_BYTES)]
        for _ in range(16):
            found, wanted = (aged(memory, chance) for memory in chance.sample(memories, 2))
            self.check(found, wanted, chance)

    def test_so_it_does_when_a_restore_is_cut_short_again_and_again(self) -> None:
        chance = random.Random(2)
        found = RELEASED[2]
        for _ in range(16):
            seen = self.check(found, aged(chance.choice(RELEASED), chance), chance)
            found = chance.choice([*seen[:600], *seen[-600:], *seen[::8]])

    def test_a_half_restored_memory_is_known_and_keeps_a_game_that_is_played_on_it(self) -> None:
        path = stages(RELEASED[2], RELEASED[1])
        halfway = [stage for stage in path if is_half_restored(stage)]
        self.assertEqual(
            halfway, [stage for stage in path if as_read([stage]) == as_read([NEW_TOY])]
        )
        for stage in halfway:
            self.file.write_bytes(stage)
            self.simulate(self.file, LEAVE_A_GAME)
            self.simulate(self.file, FIND_THE_GAME)
            self.assertFalse(is_half_restored(self.file.read_bytes()))


if __name__ == "__main__":
    main(Stages)
