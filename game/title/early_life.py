"""Life for the title's first seconds, before any kernel is compiled: run and painted by numpy."""

import math

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.board.board import Board
from engine.life.rules import SOUP_FILL, Rule
from game.content.palettes import STEPS
from game.look.camera import View
from game.look.picture import TILE, Picture, Style, by_shape
from game.running.clock import Clock

_GENERATIONS_A_SECOND = 10
_LUSH = 0.075  # The share of live tiles below which a patch of soup falls in each generation.
_PATCH_RADIUS = 5.0
_EASING_SECONDS = 0.06
_DYING_BRIGHTNESS = 0.6
_FAINTEST = 0.03  # A tile that is less bright is not drawn.


def patch_of_soup(board: Board, centre: complex, radius: float, rng: np.random.Generator) -> Ints:
    """Return a random share of the tiles in a disc."""
    tiles, _ = board.tiles_near(centre, radius)
    return tiles[rng.random(len(tiles)) < SOUP_FILL]


class EarlyLife:
    """It runs on the window's thread, so it is for small boards only."""

    def __init__(self, board: Board, rule: Rule, rng: np.random.Generator) -> None:
        self.states: Bytes = np.zeros(board.tile_count, np.uint8)
        self._board = board
        self._rule = rule
        self._rng = rng
        self._clock = Clock(_GENERATIONS_A_SECOND)
        self._brightness = np.zeros(board.tile_count)
        self._centres = board.centres(board.all_tiles())
        offsets = board.graph.offsets[board.graph.kind]
        self._ring = board.all_tiles()[:, None] + offsets  # [tile, slot]
        self._is_neighbour = offsets != 0
        while self._is_sparse():
            self._drop_soup()

    def sow(self, tiles: Ints) -> None:
        self.states[tiles] = 1

    def step(self) -> None:
        """Run one generation."""
        rule, states = self._rule, self.states
        counts = np.count_nonzero((states == 1)[self._ring] & self._is_neighbour, axis=1)
        born = (states == 0) & np.isin(counts, list(rule.birth))
        survives = (states == 1) & np.isin(counts, list(rule.survival))
        aged = np.where(states > 0, (states + 1) % rule.states, 0)
        self.states = np.where(born | survives, 1, aged).astype(np.uint8)

    def frame(self, seconds: float, view: View, style: Style) -> Picture:
        """Let time pass, and return a picture."""
        for _ in range(self._clock.due(seconds)):
            self.step()
            if self._is_sparse():
                self._drop_soup()
        goal = np.select([self.states == 1, self.states > 1], [1.0, _DYING_BRIGHTNESS])
        self._brightness += (1 - math.exp(-seconds / _EASING_SECONDS)) * (goal - self._brightness)
        return self._picture(view, style)

    def _is_sparse(self) -> bool:
        return bool(np.count_nonzero(self.states) < _LUSH * len(self.states))

    def _drop_soup(self) -> None:
        centre = complex(self._rng.choice(self._centres))
        self.sow(patch_of_soup(self._board, centre, _PATCH_RADIUS, self._rng))

    def _picture(self, view: View, style: Style) -> Picture:
        """Return a mosaic in which a tile runs through the colours of age as it dims."""
        ramps = style.palette.ramps
        tiles = np.flatnonzero(self._brightness > _FAINTEST).astype(np.int32)
        brightness = self._brightness[tiles]
        colours = ramps.age[((1 - brightness) * (STEPS - 1)).astype(int)]
        instances = np.zeros(len(tiles), TILE)
        instances["centre"] = self._centres[tiles] - view.centre
        instances["gap"] = 0.05 + 0.1 * (1 - brightness)
        instances["solidity"] = brightness
        instances["opacity"] = brightness
        instances["colour"] = colours
        instances["shadow"] = colours * ramps.shade
        return Picture(
            self._board,
            view,
            style.palette,
            base_point=view.centre,
            plain=style.plain,
            low_power=style.low_power,
            mosaic=(by_shape(self._board, tiles, instances),),
        )
