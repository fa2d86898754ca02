"""The view that shows a world best."""

import numpy as np

from engine.base.arrays import Points
from engine.board.geometry import middle_of
from engine.board.lattice import Lattice
from engine.life import open_plane
from engine.world import World
from game.look.camera import View

_LEAST = 48 + 27j  # Tiles in view of a small pattern.
_LEAST_CLOSE_UP = 24 + 13.5j
_AIR = 1.25
_NEARLY = 1.06  # A wrapped board that is this close to the screen's shape is made to cover it.


def fitted(world: World, size: tuple[int, int]) -> View:
    """The whole board; or, on an open plane, the pattern, in the coordinates of the plane."""
    board = world.board
    if (
        world.unbounded
        and isinstance(board, Lattice)
        and (box := open_plane.occupied(board, world.life))
    ):
        left, right, top, bottom = box
        low = complex(left * board.motif.across, top * board.motif.down.imag)
        high = complex(right * board.motif.across, bottom * board.motif.down.imag)
        extent = (high - low) * _AIR
        extent = complex(max(extent.real, _LEAST.real), max(extent.imag, _LEAST.imag))
        return View.fitting(world.origin + (low + high) / 2, extent, size)
    view = View.of_board(board, size).shifted(world.origin)
    covering = View.covering(board, size)
    return (
        covering if board.wraps and not board.lean and covering.zoom < _NEARLY * view.zoom else view
    )


def close_up(world: World, size: tuple[int, int]) -> View:
    """Return a view, in the board's coordinates, that the world's contents fill."""
    board = world.board
    whole = View.covering(board, size) if board.wraps else View.of_board(board, size)
    corners = _corners_of_contents(world)
    if len(corners) == 0:
        return whole
    width = max(_AIR * np.ptp(corners.real), _LEAST_CLOSE_UP.real)
    height = max(_AIR * np.ptp(corners.imag), _LEAST_CLOSE_UP.imag)
    close = View.fitting(middle_of(corners), complex(width, height), size)
    return close if close.zoom > whole.zoom else whole


def _corners_of_contents(world: World) -> Points:
    """Return points whose bounding box is that of whatever the world holds."""
    board = world.board
    if not isinstance(board, Lattice):
        return board.centres(np.flatnonzero(world.contents).astype(np.int32))
    box = open_plane.occupied(board, world.contents)
    if box is None:
        return np.zeros(0, complex)
    left, right, top, bottom = box
    across, down = board.motif.across, board.motif.down
    return np.array([x * across + y * down for x in (left, right) for y in (top, bottom)])
