"""The view that shows a world best."""

from engine import plane
from engine.board.lattice import Lattice
from engine.world import World
from game.camera import View

_LEAST = 48 + 27j  # Tiles in view of a small pattern.
_AIR = 1.25
_NEARLY = 1.06  # A wrapped board that is this close to the screen's shape is made to cover it.


def fitted(world: World, size: tuple[int, int]) -> View:
    """The whole board; or, on an open plane, the pattern, in the coordinates of the plane."""
    board = world.board
    if (
        world.unbounded
        and isinstance(board, Lattice)
        and (box := plane.occupied(board, world.life))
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
