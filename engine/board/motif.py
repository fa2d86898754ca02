"""A tiling's motif: the few tiles that, repeated block by block, fill a rectangle."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, product
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints, Points, Reals
from engine.board import geometry
from engine.board.board import Links
from engine.board.geometry import TOLERANCE, Contact, Polygon
from engine.board.tilings import Periodic

CHART_SIDE = 96  # Points along each side of a motif's chart.
MAX_REACH = 2  # No neighbour is more than this many blocks away.
MOST_SHAPES = 16  # In a definition. The survey packs a shape's number into four bits.
_MOST_ROWS = 16  # Of the lattice, in a block.


class Neighbour(NamedTuple):
    """A tile that touches another, and where its block lies from that tile's."""

    site: int
    right: int  # In blocks.
    down: int  # In blocks.
    shares_edge: bool


@dataclass(frozen=True, eq=False)
class Motif:
    """A *site* is one tile of the motif, and a *block* is one copy of the whole motif."""

    across: float  # From a block to the next in its row.
    down: complex  # From a block to the one in the next row.
    outlines: tuple[Polygon, ...]  # [shape]: corners, measured from the centroid.
    shape: Ints  # [site]
    centres: Points  # [site]: centroids, all inside the block.
    anchors: Points  # [shape]: the centroid of lattice address (shape, 0, 0).
    rings: tuple[tuple[Neighbour, ...], ...]  # [site][slot]: touching tiles, clockwise.

    @property
    def reach(self) -> int:
        """The farthest that a neighbour lies, in blocks across or down."""
        neighbours = chain.from_iterable(self.rings)
        return max(max(abs(each.right), abs(each.down)) for each in neighbours)

    def ring(self, site: int, *, edges_only: bool) -> tuple[Neighbour, ...]:
        """Return a site's neighbours: all of them, or only those that share an edge with it."""
        if edges_only:
            return tuple(each for each in self.rings[site] if each.shares_edge)
        return self.rings[site]

    def ring_sizes(self, *, edges_only: bool) -> list[int]:
        """Return how many neighbours each shape has. The first sites are one of each, in order."""
        return [len(self.ring(site, edges_only=edges_only)) for site in range(len(self.outlines))]

    def links(self, site: int) -> Links:
        """Return who shares an edge with whom, among a site and its ring."""
        ring = self.rings[site]
        middle = Neighbour(site, right=0, down=0, shares_edge=True)
        return tuple(self._slots_sharing_an_edge(tile, ring) for tile in (middle, *ring))

    def _slots_sharing_an_edge(self, tile: Neighbour, ring: tuple[Neighbour, ...]) -> int:
        """Return a mask with a bit for each slot of `ring` that shares an edge with `tile`."""
        beside = {
            (other.site, tile.right + other.right, tile.down + other.down)
            for other in self.ring(tile.site, edges_only=True)
        }
        mask = 0
        for slot, other in enumerate(ring):
            if (other.site, other.right, other.down) in beside:
                mask |= 1 << slot
        return mask

    def step(self, site: int, neighbour: Neighbour) -> complex:
        """Return the displacement from the centre of `site` to the centre of a neighbour."""
        to_its_block = neighbour.right * self.across + neighbour.down * self.down
        return complex(self.centres[neighbour.site] + to_its_block - self.centres[site])

    def in_blocks(self, points: Points) -> tuple[Reals, Reals]:
        """Return points as fractional block columns and rows."""
        rows = points.imag / self.down.imag
        columns = (points.real - rows * self.down.real) / self.across
        return columns, rows

    @cached_property
    def chart(self) -> Ints:
        """What `locate` gives for a grid over the first block, as [y, x, (site, column, row)]."""
        fractions = (np.arange(CHART_SIDE) + 0.5) / CHART_SIDE
        points = fractions * self.across + fractions[:, None] * self.down
        return np.stack(self.locate(points), axis=-1)

    def locate_roughly(self, points: Points) -> tuple[Ints, Ints, Ints]:
        """Return what `locate` does, far more quickly, but perhaps wrongly very near an edge."""
        xs, ys = self.in_blocks(points)
        columns, chart_xs = _block_and_place_in_chart(xs)
        rows, chart_ys = _block_and_place_in_chart(ys)
        sites, right, down = self.chart[chart_ys, chart_xs].T
        return sites, columns + right, rows + down

    def locate(self, points: Points) -> tuple[Ints, Ints, Ints]:
        """Return the site, block column and block row of the tile under each point.

        Of the four nearest copies of every site, it is the one that the point is deepest inside.
        """
        sites, columns, rows = np.zeros((3, *points.shape), np.int32)
        deepest = np.full(points.shape, -np.inf)
        for site, centre in enumerate(self.centres):
            outline = self.outlines[self.shape[site]]
            x, y = self.in_blocks(points - centre)
            columns_around = (np.floor(x), np.ceil(x))
            rows_around = (np.floor(y), np.ceil(y))
            for column, row in product(columns_around, rows_around):
                local = points - centre - column * self.across - row * self.down
                depth = geometry.depth(outline, local)
                deeper = depth > deepest
                deepest[deeper] = depth[deeper]
                sites[deeper] = site
                columns[deeper] = column[deeper]
                rows[deeper] = row[deeper]
        return sites, columns, rows


