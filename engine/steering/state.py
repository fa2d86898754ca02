"""Everything that steering reads and writes, in one bundle, and small questions about bodies."""

import math
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Flags, Ints, Reals, Records
from engine.base.jit import helper, inlined
from engine.base.rng import Rng
from engine.board.board import Placement
from engine.board.distances import length, way_to
from engine.creatures.enclosure import Flood
from engine.creatures.habitat import Habitat
from engine.creatures.record import NOBODY, Creature


class Search(NamedTuple):
    """Scratch space for streaming. Only the parts that creatures visit ever take up memory."""

    seen: Flags  # [tile]: all false between searches.
    parent: Ints  # [tile]: where the search came from.
    origin: Ints  # [tile]: the last vacancy on its way here.
    queue: Ints
    route: Ints
    misfit: Reals  # [cell]
    in_hole: Flags  # [tile]: whether the creature now moving surrounds it.
    holes: Ints  # Those tiles.
    journal: Ints  # A count, and then creature, from and to for each move that there is room for.


class SteeringState(NamedTuple):
    habitat: Habitat
    placement: Placement
    flood: Flood
    search: Search
    table: Records
    cells: Ints
    life: Bytes
    nearest_wall: Ints  # [tile]: 1 + the nearest wall tile, or 0 if none is near.
    rng: Rng
    pointer: complex
    tick: int


def search_space(tile_count: int) -> Search:
    parent, origin, queue, route, holes = (np.zeros(tile_count, np.int32) for _ in range(5))
    seen, in_hole = (np.zeros(tile_count, np.bool_) for _ in range(2))
    misfit, journal = np.zeros(tile_count), np.zeros(1, np.int32)
    return Search(seen, parent, origin, queue, route, misfit, in_hole, holes, journal)


@helper
def body_of(state: SteeringState, creature: Creature) -> Ints:
    return state.cells[creature.first : creature.first + creature.mass]


@inlined
def girth(size: int) -> float:
    """The radius of a round body."""
    return math.sqrt(size / math.pi)


@inlined
def is_free(creature: Creature) -> bool:
    return creature.mass > 0 and creature.captor == NOBODY


@helper
def way_to_body(placement: Placement, body: Ints, point: complex) -> complex:
    """From a point to the nearest of these cells."""
    best = way_to(placement, point, body[0])
    for tile in body:
        way = way_to(placement, point, tile)
        if way.real**2 + way.imag**2 < best.real**2 + best.imag**2:
            best = way
    return best


@helper
def step_toward(habitat: Habitat, placement: Placement, tile: int, point: complex) -> int:
    """The tile of the ring, or the tile itself, that is nearest to the point."""
    kind, best = habitat.kind[tile], tile
    behind = way_to(placement, point, tile)
    least = length(behind) - 1e-6
    for slot in range(habitat.offsets.shape[1]):
        distance = length(behind + habitat.steps[habitat.site[kind], slot])
        if habitat.offsets[kind, slot] and distance < least:
            best, least = tile + habitat.offsets[kind, slot], distance
    return best
