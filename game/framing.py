"""The view that shows a world best."""

from engine import plane
from engine.board.lattice import Lattice
from engine.world import World
from game.camera import View

_LEAST = 48 + 27j  # Tiles in view of a small pattern.
_AIR = 1.25
_NEARLY = 1.06  # A wrapped board that is this close to the screen's shape is made to cover it.


def fitted(world: World, size: tuple[int, int]) -> View:
    """The whole board; or, on an open plane, the pattern."""
    board = world.board
    if world.unbounded and isinstance(board, Lattice) and (box := plane.occupied(board, world.life)):
        left, right, top, bottom = box
        low = complex(left * board.motif.across, top * board.motif.down.imag)
        high = complex(right * board.motif.across, bottom * board.motif.down.imag)
        extent = (high - low) * _AIR
        extent = complex(max(extent.real, _LEAST.real), max(extent.imag, _LEAST.imag))
        return View.fitting((low + high) / 2, extent, size)
    view = View.of_board(board, size)
    covering = max(size[0] / board.extent.real, size[1] / board.extent.imag)
    if board.wraps and not board.lean and covering < _NEARLY * view.zoom:
        return View(view.centre, covering, size)
    return view
