"""Boards of the tilings that never repeat: every tile that reaches into a rectangle.

Tiles are numbered line by line from the top left. Saved worlds rely on that order.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints, Longs, Points
from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.board import geometry
from engine.board.adjacency import NO_TILE, Buckets, Rings, find_rings, quantised
from engine.board.aperiodic import Laid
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
from engine.board.tilings import Aperiodic

MAX_PATCH_TILES = 500_000
_SURROUND = 6 + 6j  # Laid beyond the rectangle, so that every kept tile's ring is known in full.
_LEAST_OVERLAP = 1e-4  # A tile that reaches less far into the rectangle only touches it.
_LINE_OFFSET = 0.1234  # An odd amount, so that no tile's centre lies just between two lines.
_RINGS_SHARE = 0.9  # The share of the work of cutting that goes on finding rings.


class _Cut(NamedTuple):
    """The tiles that were cut out of the tiling for a board, and who touches whom."""

    laid: Laid
    graph: Graph
    edge_offsets: Ints  # Like `graph.offsets`, but 0 where tiles touch only at a corner.
    links: tuple[Links, ...]


_recent: dict["Patch", _Cut] = {}  # Cutting is slow, and a new seed wants the same board again.


@dataclass(frozen=True)
class Patch(Board):
    """A walled board of an aperiodic tiling. Its tiles are laid when they are first needed."""

    tiling: Aperiodic
    width: int
    height: int
    wraps: bool = False

    def __post_init__(self) -> None:
        if self.width > 0 and self.width * self.height > MAX_PATCH_TILES:
            raise InputError(
                f"a board of {self.width}x{self.height} is too large for {self.tiling.name} "
                f"tiles; the limit is {MAX_PATCH_TILES:,} tiles, such as 940x530"
            )
        check_size(self.width, self.height)

    def prepare(self, progress: Progress = unwatched) -> None:
        if "_cut" not in vars(self):  # Fill in the cached property, but with progress.
            vars(self)["_cut"] = _recent_or_new_cut(self, progress)
        progress(1.0)

    @cached_property
    def _cut(self) -> _Cut:
        return _recent_or_new_cut(self, unwatched)

    @cached_property
    def _buckets(self) -> Buckets:
        return Buckets(self._cut.laid)

    @cached_property
    def _lines(self) -> Ints:
        """The line that each tile is in. They ascend."""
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
        starts = np.arange(self.tile_count + 1, dtype=np.int32)  # Every tile is a run of its own.
        return Runs(starts, self.graph.kind, self.graph.offsets)

    @property
    def edge_runs(self) -> Runs:
        return self.runs._replace(offsets=self._cut.edge_offsets)

    @cached_property
    def placement(self) -> Placement:
        return Placement(
            self._cut.laid.centres,
            columns=1,
            rows=1,
            across=float(self.width),
            down=1j * self.height,
            wraps=False,
        )

    def shapes(self, tiles: Ints) -> Ints:
        return self._cut.laid.shape[tiles]

    def centres(self, tiles: Ints) -> Points:
        return self._cut.laid.centres[tiles]

    def tiles_at(self, points: Points) -> Ints:
        candidates = self._buckets.near(points)  # [point, candidate], like the arrays below.
        local = points[:, None] - self.centres(candidates)
        shapes = self.shapes(candidates)
        close = (candidates != NO_TILE) & (abs(local) < self._buckets.side / 2)
        depth = np.full(candidates.shape, -np.inf)
        for shape, outline in enumerate(self.outlines):
            of_this_shape = close & (shapes == shape)
            depth[of_this_shape] = geometry.depth(outline, local[of_this_shape])
        deepest = candidates[np.arange(len(candidates)), depth.argmax(axis=1)]
        on_board = depth.max(axis=1) > -geometry.TOLERANCE
        return np.where(on_board, deepest, OFF_BOARD)

    def tiles_within(self, low: complex, high: complex) -> tuple[Ints, Points]:
        first_and_past_last_line = _line_of(np.array([low, high + 1j]))
        start, stop = np.searchsorted(self._lines, first_and_past_last_line)
        tiles = np.arange(start, stop, dtype=np.int32)
        tiles = tiles[geometry.within(self.centres(tiles), low, high)]
        return tiles, self.centres(tiles)


def _recent_or_new_cut(patch: Patch, progress: Progress) -> _Cut:
    """Return the patch's cut, and remember it in place of the last one."""
    cut = _recent.get(patch)
    if cut is None:
        cut = _cut_out(patch.tiling, patch.extent, progress)
    _recent.clear()
    _recent[patch] = cut
    return cut


