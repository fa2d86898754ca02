"""The tiles in and around the view. Listing them is slow, so it is done only now and then."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from engine.board.board import Board
from engine.board.lattice import Lattice
from game.look.camera import View
from game.look.picture import TILE_FLOATS, GroundPattern, Tiles

_OVERHANG = 2 + 2j  # Tiles whose centres lie this far out of view still show.
_SPARE = 0.1  # Of the view, so that it can move a little.
_ZOOM_RANGE = 1.3


class VisibleTiles:
    def __init__(self, board: Board, view: View) -> None:
        self.board, self.origin, self._view, self._zoom = board, view.centre, view, view.zoom
        reach = view.reach * (1 + _SPARE) + 2 * _OVERHANG
        self._low, self._high = view.centre - reach, view.centre + reach
        tiles, centres = board.tiles_within(self._low, self._high)
        shapes = board.shapes(tiles).astype(np.uint8)
        order = np.argsort(shapes, kind="stable")
        self.tiles = tiles[order]  # A wrapped board's may come more than once.
        self.places = (centres[order] - self.origin).astype(np.complex64)
        self.ends = np.cumsum(np.bincount(shapes, minlength=len(board.outlines)), dtype=np.int32)

    def holds(self, board: Board, view: View) -> bool:
        before, beyond = view.low - _OVERHANG - self._low, self._high - view.high - _OVERHANG
        inside = min(before.real, before.imag, beyond.real, beyond.imag) >= 0
        return (
            inside
            and board == self.board
            and 1 / _ZOOM_RANGE < view.zoom / self._zoom < _ZOOM_RANGE
        )

    @cached_property
    def endless_grid(self) -> GroundPattern:
        """For an open plane, whose ground goes on beyond its board."""
        board = self.board
        if isinstance(board, Lattice):
            board = replace(board, columns=board.columns + 5, rows=board.rows + 5, wraps=True)
        return VisibleTiles(board, self._view).grid

    @cached_property
    def grid(self) -> GroundPattern:
        instances = np.ones((len(self.tiles), TILE_FLOATS), np.float32)
        instances[:, 0], instances[:, 1] = self.places.real, self.places.imag
        instances[:, 2], instances[:, 3] = 0.03 + 0.45 / self._zoom, 0
        instances[:, 7] = 0.55 + 0.45 * (self.tiles * np.int64(2654435761) >> 12 & 255) / 255
        return GroundPattern(Tiles(instances, self.ends), self._low, self._high, self._zoom)
