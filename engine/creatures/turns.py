"""A turn for every cell, under the strategies that choose cell by cell.

A cell looks up its legal moves, keeps those that its strategy likes, and takes one at random.

On a large board the cost is in waiting for memory, so the kernel reads little and reads in order:

- Creatures queue from the top of the board down, and the board is read ahead of them.
- They go in *batches*. The first cell of each creature in a batch chooses, and then those cells
  move; then the second cells, and so on. No choice waits for another, so their reads overlap.
- Where a whole *span* of tiles is of one kind, on a board with no walls, neither a tile's own kind
  nor the terrain is read.

Creatures only block one another, so a move is still legal after the others of its batch. Of two
cells that choose the same tile, the second stays.
"""

import numpy as np

from engine.base.arrays import Bytes, Ints, Points, Records
from engine.base.jit import inlined, kernel
from engine.base.rng import STRIDE, Rng, drawn_at
from engine.creatures.habitat import Habitat, moves_cell_by_cell
from engine.creatures.record import NOBODY, Creature
from engine.creatures.strategies import Strategy
from engine.life.terrain import WALL

_Index = np.uint32  # numba checks signed indices for being negative, which takes time.

# The queue has a row for each creature, with the few fields of its record that are needed here.
_QUEUE_COLUMNS = 4
_NUMBER, _FIRST, _MASS, _STRATEGY = range(_QUEUE_COLUMNS)
_BATCH_CREATURES = 32

_READ_AHEAD_TILES = 12_000
_LONGEST_READ_TILES = 4 * _READ_AHEAD_TILES  # Batches farther apart are not worth reading between.
_CACHE_LINE_TILES = 16

_SPAN_TILES = 16
_NOT_PLAIN = -1  # In place of a span's kind.

_STAY = 12  # The choice not to move, as one more slot after those of the longest ring.
_DRAW_BITS = 24  # How many bits of a random number go into a choice.
_TIE_TILES = 1e-6  # Moves whose progress differs by less are equally good.
_NO_PROGRESS = -1e9  # Less than that of any move.


def _slot_tables() -> tuple[Bytes, Bytes]:
    """Return, for each set of choices, how many slots it has, and those slots in order."""
    slots = np.arange(_STAY + 1)
    choices = np.arange(1 << len(slots))
    has_slot = (choices[:, None] >> slots) & 1
    counts = has_slot.sum(axis=1)
    present_first = np.argsort(-has_slot, axis=1, kind="stable")
    return counts.astype(np.uint8), present_first.astype(np.uint8)


_SLOT_COUNT, _NTH_SLOT = _slot_tables()  # [choices] and [choices, n]


def span_kinds(habitat: Habitat) -> Ints:
    """Return, for each span, the kind that all its tiles share, or `_NOT_PLAIN`.

    On a board with any wall, no span is plain.
    """
    whole_spans = len(habitat.kind) // _SPAN_TILES
    span_kinds = np.full(whole_spans + 1, _NOT_PLAIN, np.int32)  # The last is for any tiles over.
    if WALL not in habitat.terrain:
        spans = habitat.kind[: whole_spans * _SPAN_TILES].reshape(-1, _SPAN_TILES)
        is_plain = (spans == spans[:, :1]).all(axis=1)
        span_kinds[:whole_spans] = np.where(is_plain, spans[:, 0], _NOT_PLAIN)
    return span_kinds


