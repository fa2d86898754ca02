"""A board: a rectangle of tiles, and who touches whom.

Tiles are numbered `(block row * sites + site) * columns + block column`. A board keeps only its
motif and size, so the largest opens at once. Its neighbours are `tile + offsets[kind, slot]`,
where tiles at a seam or a wall simply have kinds of their own.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.arrays import Ints, Points
from engine.board.motif import REACH, Motif, motif_of
from engine.board.tilings import Tiling
from engine.errors import InputError

MAX_SIDE = 8192
OFF_BOARD = -1


class Runs(NamedTuple):
    """Neighbours for kernels that sweep the board: stretches of tiles of one kind."""

    starts: Ints  # [run + 1]: first tiles, and then the number of tiles.
    kind: Ints  # [run]
    offsets: Ints  # [kind, slot]: 0 where there is no neighbour.


class Graph(NamedTuple):
    """Neighbours for kernels that walk from tile to tile."""

    kind: Ints  # [tile]
    offsets: Ints  # [kind, slot]: 0 where there is no neighbour.
    site: Ints  # [kind]
    present: Ints  # [kind]: a bit for each slot that holds a neighbour.
    steps: Points  # [site, slot]: from centre to centre.


class Layout(NamedTuple):
    """Where tiles lie, for kernels: see `engine.board.places`."""

    centres: Points  # [site]
    columns: int
    rows: int
    across: float
    down: complex
    wraps: bool


def check_size(width: int, height: int) -> None:
    if min(width, height) < 1:
        raise InputError(f"a board of {width}x{height} has no tiles; each side must be 1 or more")
    if max(width, height) > MAX_SIDE:
        raise InputError(
            f"a board of {width}x{height} is too large; the limit is {MAX_SIDE}x{MAX_SIDE}"
        )


def _stretches(length: int) -> list[int]:
    """Where, along a line of blocks, the distance to the ends starts to matter differently."""
    starts = {*range(REACH + 1), *range(length - REACH, length)}
    return sorted(start for start in starts if 0 <= start < length)


@dataclass(frozen=True)
class Board:
    tiling: Tiling
    columns: int  # Blocks.
    rows: int
    wraps: bool

    def __post_init__(self) -> None:
        for site, ring in enumerate(self.motif.rings if self.wraps else ()):
            tiles = {(to.site, to.right % self.columns, to.down % self.rows) for to in ring}
            if len(tiles - {(site, 0, 0)}) < len(ring):
                raise InputError(
                    f"this {self.tiling.name} board is too small to wrap, because its tiles would "
                    "meet themselves; make it larger or give it walled edges"
                )

    @classmethod
    def sized(cls, tiling: Tiling, width: int, height: int, wraps: bool) -> "Board":
        """About `width` * `height` tiles in a rectangle of that shape; exact on squares."""
        check_size(width, height)
        motif = motif_of(tiling)
        columns = max(1, round(width / motif.across))
        return cls(tiling, columns, max(1, round(height / motif.down.imag)), wraps)

    @property
    def motif(self) -> Motif:
        return motif_of(self.tiling)

    @property
    def sites(self) -> int:
        return len(self.motif.centres)

    @property
    def tile_count(self) -> int:
        return self.rows * self.sites * self.columns

    @property
    def extent(self) -> complex:
        """The rectangle's far corner; the near one is 0."""
        return self.columns * self.motif.across + self.rows * self.motif.down

    def number(self, sites: Ints, columns: Ints, rows: Ints) -> Ints:
        """Tiles from their sites and blocks: wrapped round, or else `OFF_BOARD`."""
        tiles = ((rows % self.rows) * self.sites + sites) * self.columns + columns % self.columns
        inside = (columns >= 0) & (columns < self.columns) & (rows >= 0) & (rows < self.rows)
        return np.where(inside | self.wraps, tiles, OFF_BOARD).astype(np.int32)

    def centres(self, tiles: Ints) -> Points:
        lines, columns = np.divmod(tiles, self.columns)
        rows, sites = np.divmod(lines, self.sites)
        motif = self.motif
        return np.asarray(motif.centres[sites] + columns * motif.across + rows * motif.down)

    def polygons(self, tiles: Ints) -> Points:
        """[tile, corner]"""
        shapes = self.motif.shape[tiles // self.columns % self.sites]
        return np.asarray(np.array(self.motif.outlines)[shapes] + self.centres(tiles)[:, None])

    def tiles_at(self, points: Points) -> Ints:
        """The tile under each point, or `OFF_BOARD`."""
        return self.number(*self.motif.locate(points))

    def tiles_near(self, point: complex, radius: float) -> tuple[Ints, Points]:
        """The tiles whose centres lie within `radius`, and the way from `point` to each."""
        motif = self.motif
        corners = point + radius * np.array([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j])
        spans = [
            np.arange(np.floor(along.min()), np.floor(along.max()) + 1, dtype=np.int32)
            for along in motif.in_blocks(corners)
        ]
        sites, columns, rows = np.meshgrid(np.arange(self.sites, dtype=np.int32), *spans)
        ways = (motif.centres[sites] + columns * motif.across + rows * motif.down - point).ravel()
        tiles = self.number(sites, columns, rows).ravel()
        near = np.flatnonzero((abs(ways) <= radius) & (tiles != OFF_BOARD))
        near = near[np.argsort(abs(ways[near]).round(6), kind="stable")]
        # A wide disc meets itself on a wrapped board: keep each tile's nearest copy.
        near = near[np.sort(np.unique(tiles[near], return_index=True)[1])]
        return tiles[near], ways[near]

    @cached_property
    def runs(self) -> Runs:
        lefts, tops = _stretches(self.columns), _stretches(self.rows)
        offsets = np.zeros((len(tops), self.sites, len(lefts), self.motif.ring_size), np.int32)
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
            offsets.reshape(-1, self.motif.ring_size),
        )

    @cached_property
    def _site_of_kind(self) -> Ints:
        sites = np.zeros(len(self.runs.offsets), np.int32)
        sites[self.runs.kind] = self.runs.starts[:-1] // self.columns % self.sites
        return sites

    @cached_property
    def edge_runs(self) -> Runs:
        """Like `runs`, without the neighbours that touch only at a corner."""
        edges = np.array([[to.shares_edge for to in ring] for ring in self.motif.rings])
        return self.runs._replace(offsets=self.runs.offsets * edges[self._site_of_kind])

    @cached_property
    def graph(self) -> Graph:
        """Costs four bytes a tile, so it is built only for worlds that need it."""
        runs, motif = self.runs, self.motif
        present = (runs.offsets != 0) @ (1 << np.arange(motif.ring_size))
        steps = [[motif.step(site, to) for to in ring] for site, ring in enumerate(motif.rings)]
        kinds = np.repeat(runs.kind, np.diff(runs.starts))
        return Graph(
            kinds, runs.offsets, self._site_of_kind, present.astype(np.int32), np.array(steps)
        )

    @cached_property
    def layout(self) -> Layout:
        motif = self.motif
        return Layout(motif.centres, self.columns, self.rows, motif.across, motif.down, self.wraps)
