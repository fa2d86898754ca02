"""The tiles under the window's cursors. A board here may repeat, to stand for an open plane."""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Points
from engine.board.board import OFF_BOARD, Board
from engine.board.geometry import within

TILE_REACH = 2.5  # No point of a tile is farther than this from its centre.
LEAST_TILE_ZOOM = 3.0  # Pixels to a tile, from which a cursor shows single tiles.

_JUST_OUTSIDE = 0.06  # Tiles from an edge.


class Tile(NamedTuple):
    centre: complex
    corners: Points


def tile_under(board: Board, point: complex) -> Tile | None:
    """Return the tile at a point, if there is one. On a board that repeats, it is that copy."""
    tiles = board.tiles_at(np.array([point]))
    if tiles[0] == OFF_BOARD:
        return None
    centre = point + complex(board.shortest(board.centres(tiles) - point)[0])
    return Tile(centre, np.array(board.outlines[board.shapes(tiles)[0]]) + centre)


def border_of(board: Board, low: complex, high: complex) -> Points:
    """Return [stretch, end]: the outline of the tiles whose centres lie in a box."""
    tiles, centres = board.tiles_within(low, high)
    inset = 2 * TILE_REACH * (1 + 1j)
    is_outer = ~within(centres, low + inset, high - inset)
    starts = board.polygons(tiles[is_outer], centres[is_outer])
    sides = np.roll(starts, -1, axis=1) - starts
    stretches = _in_equal_stretches(starts.ravel(), sides.ravel())

    along = stretches[:, 1] - stretches[:, 0]
    outside = stretches.mean(axis=1) - 1j * _JUST_OUTSIDE * along / abs(along)
    beside = board.tiles_roughly_at(outside)
    their_centres = outside + board.shortest(board.centres(beside) - outside)
    return np.asarray(stretches[(beside == OFF_BOARD) | ~within(their_centres, low, high)])


def _in_equal_stretches(starts: Points, sides: Points) -> Points:
    """Return [stretch, end]. A long side may border several tiles, so it is cut up."""
    if len(sides) == 0:
        return np.zeros((0, 2), complex)
    counts = np.rint(abs(sides) / abs(sides).min()).astype(int)
    steps = np.repeat(sides / counts, counts)
    nth = np.arange(counts.sum()) - np.repeat(np.cumsum(counts) - counts, counts)
    firsts = np.repeat(starts, counts) + nth * steps
    return np.column_stack([firsts, firsts + steps])
