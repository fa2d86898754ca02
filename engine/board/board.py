"""A board: a rectangle of tiles, and who touches whom. Boards never change.

A tile's *ring* is the tiles that touch it, clockwise from the left. A *slot* is a place in a ring.

A tile's neighbours are `tile + offsets[kind, slot]`, so tiles of one *kind* have the same offsets.
On a periodic board most tiles share a few kinds, and those at a seam or a wall have kinds of their
own. On an aperiodic board every tile has its own kind.

Tiles of one *site* have rings of the same geometry, wherever on the board they lie.
"""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints, Points
from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.board.geometry import Polygon, corner_table
from engine.board.tilings import Tiling

MAX_SIDE = 8192
MAX_TILES = round(1.01 * MAX_SIDE**2)  # A board is made of whole blocks, so it may be a bit over.
MAX_ROW = MAX_SIDE * 3 // 2  # Tiles in a line: triangles, and sheared rows of hexagons, lie closer.
OFF_BOARD = -1

_POINTS_AT_ONCE = 8192  # Picking needs memory for each point, so many are picked in pieces.

# Who shares an edge with whom in a ring. There is a mask for the middle tile, and then one for the
# tile in each slot. A mask has a bit for each slot with which that tile shares an edge.
Links = tuple[int, ...]


class Runs(NamedTuple):
    """Neighbours for kernels that sweep the board: stretches of tiles of one kind."""

    starts: Ints  # [run]: its first tile. One more entry has the number of tiles.
    kind: Ints  # [run]
    offsets: Ints  # [kind, slot]: 0 where there is no neighbour.


class Graph(NamedTuple):
    """Neighbours for kernels that walk from tile to tile."""

    kind: Ints  # [tile]
    offsets: Ints  # [kind, slot]: 0 where there is no neighbour.
    site: Ints  # [kind]
    present: Ints  # [kind]: a bit for each slot that holds a neighbour.
    steps: Points  # [site, slot]: from centre to centre, even off the board; 0 past a ring's end.


class Placement(NamedTuple):
    """Where tiles lie, for the kernels of `engine.board.distances`.

    The board is rows and columns of identical blocks. An aperiodic board is a single block.
    """

    centres: Points  # Of each tile in the first block.
    columns: int
    rows: int
    across: float  # From a block to the next in its row.
    down: complex  # From a block to the one in the next row.
    wraps: bool


def present_slots(offsets: Ints) -> Ints:
    """Return `Graph.present` for these offsets."""
    slot_bits = 1 << np.arange(offsets.shape[1])
    return np.asarray((offsets != 0) @ slot_bits, np.int32)


def check_size(width: int, height: int) -> None:
    """Refuse a size that is empty or beyond the limit."""
    if min(width, height) < 1:
        raise InputError(f"a board of {width}x{height} has no tiles; each side must be 1 or more")
    if max(width, height) > MAX_SIDE:
        raise InputError(
            f"a board of {width}x{height} is too large; the limit is {MAX_SIDE}x{MAX_SIDE}"
        )