def _line_of(points: Points) -> Ints:
    """Return which line each point is in. A line is a level strip, one unit tall."""
    return np.floor(points.imag + _LINE_OFFSET).astype(np.int32)


def _cut_out(tiling: Aperiodic, extent: complex, progress: Progress) -> _Cut:
    """Lay more than enough tiles, find their rings, and keep those that reach into the board."""
    laid = _lay_in_order(tiling, extent)
    rings = find_rings(laid, tiling.ring_size, lambda share: progress(_RINGS_SHARE * share))
    kept = _reaching_into(laid, extent)
    offsets = _offsets_among(kept, rings)
    site_of_tile, examples = _sort_into_sites(kept, rings)
    graph = Graph(
        kind=np.arange(len(kept), dtype=np.int32),
        offsets=offsets,
        site=site_of_tile,
        present=present_slots(offsets),
        steps=_steps_round(examples, laid, rings),
    )
    return _Cut(
        laid=Laid(laid.outlines, laid.shape[kept], laid.centres[kept]),
        graph=graph,
        edge_offsets=np.where(rings.shares_edge[kept], offsets, 0),
        links=tuple(_links(rings, tile) for tile in examples.tolist()),
    )


def _lay_in_order(tiling: Aperiodic, extent: complex) -> Laid:
    """Return tiles that cover the rectangle and its surround, line by line and left to right."""
    outlines, shape, centres = tiling.lay(extent / 2 + _SURROUND)
    centres = centres + extent / 2
    order = np.lexsort((centres.imag, quantised(centres.real), _line_of(centres)))
    return Laid(outlines, shape[order], centres[order])


def _reaching_into(laid: Laid, extent: complex) -> Longs:
    """Return the tiles whose bounding boxes overlap the rectangle."""
    corners = geometry.corner_table(laid.outlines)[laid.shape] + laid.centres[:, None]
    return np.flatnonzero(
        (corners.real.max(axis=1) > _LEAST_OVERLAP)
        & (corners.imag.max(axis=1) > _LEAST_OVERLAP)
        & (corners.real.min(axis=1) < extent.real - _LEAST_OVERLAP)
        & (corners.imag.min(axis=1) < extent.imag - _LEAST_OVERLAP)
    )


def _offsets_among(kept: Longs, rings: Rings) -> Ints:
    """Return the offsets to each kept tile's kept neighbours, once they are numbered from 0."""
    tiles = np.arange(len(kept), dtype=np.int32)
    # There is one entry to spare, so that `NO_TILE`, which is -1, looks up `NO_TILE`.
    new_number = np.full(len(rings.tiles) + 1, NO_TILE, np.int32)
    new_number[kept] = tiles
    neighbours = new_number[rings.tiles[kept]]
    return np.where(neighbours == NO_TILE, 0, neighbours - tiles[:, None])


def _sort_into_sites(kept: Longs, rings: Rings) -> tuple[Ints, Longs]:
    """Return the site of each kept tile, and a tile that is an example of each site.

    Tiles whose neighbours all meet them in the same poses share a site.
    """
    poses = rings.pose[kept]
    row_bytes = poses.itemsize * poses.shape[1]
    rows = poses.view(f"V{row_bytes}").ravel()  # Each as one value, which is quicker to sort.
    _, examples, sites = np.unique(rows, return_index=True, return_inverse=True)
    return sites.astype(np.int32), kept[examples]


def _steps_round(tiles: Longs, laid: Laid, rings: Rings) -> Points:
    """Return the step from each tile to each of its neighbours, and 0 past the end of its ring."""
    neighbours = rings.tiles[tiles]
    steps = laid.centres[neighbours] - laid.centres[tiles, None]
    return np.where(neighbours == NO_TILE, 0, steps)


def _links(rings: Rings, middle: int) -> Links:
    """Return who shares an edge with whom, among a tile and its ring."""
    ring = [tile for tile in rings.tiles[middle].tolist() if tile != NO_TILE]
    slot_bits = {tile: 1 << slot for slot, tile in enumerate(ring)}
    masks = []
    for tile in (middle, *ring):
        beside = rings.tiles[tile][rings.shares_edge[tile]].tolist()
        masks.append(sum(slot_bits.get(other, 0) for other in beside))
    return tuple(masks)
