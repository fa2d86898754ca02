"""One scene of the show: its world, its drifting view, and whatever keeps it alive."""

import math
import random

import numpy as np

from engine.base.arrays import Ints
from engine.creatures.strategies import STRATEGIES, Strategy
from engine.editing import bodies
from engine.life.soup import random_point, sow_disc
from engine.recipes.build import build
from game.content.scenes import scene_tables
from game.look.camera import View
from game.saver.playlist import Cue, ShowOptions, recipe_for

_STRIDE = 12  # Ticks between measurements. Most oscillators look the same after it.
_LIVELY = 0.11  # The share of tiles that change in a stride, below which soup is added,
_DEAD = 0.004  # and below which, for long enough, the scene ends.
_PATIENCE = 2  # Strides.
_DRIFT = 0.09  # Radians a second.
_VIEW_SHARE = 0.86  # Of the board.


class Showing:
    def __init__(self, cue: Cue, options: ShowOptions, size: tuple[int, int]) -> None:
        self.cue, self._table = cue, scene_tables()[cue.name]
        self.title = self._table.title
        self.speed = self._table.speed * options.speed
        self._recipe = recipe_for(cue, options.tile_size, size)
        self.world = build(self._recipe)
        self._rng = random.Random(cue.seed)
        self._phase = self._rng.uniform(0, math.tau)
        if self._table.flotilla:
            self._launch()
        self.world.step(self._table.skip)
        self._before, self._quiet = self._snapshot(), 0

    @property
    def dead(self) -> bool:
        return self._quiet >= _PATIENCE

    def view(self, seconds: float, size: tuple[int, int]) -> View:
        """It never rests, and never shows the board's edge."""
        board, angle = self.world.board, self._phase + _DRIFT * seconds
        whole = View.covering(board, size)
        view = View(whole.centre, whole.zoom / _VIEW_SHARE, size)
        spare = 0.9 * (board.extent / 2 - view.reach)
        return view.shifted(complex(spare.real * math.cos(angle), spare.imag * math.sin(angle)))

    def step(self, ticks: int) -> None:
        while ticks:
            span = min(ticks, _STRIDE - self.world.tick % _STRIDE)
            self.world.step(span)
            ticks -= span
            if self.world.tick % _STRIDE == 0:
                self._tend()

    def _snapshot(self) -> Ints:
        return self.world.life + 256 * self.world.creatures.owner

    def _tend(self) -> None:
        world, recipe, now = self.world, self._recipe, self._snapshot()
        activity, self._before = float(np.mean(now != self._before)), now
        self._quiet = self._quiet + 1 if activity < _DEAD else 0
        if recipe.soup and not recipe.fertile and activity < _LIVELY:
            for _ in range(max(1, round(len(now) / 2500 * (1 - activity / _LIVELY)))):
                sow_disc(world.board, world.terrain, world.life, world.rng, 6.5, recipe.soup)
            world.touch(terrain=False)
        for count, size, strategy in recipe.flocks:  # Hunters would soon have nobody to hunt.
            table = world.creatures.table
            if (
                STRATEGIES[strategy] == Strategy.FLEE
                and np.sum(table["mass"][table["strategy"] == Strategy.FLEE] > 0) < count
            ):
                bodies.drop(world, random_point(world.board, world.rng), size, Strategy.FLEE)

    def _launch(self) -> None:
        """A flotilla: gliders that all keep one course and speed, and so never meet."""
        world, board = self.world, self.world.board
        fleet = self._table.patterns(*self._table.flotilla)
        room = max(abs(each.centres - each.centres.mean()).max() for each in fleet) + 4.2
        taken = np.zeros(board.tile_count, np.bool_)
        for _ in range(board.tile_count // 25):
            point = random_point(board, world.rng)
            berth = board.tiles_near(point, room)[0]
            if not taken[berth].any():
                taken[berth] = True
                world.life[self._rng.choice(fleet).tiles_on(board, point)] = 1
        world.touch(terrain=False)
