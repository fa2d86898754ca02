"""The world that a level is played in, and the placing of creatures in it."""

import numpy as np

from engine.base.progress import Progress, unwatched
from engine.board.board import OFF_BOARD
from engine.board.boards import board_for
from engine.board.tilings import tiling_named
from engine.creatures.growing import grow_disc
from engine.creatures.record import Creature
from engine.creatures.strategies import Strategy
from engine.life.layers import EVERY_TILE
from engine.life.rules import parse_rule
from engine.life.terrain import FLOOR, WALL
from engine.swallow.floors.caves import cave_floor
from engine.swallow.floors.drawn import drawn_floor
from engine.swallow.floors.plan import FloorPlan
from engine.swallow.level import TICKS_A_SECOND, Level
from engine.world import World

_LIFELESS_RULE = "B/S"  # For a level without a hazard.


class Arena:
    """A walled world, and the plan of its floor."""

    def __init__(self, level: Level, seed: int, progress: Progress = unwatched) -> None:
        board = board_for(tiling_named(level.tiling), *level.size, wraps=False)
        board.prepare(progress)
        rule = level.hazard.rule if level.hazard else _LIFELESS_RULE
        self.world = World(board, parse_rule(rule).rule, seed)
        self.centres = board.centres(board.all_tiles())  # [tile]
        self.floor = _floor_of(level, board.extent, seed)
        self.is_door_open = False
        self._build_walls()

    @property
    def seconds(self) -> float:
        """The world's own time, which runs on after a match is over."""
        return self.world.tick / TICKS_A_SECOND

    def middle_of(self, number: int) -> complex:
        """Return the mean of a creature's cells, which its lead may be well away from."""
        return complex(self.centres[self.world.creatures.body(number)].mean())

    def open_door(self) -> None:
        self.floor = self.floor.with_door_open()
        self.is_door_open = True
        self._build_walls()

    def spawn(self, point: complex, size: int, strategy: Strategy, room: int) -> Creature | None:
        """Return a new round creature that can grow to `room` cells, unless it is hemmed in."""
        roster = self.world.creatures
        first_tile = self.world.board.tile_at(point)
        if first_tile == OFF_BOARD:
            return None
        tiles = grow_disc(roster.habitat, first_tile, size)
        if len(tiles) < size:
            return None
        creature = roster.add(tiles, strategy, room)
        creature.destination = creature.lead
        creature.sheepdog = creature.lead
        return creature

    def _build_walls(self) -> None:
        terrain = np.where(self.floor.are_walls(self.centres), WALL, FLOOR)
        self.world.set_terrain(EVERY_TILE, terrain.astype(np.uint8))


def _floor_of(level: Level, extent: complex, seed: int) -> FloorPlan:
    if isinstance(level.floor, str):
        return drawn_floor(level.floor, extent)
    return cave_floor(level.floor, extent, seed, with_door=level.has_door)
