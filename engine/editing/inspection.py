"""Why a tile will live or die: its ring, how many of those are alive, and what the rule says."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Flags, Points
from engine.board.board import OFF_BOARD, Board, Runs
from engine.editing.grouping import neighbours_in
from engine.editing.vicinity import vicinity_of
from engine.life.rules import Rule
from engine.life.sight_lines import sight_lines
from engine.life.terrain import SEAT, SEATING_RULES, WALL
from engine.plane.wiring import flashes
from engine.world import World


class Ground(Enum):
    """What kind of place a tile is, as far as Life goes."""

    FLOOR = auto()
    SEAT = auto()
    WALL = auto()
    AISLE = auto()  # The floor of a seating hall, where nothing lives.


class Inspection(NamedTuple):
    """One tile, and what decides its next generation. Points are measured from the anchor."""

    ground: Ground
    polygon: Points  # [corner]
    ring: Points  # [neighbour, corner]: those that it counts.
    is_live: Flags  # [neighbour]
    state: int
    next_state: int
    rule: Rule | None  # Unless nothing can live there.
    is_inverted: bool  # Whether the picture has live and dead the other way round.

    @property
    def live_count(self) -> int:
        return int(self.is_live.sum())


def inspect(world: World, point: complex) -> Inspection | None:
    """Return how things stand with the tile at a point, if there is one."""
    near = vicinity_of(world, point, point, reach=0)
    board = near.board
    tile = board.tile_at(point - near.corner)
    if tile == OFF_BOARD:
        return None
    is_inverted = _background_is_alive(world)
    life = 1 - near.life if is_inverted else near.life
    ground = _ground_of(world, near.terrain[tile])
    rule = _rule_on(world, ground)

    slots = neighbours_in(_counted(world, board), np.array([tile], np.int32))[0]
    ring = slots[(slots != tile) & (rule is not None)]
    if rule is None:
        next_state = 0
    else:
        counted_slots = ring if world.rule.edges_only or rule.counts_only else slots
        live_slots = (life[counted_slots] == 1) & (counted_slots != tile)
        arrangement = sum(1 << slot for slot in np.flatnonzero(live_slots).tolist())
        next_state = rule.next_state_among(int(life[tile]), arrangement)

    tiles = np.append(tile, ring).astype(np.int32)
    ways = board.shortest(board.centres(tiles) + near.corner - point)  # Round any seam.
    polygons = board.polygons(tiles, point + ways)
    return Inspection(
        ground=ground,
        polygon=polygons[0],
        ring=polygons[1:],
        is_live=life[ring] == 1,
        state=int(life[tile]),
        next_state=next_state,
        rule=rule,
        is_inverted=is_inverted,
    )


def _background_is_alive(world: World) -> bool:
    """An open plane keeps how each tile differs from its background: see `engine.plane.wiring`."""
    if not (world.unbounded and 0 in world.rule.birth):
        return False
    is_odd = world.tick // world.life_every % 2 == 1
    return is_odd or not flashes(world.lattice.tiling, world.rule)


def _ground_of(world: World, terrain: int) -> Ground:
    if terrain == WALL:
        return Ground.WALL
    if terrain == SEAT:
        return Ground.SEAT
    return Ground.AISLE if world.sight else Ground.FLOOR


def _rule_on(world: World, ground: Ground) -> Rule | None:
    if ground in (Ground.WALL, Ground.AISLE):
        return None
    if ground == Ground.SEAT and not world.sight:
        return SEATING_RULES["adjacent"]
    return world.rule


def _counted(world: World, board: Board) -> Runs:
    """Return the tiles that each tile counts."""
    if world.sight == "line":
        return _sight_lines(board, world.terrain.tobytes())
    return board.edge_runs if world.rule.edges_only else board.runs


@lru_cache(maxsize=1)
def _sight_lines(board: Board, terrain: bytes) -> Runs:
    layer: Bytes = np.frombuffer(terrain, np.uint8).copy()  # Read-only, it would compile again.
    return sight_lines(board, layer)
