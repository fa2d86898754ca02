"""A tiling's motif: the few tiles that, repeated block by block, fill a rectangle."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count, product
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints, Points, Reals
from engine.board import geometry
from engine.board.board import Links
from engine.board.geometry import TOLERANCE, Contact, Polygon
from engine.board.tilings import Periodic

CHART_SIDE = 96
REACH = 2  # No neighbour is more than this many blocks away.


class Neighbour(NamedTuple):
    site: int
    right: int  # Blocks away.
    down: int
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
        """The most blocks that lie between a tile and its neighbour, across or down."""
        return max(max(abs(to.right), abs(to.down)) for ring in self.rings for to in ring)

    def links(self, site: int) -> Links:
        ring = self.rings[site]

        def edge_bits(tile: Neighbour) -> int:
            touching = {
                (other.site, tile.right + other.right, tile.down + other.down)
                for other in self.rings[tile.site]
                if other.shares_edge
            }
            return sum(1 << slot for slot, other in enumerate(ring) if other[:3] in touching)

        return tuple(map(edge_bits, (Neighbour(site, 0, 0, True), *ring)))

    def step(self, site: int, to: Neighbour) -> complex:
        """From the centre of `site` to the centre of a neighbour."""
        blocks = to.right * self.across + to.down * self.down
        return complex(self.centres[to.site] + blocks - self.centres[site])

    def in_blocks(self, points: Points) -> tuple[Reals, Reals]:
        """Points as fractional block columns and rows."""
        rows = points.imag / self.down.imag
        return (points.real - rows * self.down.real) / self.across, rows

    @cached_property
    def chart(self) -> Ints:
        """[y, x]: `locate` for a grid of points over the first block."""
        steps = (np.arange(CHART_SIDE) + 0.5) / CHART_SIDE
        return np.stack(self.locate(steps * self.across + steps[:, None] * self.down), axis=-1)

    def locate(self, points: Points) -> tuple[Ints, Ints, Ints]:
        """The site, block column and block row of the tile under each point."""
        found = np.zeros((3, *points.shape), np.int32)
        deepest = np.full(points.shape, -np.inf)
        for site, centre in enumerate(self.centres):
            columns, rows = self.in_blocks(points - centre)
            for column, row in product(*((np.floor(at), np.ceil(at)) for at in (columns, rows))):
                local = points - centre - column * self.across - row * self.down
                depth = geometry.depth(self.outlines[self.shape[site]], local)
                better = depth > deepest
                deepest[better] = depth[better]
                found[0, better] = site
                found[1:, better] = column[better], row[better]
        return found[0], found[1], found[2]


def _rows_to_repeat(tiling: Periodic) -> int:
    """How many lattice rows pass before one lies straight below the first."""
    lean = tiling.b.real / tiling.a
    return next(rows for rows in count(1) if abs(rows * lean - round(rows * lean)) < TOLERANCE)


def _ring(site: int, polygons: list[Polygon], across: float, down: complex) -> list[Neighbour]:
    centres = [geometry.centroid(polygon) for polygon in polygons]
    span = 2 * max(abs(corner - centres[site]) for corner in polygons[site]) + TOLERANCE
    nearby = range(-REACH, REACH + 1)
    by_angle = {}
    for other, right, below in product(range(len(polygons)), nearby, nearby):
        offset = right * across + below * down
        step = centres[other] + offset - centres[site]
        if TOLERANCE < abs(step) <= span:
            touch = geometry.contact(polygons[site], geometry.moved(polygons[other], offset))
            if touch:
                by_angle[geometry.clockwise_from_left(step), abs(step)] = Neighbour(
                    other, right, below, touch == Contact.EDGE
                )
    return [by_angle[key] for key in sorted(by_angle)]


@cache
def motif_of(tiling: Periodic, slanted: bool = False) -> Motif:
    """A `slanted` motif fills a parallelogram instead, as Golly's bounded hexagonal grids do."""
    rows = 1 if slanted else _rows_to_repeat(tiling)
    across = tiling.a
    down = tiling.b - across if slanted else 1j * rows * tiling.b.imag
    anchors = np.array([geometry.centroid(shape) for shape in tiling.shapes])
    outlines = tuple(map(geometry.moved, tiling.shapes, (-anchors).tolist()))
    shape = np.tile(np.arange(len(outlines), dtype=np.int32), rows)
    centres = (np.arange(rows)[:, None] * tiling.b + anchors).ravel()
    centres -= np.floor(centres.real / across + TOLERANCE) * across
    # Centring the tiles in their block gives a walled board even margins.
    lowest = complex(centres.real.min(), centres.imag.min())
    highest = complex(centres.real.max(), centres.imag.max())
    shift = (across + down - lowest - highest) / 2
    centres += shift
    polygons = [
        geometry.moved(outlines[shape[site]], at) for site, at in enumerate(centres.tolist())
    ]
    rings = tuple(tuple(_ring(site, polygons, across, down)) for site in range(len(polygons)))
    return Motif(across, down, outlines, shape, centres, anchors + shift, rings)
