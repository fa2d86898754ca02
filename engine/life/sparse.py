"""Life on an open plane, at a cost that follows the population.

*Cells* are rows of (shape, x, y, state), with no dead ones among them.
"""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.base.jit import helper, inlined, kernel
from engine.board.addresses import neighbour_steps
from engine.board.tilings import Periodic
from engine.life.rules import Rule
from engine.life.step import rule_table
from engine.life.terrain import FLOOR

MOST_CELLS = 2000  # Anything larger has exploded.
SPAN = 1024  # Cells this many lattice steps apart would be mistaken for neighbours.
_SHAPE, _X, _Y, _STATE, _COUNT, _LABEL = range(6)


class _Plane(NamedTuple):
    steps: Ints  # [shape, slot, (shape, x, y)]
    table: Bytes  # [state, live neighbours]
    rows: Ints  # [shape, y, x], wrapped: 1 + the tile's row in `work`. All 0 between generations.
    work: Ints  # [row, column]: the cells, and then their dead neighbours.


class Sparse:
    """The rule must not bring tiles with no neighbours to life."""

    def __init__(self, tiling: Periodic, rule: Rule) -> None:
        self.tiling, self.rule = tiling, rule
        self._plane = _Plane(
            neighbour_steps(tiling, edges_only=rule.edges_only),
            rule_table(rule, rule)[FLOOR],
            np.zeros((len(tiling.shapes), SPAN + 1, SPAN + 16), np.int32),  # Padded for the cache.
            np.zeros(((1 + tiling.ring_size) * MOST_CELLS, 6), np.int32),
        )

    def run(self, cells: Ints, generations: int) -> tuple[Ints, Ints]:
        """The cells at the end, and the population after each generation. Explosion ends it."""
        populations = np.zeros(generations, np.int32)
        count = _run(self._plane, self._load(cells), populations)
        return self._plane.work[:count, :4].copy(), populations

    def period(self, cells: Ints, longest: int) -> int:
        """The first generation at which the cells seem to be back, wherever; or else 0."""
        return _period(self._plane, self._load(cells), longest)

    def pieces(self, cells: Ints, generations: int) -> list[Ints]:
        """What the cells become, in groups that had no effect on one another meanwhile."""
        groups = np.arange(len(cells), dtype=np.int32)
        rows = self._plane.work[: _group(self._plane, self._load(cells), groups, generations)]
        rows = rows[rows[:, _LABEL].argsort(kind="stable")]
        ends = np.flatnonzero(np.diff(rows[:, _LABEL])) + 1
        return np.split(rows[:, :4], ends) if 0 < len(rows) <= MOST_CELLS else []

    def _load(self, cells: Ints) -> int:
        if len(cells) > MOST_CELLS:
            raise ValueError("too many cells")
        self._plane.work[: len(cells), :4] = cells
        self._plane.work[: len(cells), _LABEL] = np.arange(len(cells))
        return len(cells)


@inlined
def _place(plane: _Plane, row: int) -> tuple[int, int, int]:
    work = plane.work
    return work[row, _SHAPE], work[row, _Y] & SPAN - 1, work[row, _X] & SPAN - 1


@inlined
def _neighbour(plane: _Plane, row: int, slot: int) -> tuple[int, int, int]:
    shape, steps, work = plane.work[row, _SHAPE], plane.steps, plane.work
    return (
        steps[shape, slot, 0],
        work[row, _X] + steps[shape, slot, 1],
        work[row, _Y] + steps[shape, slot, 2],
    )


@helper
def _count_neighbours(plane: _Plane, count: int) -> int:
    """Gives the number of rows now in use."""
    work, end = plane.work, count
    for row in range(count):
        plane.rows[_place(plane, row)], work[row, _COUNT] = row + 1, 0
    for row in range(count):
        for slot in range(plane.steps.shape[1] if work[row, _STATE] == 1 else 0):
            shape, x, y = _neighbour(plane, row, slot)
            other = plane.rows[shape, y & SPAN - 1, x & SPAN - 1] - 1
            if other < 0:
                other, end = end, end + 1
                plane.rows[shape, y & SPAN - 1, x & SPAN - 1] = end
                work[other, _SHAPE], work[other, _X], work[other, _Y] = shape, x, y
                work[other, _STATE] = work[other, _COUNT] = 0
                work[other, _LABEL] = work[row, _LABEL]
            work[other, _COUNT] += 1
    return end


@helper
def _apply_rule(plane: _Plane, end: int) -> int:
    """Gives the new number of cells."""
    work, count = plane.work, 0
    for row in range(end):
        plane.rows[_place(plane, row)] = 0
        state = plane.table[work[row, _STATE], work[row, _COUNT]]
        if state:
            for column in range(6):
                work[count, column] = work[row, column]
            work[count, _STATE] = state
            count += 1
    return count


@kernel
def _run(plane: _Plane, count: int, populations: Ints) -> int:
    for generation in range(len(populations)):
        count = populations[generation] = _apply_rule(plane, _count_neighbours(plane, count))
        if not 0 < count <= MOST_CELLS:
            break
    return count


@helper
def _fingerprint(plane: _Plane, count: int) -> int:
    """The same for the same cells, in any order and at any place."""
    work, left, top, total = plane.work, 1 << 30, 1 << 30, 0
    for row in range(count):
        left, top = min(left, work[row, _X]), min(top, work[row, _Y])
    for row in range(count):
        word = ((work[row, _X] - left) << 32) + ((work[row, _Y] - top) << 16)
        word = (word + (work[row, _SHAPE] << 8) + work[row, _STATE]) * 0x2545F4914F6CDD1D
        total += (word ^ word >> 29) * 0x2545F4914F6CDD1D >> 7
    return total


@kernel
def _period(plane: _Plane, count: int, longest: int) -> int:
    first_count, first = count, _fingerprint(plane, count)
    for generation in range(1, longest + 1):
        count = _apply_rule(plane, _count_neighbours(plane, count))
        if not 0 < count <= min(MOST_CELLS, 8 * first_count + 200):
            break
        if count == first_count and _fingerprint(plane, count) == first:
            return generation
    return 0


@helper
def _root(groups: Ints, label: int) -> int:
    while groups[label] != label:
        groups[label] = groups[groups[label]]
        label = groups[label]
    return label


@kernel
def _group(plane: _Plane, count: int, groups: Ints, generations: int) -> int:
    """Groups join where they touch, share a child, or keep one another from having one."""
    work, around = plane.work, np.empty(plane.steps.shape[1], np.int32)
    for _ in range(generations):
        if count > MOST_CELLS:
            break
        end = _count_neighbours(plane, count)
        for row in range(end):
            found = 0
            for slot in range(len(around) if work[row, _STATE] or work[row, _COUNT] > 1 else 0):
                shape, x, y = _neighbour(plane, row, slot)
                other = plane.rows[shape, y & SPAN - 1, x & SPAN - 1] - 1
                if other >= 0 and work[other, _STATE] == 1:
                    around[found] = _root(groups, work[other, _LABEL])
                    found += 1
            joined = work[row, _STATE] or plane.table[0, found]
            for index in range(found):
                alike = 0
                for another in range(found):
                    alike += around[another] == around[index]
                joined |= plane.table[0, alike]
            for index in range(found if joined else 0):
                groups[_root(groups, around[index])] = _root(groups, work[row, _LABEL])
        count = _apply_rule(plane, end)
    for row in range(count):
        work[row, _LABEL] = _root(groups, work[row, _LABEL])
    return count
