"""Life on an open plane, as a short list of cells: for the survey, and for telling what one is.

It takes and returns *cells*, as in `engine.life.patterns`: rows of (shape, x, y, state).
A tile's *tally* is the sum of the weights of its live neighbours, as in `engine.life.step`.
"""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.base.jit import helper, inlined, kernel
from engine.base.progress import Progress, unwatched
from engine.board.addresses import SHAPE, X, Y, neighbour_steps
from engine.board.motif import motif_of
from engine.board.tilings import Periodic
from engine.life.patterns import STATE
from engine.life.rules import Rule

MOST_CELLS = 2000  # Unless more are asked for. A small soup that gets larger has exploded.
_GENERATIONS_AT_ONCE = 16  # Between reports of progress.

# The lookup is a hash table. Tiles that lie near together mostly have places near together.
_PLACES_TO_A_TILE = 4
_SHAPE_STRIDE = 0x2545F491
_ROW_STRIDE = 0x1E3779B1
_PROBE_STRIDE = 0x27D4EB2F  # From a place that is taken to the next one to try. It is odd.

# A row of `_Plane.tiles` has the columns of a cell, and then three more.
_CELL_COLUMNS = 4
_TALLY = 4
_GROUP = 5  # Each cell starts in a group of its own, and a newborn joins a parent's.
_PLACE = 6  # In the lookup.
_COLUMNS = 7

_NO_GROUP = -1
_FAR = 1 << 30  # Beyond any coordinate.
_HASH_MULTIPLIER = 0x2545F4914F6CDD1D


class _Plane(NamedTuple):
    """The rule and the working space, for kernels."""

    steps: Ints  # [shape, slot]: the address of each neighbour of the tile (shape, 0, 0).
    ring_sizes: Ints  # [shape]
    weights: Ints  # [slot]: what a live neighbour there adds to a tile's tally.
    weights_back: Ints  # [slot]: what a live tile adds to the tally of its neighbour there.
    table: Bytes  # [state, tally]: the next state.
    tiles: Ints  # [row, column]: the cells, and during a generation their dead neighbours too.
    lookup: Ints  # [place]: 1 + a tile's row. All 0 between generations. Its size is 2**n.
    most_cells: int


