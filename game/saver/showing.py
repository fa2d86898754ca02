"""One scene of the show: its world, and whatever keeps it alive. It runs on the world's thread."""

import math
import random
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints
from engine.board.board import Board
from engine.creatures.strategies import STRATEGIES, Strategy
from engine.editing import bodies
from engine.life.patterns import Pattern
from engine.life.rules import MAX_STATES, Rule
from engine.life.soup import random_point
from engine.recipes.build import build
from engine.world import World
from game.app.show_options import ShowOptions
from game.content.scenes import scene_tables
from game.look.camera import View
from game.running.clock import Clock
from game.running.simulation import Simulation
from game.saver.playlist import Cue, recipe_for

_STRIDE = 12  # Ticks between measurements. Most oscillators look the same after it.
_LIVELY = 0.11  # The share of tiles that change in a stride, below which soup is added,
_DEAD = 0.004  # and below which, for long enough, the scene ends.
_DEAD_STRIDES = 2
_TILES_PER_PATCH = 2500  # Of soup, in a world that has stopped altogether.
_PATCH_RADIUS = 6.5
_TILES_PER_LAUNCH = 25  # An attempt to find a berth for a glider.
_BERTH_MARGIN = 4.2  # Tiles.
_DRIFT_SPEED = 0.09  # Radians a second.
_VIEW_SHARE = 0.86  # Of the board.


class Drift(NamedTuple):
    """The view's course round a board. It never rests, and never shows the board's edge."""

    board: Board
    start_angle: float

    def view(self, seconds: float, size: tuple[int, int]) -> View:
        whole = View.covering(self.board, size)
        view = View(whole.centre, whole.zoom / _VIEW_SHARE, size)
        spare = 0.9 * (self.board.extent / 2 - view.reach)
        angle = self.start_angle + _DRIFT_SPEED * seconds
        return view.shifted(complex(spare.real * math.cos(angle), spare.imag * math.sin(angle)))


class ShowingReadout(NamedTuple):
    """What the window knows of a showing."""

    cue: Cue
    drift: Drift
    speed: float
    rule: Rule | None  # Unless there is no Life to see.
    dead: bool


class Showing(Simulation):
    def __init__(self, cue: Cue, options: ShowOptions, size: tuple[int, int]) -> None:
        table = scene_tables()[cue.name]
        super().__init__(Clock(table.speed * options.speed))
        self._cue = cue
        self._recipe = recipe_for(cue, options.tile_size, size)
        self._world = build(self._recipe)
        rng = random.Random(cue.seed)
        self._drift = Drift(self._world.board, rng.uniform(0, math.tau))
        if table.flotilla:
            _launch_flotilla(self._world, table.patterns(*table.flotilla), rng)
        self._world.step(table.skip)
        self._tiles_before = self._tiles()
        self._quiet_strides = 0

    @property
    def world(self) -> World:
        return self._world

    def step(self, ticks: int) -> None:
        while ticks:
            span = min(ticks, _STRIDE - self.world.tick % _STRIDE)
            self.world.step(span)
            ticks -= span
            if self.world.tick % _STRIDE == 0:
                self._add_soup(self._measure_activity())
                self._restock_prey()

    def read(self) -> ShowingReadout:
        world = self.world
        has_life = world.population > 0 and not world.sight
        return ShowingReadout(
            cue=self._cue,
            drift=self._drift,
            speed=self.clock.speed,
            rule=world.rule if has_life else None,
            dead=self._quiet_strides >= _DEAD_STRIDES,
        )

    def _tiles(self) -> Ints:
        """Return a number for each tile, which changes when its state or its owner does."""
        return self.world.life + MAX_STATES * self.world.creatures.owner

    def _measure_activity(self) -> float:
        """Return the share of tiles that have changed in this stride."""
        tiles = self._tiles()
        activity = float(np.mean(tiles != self._tiles_before))
        self._tiles_before = tiles
        if activity < _DEAD:
            self._quiet_strides += 1
        else:
            self._quiet_strides = 0
        return activity

    def _add_soup(self, activity: float) -> None:
        """Sow a soup that is dying down: the quieter it is, the more."""
        recipe = self._recipe
        if recipe.chosen_fill and not recipe.fertile and activity < _LIVELY:
            patches = self.world.board.tile_count / _TILES_PER_PATCH * (1 - activity / _LIVELY)
            for _ in range(max(1, round(patches))):
                self.world.sow_disc(_PATCH_RADIUS, recipe.chosen_fill)

    def _restock_prey(self) -> None:
        """Replace one that has been eaten, or hunters would soon have nobody to hunt."""
        world = self.world
        for flock in self._recipe.flocks:
            if STRATEGIES[flock.strategy] != Strategy.FLEE:
                continue
            table = world.creatures.table
            prey = np.count_nonzero((table["mass"] > 0) & (table["strategy"] == Strategy.FLEE))
            if prey < flock.creatures:
                bodies.drop(world, random_point(world.board, world.rng), flock.size, Strategy.FLEE)


def _launch_flotilla(world: World, fleet: tuple[Pattern, ...], rng: random.Random) -> None:
    """Scatter gliders that all keep one course and speed, and so never meet."""
    board = world.board
    radius = max(abs(glider.centres - glider.centres.mean()).max() for glider in fleet)
    taken = np.zeros(board.tile_count, np.bool_)
    for _ in range(board.tile_count // _TILES_PER_LAUNCH):
        point = random_point(board, world.rng)
        berth, _ = board.tiles_near(point, radius + _BERTH_MARGIN)
        if not taken[berth].any():
            taken[berth] = True
            world.set_life(rng.choice(fleet).tiles_on(board, point), 1)
