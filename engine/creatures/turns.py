"""A turn for every cell, under the strategies that choose cell by cell.

On a large board the cost is in waiting for memory, so the kernel reads little and reads in order.
"""

import numpy as np

from engine.base.arrays import Ints, Points, Records
from engine.base.jit import inlined, kernel
from engine.base.rng import STRIDE, Rng, drawn_at
from engine.creatures.habitat import Habitat, moves_cell_by_cell
from engine.creatures.record import NOBODY, Creature
from engine.creatures.strategies import Strategy
from engine.life.terrain import WALL

Index = np.uint32  # numba checks signed indices for being negative.

_NUMBER, _FIRST, _MASS, _STRATEGY = range(4)  # The columns of the queue of creatures.
_STAY = 12  # As a slot.
_TIE = 1e-6
_AT_ONCE = 32
_READ_AHEAD = 12_000  # Tiles.
_SPAN, _MIXED = 16, -1

_BITS = np.arange(2 << _STAY)[:, None] >> np.arange(_STAY + 1) & 1
_COUNTS = _BITS.sum(axis=1).astype(np.uint8)  # [mask]: how many slots it has,
_SLOTS = np.argsort(1 - _BITS, axis=1, kind="stable").astype(np.uint8)  # and [mask, n] the nth.


def plain_kinds(habitat: Habitat) -> Ints:
    """For each span of tiles, their kind, if they share one and the board has no walls."""
    kinds = habitat.kind
    spans = kinds[: len(kinds) // _SPAN * _SPAN].reshape(-1, _SPAN)
    plain = (spans == spans[:, :1]).all(axis=1) & (WALL not in habitat.terrain)
    return np.append(np.where(plain, spans[:, 0], _MIXED), _MIXED).astype(np.int32)


def take_turns(habitat: Habitat, plain: Ints, table: Records, cells: Ints, rng: Rng) -> None:
    """Creatures go from the top of the board down."""
    queue = np.empty((len(table), 4), np.int32)
    count = _fill_queue(table, queue)
    first_tiles = cells[queue[:count, _FIRST]]
    _take_turns(habitat, plain, queue[first_tiles.argsort()], cells, rng)


@kernel
def _fill_queue(table: Records, queue: Ints) -> int:
    """Give a row of the queue to each creature that moves cell by cell, and return how many."""
    count = 0
    for number in range(1, len(table)):
        creature: Creature = table[number]
        if creature.mass and moves_cell_by_cell(creature):
            queue[count, _NUMBER] = number
            queue[count, _FIRST] = creature.first
            queue[count, _MASS] = creature.mass
            queue[count, _STRATEGY] = creature.strategy
            count += 1
    return count


@kernel
def _take_turns(habitat: Habitat, plain: Ints, queue: Ints, cells: Ints, rng: Rng) -> int:
    """One cell of each of a few creatures chooses, and then they all move.

    So no choice waits for another. Creatures only block one another, so every move is still
    legal; of two cells that choose the same tile, the second stays.
    """
    targets, owner = np.empty(_AT_ONCE, np.int32), habitat.owner
    fetched = read = 0
    for start in range(0, len(queue), _AT_ONCE):
        group = queue[start : start + _AT_ONCE]
        # Reading ahead in order is far quicker than fetching each line when it is wanted.
        ahead = min(cells[group[-1, _FIRST]] + _READ_AHEAD, len(owner))
        for tile in range(fetched if ahead - fetched < 4 * _READ_AHEAD else ahead, ahead, _SPAN):
            read += owner[Index(tile)]
        fetched = ahead
        for nth in range(max(group[:, _MASS])):
            _choose(habitat, plain, group, nth, cells, rng, targets)
            for lane in range(len(group)):
                if nth < group[lane, _MASS]:
                    index, to = Index(group[lane, _FIRST] + nth), Index(targets[lane])
                    source = Index(cells[index])
                    owner[source] = NOBODY
                    if owner[to] != NOBODY:
                        to = source
                    cells[index], owner[to] = to, group[lane, _NUMBER]
    return read  # Or the compiler would drop the reading.


@inlined
def _choose(
    habitat: Habitat, plain: Ints, group: Ints, nth: int, cells: Ints, rng: Rng, out: Ints
) -> None:
    """`legal_moves` is written out, so that it need not read the terrain of a plain span."""
    kinds, offsets, sites, present, steps, legal, _, terrain, owner = habitat
    state, choices = rng[0], False
    for lane in range(len(group)):
        number, first = group[lane, _NUMBER], group[lane, _FIRST]
        mass, strategy = group[lane, _MASS], group[lane, _STRATEGY]
        if nth >= mass:
            continue
        tile, own, blocked = cells[Index(first + nth)], 0, 0
        kind = plain[Index(tile // _SPAN)]
        if kind == _MIXED:
            kind = kinds[Index(tile)]
            for slot in range(offsets.shape[1]):
                blocked |= (terrain[Index(tile + offsets[Index(kind), slot])] == WALL) << slot
        for slot in range(offsets.shape[1]):
            neighbour = owner[Index(tile + offsets[Index(kind), slot])]
            own |= (neighbour == number) << slot
            blocked |= (neighbour != NOBODY) << slot
        site = Index(sites[Index(kind)])
        moves = legal[site, Index(own & present[Index(kind)])] & ~blocked
        if strategy == Strategy.RANDOM or moves == 0:
            moves |= 1 << _STAY
        else:
            moves = _farthest(steps[site], moves, _heading(strategy))
        count, state = _COUNTS[Index(moves)], state + STRIDE
        slot = _SLOTS[Index(moves), Index(int(drawn_at(state) * 2**24) * count >> 24)]
        out[lane] = tile + offsets[Index(kind), Index(slot * (slot != _STAY))] * (slot != _STAY)
        choices |= count > 1
    if choices:  # Otherwise no chance is spent, so that a world at rest repeats exactly.
        rng[0] = state


@inlined
def _heading(strategy: Strategy) -> complex:
    """Return the way that the cells go, under one of the four strategies that have one."""
    if strategy == Strategy.DOWN:
        return 1j
    if strategy == Strategy.UP:
        return -1j
    if strategy == Strategy.LEFT:
        return -1 + 0j
    return 1 + 0j


@inlined
def _farthest(steps: Points, moves: int, heading: complex) -> int:
    """Those of `moves` that go farthest along `heading`, even if that is backwards."""
    best, reach = 0, -1e9
    for slot in range(len(steps)):
        if moves >> slot & 1:
            progress = (steps[slot] * heading.conjugate()).real
            if progress > reach + _TIE:
                best, reach = 0, progress
            if progress > reach - _TIE:
                best |= 1 << slot
    return best
