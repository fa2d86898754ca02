"""The open plane: a walled board that is moved and enlarged before Life can meet its edge.

Columns and rows here are those of the board's blocks, each of which is one copy of its motif.
"""

import math
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.board.board import MAX_SIDE
from engine.board.lattice import Lattice

Axis = Literal["across", "down"]

# A board that follows Life leaves a margin that lasts this long,
_MARGIN_GENERATIONS = 24
# and a block more for every so many that the pattern spans.
_SPAN_TO_EXTRA_MARGIN = 32
_DRAWING_MARGIN_BLOCKS = 24  # Beyond a disc that a board has grown to cover.
_SAFE_GENERATIONS_IF_EMPTY = 1000


class Box(NamedTuple):
    """A rectangle of blocks. `right` and `bottom` are just past its ends."""

    left: int
    right: int
    top: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def part_of(self, board: Lattice, layer: Bytes) -> Bytes:
        """Return a view of the layer within this box, as [block row, site, block column]."""
        return board.grid(layer)[self.top : self.bottom, :, self.left : self.right]


class NewBoard(NamedTuple):
    """A new board, and the block of the old one on which its corner lies."""

    board: Lattice
    left: int
    top: int

    @property
    def corner(self) -> complex:
        """The new board's corner, as a point of the old one."""
        motif = self.board.motif
        return self.left * motif.across + self.top * motif.down

    def renumbered(self, old: Lattice, tiles: Ints) -> Ints:
        """Return the numbers that these tiles of the old board have on the new one."""
        sites, columns, rows = old.blocks_of(tiles)
        return self.board.tiles_in_blocks(sites, columns - self.left, rows - self.top)

    def carried(self, old: Lattice, layer: Bytes) -> Bytes:
        """Return a layer for the new board, which holds what this one of the old board does."""
        new_layer = np.zeros(self.board.tile_count, np.uint8)
        old_box = occupied_box(old, layer)
        if old_box is None:
            return new_layer
        new_box = Box(
            left=old_box.left - self.left,
            right=old_box.right - self.left,
            top=old_box.top - self.top,
            bottom=old_box.bottom - self.top,
        )
        new_box.part_of(self.board, new_layer)[:] = old_box.part_of(old, layer)
        return new_layer


def occupied_box(board: Lattice, layer: Bytes) -> Box | None:
    """Return the smallest box round the blocks that hold anything, or None if none does."""
    highest_in_row = layer.reshape(board.rows, -1).max(axis=1)
    rows = np.flatnonzero(highest_in_row)
    if len(rows) == 0:
        return None
    top = int(rows[0])
    bottom = int(rows[-1]) + 1
    highest_in_column = board.grid(layer)[top:bottom].max(axis=(0, 1))
    columns = np.flatnonzero(highest_in_column)
    left = int(columns[0])
    right = int(columns[-1]) + 1
    return Box(left, right, top, bottom)


def safe_generations(board: Lattice, life: Bytes, axis: Axis | None = None) -> int:
    """Return how many can pass before the board's edge, or its ends in one `axis`, could matter."""
    box = occupied_box(board, life)
    if box is None:
        return _SAFE_GENERATIONS_IF_EMPTY
    margins = {
        "across": min(box.left, board.columns - box.right),
        "down": min(box.top, board.rows - box.bottom),
    }
    margin = margins[axis] if axis else min(margins.values())
    return margin // board.motif.reach


def roomier_board(board: Lattice, contents: Bytes) -> NewBoard:
    """Return a board no smaller than this, with the contents in its middle and room to spare."""
    box = occupied_box(board, contents) or Box(left=0, right=1, top=0, bottom=1)
    motif = board.motif
    margin = _MARGIN_GENERATIONS * motif.reach
    margin += max(box.width, box.height) // _SPAN_TO_EXTRA_MARGIN
    wanted_columns = min(box.width + 2 * margin, _most_blocks(motif.across))
    wanted_rows = min(box.height + 2 * margin, _most_blocks(motif.down.imag))
    if wanted_columns > board.columns or wanted_rows > board.rows:  # Or else keep its tables.
        columns = max(board.columns, wanted_columns)
        rows = max(board.rows, wanted_rows)
        board = replace(board, columns=columns, rows=rows)
    left = (box.left + box.right - board.columns + 1) // 2
    top = (box.top + box.bottom - board.rows + 1) // 2
    return NewBoard(board, left, top)


def covering_board(board: Lattice, point: complex, radius: float) -> NewBoard:
    """Return this board with whatever it lacks of a disc added, as far as the limit allows."""
    motif = board.motif
    on_left, on_right = _blocks_to_add(board.columns, motif.across, point.real, radius)
    above, below = _blocks_to_add(board.rows, motif.down.imag, point.imag, radius)
    columns = on_left + board.columns + on_right
    rows = above + board.rows + below
    return NewBoard(replace(board, columns=columns, rows=rows), left=-on_left, top=-above)


def _blocks_to_add(count: int, block_side: float, middle: float, radius: float) -> tuple[int, int]:
    """Return the blocks to add before and after a line of `count`, to cover `middle` ± `radius`."""
    first = math.floor((middle - radius) / block_side)
    end = math.ceil((middle + radius) / block_side)
    spare = max(_most_blocks(block_side) - count, 0)
    before = 0
    if first < 0:
        before = min(_DRAWING_MARGIN_BLOCKS - first, spare)
    after = 0
    if end > count:
        after = min(end - count + _DRAWING_MARGIN_BLOCKS, spare - before)
    return before, after


def _most_blocks(block_side: float) -> int:
    """Return how many blocks, each so many tiles long, fit along a side of the largest board."""
    return int(MAX_SIDE / block_side)
