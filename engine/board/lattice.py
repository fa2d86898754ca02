"""Boards of the tilings that repeat.

Tiles are numbered `(block row * sites + site) * columns + block column`. Such a board keeps only
its motif and size, so the largest opens at once.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from engine.base.arrays import Bytes, Ints, Points
from engine.base.errors import InputError
from engine.board import geometry
from engine.board.board import OFF_BOARD, Board, Graph, Links, Placement, Runs, check_size
from engine.board.geometry import Polygon
from engine.board.motif import CHART_SIDE, REACH, Motif, motif_of
from engine.board.tilings import Periodic


def _stretches(length: int) -> list[int]:
    """Where, along a line of blocks, the distance to the ends starts to matter differently."""
    starts = {*range(REACH + 1), *range(length - REACH, length)}
    return sorted(start for start in starts if 0 <= start < length)


@dataclass(frozen=True)
class Lattice(Board):
    tiling: Periodic
    columns: int  # Blocks.
    rows: int
    wraps: bool
    slanted: bool = False

    def __post_init__(self) -> None:
        for site, ring in enumerate(self.motif.rings if self.wraps else ()):
            tiles = {(to.site, to.right % self.columns, to.down % self.rows) for to in ring}
            if len(tiles - {(site, 0, 0)}) < len(ring):
                raise InputError(
                    f"this {self.tiling.name} board is too small to wrap, because its tiles would "
                    "meet themselves; make it larger or give it walled edges"
                )

    @classmethod
    def sized(cls, tiling: Periodic, width: int, height: int, wraps: bool) -> "Lattice":
        """About `width` * `height` tiles in a rectangle of that shape; exact on squares."""
        check_size(width, height)
        motif = motif_of(tiling)
        columns = max(1, round(width / motif.across))
        return cls(tiling, columns, max(1, round(height / motif.down.imag)), wraps)

    @cached_property
    def motif(self) -> Motif:
        return motif_of(self.tiling, True) if self.slanted else motif_of(self.tiling)

    @property
    def sites(self) -> int:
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
        return tuple(map(self.motif.links, range(self.sites)))

    def shapes(self, tiles: Ints) -> Ints:
        return self.motif.shape[tiles // self.columns % self.sites]

    def number(self, sites: Ints, columns: Ints, rows: Ints) -> Ints:
        """Tiles from their sites and blocks: wrapped round, or else `OFF_BOARD`."""
        tiles = ((rows % self.rows) * self.sites + sites) * self.columns + columns % self.columns
        inside = (columns >= 0) & (columns < self.columns) & (rows >= 0) & (rows < self.rows)
        return np.where(inside | self.wraps, tiles, OFF_BOARD).astype(np.int32)

    def address(self, tiles: Ints) -> tuple[Ints, Ints, Ints]:
        """The inverse of `number`."""
        lines, columns = np.divmod(tiles, self.columns)
        rows, sites = np.divmod(lines, self.sites)
        return sites, columns, rows

    def centres(self, tiles: Ints) -> Points:
        sites, columns, rows = self.address(tiles)
        motif = self.motif
        return np.asarray(motif.centres[sites] + columns * motif.across + rows * motif.down)

    def tiles_at(self, points: Points) -> Ints:
        return self.number(*self.motif.locate(points))

    def tiles_roughly_at(self, points: Points) -> Ints:
        chart = self.motif.chart
        (columns, across), (rows, down) = (np.divmod(at, 1) for at in self.motif.in_blocks(points))
        last = CHART_SIDE - 1e-6
        site, right, below = chart[(down * last).astype(np.intp), (across * last).astype(np.intp)].T
        return self.number(site, columns.astype(np.int32) + right, rows.astype(np.int32) + below)

    def tiles_within(self, low: complex, high: complex) -> tuple[Ints, Points]:
        motif = self.motif
        corners = np.array([low, high, complex(low.real, high.imag), complex(high.real, low.imag)])
        spans = []
        for along, limit in zip(motif.in_blocks(corners), (self.columns, self.rows), strict=True):
            first, last = math.floor(along.min()), math.floor(along.max()) + 1
            if not self.wraps:
                first, last = max(first, 0), min(last, limit)
            spans.append(np.arange(first, last, dtype=np.int32))
        columns, rows = spans[0], spans[1][:, None, None]
        sites = np.arange(self.sites, dtype=np.int32)[:, None]
        centres = motif.centres[sites] + rows * motif.down + columns * motif.across
        inside = geometry.within(centres, low, high)
        return self.number(sites, columns, rows)[inside], centres[inside]

    def grid(self, layer: Bytes) -> Bytes:
        """A view of a layer as [block row, site, block column]."""
        return layer.reshape(self.rows, self.sites, self.columns)

    @cached_property
    def runs(self) -> Runs:
        lefts, tops = _stretches(self.columns), _stretches(self.rows)
        offsets = np.zeros((len(tops), self.sites, len(lefts), self.tiling.ring_size), np.int32)
        for (band, top), site, (stretch, left) in product(
            enumerate(tops), range(self.sites), enumerate(lefts)
        ):
            ring = np.array(self.motif.rings[site], np.int32)
            others = self.number(ring[:, 0], left + ring[:, 1], top + ring[:, 2])
            tile = (top * self.sites + site) * self.columns + left
            offsets[band, site, stretch, : len(ring)] = (others - tile) * (others != OFF_BOARD)
        bands = np.searchsorted(tops, np.arange(self.rows), side="right") - 1
        kinds = np.arange(offsets[..., 0].size, dtype=np.int32).reshape(len(tops), -1)[bands]
        starts = np.arange(self.rows * self.sites)[:, None] * self.columns + lefts
        return Runs(
            np.append(starts, self.tile_count).astype(np.int32),
            kinds.ravel(),
            offsets.reshape(-1, self.tiling.ring_size),
        )

    @cached_property
    def _site_of_kind(self) -> Ints:
        sites = np.zeros(len(self.runs.offsets), np.int32)
        sites[self.runs.kind] = self.runs.starts[:-1] // self.columns % self.sites
        return sites

    @cached_property
    def edge_runs(self) -> Runs:
        edges = np.array([[to.shares_edge for to in ring] for ring in self.motif.rings])
        return self.runs._replace(offsets=self.runs.offsets * edges[self._site_of_kind])

    @cached_property
    def graph(self) -> Graph:
        """Costs four bytes a tile, so it is built only for worlds that need it."""
        runs, motif = self.runs, self.motif
        present = (runs.offsets != 0) @ (1 << np.arange(self.tiling.ring_size))
        steps = [[motif.step(site, to) for to in ring] for site, ring in enumerate(motif.rings)]
        kinds = np.repeat(runs.kind, np.diff(runs.starts))
        return Graph(
            kinds, runs.offsets, self._site_of_kind, present.astype(np.int32), np.array(steps)
        )

    @cached_property
    def placement(self) -> Placement:
        motif = self.motif
        return Placement(
            motif.centres, self.columns, self.rows, motif.across, motif.down, self.wraps
        )
