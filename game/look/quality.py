"""What a software renderer gives up, and in what order, to keep a frame within its budget.

Costs are estimates, in milliseconds of one core running Mesa's llvmpipe. They do not read a
clock, so the same world always gets the same picture.
"""

import math
from typing import NamedTuple

from game.look.camera import View
from game.look.frame_time import clamped
from game.look.picture import MOST_SIMPLE_SIDES, Picture


class _Cost(NamedTuple):
    """What it takes to draw one kind of instance."""

    megapixel_ms: float
    thousand_instances_ms: float


_BUDGET_MS = 18.0
_LEAN_BUDGET_MS = 6.5
_MOST_CHEAP_PIXELS = 1_200_000
_BEVELLED_TILE_COST = _Cost(13.0, 2.4)
_FLAT_TILE_COST = _Cost(7.5, 2.2)
_CHARTED_TILE_COST = _Cost(30.0, 2.4)  # With bevels or without.
_PATCH_COST = _Cost(15.0, 1.2)
_LEAN_PATCH_COST = _Cost(9.0, 1.0)
_LIGHT_MEGAPIXEL_MS = 6.0
_LIGHT_SPILL = 5  # How many times their own area tiles light up.

_GLOW_RESPONSE = 0.25  # How far `faintest_glow` moves in a frame, for a whole budget of excess.
_MOST_GLOW_LOST = 0.95
_LIGHT_STEP = 0.05  # How far `light_strength` moves in a frame.

# Each thing goes when `faintest_glow` rises above the first of its figures. It comes back when
# that is below the second, and a picture with it would take less of the budget than the third.
_BEVELS_GO_ABOVE = 0.3
_BEVELS_RETURN_BELOW = 0.05
_BEVELS_RETURN_LOAD = 0.8
_LIGHT_GOES_ABOVE = 0.6
_LIGHT_RETURNS_BELOW = 0.2
_LIGHT_RETURN_LOAD = 0.9


def is_large(size: tuple[int, int]) -> bool:
    """Return whether a screen has so many pixels that lean pictures are worth what they lack."""
    return math.prod(size) > _MOST_CHEAP_PIXELS


class QualityBudget:
    """First the faintest afterglow goes, then bevels, then the light, then the rest of the glow.

    What has gone comes back only when there is room to spare, so that nothing flickers.
    """

    def __init__(self) -> None:
        self.faintest_glow = 0.0  # Less afterglow than this is not drawn.
        self.flat_tiles = False
        self.light_strength = 1.0
        self._wants_light = True

    def adjust_to(self, picture: Picture) -> None:
        """Choose the quality of the next picture, from what this one costs."""
        load = _load(picture, flat_tiles=self.flat_tiles, light_strength=self.light_strength)
        excess = min(load - 1, 1)
        faintest_glow = self.faintest_glow + _GLOW_RESPONSE * excess
        self.faintest_glow = clamped(faintest_glow, 0.0, _MOST_GLOW_LOST)
        self._adjust_light(picture)
        self._adjust_bevels(picture)

    def _adjust_light(self, picture: Picture) -> None:
        if self.faintest_glow > _LIGHT_GOES_ABOVE:
            self._wants_light = False
        elif self.faintest_glow < _LIGHT_RETURNS_BELOW and not self._wants_light:
            load = _load(picture, flat_tiles=True, light_strength=1)
            self._wants_light = load < _LIGHT_RETURN_LOAD
        step = _LIGHT_STEP if self._wants_light else -_LIGHT_STEP
        self.light_strength = clamped(self.light_strength + step, 0.0, 1.0)

    def _adjust_bevels(self, picture: Picture) -> None:
        if _has_charted_tiles(picture):
            self.flat_tiles = False
        elif self.faintest_glow > _BEVELS_GO_ABOVE:
            self.flat_tiles = True
        elif self.faintest_glow < _BEVELS_RETURN_BELOW and self.flat_tiles:
            load = _load(picture, flat_tiles=False, light_strength=1)
            self.flat_tiles = load >= _BEVELS_RETURN_LOAD


def _load(picture: Picture, *, flat_tiles: bool, light_strength: float) -> float:
    """Return what share of the budget it would take to draw the picture in this way."""
    view = picture.view
    tile_count = sum(len(tiles.instances) for tiles in picture.mosaic)
    for tiles in (picture.cells, picture.hazards):
        if tiles:
            tile_count += len(tiles.instances)
    tile_cost = _FLAT_TILE_COST if flat_tiles else _BEVELLED_TILE_COST
    if _has_charted_tiles(picture):
        tile_cost = _CHARTED_TILE_COST
    patch_cost = _LEAN_PATCH_COST if picture.lean else _PATCH_COST

    tiles_ms = _milliseconds(view, tile_count, tile_cost)
    # A large patch counts as the small ones that it replaces, or its saving would go on light.
    patch_area = round(float((picture.patches["side"] ** 2).sum()))
    patches_ms = _milliseconds(view, patch_area, patch_cost)
    light_ms = light_strength * _LIGHT_MEGAPIXEL_MS * _megapixels(view, _LIGHT_SPILL * tile_count)
    budget_ms = _LEAN_BUDGET_MS if picture.lean else _BUDGET_MS
    return (tiles_ms + patches_ms + light_ms) / budget_ms


def _has_charted_tiles(picture: Picture) -> bool:
    return max(map(len, picture.board.outlines)) > MOST_SIMPLE_SIDES


def _milliseconds(view: View, count: int, cost: _Cost) -> float:
    """Return how long it takes to draw so many instances, each the size of a tile."""
    return _megapixels(view, count) * cost.megapixel_ms + count / 1e3 * cost.thousand_instances_ms


def _megapixels(view: View, tile_count: int) -> float:
    """Return how much of the screen so many tiles cover."""
    width, height = view.size
    return min(tile_count * view.zoom**2, width * height) / 1e6
