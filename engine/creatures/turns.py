"""A turn for every cell, under the strategies that choose cell by cell."""

from engine.arrays import Ints, Records
from engine.chance import Chance, below
from engine.creatures.habitat import Habitat, legal_moves
from engine.creatures.record import NOBODY, Creature
from engine.creatures.strategies import FROZEN, RANDOM
from engine.jit import inlined, kernel

_HEADINGS = (0j, 1j, -1j, -1 + 0j, 1 + 0j)  # By strategy.
_STAY = -1
_TIE = 1e-6


@kernel
def take_turns(habitat: Habitat, table: Records, cells: Ints, chance: Chance) -> None:
    for number in range(1, len(table)):
        creature: Creature = table[number]
        strategy = creature.strategy
        if strategy >= FROZEN:
            continue
        for index in range(creature.first, creature.first + creature.mass):
            tile = cells[index]
            moves = legal_moves(habitat, number, tile)
            if strategy != RANDOM:
                moves = _farthest(habitat, tile, moves, _HEADINGS[strategy])
            slot = _pick(moves, strategy == RANDOM, chance)
            if slot != _STAY:
                cells[index] = tile + habitat.offsets[habitat.kind[tile], slot]
                habitat.owner[tile] = NOBODY
                habitat.owner[cells[index]] = number


@inlined
def _farthest(habitat: Habitat, tile: int, moves: int, heading: complex) -> int:
    """Those of `moves` that go farthest along `heading`, even if that is backwards."""
    site, best, reach = habitat.site[habitat.kind[tile]], 0, -1e9
    for slot in range(habitat.offsets.shape[1]):
        if moves >> slot & 1:
            progress = (habitat.steps[site, slot] * heading.conjugate()).real
            if progress > reach + _TIE:
                best, reach = 0, progress
            if progress > reach - _TIE:
                best |= 1 << slot
    return best


@inlined
def _pick(moves: int, may_stay: bool, chance: Chance) -> int:
    """One of the slots in `moves`, or `_STAY`. Chance is spent only where there is a choice."""
    options, rest = int(may_stay), moves
    while rest:
        options += 1
        rest &= rest - 1
    for _ in range(below(chance, options) if options > 1 else 0):
        moves &= moves - 1
    slot, lowest = _STAY, moves & -moves
    while lowest:
        slot += 1
        lowest >>= 1
    return slot
