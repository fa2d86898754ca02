"""The ground that a level is played on, and the placing of creatures in it."""

import cmath
import math

import numpy as np

from engine.base.arrays import Points, Reals
from engine.base.progress import Progress, unwatched
from engine.base.rng import draws
from engine.board.boards import board_for
from engine.board.tilings import tiling_named
from engine.creatures.growing import grow_disc
from engine.creatures.record import Creature
from engine.creatures.strategies import Strategy
from engine.life.rules import parse_rule
from engine.life.terrain import WALL
from engine.swallow.level import TICKS_A_SECOND, Kind, Level
from engine.world import World

_ROCK_RADII = (1.8, 4.7)
_ROCK_GAP = 9  # Crevices trap limbs.
_OPEN_GROUND = 9


class Arena:
    def __init__(self, level: Level, seed: int, progress: Progress = unwatched) -> None:
        tiling = tiling_named(level.tiling)
        board = board_for(tiling, *level.size, wraps=False)
        board.prepare(progress)
        self.world = World(board, parse_rule(level.nettles or "B/S").rule, seed)
        self._centres = centres = board.centres(board.all_tiles())
        far = board.extent - centres
        self._clearance: Reals = np.min([centres.real, centres.imag, far.real, far.imag], axis=0)
        for luck in draws(self.world.rng, level.rocks):
            radius = float(np.interp(luck, (0, 1), _ROCK_RADII))
            distance = abs(centres - self.random_spot(radius + _ROCK_GAP)) - radius
            self.world.set_terrain(distance < 0, WALL)
            self._clearance = np.minimum(self._clearance, distance)

    def _spots(self, room: float) -> Points:
        return self._centres[self._clearance >= min(room, self._clearance.max())]

    def random_spot(self, room: float = _OPEN_GROUND) -> complex:
        spots = self._spots(room)
        return complex(spots[int(draws(self.world.rng, 1)[0] * len(spots))])

    def spot_near(self, point: complex, room: float) -> complex:
        spots = self._spots(room)
        return complex(spots[abs(spots - point).argmin()])

    def spawn(
        self, point: complex, size: int, strategy: Strategy, room: int = 0
    ) -> Creature | None:
        """A round creature, unless somebody is in the way."""
        roster = self.world.creatures
        tiles = grow_disc(roster.habitat, int(abs(self._centres - point).argmin()), size)
        if len(tiles) < size:
            return None
        creature = roster.add(tiles, strategy, room or size)
        creature.destination = creature.lead
        creature.sheepdog = creature.lead
        return creature

    def spawn_flock(self, kind: Kind, point: complex) -> list[int]:
        numbers = []
        for index, luck in enumerate(draws(self.world.rng, kind.flock)):
            size = round(np.interp(luck, (0, 1), kind.cells))
            place = point + cmath.rect(4.5 * (kind.flock > 1), math.tau * index / kind.flock)
            if prey := self.spawn(place, size, Strategy.FLEE):
                prey.pace, prey.sense = kind.speed / TICKS_A_SECOND, kind.sense
                prey.marking, prey.hue = kind.marking, (kind.hue + 0.04 * (luck - 0.5)) % 1
                numbers.append(int(prey.number))
        return numbers