def take_turns(habitat: Habitat, span_kinds: Ints, table: Records, cells: Ints, rng: Rng) -> None:
    """Give one turn to every cell that chooses for itself. `span_kinds` is from `span_kinds`."""
    queue = np.empty((len(table), _QUEUE_COLUMNS), np.int32)
    count = _fill_queue(table, queue)
    first_tiles = cells[queue[:count, _FIRST]]
    top_down = queue[first_tiles.argsort()]
    _take_turns(habitat, span_kinds, top_down, cells, rng)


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
def _take_turns(habitat: Habitat, span_kinds: Ints, queue: Ints, cells: Ints, rng: Rng) -> int:
    """Run the queue, batch by batch.

    Return the sum of what was read ahead. It is of no use, but without it the compiler would drop
    the reading.
    """
    owner = habitat.owner
    chosen = np.empty(_BATCH_CREATURES, np.int32)
    read_up_to = 0
    sum_read = 0
    for start in range(0, len(queue), _BATCH_CREATURES):
        batch = queue[start : start + _BATCH_CREATURES]

        # Reading ahead in order is far quicker than fetching each line when it is wanted.
        last_tile = cells[batch[-1, _FIRST]]
        ahead = min(last_tile + _READ_AHEAD_TILES, len(owner))
        if ahead - read_up_to < _LONGEST_READ_TILES:
            for line_start in range(read_up_to, ahead, _CACHE_LINE_TILES):
                sum_read += owner[_Index(line_start)]
        read_up_to = ahead

        for nth in range(max(batch[:, _MASS])):
            _choose(habitat, span_kinds, batch, nth, cells, rng, chosen)
            # Now move those cells. As a function of its own, this makes a turn 1 or 2% slower.
            for row in range(len(batch)):
                if nth >= batch[row, _MASS]:
                    continue
                cell = _Index(batch[row, _FIRST] + nth)
                to = _Index(chosen[row])
                tile = _Index(cells[cell])
                owner[tile] = NOBODY
                if owner[to] != NOBODY:  # Another of the batch has got there first.
                    to = tile
                number = batch[row, _NUMBER]
                cells[cell] = to
                owner[to] = number
    return sum_read


@inlined
def _choose(
    habitat: Habitat, span_kinds: Ints, batch: Ints, nth: int, cells: Ints, rng: Rng, chosen: Ints
) -> None:
    """Set `chosen[row]` to the tile that the nth cell of each creature in the batch wants.

    This is the hottest loop of all, so it has arithmetic where a branch would be mispredicted.
    `legal_moves` is written out, so that it need not read the terrain of a plain span.
    """
    offsets = habitat.offsets
    rng_word = rng[0]
    any_had_a_choice = False
    for row in range(len(batch)):
        number = batch[row, _NUMBER]
        first = batch[row, _FIRST]
        mass = batch[row, _MASS]
        strategy = batch[row, _STRATEGY]
        if nth >= mass:
            continue
        tile = cells[_Index(first + nth)]

        # Find its legal moves.
        own = 0
        blocked = 0
        kind = span_kinds[_Index(tile // _SPAN_TILES)]
        if kind == _NOT_PLAIN:
            kind = habitat.kind[_Index(tile)]
            for slot in range(offsets.shape[1]):
                terrain = habitat.terrain[_Index(tile + offsets[_Index(kind), slot])]
                blocked |= (terrain == WALL) << slot
        for slot in range(offsets.shape[1]):
            occupant = habitat.owner[_Index(tile + offsets[_Index(kind), slot])]
            own |= (occupant == number) << slot
            blocked |= (occupant != NOBODY) << slot
        site = _Index(habitat.site[_Index(kind)])
        mask = _Index(own & habitat.present[_Index(kind)])
        moves = habitat.legal[site, mask] & ~blocked

        # Keep those that its strategy likes.
        if strategy == Strategy.RANDOM or moves == 0:
            choices = moves | (1 << _STAY)
        else:
            choices = _farthest(habitat.steps[site], moves, _heading(strategy))

        # Take one at random.
        count = _SLOT_COUNT[_Index(choices)]
        rng_word += STRIDE
        draw = int(drawn_at(rng_word) * 2**_DRAW_BITS)
        pick = (draw * count) >> _DRAW_BITS  # From 0 to `count` - 1.
        slot = _NTH_SLOT[_Index(choices), _Index(pick)]
        is_moving = slot != _STAY  # `_STAY` has no offset, so slot 0's is read and cancelled.
        chosen[row] = tile + offsets[_Index(kind), _Index(slot * is_moving)] * is_moving
        any_had_a_choice |= count > 1

    if any_had_a_choice:  # Otherwise no numbers are spent, so that a world at rest repeats exactly.
        rng[0] = rng_word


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
    """Return those of `moves` that go farthest along `heading`, even if that is backwards."""
    best_moves = 0
    best_progress = _NO_PROGRESS
    for slot in range(len(steps)):
        if (moves >> slot) & 1:
            progress = (steps[slot] * heading.conjugate()).real
            if progress > best_progress + _TIE_TILES:
                best_moves = 0
                best_progress = progress
            if progress > best_progress - _TIE_TILES:
                best_moves |= 1 << slot
    return best_moves
