"""Boards of the tilings that never repeat: every tile that reaches into a rectangle.

Tiles are numbered line by line from the top left. Saved worlds rely on that order.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints, Points
from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.board import geometry
from engine.board.adjacency import NO_TILE, Buckets, Rings, find_rings
from engine.board.aperiodic import Laid
from engine.board.board import OFF_BOARD, Board, Graph, Links, Placement, Runs, check_size
from engine.board.geometry import Polygon
from engine.board.tilings import Aperiodic

MAX_PATCH = 500_000
_SURROUND = 6 + 6j  # Laid beyond the rectangle, so that every kept tile's ring is known in full.
_OVERHANG = 1.5 + 1.5j  # No tile reaches farther from its centre.


class _Cut(NamedTuple):
    laid: Laid
    graph: Graph
    edge_offsets: Ints
    links: tuple[Links, ...]


_recent: dict["Patch", _Cut] = {}  # Cutting is slow, and a new seed wants the same board again.


@dataclass(frozen=True)
class Patch(Board):
    tiling: Aperiodic
    width: int
    height: int
    wraps: bool = False

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        if self.width * self.height > MAX_PATCH:
            raise InputError(
                f"a board of {self.width}x{self.height} is too large for {self.tiling.name} "
                f"tiles; the limit is {MAX_PATCH:,} tiles, such as 940x530"
            )

    def prepare(self, progress: Progress = unwatched) -> None:
        if "_cut" not in vars(self):  # Fill in the cached property, but with progress.
            vars(self)["_cut"] = _recent_or_new_cut(self, progress)
        progress(1.0)

    @cached_property
    def _cut(self) -> _Cut:
        return _recent_or_new_cut(self, unwatched)

    @cached_property
    def _buckets(self) -> Buckets:
        return Buckets(self._cut.laid.centres)

    @cached_property
    def _lines(self) -> Ints:
        return _line_of(self._cut.laid.centres)

    @property
    def extent(self) -> complex:
        return complex(self.width, self.height)

    @property
    def tile_count(self) -> int:
        return len(self._cut.laid.centres)

    @property
    def outlines(self) -> tuple[Polygon, ...]:
        return self._cut.laid.outlines

    @property
    def graph(self) -> Graph:
        return self._cut.graph

    @property
    def links(self) -> tuple[Links, ...]:
        return self._cut.links

    @cached_property
    def runs(self) -> Runs:
        starts = np.arange(self.tile_count + 1, dtype=np.int32)
        return Runs(starts, self.graph.kind, self.graph.offsets)

    @property
    def edge_runs(self) -> Runs:
        return self.runs._replace(offsets=self._cut.edge_offsets)

    @cached_property
    def placement(self) -> Placement:
        return Placement(self._cut.laid.centres, 1, 1, float(self.width), 1j * self.height, False)

    def shapes(self, tiles: Ints) -> Ints:
        return self._cut.laid.shape[tiles]

    def centres(self, tiles: Ints) -> Points:
        return self._cut.laid.centres[tiles]

    def tiles_at(self, points: Points) -> Ints:
        near = self._buckets.near(points)
        local, shapes = points[:, None] - self.centres(near), self.shapes(near)
        depth = np.full(near.shape, -np.inf)
        close = (near != NO_TILE) & (abs(local) < _OVERHANG.real)
        for shape, outline in enumerate(self.outlines):
            these = close & (shapes == shape)
            depth[these] = geometry.depth(outline, local[these])
        deepest = near[np.arange(len(near)), depth.argmax(axis=1)]
        return np.where(depth.max(axis=1) > -geometry.TOLERANCE, deepest, OFF_BOARD)

    def tiles_within(self, low: complex, high: complex) -> tuple[Ints, Points]:
        first, last = np.searchsorted(self._lines, _line_of(np.array([low, high + 1j])))
        tiles = np.arange(first, last, dtype=np.int32)
        tiles = tiles[geometry.within(self.centres(tiles), low, high)]
        return tiles, self.centres(tiles)


def _recent_or_new_cut(patch: Patch, progress: Progress) -> _Cut:
    cut = _recent.get(patch) or _cut_out(patch.tiling, patch.extent, progress)
    _recent.clear()
    _recent[patch] = cut
    return cut


def _line_of(points: Points) -> Ints:
    return np.floor(points.imag + 0.1234).astype(np.int32)  # Offset, so that none is on the fence.


def _cut_out(tiling: Aperiodic, extent: complex, progress: Progress) -> _Cut:
    outlines, shape, centres = tiling.lay(extent / 2 + _SURROUND)
    centres = centres + extent / 2
    order = np.lexsort((centres.imag, np.floor(centres.real * 997 + 0.31), _line_of(centres)))
    laid = Laid(outlines, shape[order], centres[order])
    rings = find_rings(laid, tiling.ring_size, lambda share: progress(0.9 * share))
    corners = np.array(outlines)[laid.shape] + laid.centres[:, None]
    gap = 1e-4
    kept = np.flatnonzero(
        (corners.real.max(axis=1) > gap)
        & (corners.imag.max(axis=1) > gap)
        & (corners.real.min(axis=1) < extent.real - gap)
        & (corners.imag.min(axis=1) < extent.imag - gap)
    )
    tiles = np.arange(len(kept), dtype=np.int32)
    renumbered = np.full(len(order) + 1, NO_TILE, np.int32)
    renumbered[kept] = tiles
    others = renumbered[rings.tiles[kept]]
    offsets = (others - tiles[:, None]) * (others != NO_TILE)
    present = ((offsets != 0) @ (1 << np.arange(tiling.ring_size))).astype(np.int32)
    # Tiles whose neighbours all meet them in the same poses share a site.
    poses = rings.pose[kept].view(f"V{4 * tiling.ring_size}").ravel()
    _, examples, site = np.unique(poses, return_index=True, return_inverse=True)
    examples = kept[examples]
    around = rings.tiles[examples]
    steps = (laid.centres[around] - laid.centres[examples, None]) * (around != NO_TILE)
    return _Cut(
        Laid(outlines, laid.shape[kept], laid.centres[kept]),
        Graph(tiles, offsets, site.astype(np.int32), present, steps),
        offsets * rings.shares_edge[kept],
        tuple(_links(rings, tile) for tile in examples.tolist()),
    )


def _links(rings: Rings, middle: int) -> Links:
    slots = {tile: 1 << slot for slot, tile in enumerate(rings.tiles[middle].tolist())}
    slots.pop(NO_TILE, None)
    return tuple(
        sum(slots.get(other, 0) for other in rings.tiles[tile][rings.shares_edge[tile]].tolist())
        for tile in (middle, *slots)
    )