class CellListLife:
    """Runs cells under one rule, which must not bring tiles with no neighbours to life."""

    def __init__(self, tiling: Periodic, rule: Rule, most_cells: int = MOST_CELLS) -> None:
        self.tiling = tiling
        self.rule = rule
        self.most_cells = most_cells
        most_tiles = (1 + tiling.ring_size) * most_cells
        places = 1 << (_PLACES_TO_A_TILE * most_tiles).bit_length()
        steps = neighbour_steps(tiling, edges_only=rule.edges_only)
        slots = steps.shape[1]
        weights = _weights(rule, slots)
        self._plane = _Plane(
            steps=steps,
            ring_sizes=np.array(motif_of(tiling).ring_sizes(edges_only=rule.edges_only), np.int32),
            weights=weights,
            weights_back=np.roll(weights, slots // 2),  # Squares and hexagons have opposite slots.
            table=_table(rule, most_tally=int(weights.sum())),
            tiles=np.zeros((most_tiles, _COLUMNS), np.int32),
            lookup=np.zeros(places, np.int32),
            most_cells=most_cells,
        )

    def run(self, cells: Ints, generations: int) -> tuple[Ints, Ints]:
        """Return the cells at the end, and the population after each generation.

        It stops early if they die out or come to more than `most_cells`.
        """
        self._load(cells)
        populations = np.zeros(generations, np.int32)
        count = _run(self._plane, len(cells), populations)
        return self._plane.tiles[:count, :_CELL_COLUMNS].copy(), populations

    def period(self, cells: Ints, longest: int) -> int:
        """Return the first generation at which the cells seem to be back, in any place, or 0."""
        self._load(cells)
        return _period(self._plane, len(cells), longest)

    def pieces(self, cells: Ints, generations: int, progress: Progress = unwatched) -> list[Ints]:
        """Return what the cells become, in groups that had no effect on one another meanwhile."""
        self._load(cells)
        parents = np.arange(len(cells), dtype=np.int32)
        count = len(cells)
        for done in range(0, generations, _GENERATIONS_AT_ONCE):
            progress(done / generations)
            more = min(generations - done, _GENERATIONS_AT_ONCE)
            count = _run_and_group(self._plane, count, parents, more)
        if not 0 < count <= self.most_cells:
            return []
        tiles = self._plane.tiles[:count]
        by_group = tiles[tiles[:, _GROUP].argsort(kind="stable")]
        group_starts = np.flatnonzero(np.diff(by_group[:, _GROUP])) + 1
        return np.split(by_group[:, :_CELL_COLUMNS], group_starts)

    def _load(self, cells: Ints) -> None:
        """Put the cells on the plane, each in a group of its own."""
        if len(cells) > self.most_cells:
            raise ValueError("too many cells")
        if cells[:, STATE].max(initial=0) >= self.rule.states:
            raise ValueError(f"the rule {self.rule} has no such state")
        self._plane.tiles[: len(cells), :_CELL_COLUMNS] = cells
        self._plane.tiles[: len(cells), _GROUP] = np.arange(len(cells))


def _weights(rule: Rule, slots: int) -> Ints:
    if rule.counts_only:
        return np.ones(slots, np.int32)
    return np.array([1 << slot for slot in range(slots)], np.int32)


def _table(rule: Rule, most_tally: int) -> Bytes:
    next_state = rule.next_state if rule.counts_only else rule.next_state_among
    table = np.zeros((rule.states, most_tally + 1), np.uint8)
    for state, tally in np.ndindex(table.shape):
        table[state, tally] = next_state(state, tally)
    return table


@kernel
def _run(plane: _Plane, count: int, populations: Ints) -> int:
    """Run a generation for each of the `populations`, and return the number of cells left."""
    for generation in range(len(populations)):
        rows_used = _count_neighbours(plane, count)
        count = _apply_rule(plane, rows_used)
        populations[generation] = count
        if not 0 < count <= plane.most_cells:
            break
    return count


@helper
def _count_neighbours(plane: _Plane, count: int) -> int:
    """Tally live neighbours, adding a row for each dead tile that has any. Return the rows used."""
    tiles = plane.tiles
    for row in range(count):
        place, _ = _find(plane, tiles[row, SHAPE], tiles[row, X], tiles[row, Y])
        plane.lookup[place] = row + 1
        tiles[row, _PLACE] = place
        tiles[row, _TALLY] = 0
    rows_used = count
    for row in range(count):
        if tiles[row, STATE] != 1:
            continue
        for slot in range(plane.ring_sizes[tiles[row, SHAPE]]):
            shape, x, y = _neighbour(plane, row, slot)
            place, other = _find(plane, shape, x, y)
            if other < 0:
                other = rows_used
                rows_used += 1
                plane.lookup[place] = other + 1
                tiles[other, _PLACE] = place
                tiles[other, SHAPE] = shape
                tiles[other, X] = x
                tiles[other, Y] = y
                tiles[other, STATE] = 0
                tiles[other, _TALLY] = 0
                tiles[other, _GROUP] = tiles[row, _GROUP]
            tiles[other, _TALLY] += plane.weights_back[slot]
    return rows_used


@helper
def _apply_rule(plane: _Plane, rows_used: int) -> int:
    """Move the next generation's cells to the first rows, clear the lookup, and count them."""
    tiles = plane.tiles
    count = 0
    for row in range(rows_used):
        plane.lookup[tiles[row, _PLACE]] = 0
        state = plane.table[tiles[row, STATE], tiles[row, _TALLY]]
        if state != 0:
            for column in range(_PLACE):
                tiles[count, column] = tiles[row, column]
            tiles[count, STATE] = state
            count += 1
    return count


@inlined
def _find(plane: _Plane, shape: int, x: int, y: int) -> tuple[int, int]:
    """Return the place in the lookup for the tile at an address, and its row or else -1.

    Callers test the row's sign, which spares the compiler from allowing for a negative index.
    """
    tiles = plane.tiles
    last_place = len(plane.lookup) - 1
    place = shape * _SHAPE_STRIDE + y * _ROW_STRIDE + x
    while True:
        place &= last_place
        row = plane.lookup[np.uint64(place)] - 1
        if row < 0:
            return place, row
        if tiles[row, X] == x and tiles[row, Y] == y and tiles[row, SHAPE] == shape:
            return place, row
        place += _PROBE_STRIDE


@inlined
def _neighbour(plane: _Plane, row: int, slot: int) -> tuple[int, int, int]:
    """Return the address of one of a tile's neighbours."""
    shape = plane.tiles[row, SHAPE]
    x = plane.tiles[row, X] + plane.steps[shape, slot, X]
    y = plane.tiles[row, Y] + plane.steps[shape, slot, Y]
    return plane.steps[shape, slot, SHAPE], x, y


@kernel
def _period(plane: _Plane, count: int, longest: int) -> int:
    first_count = count
    first_hash = _shape_hash(plane, count)
    most_cells = min(plane.most_cells, 8 * first_count + 200)  # What grows so will not come back.
    for generation in range(1, longest + 1):
        rows_used = _count_neighbours(plane, count)
        count = _apply_rule(plane, rows_used)
        if not 0 < count <= most_cells:
            break
        if count == first_count and _shape_hash(plane, count) == first_hash:
            return generation
    return 0


@helper
def _shape_hash(plane: _Plane, count: int) -> int:
    """Return a hash that is the same for the same cells, in any order and at any place."""
    tiles = plane.tiles
    left = top = _FAR
    for row in range(count):
        left = min(left, tiles[row, X])
        top = min(top, tiles[row, Y])
    total = 0
    for row in range(count):
        x = tiles[row, X] - left
        y = tiles[row, Y] - top
        packed = (x << 32) + (y << 16) + (tiles[row, SHAPE] << 8) + tiles[row, STATE]
        mixed = packed * _HASH_MULTIPLIER
        mixed = (mixed ^ (mixed >> 29)) * _HASH_MULTIPLIER
        total += mixed >> 7
    return total


@kernel
def _run_and_group(plane: _Plane, count: int, parents: Ints, generations: int) -> int:
    """Run the cells, joining the groups that interact, and return the number of cells left.

    `parents` is a union-find forest over the groups. At the end each cell's group is its root.
    """
    tiles = plane.tiles
    around = np.empty(plane.steps.shape[1], np.int32)
    for _ in range(generations):
        if count > plane.most_cells:
            break
        rows_used = _count_neighbours(plane, count)
        for row in range(rows_used):
            # A dead tile with a tally of 1 has one neighbour, and so joins nothing.
            if tiles[row, STATE] != 0 or tiles[row, _TALLY] > 1:
                ring_size = plane.ring_sizes[tiles[row, SHAPE]]
                _join_groups_at(plane, row, parents, around[:ring_size])
        count = _apply_rule(plane, rows_used)
    for row in range(count):
        tiles[row, _GROUP] = _root(parents, tiles[row, _GROUP])
    return count


@inlined
def _join_groups_at(plane: _Plane, row: int, parents: Ints, around: Ints) -> None:
    """Join the groups round a tile if they touch, share a child, or keep each other from one.

    `around` is space for the group in each slot.
    """
    tiles = plane.tiles
    own_group = _root(parents, tiles[row, _GROUP])
    has_strangers = False
    for slot in range(len(around)):
        shape, x, y = _neighbour(plane, row, slot)
        _, other = _find(plane, shape, x, y)
        around[slot] = _NO_GROUP
        if other >= 0 and tiles[other, STATE] == 1:
            around[slot] = _root(parents, tiles[other, _GROUP])
            has_strangers |= around[slot] != own_group
    if not has_strangers:
        return
    is_cell = tiles[row, STATE] != 0
    is_born = plane.table[0, tiles[row, _TALLY]] != 0
    if is_cell or is_born or _one_group_would_give_birth(plane, around):
        for slot in range(len(around)):
            if around[slot] != _NO_GROUP:
                parents[_root(parents, around[slot])] = _root(parents, tiles[row, _GROUP])


@inlined
def _one_group_would_give_birth(plane: _Plane, around: Ints) -> bool:
    """Return whether some group alone would bring to life a dead tile with these neighbours."""
    for slot in range(len(around)):
        if around[slot] == _NO_GROUP:
            continue
        tally = 0
        for other in range(len(around)):
            if around[other] == around[slot]:
                tally += plane.weights[other]
        if plane.table[0, tally] != 0:
            return True
    return False


@inlined
def _root(parents: Ints, group: int) -> int:
    """Return the group that stands for all those joined to this one, and shorten the path to it."""
    while parents[group] != group:
        parents[group] = parents[parents[group]]
        group = parents[group]
    return group
