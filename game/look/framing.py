"""The view that shows a world best."""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Points
from engine.board.board import Board
from engine.board.geometry import middle_of
from engine.board.lattice import Lattice
from engine.life import open_plane
from engine.world import World
from game.look.camera import View

# The fewest tiles in view, however small the pattern.
_LEAST_IN_VIEW = 48 + 27j
_LEAST_IN_CLOSE_UP = 24 + 13.5j
_ROOM = 1.25  # A view is this many times the size of its pattern.
_NEARLY = 1.06  # A wrapped board that is this close to the screen's shape is made to cover it.


class Bounds(NamedTuple):
    """All that it takes to frame a world, without the world."""

    board: Board
    origin: complex
    unbounded: bool
    pattern: tuple[complex, complex] | None  # The corners of an open plane's Life, on its board.

    @classmethod
    def of(cls, world: World) -> "Bounds":
        pattern = _corners_of_pattern(world) if world.unbounded else None
        return cls(world.board, world.origin, world.unbounded, pattern)

    def fitted(self, size: tuple[int, int]) -> View:
        """Return a view of the plane that shows the pattern, or else the whole board."""
        board = self.board
        if self.pattern:
            low, high = self.pattern
            extent = _at_least((high - low) * _ROOM, _LEAST_IN_VIEW)
            return View.fitting(self.origin + (low + high) / 2, extent, size)
        whole = View.of_board(board, size).shifted(self.origin)
        covering = View.covering(board, size)
        if board.wraps and not board.lean and covering.zoom < _NEARLY * whole.zoom:
            return covering
        return whole


def fitted(world: World, size: tuple[int, int]) -> View:
    """Return a view of the plane that shows an open plane's pattern, or else the whole board."""
    return Bounds.of(world).fitted(size)


def close_up(world: World, size: tuple[int, int]) -> View:
    """Return a view, in the board's coordinates, that the world's contents fill."""
    board = world.board
    whole = View.covering(board, size) if board.wraps else View.of_board(board, size)
    corners = _corners_of_contents(world)
    if len(corners) == 0:
        return whole
    extent = complex(_ROOM * np.ptp(corners.real), _ROOM * np.ptp(corners.imag))
    close = View.fitting(middle_of(corners), _at_least(extent, _LEAST_IN_CLOSE_UP), size)
    return close if close.zoom > whole.zoom else whole


def _at_least(extent: complex, least: complex) -> complex:
    return complex(max(extent.real, least.real), max(extent.imag, least.imag))


def _corners_of_pattern(world: World) -> tuple[complex, complex] | None:
    """Return the top left and bottom right of the Life on an upright lattice, if it has any."""
    board = world.board
    if not isinstance(board, Lattice):
        return None
    box = open_plane.occupied_box(board, world.life)
    if box is None:
        return None
    left, right, top, bottom = box
    width, height = board.motif.across, board.motif.down.imag
    return complex(left * width, top * height), complex(right * width, bottom * height)


def _corners_of_contents(world: World) -> Points:
    """Return points whose bounding box is that of whatever the world holds."""
    board = world.board
    if not isinstance(board, Lattice):
        return board.centres(np.flatnonzero(world.contents).astype(np.int32))
    box = open_plane.occupied_box(board, world.contents)
    if box is None:
        return np.zeros(0, complex)
    left, right, top, bottom = box
    across, down = board.motif.across, board.motif.down
    return np.array([x * across + y * down for x in (left, right) for y in (top, bottom)])