def _block_and_place_in_chart(places: Reals) -> tuple[Ints, Ints]:
    """Return the whole part of fractional rows or columns, and the rest as a chart index."""
    blocks, fractions = np.divmod(places, 1)
    just_under_side = CHART_SIDE - 1e-6  # A fraction may have been rounded up to 1.
    return blocks.astype(np.int32), (fractions * just_under_side).astype(np.intp)


@cache
def motif_of(tiling: Periodic, slanted: bool = False) -> Motif:
    """Return the tiling's motif.

    A `slanted` one fills a parallelogram, not a rectangle, as Golly's bounded hexagonal grids do.
    """
    if len(tiling.shapes) > MOST_SHAPES:
        raise ValueError(f"{tiling.name} has more than {MOST_SHAPES} polygons")
    across = tiling.a
    if slanted:
        rows = 1
        down = tiling.b - across
    else:
        rows = _rows_to_repeat(tiling)
        down = 1j * rows * tiling.b.imag
    anchors = np.array([geometry.centroid(shape) for shape in tiling.shapes])
    outlines = tuple(geometry.centred(shape) for shape in tiling.shapes)
    shape_of_site = np.tile(np.arange(len(outlines), dtype=np.int32), rows)

    centres = (np.arange(rows)[:, None] * tiling.b + anchors).ravel()
    centres -= np.floor(centres.real / across + TOLERANCE) * across  # Into the first block.
    # Centring the tiles in their block gives a walled board even margins.
    low, high = geometry.bounding_box(centres)
    shift = (across + down - low - high) / 2
    centres += shift

    polygons = [
        geometry.moved(outlines[shape], centre)
        for shape, centre in zip(shape_of_site, centres.tolist(), strict=True)
    ]
    rings = tuple(_find_ring(site, polygons, across, down) for site in range(len(polygons)))
    if (most := max(map(len, rings))) > tiling.ring_size:
        raise ValueError(f"{tiling.name} needs a ring_size of {most}, not {tiling.ring_size}")
    return Motif(across, down, outlines, shape_of_site, centres, anchors + shift, rings)


def _rows_to_repeat(tiling: Periodic) -> int:
    """Return how many lattice rows pass before one lies straight below the first."""
    lean = tiling.b.real / tiling.a
    for rows in range(1, _MOST_ROWS + 1):
        if abs(rows * lean - round(rows * lean)) < TOLERANCE:
            return rows
    raise ValueError(f"{tiling.name} must repeat straight down within {_MOST_ROWS} of its rows")


def _find_ring(
    site: int, polygons: list[Polygon], across: float, down: complex
) -> tuple[Neighbour, ...]:
    """Return the tiles that touch a site, clockwise. `polygons` are those of the first block."""
    centres = [geometry.centroid(polygon) for polygon in polygons]
    farthest = 2 * geometry.radius_of([geometry.centred(each) for each in polygons]) + TOLERANCE
    nearby = range(-MAX_REACH, MAX_REACH + 1)
    by_bearing = {}
    for other, right, below in product(range(len(polygons)), nearby, nearby):
        offset = right * across + below * down
        step = centres[other] + offset - centres[site]
        if not TOLERANCE < abs(step) <= farthest:
            continue
        contact = geometry.contact(polygons[site], geometry.moved(polygons[other], offset))
        if contact != Contact.APART:
            bearing = (geometry.clockwise_from_left(step), abs(step))
            by_bearing[bearing] = Neighbour(other, right, below, contact == Contact.EDGE)
    return tuple(by_bearing[bearing] for bearing in sorted(by_bearing))
