"""The open plane: a walled board that is moved and enlarged before Life can meet its edge."""

import math
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.board.board import MAX_SIDE
from engine.board.lattice import Lattice

Way = Literal["across", "down"]

_LEAST_MARGIN = 24  # Generations' worth.
_PLENTY = 1000


class Frame(NamedTuple):
    """A new board, and the block of the old one on which its corner lies."""

    board: Lattice
    left: int
    top: int

    @property
    def corner(self) -> complex:
        return self.left * self.board.motif.across + self.top * self.board.motif.down

    def renumbered(self, old: Lattice, tiles: Ints) -> Ints:
        sites, columns, rows = old.address(tiles)
        return self.board.number(sites, columns - self.left, rows - self.top)

    def carried(self, old: Lattice, layer: Bytes) -> Bytes:
        moved = np.zeros(self.board.tile_count, np.uint8)
        if box := occupied(old, layer):
            left, right, top, bottom = box
            self.board.grid(moved)[
                top - self.top : bottom - self.top, :, left - self.left : right - self.left
            ] = old.grid(layer)[top:bottom, :, left:right]
        return moved


def occupied(board: Lattice, layer: Bytes) -> tuple[int, int, int, int] | None:
    """The left, right, top and bottom of the blocks that hold anything; the ends are exclusive."""
    rows = np.flatnonzero(layer.reshape(board.rows, -1).max(axis=1)).tolist()
    if not rows:
        return None
    columns = np.flatnonzero(board.grid(layer)[rows[0] : rows[-1] + 1].max(axis=(0, 1))).tolist()
    return columns[0], columns[-1] + 1, rows[0], rows[-1] + 1


def safe_generations(board: Lattice, life: Bytes, way: Way | None = None) -> int:
    """Return how many can pass before the board's edge, or its ends in one `way`, could matter."""
    if not (box := occupied(board, life)):
        return _PLENTY
    left, right, top, bottom = box
    margins = {"across": min(left, board.columns - right), "down": min(top, board.rows - bottom)}
    margin = margins[way] if way else min(margins.values())
    return margin // board.motif.reach


def roomier_frame(board: Lattice, contents: Bytes) -> Frame:
    """A board no smaller than this one, with its contents in the middle and a margin round them."""
    left, right, top, bottom = occupied(board, contents) or (0, 1, 0, 1)
    motif = board.motif
    margin = _LEAST_MARGIN * motif.reach + max(right - left, bottom - top) // 32
    columns = max(board.columns, min(right - left + 2 * margin, int(MAX_SIDE / motif.across)))
    rows = max(board.rows, min(bottom - top + 2 * margin, int(MAX_SIDE / motif.down.imag)))
    same = (columns, rows) == (board.columns, board.rows)  # Then its tables can be kept.
    larger = board if same else replace(board, columns=columns, rows=rows)
    return Frame(larger, (left + right - columns + 1) // 2, (top + bottom - rows + 1) // 2)


def covering_frame(board: Lattice, point: complex, radius: float) -> Frame:
    """This board, with whatever it lacks of a disc added, as far as the limit allows."""
    spans = []
    sides = ((board.columns, board.motif.across), (board.rows, board.motif.down.imag))
    for at, (count, side) in zip((point.real, point.imag), sides, strict=True):
        first, last = math.floor((at - radius) / side), math.ceil((at + radius) / side)
        spare = max(int(MAX_SIDE / side) - count, 0)
        before = min(_LEAST_MARGIN - first, spare) if first < 0 else 0
        after = min(last - count + _LEAST_MARGIN, spare - before) if last > count else 0
        spans.append((-before, before + count + after))
    (left, columns), (top, rows) = spans
    return Frame(replace(board, columns=columns, rows=rows), left, top)
