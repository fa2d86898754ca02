"""The tiles in and around the view. Listing them is slow, so it is done only now and then."""

from functools import cached_property

import numpy as np

from engine.board.board import Board
from game.look.camera import View
from game.look.picture import TILE, GroundPattern, Tiles, order_by_shape

OVERHANG = 2 + 2j  # Tiles whose centres lie this far out of view still show.
SCRAMBLE = 2654435761  # The middle bits of a tile's number times this look random.

_SPARE_SHARE = 0.1  # Of the view, so that it can move a little.
_ZOOM_RANGE = 1.3  # The factor by which it can zoom in or out.


def listed_reach(view: View) -> complex:
    """Return how far from the middle of a view its tiles are listed."""
    return view.reach * (1 + _SPARE_SHARE) + 2 * OVERHANG


class VisibleTiles:
    """The tiles of a box somewhat larger than a view, in order of shape."""

    def __init__(self, board: Board, view: View) -> None:
        self.board = board
        self.base_point = view.centre
        self._view = view

        reach = listed_reach(view)
        self.low = view.centre - reach
        self.high = view.centre + reach

        tiles, centres = board.tiles_within(self.low, self.high)
        order, ends = order_by_shape(board, tiles)
        self.tiles = tiles[order]  # A wrapped board's may come more than once.
        self.places = (centres[order] - self.base_point).astype(np.complex64)
        self.ends = ends  # [shape]: where its tiles end.

    def holds(self, board: Board, view: View) -> bool:
        """Return whether these tiles will still do for this view of this board."""
        room_before = view.low - OVERHANG - self.low
        room_after = self.high - view.high - OVERHANG
        is_inside = min(room_before.real, room_before.imag, room_after.real, room_after.imag) >= 0
        zoom_is_near = 1 / _ZOOM_RANGE < view.zoom / self._view.zoom < _ZOOM_RANGE
        return is_inside and zoom_is_near and board == self.board

    @cached_property
    def ground_pattern(self) -> GroundPattern:
        """Every tile in white, some a little fainter than others."""
        zoom = self._view.zoom
        gap = 0.03 + 0.45 / zoom
        grain = (self.tiles * np.int64(SCRAMBLE) >> 12) & 255
        instances = np.zeros(len(self.tiles), TILE)
        instances["centre"] = self.places
        instances["gap"] = gap
        instances["colour"] = 1
        instances["shadow"] = 1
        instances["opacity"] = 0.55 + 0.45 * grain / 255
        return GroundPattern(Tiles(instances, self.ends), self.low, self.high, zoom, gap)
