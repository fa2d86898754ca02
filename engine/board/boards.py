"""Choosing the board for a tiling and a size."""

from engine.board.board import Board
from engine.board.lattice import Lattice
from engine.board.patch import Patch
from engine.board.tilings import Periodic, Tiling


def board_for(tiling: Tiling, width: int, height: int, wraps: bool) -> Board:
    """Return a board of about `width` * `height` tiles. Aperiodic boards are always walled."""
    if isinstance(tiling, Periodic):
        return Lattice.sized(tiling, width, height, wraps)
    return Patch(tiling, width, height)
