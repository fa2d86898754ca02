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
from engine.swallow.level import TICKS_A_SECOND, Level, PreyKind
from engine.world import World

_LIFELESS_RULE = "B/S"  # For a level without nettles.
_ROCK_RADII_TILES = (1.8, 4.7)  # The least and the most.
_ROCK_GAP_TILES = 9  # Round each rock, because crevices trap limbs.

# Where a flock may arrive.
_FLOCK_CLEARANCE_TILES = 9  # From rocks and edges.
_GAP_FROM_PREY_TILES = 14
_GAP_FROM_HUNTER_SHARE = 0.28  # Of the board's width.
_MOST_PREY_CELLS = 60  # Anybody bigger counts as a hunter.

_FLOCK_RADIUS_TILES = 4.5  # Its members arrive in a ring.
_HUE_SPREAD = 0.04  # From the smallest prey of a kind to the largest.


class Arena:
    """A walled world with rocks in it, which knows where its open ground is."""

    def __init__(self, level: Level, seed: int, progress: Progress = unwatched) -> None:
        board = board_for(tiling_named(level.tiling), *level.size, wraps=False)
        board.prepare(progress)
        rule = parse_rule(level.nettles or _LIFELESS_RULE).rule
        self.world = World(board, rule, seed)
        self._centres = board.centres(board.all_tiles())
        # [tile]: how far it is from the nearest rock or edge.
        self._clearances = _distances_to_edge(self._centres, board.extent)
        for luck in draws(self.world.rng, level.rocks):
            self._add_rock(radius=_between(_ROCK_RADII_TILES, luck))

    def _add_rock(self, radius: float) -> None:
        middle = self._random_spot(clearance=radius + _ROCK_GAP_TILES)
        to_rock = abs(self._centres - middle) - radius
        self.world.set_terrain(to_rock < 0, WALL)
        self._clearances = np.minimum(self._clearances, to_rock)

    def _spots(self, clearance: float) -> Points:
        """Return the centres that are this far from rocks and edges, or else the farthest."""
        possible = min(clearance, self._clearances.max())
        return self._centres[self._clearances >= possible]

    def _random_spot(self, clearance: float) -> complex:
        spots = self._spots(clearance)
        luck = draws(self.world.rng, 1)[0]
        return complex(spots[int(luck * len(spots))])

    def spot_near(self, point: complex, clearance: float) -> complex:
        """Return the nearest place to the point that is this far from rocks and edges."""
        spots = self._spots(clearance)
        return complex(spots[abs(spots - point).argmin()])

    def try_spot_for_flock(self) -> complex | None:
        """Return a random place on open ground, or None if it turns out to be near somebody."""
        spot = self._random_spot(_FLOCK_CLEARANCE_TILES)
        table = self.world.creatures.table
        living = table[table["mass"] > 0]
        is_hunter = living["mass"] > _MOST_PREY_CELLS
        gap_from_hunter = _GAP_FROM_HUNTER_SHARE * self.world.board.extent.real
        gaps = np.where(is_hunter, gap_from_hunter, _GAP_FROM_PREY_TILES)
        distances = abs(living["lead"] - spot)
        return spot if (distances > gaps).all() else None

    def spawn(self, point: complex, size: int, strategy: Strategy, room: int) -> Creature | None:
        """Return a new round creature that can grow to `room` cells, unless it is hemmed in."""
        roster = self.world.creatures
        nearest_tile = int(abs(self._centres - point).argmin())
        tiles = grow_disc(roster.habitat, nearest_tile, size)
        if len(tiles) < size:
            return None
        creature = roster.add(tiles, strategy, room)
        creature.destination = creature.lead
        creature.sheepdog = creature.lead
        return creature

    def spawn_flock(self, kind: PreyKind, point: complex) -> list[int]:
        """Add a flock round the point. Return the numbers of those for whom there was room."""
        radius = _FLOCK_RADIUS_TILES if kind.flock > 1 else 0.0
        numbers = []
        for index, luck in enumerate(draws(self.world.rng, kind.flock)):
            size = round(_between(kind.cells, luck))
            place = point + cmath.rect(radius, math.tau * index / kind.flock)
            prey = self.spawn(place, size, Strategy.FLEE, room=size)
            if prey is None:
                continue
            prey.pace = kind.speed / TICKS_A_SECOND
            prey.sense = kind.sense
            prey.marking = kind.marking
            prey.hue = (kind.hue + _HUE_SPREAD * (luck - 0.5)) % 1
            numbers.append(int(prey.number))
        return numbers


def _distances_to_edge(points: Points, extent: complex) -> Reals:
    to_far_corner = extent - points
    to_each_edge = [points.real, points.imag, to_far_corner.real, to_far_corner.imag]
    return np.asarray(np.min(to_each_edge, axis=0))


def _between(limits: tuple[float, float], share: float) -> float:
    """Return the number that lies this share of the way from the first limit to the second."""
    return float(np.interp(share, (0, 1), limits))
