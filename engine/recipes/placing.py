"""Putting a file's drawing on a board."""

from itertools import product

import numpy as np

from engine.base.arrays import Points
from engine.base.errors import InputError
from engine.board.addresses import lattice_step
from engine.board.board import MAX_SIDE, OFF_BOARD
from engine.board.geometry import middle_of
from engine.board.lattice import Lattice
from engine.formats.drawing import Drawing, centres_of
from engine.life.rules import Grid
from engine.world import World

_ROWS_AT_ONCE = 32


def put_drawing(world: World, board: Lattice, drawing: Drawing, grid: Grid | None) -> None:
    """Put the pattern where it says on its bounded `grid`, or else in the middle of the board."""
    height, width = drawing.states.shape
    if grid and (grid.width or grid.height):
        left, top = _corner_on(grid, drawing, board.tiling.name)
        shift = 0j
    else:
        left, top = int(drawing.odd), 0
        shift = _shift_to_middle(board, drawing)
    before = world.population
    for first in range(0, height, _ROWS_AT_ONCE):
        rows = drawing.states[first : first + _ROWS_AT_ONCE]
        ys, xs = (each.astype(np.int32) for each in np.nonzero(rows))
        centres = centres_of(board.tiling, board.motif, xs + left, ys + first + top) + shift
        tiles = board.tiles_roughly_at(centres)
        on_board = tiles != OFF_BOARD
        world.set_life(tiles[on_board], rows[ys, xs][on_board])
    if not before and world.population < np.count_nonzero(drawing.states):
        raise InputError(f"the pattern is {width}x{height}, which is too large for this board")
    world.tick = drawing.tick


def _corner_on(grid: Grid, drawing: Drawing, tiling: str) -> tuple[int, int]:
    """Return the column and row of the grid at which the drawing starts.

    Along a side with no end, or if it would stick out, the drawing lies in the middle.
    """
    height, width = drawing.states.shape
    spare_columns = (grid.width or MAX_SIDE) - width
    spare_rows = (grid.height or MAX_SIDE) - height
    if min(spare_columns, spare_rows) < 0:
        raise InputError(f"the pattern is larger than its {grid.width}x{grid.height} grid")
    x, y = drawing.corner or (-(width // 2), -(height // 2))
    left = x + grid.width // 2 if grid.width else spare_columns // 2
    top = y + grid.height // 2 if grid.height else spare_rows // 2
    if not (0 <= left <= spare_columns and 0 <= top <= spare_rows):
        left, top = spare_columns // 2, spare_rows // 2
    if tiling == "triangular" and (left + top + drawing.odd) % 2 == 1:
        left += 1  # So that each triangle points the way that it does in the file.
    return left, top


def _shift_to_middle(board: Lattice, drawing: Drawing) -> complex:
    """Return the translation that centres the drawing, with all of it on the board if possible."""
    tiling = board.tiling
    height, width = drawing.states.shape
    halfway = np.array([[drawing.odd + width // 2], [height // 2]], np.int32)
    usual = lattice_step(tiling, board.middle - centres_of(tiling, board.motif, *halfway)[0])
    outline = _ends_of_rows(board, drawing)
    if len(outline) == 0:
        return usual
    # Rows of hexagons are sheared, so the middle of the file need not be that of the pattern.
    exact = lattice_step(tiling, board.middle - middle_of(outline))
    nudged = [exact + x * tiling.a + y * tiling.b for x, y in product((0, -1, 1), repeat=2)]
    for shift in (usual, *nudged):
        if OFF_BOARD not in board.tiles_roughly_at(outline + shift):
            return shift
    return usual


def _ends_of_rows(board: Lattice, drawing: Drawing) -> Points:
    """Return the centres of the first and last live tile of each row."""
    xs, ys = [], []
    for y, row in enumerate(drawing.states):
        live = np.flatnonzero(row)
        if len(live):
            xs += [live[0] + drawing.odd, live[-1] + drawing.odd]
            ys += [y, y]
    return centres_of(board.tiling, board.motif, np.array(xs, np.int32), np.array(ys, np.int32))
