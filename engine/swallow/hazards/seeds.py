"""Putting a hazard's seed on the board, turned any way that its tiling allows."""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints
from engine.board.addresses import centres_at, lattice_step
from engine.board.board import OFF_BOARD, Board
from engine.board.symmetry import Symmetry
from engine.board.tilings import Periodic
from engine.swallow.hazard_kind import HazardKind

_NEAREST_TILE_WITHIN = 2.0


class Seed(NamedTuple):
    tiles: Ints
    middle: complex


def turned(way: tuple[float, float], turn: Symmetry) -> complex:
    """Return one of a kind's ways, such as its velocity, as it is once the seed is turned."""
    x, y = way
    return complex(x, -y if turn.flip else y) * turn.turn


def seed_near(kind: HazardKind, board: Board, point: complex, turn: Symmetry) -> Seed:
    """Return the turned seed, with its middle as near to the point as the tiling allows."""
    if not kind.cells:
        tiles, ways = board.tiles_near(point, max(kind.disc, _NEAREST_TILE_WITHIN))
        count = max(1, np.count_nonzero(abs(ways) <= kind.disc))
        return Seed(tiles[:count], point)

    assert isinstance(board.tiling, Periodic)
    centres = turn(centres_at(board.tiling, np.array(kind.cells, np.int32)))
    middle = complex(centres.mean()) + turned(kind.offset, turn)
    shift = lattice_step(board.tiling, point - middle)
    tiles = board.tiles_at(centres + shift)
    return Seed(tiles[tiles != OFF_BOARD], middle + shift)
