"""One generation of Life or seating, on any board."""

from functools import lru_cache

import numpy as np

from engine.base.arrays import Bytes
from engine.base.jit import kernel
from engine.board.board import Runs
from engine.life.rules import Rule
from engine.life.terrain import FLOOR, SEAT

_MAX_RING = 12


@lru_cache(maxsize=16)
def rule_table(on_floor: Rule | None, on_seats: Rule) -> Bytes:
    """[terrain, state, live neighbours]: the next state. Nothing lives where no rule applies."""
    table = np.zeros((3, 256, 16), np.uint8)
    for terrain, rule in ((FLOOR, on_floor), (SEAT, on_seats)):
        if rule:
            for state, live in np.ndindex(rule.states, _MAX_RING + 1):
                table[terrain, state, live] = rule.next_state(state, live)
    return table


def next_generation(runs: Runs, table: Bytes, terrain: Bytes, states: Bytes, out: Bytes) -> None:
    """Write the generation after `states` into `out`, which must be another array."""
    if not len(terrain) == len(states) == len(out) == runs.starts[-1]:
        raise ValueError("the layers do not belong to this board")
    _sweep(runs, table.ravel(), terrain, states, out)


@kernel
def _sweep(runs: Runs, table: Bytes, terrain: Bytes, states: Bytes, out: Bytes) -> None:
    # Counting one slot at a time along a run, with unsigned indices, lets the loops vectorise.
    for run in range(len(runs.kind)):
        start, end = np.uint64(runs.starts[run]), np.uint64(runs.starts[run + 1])
        for tile in range(start, end):
            out[tile] = 0
        for slot in range(runs.offsets.shape[1]):
            offset = np.int64(runs.offsets[runs.kind[run], slot])
            if offset:
                for tile in range(start, end):
                    out[tile] += np.uint8(states[tile + np.uint64(offset)] == 1)
        for tile in range(start, end):
            out[tile] = table[np.uint64((terrain[tile] * 256 + states[tile]) * 16 + out[tile])]
