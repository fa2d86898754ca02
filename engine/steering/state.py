"""Everything that steering reads and writes, in one bundle, and small questions about bodies."""

import math
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Flags, Ints, Reals, Records
from engine.base.jit import borrowing, helper, inlined
from engine.base.rng import Rng
from engine.board.board import Placement
from engine.board.distances import length, way_to
from engine.creatures.enclosure import Flood
from engine.creatures.habitat import Habitat
from engine.creatures.record import NOBODY, Creature

BODY_REACH_GIRTHS = 2  # How far from its lead a plump body is taken to reach.
_TIE_TILES = 1e-6  # A neighbour must be nearer by more than this to be worth a step.


class Search(NamedTuple):
    """Scratch space for streaming. Only the parts that creatures visit ever take up memory."""

    # The search for one cell's route: see `engine.steering.routes`.
    seen: Flags  # [tile]: all false between searches.
    parent: Ints  # [tile]: where the search came from.
    last_vacancy: Ints  # [tile]: the last vacant tile on the route to it, which may be itself.
    queue: Ints  # The tiles that have been seen, in order.
    route: Ints  # The tiles of the route that was found, from its goal back to its start.

    # The search for a detour uses those too: see `engine.steering.detours`.
    costs: Reals  # [tile]: of the cheapest path to it so far.

    # The creature that is now moving.
    misfits: Reals  # [index in its body]: how far that cell is from the target.
    in_hole: Flags  # [tile]: whether the creature surrounds it.
    holes: Ints  # Those tiles.
    shore: Ints  # The vacant tiles that touch it: see `engine.steering.cruising`.
    shore_misfits: Reals

    # A count, and then creature, from and to for each move that there is room for. It has room
    # only when a test that checks every move has put in a longer one.
    journal: Ints


class SteeringState(NamedTuple):
    """The parts of a world that the steering kernels work on.

    A call copies the whole bundle, unless it is inlined, so inner loops pass on only its parts.
    """

    habitat: Habitat
    placement: Placement
    flood: Flood
    search: Search
    table: Records  # The roster's.
    cells: Ints  # The roster's.
    life: Bytes  # [tile]
    nearest_wall: Ints  # [tile]: 1 + the nearest wall tile, or 0 if none is near.
    region: Ints  # [tile]: no path joins two tiles for which this differs.
    has_walls: bool  # If not, nobody need look for a detour. Seats count too.
    rng: Rng
    pointer: complex  # What `follow` follows.
    tick: int


def search_space(tile_count: int) -> Search:
    return Search(
        seen=np.zeros(tile_count, np.bool_),
        parent=np.zeros(tile_count, np.int32),
        last_vacancy=np.zeros(tile_count, np.int32),
        queue=np.zeros(tile_count, np.int32),
        route=np.zeros(tile_count, np.int32),
        costs=np.zeros(tile_count, np.float64),
        misfits=np.zeros(tile_count, np.float64),
        in_hole=np.zeros(tile_count, np.bool_),
        holes=np.zeros(tile_count, np.int32),
        shore=np.zeros(tile_count, np.int32),
        shore_misfits=np.zeros(tile_count, np.float64),
        journal=np.zeros(1, np.int32),
    )


@helper
def body_of(state: SteeringState, creature: Creature) -> Ints:
    """Return a view of the creature's tiles. To move a cell, write both to it and to `owner`."""
    return state.cells[creature.first : creature.first + creature.mass]


@inlined
def girth(mass: int) -> float:
    """Return the radius of a round body of this many cells."""
    return math.sqrt(mass / math.pi)


@inlined
def is_free(creature: Creature) -> bool:
    """Return whether it is alive, and nobody is digesting it."""
    return creature.mass > 0 and creature.captor == NOBODY


@borrowing
def way_to_body(placement: Placement, body: Ints, point: complex) -> complex:
    """Return the way from a point to the nearest of these tiles."""
    best = way_to(placement, point, body[0])
    for tile in body:
        way = way_to(placement, point, tile)
        if way.real**2 + way.imag**2 < best.real**2 + best.imag**2:
            best = way
    return best


@borrowing
def step_toward(habitat: Habitat, placement: Placement, tile: int, point: complex) -> int:
    """Return the tile of the ring, or the tile itself, that is nearest to the point."""
    kind = habitat.kind[tile]
    from_point = way_to(placement, point, tile)
    best = tile
    least_distance = length(from_point) - _TIE_TILES
    for slot in range(habitat.offsets.shape[1]):
        offset = habitat.offsets[kind, slot]
        distance = length(from_point + habitat.steps[habitat.site[kind], slot])
        if offset != 0 and distance < least_distance:
            best = tile + offset
            least_distance = distance
    return best
