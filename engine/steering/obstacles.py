"""Keeping clear of walls and of the board's edge.

So that no creature has to search for walls, each tile near one knows which is nearest. That table
holds 1 + the wall's tile, so that 0 can mean none.
"""

import numpy as np

from engine.base.arrays import Ints
from engine.base.jit import borrowing, inlined, kernel
from engine.board.board import Placement
from engine.board.distances import centre_of, length, unit, way_to
from engine.creatures.habitat import Habitat
from engine.creatures.record import Creature
from engine.life.terrain import WALL
from engine.steering.state import SteeringState

_NO_WALL = 0
_FELT_WITHIN_TILES = 20.0  # More than the widest pen needs.
_WALL_RADIUS_TILES = 0.5  # From the centre of a wall tile to its face.


def nearest_walls(habitat: Habitat, placement: Placement) -> Ints:
    """Return, for each tile, 1 + the nearest wall tile, or 0 if none is near."""
    walls = np.flatnonzero(habitat.terrain == WALL)
    nearest = np.zeros(len(habitat.terrain), np.int32)
    nearest[walls] = walls + 1
    queue = np.zeros_like(nearest)
    queue[: len(walls)] = walls
    _spread_walls(habitat, placement, nearest, queue, len(walls))
    return nearest


@kernel
def _spread_walls(
    habitat: Habitat, placement: Placement, nearest: Ints, queue: Ints, end: int
) -> None:
    """Flood out from the first `end` tiles of the queue. Each offers its wall to its ring."""
    head = 0
    while head < end:
        tile = queue[head]
        head += 1
        offered_wall = centre_of(placement, nearest[tile] - 1)
        for slot in range(habitat.offsets.shape[1]):
            neighbour = tile + habitat.offsets[habitat.kind[tile], slot]
            distance = length(way_to(placement, offered_wall, neighbour))
            if nearest[neighbour] != _NO_WALL:
                known_wall = centre_of(placement, nearest[neighbour] - 1)
                if distance < length(way_to(placement, known_wall, neighbour)):
                    nearest[neighbour] = nearest[tile]
            elif distance < _FELT_WITHIN_TILES:
                nearest[neighbour] = nearest[tile]
                queue[end] = neighbour
                end += 1


@inlined
def wall_distance(placement: Placement, nearest_wall: Ints, tile: int) -> float:
    """Return how far a tile's centre is from the face of a wall, up to the most that is felt."""
    if nearest_wall[tile] == _NO_WALL:
        return _FELT_WITHIN_TILES
    to_wall = way_to(placement, centre_of(placement, tile), nearest_wall[tile] - 1)
    return length(to_wall) - _WALL_RADIUS_TILES


@borrowing
def obstacle_push(
    state: SteeringState, creature: Creature, point: complex, clearance: float
) -> complex:
    """Return the way that takes a point to `clearance` from walls and edges, or 0 if it is clear.

    The point must be near the creature's lead, since walls are looked up round its anchor.
    """
    if not state.has_walls:
        return _edge_push(state.placement, point, clearance)
    habitat = state.habitat
    # Averaging over the ring smooths out the steps in a wall's outline.
    away = 0j
    least_gap = clearance
    for slot in range(habitat.offsets.shape[1]):
        tile = creature.anchor + habitat.offsets[habitat.kind[creature.anchor], slot]
        if state.nearest_wall[tile] != _NO_WALL:
            to_wall = way_to(state.placement, point, state.nearest_wall[tile] - 1)
            away -= unit(to_wall)
            least_gap = min(least_gap, length(to_wall) - _WALL_RADIUS_TILES)
    wall_push = unit(away) * (clearance - least_gap)
    return _edge_push(state.placement, point, clearance) + wall_push


@inlined
def _edge_push(placement: Placement, point: complex, clearance: float) -> complex:
    """Return the way that takes a point to `clearance` inside the edges, if the board has any."""
    if placement.wraps:
        return 0j
    width = placement.columns * placement.across
    height = placement.rows * placement.down.imag
    y = point.imag
    x = point.real - y * placement.down.real / placement.down.imag  # From the slanted left edge.
    rightward = max(0.0, clearance - x)
    leftward = max(0.0, x + clearance - width)
    downward = max(0.0, clearance - y)
    upward = max(0.0, y + clearance - height)
    return complex(rightward - leftward, downward - upward)
