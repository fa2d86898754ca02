"""One generation of Life or seating, on any board."""

from functools import lru_cache

import numpy as np

from engine.base.arrays import Bytes
from engine.base.jit import kernel
from engine.board.board import Runs
from engine.life.rules import MAX_NEIGHBOURS, MAX_STATES, Rule
from engine.life.terrain import FLOOR, SEAT, TERRAINS

_TABLE_COUNTS = 16  # Room for every count of neighbours, rounded up to a power of two.


@lru_cache(maxsize=16)
def rule_table(on_floor: Rule | None, on_seats: Rule) -> Bytes:
    """Return the next state, as [terrain, state, live neighbours].

    Nothing lives where no rule applies.
    """
    table = np.zeros((TERRAINS, MAX_STATES, _TABLE_COUNTS), np.uint8)
    for terrain, rule in ((FLOOR, on_floor), (SEAT, on_seats)):
        if rule is not None:
            for state, live in np.ndindex(rule.states, MAX_NEIGHBOURS + 1):
                table[terrain, state, live] = rule.next_state(state, live)
    return table


def next_generation(runs: Runs, table: Bytes, terrain: Bytes, states: Bytes, out: Bytes) -> None:
    """Write the generation after `states` into `out`, which must be another array."""
    if not len(terrain) == len(states) == len(out) == runs.starts[-1]:
        raise ValueError("the layers do not belong to this board")
    _sweep(runs, table.ravel(), terrain, states, out)


@kernel
def _sweep(runs: Runs, flat_table: Bytes, terrain: Bytes, states: Bytes, out: Bytes) -> None:
    """Count each run's live neighbours into `out`, and then replace the counts by next states.

    Counting one slot at a time along a run, with unsigned indices and by adding a comparison rather
    than branching on it, lets the loops vectorise.
    """
    for run in range(len(runs.kind)):
        start = np.uint64(runs.starts[run])
        end = np.uint64(runs.starts[run + 1])
        for tile in range(start, end):
            out[tile] = 0
        for slot in range(runs.offsets.shape[1]):
            offset = np.int64(runs.offsets[runs.kind[run], slot])
            if offset != 0:
                for tile in range(start, end):
                    out[tile] += np.uint8(states[tile + np.uint64(offset)] == 1)
        for tile in range(start, end):
            entry = (terrain[tile] * MAX_STATES + states[tile]) * _TABLE_COUNTS + out[tile]
            out[tile] = flat_table[np.uint64(entry)]
