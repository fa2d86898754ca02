"""Keeping clear of walls and of the board's edge."""

import numpy as np

from engine.base.arrays import Ints
from engine.base.jit import helper, kernel
from engine.board.board import Placement
from engine.board.distances import centre_of, length, unit, way_to
from engine.creatures.habitat import Habitat
from engine.creatures.record import Creature
from engine.life.terrain import WALL
from engine.steering.state import SteeringState

_FELT_WITHIN = 20.0  # More than the widest pen needs.


def nearest_walls(habitat: Habitat, placement: Placement) -> Ints:
    """[tile]: 1 + the nearest wall tile, or 0 if none is near."""
    nearest = np.zeros(len(habitat.terrain), np.int32)
    queue = np.zeros_like(nearest)
    walls = np.flatnonzero(habitat.terrain == WALL)
    queue[: len(walls)], nearest[walls] = walls, walls + 1
    _spread_walls(habitat, placement, nearest, queue, len(walls))
    return nearest


@kernel
def _spread_walls(
    habitat: Habitat, placement: Placement, nearest: Ints, queue: Ints, end: int
) -> None:
    start = 0
    while start < end:
        tile = queue[start]
        start += 1
        wall = centre_of(placement, nearest[tile] - 1)
        for slot in range(habitat.offsets.shape[1]):
            other = tile + habitat.offsets[habitat.kind[tile], slot]
            distance = length(way_to(placement, wall, other))
            if nearest[other]:
                if distance < length(
                    way_to(placement, centre_of(placement, nearest[other] - 1), other)
                ):
                    nearest[other] = nearest[tile]
            elif distance < _FELT_WITHIN:
                nearest[other], queue[end] = nearest[tile], other
                end += 1


@helper
def obstacle_push(
    state: SteeringState, creature: Creature, point: complex, margin: float
) -> complex:
    """What takes a point, near the creature's lead, to `margin` from walls and edges."""
    placement, push = state.placement, 0j
    if not placement.wraps:
        width, height = placement.columns * placement.across, placement.rows * placement.down.imag
        x = point.real - point.imag * placement.down.real / placement.down.imag
        push += max(0.0, margin - x) - max(0.0, x + margin - width)
        push += 1j * (max(0.0, margin - point.imag) - max(0.0, point.imag + margin - height))
    # Averaging over the ring smooths out the steps in a wall's outline.
    habitat, away, nearest = state.habitat, 0j, margin
    for slot in range(habitat.offsets.shape[1]):
        tile = creature.anchor + habitat.offsets[habitat.kind[creature.anchor], slot]
        if state.nearest_wall[tile]:
            way = way_to(placement, point, state.nearest_wall[tile] - 1)
            away -= unit(way)
            nearest = min(nearest, length(way) - 0.5)
    return push + unit(away) * (margin - nearest)
