"""A turn for every cell, under the strategies that choose cell by cell."""

import numpy as np

from engine.arrays import Ints, Points, Records
from engine.chance import Chance, below
from engine.creatures.habitat import Habitat
from engine.creatures.record import NOBODY, Creature
from engine.creatures.strategies import FROZEN, RANDOM
from engine.jit import inlined, kernel
from engine.life.terrain import WALL

_HEADINGS = (0j, 1j, -1j, -1 + 0j, 1 + 0j)  # By strategy.
_STAY = 12  # As a slot.
_TIE = 1e-6

_BITS = np.arange(2 << _STAY)[:, None] >> np.arange(_STAY + 1) & 1
_COUNTS = _BITS.sum(axis=1).astype(np.uint8)  # [mask]: how many slots it has,
_SLOTS = np.argsort(1 - _BITS, axis=1, kind="stable").astype(np.uint8)  # and [mask, n] the nth.


@kernel
def take_turns(habitat: Habitat, table: Records, cells: Ints, chance: Chance) -> None:
    """`legal_moves` is written out here, with unsigned indices, which trebles the speed."""
    kinds, offsets, sites, present, steps, legal, _, terrain, owner = habitat
    for number in range(1, len(table)):
        creature: Creature = table[number]
        strategy, first = creature.strategy, np.uint64(creature.first)
        for index in range(first, first + np.uint64(creature.mass * (strategy < FROZEN))):
            tile = cells[index]
            kind, own, blocked = np.uint64(kinds[np.uint64(tile)]), 0, 0
            for slot in range(offsets.shape[1]):
                other = np.uint64(tile + offsets[kind, slot])
                own |= (owner[other] == number) << slot
                blocked |= ((owner[other] != NOBODY) | (terrain[other] == WALL)) << slot
            site = np.uint64(sites[kind])
            moves = legal[site, np.uint64(own & present[kind])] & ~blocked
            if strategy == RANDOM:
                moves |= 1 << _STAY
            else:
                moves = _farthest(steps, site, moves, _HEADINGS[strategy]) or 1 << _STAY
            slot = _pick(moves, chance)
            to = tile + offsets[kind, np.uint64(slot % _STAY)] * (slot != _STAY)
            cells[index], owner[np.uint64(tile)], owner[np.uint64(to)] = to, NOBODY, number


@inlined
def _farthest(steps: Points, site: np.uint64, moves: int, heading: complex) -> int:
    """Those of `moves` that go farthest along `heading`, even if that is backwards."""
    best, reach = 0, -1e9
    for slot in range(steps.shape[1]):
        if moves >> slot & 1:
            progress = (steps[site, slot] * heading.conjugate()).real
            if progress > reach + _TIE:
                best, reach = 0, progress
            if progress > reach - _TIE:
                best |= 1 << slot
    return best


@inlined
def _pick(moves: int, chance: Chance) -> int:
    """Chance is spent only where there is a choice, so that a world at rest repeats exactly."""
    count, before = _COUNTS[np.uint64(moves)], chance[0]
    nth = np.uint64(below(chance, count))
    chance[0] = chance[0] if count > 1 else before
    return int(_SLOTS[np.uint64(moves), nth])
