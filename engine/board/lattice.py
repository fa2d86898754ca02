"""Boards of the tilings that repeat.

Tiles are numbered `(block row * sites + site) * columns + block column`. Such a board keeps only
its motif and size, so the largest opens at once.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.base.arrays import Bytes, Ints, Points, Reals
from engine.base.errors import InputError
from engine.board import geometry
from engine.board.board import (
    OFF_BOARD,
    Board,
    Graph,
    Links,
    Placement,
    Runs,
    check_size,
    present_slots,
)
from engine.board.geometry import Polygon
from engine.board.motif import MAX_REACH, Motif, motif_of
from engine.board.tilings import Periodic


@dataclass(frozen=True)
class Lattice(Board):
    """A board made of rows and columns of blocks, each of them a copy of the tiling's motif."""

    tiling: Periodic
    columns: int  # In blocks.
    rows: int  # In blocks.
    wraps: bool
    slanted: bool = False  # Whether it is a parallelogram: see `motif_of`.

    def __post_init__(self) -> None:
        if self.wraps and self._rings_overlap_themselves():
            raise InputError(
                f"this {self.tiling.name} board is too small to wrap, because its tiles would "
                "meet themselves; make it larger or give it walled edges"
            )

    def _rings_overlap_themselves(self) -> bool:
        """Return whether wrapping would put a tile in its own ring, or twice in another's."""
        for site, ring in enumerate(self.motif.rings):
            tiles = {(each.site, each.right % self.columns, each.down % self.rows) for each in ring}
            if (site, 0, 0) in tiles or len(tiles) < len(ring):
                return True
        return False

    @classmethod
    def sized(cls, tiling: Periodic, width: int, height: int, wraps: bool) -> "Lattice":
        """Return about `width` * `height` tiles in a rectangle of that shape; exact on squares."""
        check_size(width, height)
        motif = motif_of(tiling)
        columns = max(1, round(width / motif.across))
        rows = max(1, round(height / motif.down.imag))
        return cls(tiling, columns, rows, wraps)

    @cached_property
    def motif(self) -> Motif:
        if self.slanted:
            return motif_of(self.tiling, True)
        return motif_of(self.tiling)  # Spelt as other callers spell it, to share the cached motif.

    @property
    def sites(self) -> int:
        """The number of tiles in a block."""
        return len(self.motif.centres)

    @property
    def tile_count(self) -> int:
        return self.rows * self.sites * self.columns

    @property
    def extent(self) -> complex:
        return complex(self.columns * self.motif.across, self.rows * self.motif.down.imag)

    @property
    def lean(self) -> float:
        return self.rows * self.motif.down.real

    @property
    def outlines(self) -> tuple[Polygon, ...]:
        return self.motif.outlines

    @cached_property
    def links(self) -> tuple[Links, ...]:
        return tuple(self.motif.links(site) for site in range(self.sites))

    def shapes(self, tiles: Ints) -> Ints:
        return self.motif.shape[self._sites_of(tiles)]

    def _sites_of(self, tiles: Ints) -> Ints:
        return tiles // self.columns % self.sites

    def tiles_in_blocks(self, sites: Ints, columns: Ints, rows: Ints) -> Ints:
        """Return the tiles at these sites and blocks. Outside, they wrap or are `OFF_BOARD`."""
        tiles = ((rows % self.rows) * self.sites + sites) * self.columns + columns % self.columns
        inside = (columns >= 0) & (columns < self.columns) & (rows >= 0) & (rows < self.rows)
        return np.where(inside | self.wraps, tiles, OFF_BOARD).astype(np.int32)

    def blocks_of(self, tiles: Ints) -> tuple[Ints, Ints, Ints]:
        """Return the sites, block columns and block rows: the inverse of `tiles_in_blocks`."""
        lines, columns = np.divmod(tiles, self.columns)
        rows, sites = np.divmod(lines, self.sites)
        return sites, columns, rows

    def centres(self, tiles: Ints) -> Points:
        sites, columns, rows = self.blocks_of(tiles)
        motif = self.motif
        return np.asarray(motif.centres[sites] + columns * motif.across + rows * motif.down)

    def tiles_at(self, points: Points) -> Ints:
        return self.tiles_in_blocks(*self.motif.locate(points))

    def tiles_roughly_at(self, points: Points) -> Ints:
        return self.tiles_in_blocks(*self.motif.locate_roughly(points))

    def tiles_within(self, low: complex, high: complex) -> tuple[Ints, Points]:
        motif = self.motif
        corners = np.array([low, high, complex(low.real, high.imag), complex(high.real, low.imag)])
        corner_columns, corner_rows = motif.in_blocks(corners)
        # These three broadcast to [row, site, column], which is the order of the tiles.
        rows = self._blocks_spanning(corner_rows, self.rows)[:, None, None]
        sites = np.arange(self.sites, dtype=np.int32)[:, None]
        columns = self._blocks_spanning(corner_columns, self.columns)
        centres = motif.centres[sites] + rows * motif.down + columns * motif.across
        inside = geometry.within(centres, low, high)
        return self.tiles_in_blocks(sites, columns, rows)[inside], centres[inside]

    def _blocks_spanning(self, places: Reals, count: int) -> Ints:
        """Return the whole rows or columns, of the board's `count`, that span fractional ones."""
        start = math.floor(places.min())
        stop = math.floor(places.max()) + 1
        if not self.wraps:
            start = max(start, 0)
            stop = min(stop, count)
        return np.arange(start, stop, dtype=np.int32)

    def grid(self, layer: Bytes) -> Bytes:
        """Return a view of a layer as [block row, site, block column]."""
        return layer.reshape(self.rows, self.sites, self.columns)

    @cached_property
    def runs(self) -> Runs:
        """There is a kind for each stretch of rows, each site and each stretch of columns."""
        tops = _stretch_starts(self.rows)
        lefts = _stretch_starts(self.columns)
        offsets = [
            self._offsets_of(site, left, top)
            for top in tops
            for site in range(self.sites)
            for left in lefts
        ]
        kinds_in_stretch = np.arange(len(offsets), dtype=np.int32).reshape(len(tops), -1)
        stretch_of_row = np.searchsorted(tops, np.arange(self.rows), side="right") - 1
        line_starts = np.arange(self.rows * self.sites) * self.columns
        starts = line_starts[:, None] + lefts
        return Runs(
            starts=np.append(starts, self.tile_count).astype(np.int32),
            kind=kinds_in_stretch[stretch_of_row].ravel(),
            offsets=np.array(offsets),
        )

    def _offsets_of(self, site: int, column: int, row: int) -> Ints:
        """Return what to add to one tile's number to get each of its neighbours', or 0 for none."""
        sites, right, down, _ = np.array(self.motif.rings[site], np.int32).T
        neighbours = self.tiles_in_blocks(sites, column + right, row + down)
        tile = (row * self.sites + site) * self.columns + column
        offsets = np.zeros(self.tiling.ring_size, np.int32)
        offsets[: len(neighbours)] = np.where(neighbours == OFF_BOARD, 0, neighbours - tile)
        return offsets

    @cached_property
    def _site_of_kind(self) -> Ints:
        sites = np.zeros(len(self.runs.offsets), np.int32)
        sites[self.runs.kind] = self._sites_of(self.runs.starts[:-1])
        return sites

    @cached_property
    def edge_runs(self) -> Runs:
        shares_edge = np.zeros((self.sites, self.tiling.ring_size), np.bool_)
        for site, ring in enumerate(self.motif.rings):
            shares_edge[site, : len(ring)] = [neighbour.shares_edge for neighbour in ring]
        offsets = np.where(shares_edge[self._site_of_kind], self.runs.offsets, 0)
        return self.runs._replace(offsets=offsets)

    @cached_property
    def graph(self) -> Graph:
        """It costs four bytes a tile, so it is built only for worlds that need it."""
        runs = self.runs
        steps = np.zeros((self.sites, self.tiling.ring_size), np.complex128)
        for site, ring in enumerate(self.motif.rings):
            steps[site, : len(ring)] = [self.motif.step(site, neighbour) for neighbour in ring]
        return Graph(
            kind=np.repeat(runs.kind, np.diff(runs.starts)),
            offsets=runs.offsets,
            site=self._site_of_kind,
            present=present_slots(runs.offsets),
            steps=steps,
        )

    @cached_property
    def placement(self) -> Placement:
        motif = self.motif
        return Placement(
            motif.centres, self.columns, self.rows, motif.across, motif.down, self.wraps
        )


def _stretch_starts(length: int) -> list[int]:
    """Return the starts of the stretches, in a line of blocks, whose tiles have the same offsets.

    Each block within reach of an end is a stretch of its own, and all those between make one.
    """
    starts = {*range(MAX_REACH + 1), *range(length - MAX_REACH, length)}
    return sorted(start for start in starts if 0 <= start < length)
