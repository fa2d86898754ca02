"""Stories of Life alone. Each has an *arc*: it starts small, fills the view, and dwindles.

Life is added only by *comets*, which circle the focus and leave a trail of soup.
"""

import cmath
import math
import random

import numpy as np

from engine.base.arrays import Points
from engine.base.rng import coin_flips
from engine.life.layers import EVERY_TILE
from engine.life.patterns import Pattern
from engine.world import World
from game.saver.rig import Shot
from game.saver.story import Story, between

# Shares of the arc.
_FULLEST = 0.55
_EBB = 0.72
_AMBUSH = 0.45
_LAST_COMETS = 0.95

_SMALLEST_REACH_TILES = 9.0  # From the focus, up or down, to the edge of the Life that is wanted.
_SQUASH = 16 / 9  # It reaches so many times as far across.
_WIDTH_IN_REACHES = 4.4  # Of the shot.

_LIVELY = 0.13  # The share of tiles within reach that change in a stride, below which comets sow.
_COMET_RADIUS_TILES = 3.2
_COMET_SPEED = 1.3  # Tiles a tick.
_COMET_FILL = 0.3
_REACH_TO_A_COMET = 11
_WITHERING = 0.3  # The chance that a tile out of reach dies in a stride, during the ebb.

_FLOTILLA_SHIPS = 11
_BERTH_MARGIN_TILES = 4.2
_SETTLED_STRIDES = 3


class Bloom(Story):
    """A patch of soup spreads over the board, and in the end draws back to where it began."""

    stride = 2

    def __init__(self, world: World, arc_ticks: int, title: str) -> None:
        super().__init__(world)
        self.focus = world.board.middle
        self._arc_ticks = arc_ticks
        self._title = title
        self._centres = world.board.centres(world.board.all_tiles())
        self._before = world.life.copy()
        self._comet_angle = 0.0
        self._action = self.focus  # The middle of what is changing.
        self.begin()

    @property
    def share(self) -> float:
        """How far through the arc it is. A long scene has several."""
        return self.world.tick % self._arc_ticks / self._arc_ticks

    def begin(self) -> None:
        self._sow(self.focus, 0.8 * _SMALLEST_REACH_TILES, fill=0.36)

    def tend(self) -> None:
        world = self.world
        if world.tick % self._arc_ticks < self.stride:
            self.begin()
        ways = world.board.shortest(self._centres - self.focus)
        is_within_reach = np.hypot(ways.real / _SQUASH, ways.imag) < self._reach()
        has_changed = world.life != self._before
        self._before = world.life.copy()
        self.watch(ways[has_changed])

        activity = np.count_nonzero(has_changed & is_within_reach) / is_within_reach.sum()
        if activity < _LIVELY and self.may_sow():
            self._fly_comets(doubled=activity < _LIVELY / 2)
        if self.share > _EBB:
            withers = coin_flips(world.rng, len(world.life), _WITHERING)
            world.set_life(withers & ~is_within_reach, 0)

    def watch(self, ways_to_changes: Points) -> None:
        """Note where the action is, given the ways from the focus to the tiles that changed."""
        if len(ways_to_changes):
            middle = self.focus + complex(ways_to_changes.mean()) / 2
            self._action += 0.2 * (middle - self._action)

    def may_sow(self) -> bool:
        return self.share < _LAST_COMETS

    def shot(self) -> Shot:
        caption = self._title if self.world.tick < self._arc_ticks else ""
        return Shot(self._action, _WIDTH_IN_REACHES * self._reach(), caption)

    def _reach(self) -> float:
        widest = max(math.sqrt(self.world.board.tile_count / _SQUASH) / 2.9, _SMALLEST_REACH_TILES)
        if self.share < _EBB:
            return between(_SMALLEST_REACH_TILES, widest, self.share / _FULLEST)
        return between(widest, _SMALLEST_REACH_TILES, (self.share - _EBB) / (0.96 - _EBB))

    def _fly_comets(self, *, doubled: bool) -> None:
        reach = self._reach()
        self._comet_angle += _COMET_SPEED * self.stride / reach
        count = 1 + int(reach / _REACH_TO_A_COMET)
        if doubled:
            count *= 2
        for comet in range(count):
            orbit = reach * (0.85 - 0.55 * comet / count)
            way = cmath.rect(orbit, self._comet_angle + 2.4 * comet)
            place = self.focus + complex(way.real * _SQUASH, way.imag)
            self._sow(place, _COMET_RADIUS_TILES, _COMET_FILL)

    def _sow(self, place: complex, radius: float, fill: float) -> None:
        world = self.world
        tiles, _ = world.board.tiles_near(place, radius)
        chosen = tiles[coin_flips(world.rng, len(tiles), fill)]
        world.set_life(chosen[world.life[chosen] == 0], 1)


class Voyage(Bloom):
    """The camera travels with a flotilla of gliders, until comets cross its course."""

    def __init__(
        self, world: World, arc_ticks: int, title: str, fleet: tuple[Pattern, ...], seed: int
    ) -> None:
        self._fleet = fleet
        self._rng = random.Random(seed)
        super().__init__(world, arc_ticks, title)

    def begin(self) -> None:
        """Launch gliders that all keep one course and speed, and so never meet."""
        world = self.world
        board = world.board
        world.set_life(EVERY_TILE, 0)
        radius = max(abs(glider.centres - glider.centres.mean()).max() for glider in self._fleet)
        taken = np.zeros(board.tile_count, np.bool_)
        launched = 0
        for attempt in range(20 * _FLOTILLA_SHIPS):
            way = cmath.rect(1.6 * math.sqrt(attempt), self._rng.uniform(0, math.tau))
            point = self.focus + complex(way.real * _SQUASH, way.imag)
            berth, _ = board.tiles_near(point, radius + _BERTH_MARGIN_TILES)
            if launched < _FLOTILLA_SHIPS and not taken[berth].any():
                taken[berth] = True
                world.set_life(self._rng.choice(self._fleet).tiles_on(board, point), 1)
                launched += 1

    def watch(self, ways_to_changes: Points) -> None:
        if len(ways_to_changes):
            self.focus += 0.3 * complex(ways_to_changes.mean())
        self._action = self.focus

    def may_sow(self) -> bool:
        return _AMBUSH < self.share < _LAST_COMETS

    def shot(self) -> Shot:
        shot = super().shot()
        return shot._replace(caption="Comets cross their course") if self.share > _AMBUSH else shot


class Settling(Story):
    """A seating hall comes to rest from its walls inward. The camera follows the last unrest."""

    def __init__(self, world: World, title: str) -> None:
        super().__init__(world)
        board = world.board
        self._centres = board.centres(board.all_tiles())
        self._before = world.life.copy()
        self._shot = Shot(board.middle, board.extent.real, title)
        self._still_strides = 0

    def tend(self) -> None:
        restless = self._centres[self.world.life != self._before]
        self._before = self.world.life.copy()
        if len(restless) == 0:
            self._still_strides += 1
            self.is_over = self._still_strides >= _SETTLED_STRIDES
            whole = self.world.board.extent.real
            self._shot = Shot(self._shot.centre, whole, "Everybody is content")
            return
        width = 22 + 4 * float(restless.real.std())
        self._shot = self._shot._replace(centre=complex(restless.mean()), width=width)

    def shot(self) -> Shot:
        return self._shot