class Board(ABC):
    """What a periodic `Lattice` and an aperiodic `Patch` have in common. Tiles count from 0."""

    tiling: Tiling
    wraps: bool

    @property
    @abstractmethod
    def extent(self) -> complex:
        """The width and height, as a point. The top left corner is at 0."""

    @property
    def lean(self) -> float:
        """How far right of the top edge the bottom edge lies."""
        return 0.0

    @property
    def middle(self) -> complex:
        return (self.extent + self.lean) / 2

    @property
    @abstractmethod
    def tile_count(self) -> int: ...

    @property
    @abstractmethod
    def outlines(self) -> tuple[Polygon, ...]:
        """The corners of each shape, measured from its centroid."""

    @property
    @abstractmethod
    def runs(self) -> Runs:
        """Every tile's neighbours, for sweeping the board."""

    @property
    @abstractmethod
    def edge_runs(self) -> Runs:
        """Like `runs`, without the neighbours that touch only at a corner."""

    @property
    @abstractmethod
    def graph(self) -> Graph:
        """Every tile's neighbours, for walking from tile to tile."""

    @property
    @abstractmethod
    def links(self) -> tuple[Links, ...]:
        """The links within the ring of each of the graph's sites."""

    @property
    @abstractmethod
    def placement(self) -> Placement:
        """Where the tiles lie, in a form that kernels can take."""

    @abstractmethod
    def shapes(self, tiles: Ints) -> Ints:
        """Return each tile's index in `outlines`."""

    @abstractmethod
    def centres(self, tiles: Ints) -> Points:
        """Return each tile's centroid."""

    @abstractmethod
    def tiles_at(self, points: Points) -> Ints:
        """Return the tile under each point, or `OFF_BOARD`."""

    @abstractmethod
    def tiles_within(self, low: complex, high: complex) -> tuple[Ints, Points]:
        """Return the tiles whose centres lie in a box, and those centres.

        A wrapped board repeats, so a tile may come more than once, each time with another centre.
        """

    def prepare(self, progress: Progress = unwatched) -> None:
        """Do now whatever slow work the first use of the board would do."""
        progress(1.0)

    def tiles_roughly_at(self, points: Points) -> Ints:
        """Return the tile under each of millions of points.

        Unlike `tiles_at`, it may be wrong within a twentieth of a tile of an edge.
        """
        pieces = np.array_split(points, 1 + len(points) // _POINTS_AT_ONCE)
        return np.concatenate([self.tiles_at(piece) for piece in pieces])

    def all_tiles(self) -> Ints:
        return np.arange(self.tile_count, dtype=np.int32)

    def tile_at(self, point: complex) -> int:
        """Return the tile under a point, or `OFF_BOARD`."""
        return int(self.tiles_at(np.array([point]))[0])

    @cached_property
    def corners(self) -> Points:
        """The `outlines` as [shape, corner], in which each has as many corners as the most."""
        return corner_table(self.outlines)

    def polygons(self, tiles: Ints, centres: Points | None = None) -> Points:
        """Return the tiles' corners, as [tile, corner]: on the board, or about other `centres`."""
        if centres is None:
            centres = self.centres(tiles)
        return np.asarray(self.corners[self.shapes(tiles)] + centres[:, None])

    def shortest(self, ways: Points) -> Points:
        """Return the same displacements, across the seams wherever that is shorter."""
        if not self.wraps:
            return ways
        width, height = self.extent.real, self.extent.imag
        ways = ways - np.rint(ways.imag / height) * complex(self.lean, height)
        return np.asarray(ways - np.rint(ways.real / width) * width)

    def shortest_way(self, way: complex) -> complex:
        """Return one displacement, across the seams if that is shorter."""
        return complex(self.shortest(np.asarray(way)))

    def mean_of(self, points: Points) -> complex:
        """Return the middle of some points that lie near together, perhaps across a seam."""
        if not self.wraps:
            return complex(points.mean())
        return complex(points[0] + self.shortest(points - points[0]).mean())

    def tiles_near(self, point: complex, radius: float) -> tuple[Ints, Points]:
        """Return the tiles with centres within `radius`, nearest first, and the way to each."""
        diagonal = radius * (1 + 1j)
        tiles, centres = self.tiles_within(point - diagonal, point + diagonal)
        ways = centres - point
        inside = np.flatnonzero(abs(ways) <= radius)
        distances = abs(ways[inside]).round(6)  # Rounded, so that ties keep the board's order.
        nearest_first = inside[np.argsort(distances, kind="stable")]
        # A wide disc meets itself on a wrapped board: keep each tile's nearest copy.
        _, first_copies = np.unique(tiles[nearest_first], return_index=True)
        kept = nearest_first[np.sort(first_copies)]
        return tiles[kept], ways[kept]
