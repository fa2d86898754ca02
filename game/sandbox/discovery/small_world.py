"""One of the wall's small worlds, and how to paint it without OpenGL."""

import numpy as np

from engine.base.arrays import Bytes, Longs, Unsigned
from engine.base.rng import Rng
from engine.board import geometry
from engine.board.board import Board
from engine.board.boards import board_for
from engine.board.tilings import Tiling
from engine.life.rules import Rule
from engine.survey.screening import Dish, round_soups
from game.content.palettes import STEPS, Palette

SHAPE = 9 / 16  # The height of a picture, for a width of 1.

_BOARD_SIZE = (42, 24)
_SOUP_RADIUS = 10.5
_LONGEST_RUN = 360  # Generations. By then the start, which tells most, is worth seeing again.
_STILL_GENERATIONS = 10  # For how long a world that has come round is left to be seen.

# A tile's *look* is its age if it is alive, or else `_AGES` + how long ago it died.
_AGES = 14
_AFTERGLOWS = 10  # The last is bare ground.
_BARE = _AGES + _AFTERGLOWS - 1
_LIGHTS = 8  # Steps in the light that live neighbours shed on a tile.
_DEPTHS = 8  # Steps from the gap between tiles to the heart of one.
_DEEPEST = 0.32  # In tiles: how far inside its edge the last of those lies.
_GAP = 0.02
_AFTERGLOW_STRENGTH = 0.45
_LIGHT_STRENGTH = 0.3
_GRID_STRENGTH = 0.06


class Easel:
    """The board that the small worlds share, and which part of which tile each pixel shows.

    Making one takes a moment, so do it off the window's thread.
    """

    def __init__(self, tiling: Tiling, palette: Palette, width: int) -> None:
        self.board = board_for(tiling, *_BOARD_SIZE, wraps=True)
        self.width = width
        self._parts = _parts_by_pixel(self.board, width, round(width * SHAPE))
        self._colours = _colours(palette)
        graph = self.board.graph
        offsets = graph.offsets[graph.kind].T  # [slot, tile], like the next two.
        self._rings = self.board.all_tiles() + offsets
        self._has_neighbour = offsets != 0

    def paint(self, looks: Bytes) -> Bytes:
        """Return the picture of tiles that have these looks, as [y, x, rgba]."""
        live_round = ((looks < _AGES)[self._rings] & self._has_neighbour).sum(axis=0)
        lights = np.minimum(live_round, _LIGHTS - 1)
        pixels: Unsigned = self._colours[looks, lights].take(self._parts)
        return pixels[..., None].view(np.uint8)


def _parts_by_pixel(board: Board, width: int, height: int) -> Longs:
    """Return `tile * _DEPTHS + depth` for each pixel, [y, x], of a picture that the board fills."""
    pixel = min(board.extent.real / width, board.extent.imag / height)
    ys, xs = np.indices((height, width))
    from_middle = (xs + 0.5 - width / 2) + 1j * (ys + 0.5 - height / 2)
    points = board.middle + pixel * from_middle.ravel()
    tiles = board.tiles_at(points)
    ways = board.shortest(points - board.centres(tiles))
    shapes = board.shapes(tiles)
    depths = np.zeros(len(points))
    for shape, outline in enumerate(board.outlines):
        depths[shapes == shape] = geometry.depth(outline, ways[shapes == shape])
    steps = np.rint(depths / _DEEPEST * (_DEPTHS - 1)).clip(0, _DEPTHS - 1)
    return np.asarray(np.maximum(tiles, 0) * _DEPTHS + steps, np.int64).reshape(height, width)


def _colours(palette: Palette) -> Unsigned:
    """Return the colour for each [look, light, depth], as the four bytes of a pixel."""
    ramps = palette.ramps
    ground = np.array(palette.ground[0])
    live = ramps.age[np.linspace(0, STEPS - 1, _AGES).astype(int)]
    dead = ramps.afterglow[np.linspace(0, STEPS - 1, _AFTERGLOWS).astype(int)]
    glow = _AFTERGLOW_STRENGTH * np.linspace(1, 0, _AFTERGLOWS)[:, None] ** 1.7
    bare = ground + _GRID_STRENGTH * (np.array(palette.grid) - ground)
    faces = np.vstack([live, bare + glow * (dead - bare)])[:, None, None]

    depths = np.linspace(0, _DEEPEST, _DEPTHS)[:, None]
    cover = ((depths - _GAP) / (0.4 * _DEEPEST)).clip(0, 1)
    lights = np.linspace(0, _LIGHT_STRENGTH, _LIGHTS)[:, None, None] * ramps.bloom[0]
    colours = (ground + cover * (faces - ground) + lights).clip(0, 1)
    opaque = np.concatenate([colours, np.ones((*colours.shape[:-1], 1))], axis=-1)
    return np.asarray(np.rint(255 * opaque), np.uint8).view(np.uint32)[..., 0]


class SmallWorld:
    """A patch of soup under one rule. It starts again with another once it has gone still."""

    def __init__(self, easel: Easel, rule: Rule, rng: Rng) -> None:
        self._easel = easel
        self._rule = rule
        self._rng = rng
        self._looks = np.full(easel.board.tile_count, _BARE, np.uint8)
        self._past: set[bytes] = set()  # Every generation since it was sown.
        self._generations_left = 0
        self._sow()
        self.pixels = self._painted()  # Each step makes a new array.

    def step(self) -> None:
        self._dish.step()
        self._generations_left -= 1
        life = self._dish.life.tobytes()
        if life in self._past:
            self._generations_left = min(self._generations_left, _STILL_GENERATIONS)
        self._past.add(life)
        if self._generations_left == 0 or not self._dish.life.any():
            self._sow()
        self.pixels = self._painted()

    def _sow(self) -> None:
        board = self._easel.board
        soup = round_soups(board, np.array([board.middle]), _SOUP_RADIUS, self._rng)
        self._dish = Dish(board, self._rule, soup)
        self._past.clear()
        self._generations_left = _LONGEST_RUN

    def _painted(self) -> Bytes:
        """Let each tile's look follow its Life by one generation, and return the picture."""
        looks = self._looks
        was_alive = looks < _AGES
        if_alive = np.where(was_alive, np.minimum(looks + 1, _AGES - 1), 0)
        if_dead = np.where(was_alive, _AGES, np.minimum(looks + 1, _BARE))
        self._looks = np.where(self._dish.life == 1, if_alive, if_dead).astype(np.uint8)
        return self._easel.paint(self._looks)
