"""A board: a rectangle of tiles, and who touches whom. Boards never change.

A tile's neighbours are `tile + offsets[kind, slot]`. On a periodic board most tiles share a few
kinds, and those at a seam or a wall have kinds of their own. On an aperiodic one, each tile has.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints, Points
from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.board.geometry import Polygon
from engine.board.tilings import Tiling

MAX_SIDE = 8192
MAX_TILES = round(1.01 * MAX_SIDE**2)  # A board is made of whole blocks, so it may be a bit over.
MAX_ROW = MAX_SIDE * 3 // 2  # Tiles in a line: triangles, and sheared rows of hexagons, lie closer.
OFF_BOARD = -1

# Who shares an edge with whom in a ring: for the middle tile and then each slot, a bit per slot.
Links = tuple[int, ...]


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
    steps: Points  # [site, slot]: from centre to centre, even off the board; 0 past a ring's end.


class Placement(NamedTuple):
    """Where tiles lie, for kernels: see `engine.board.distances`."""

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


class Board(ABC):
    tiling: Tiling
    wraps: bool

    @property
    @abstractmethod
    def extent(self) -> complex:
        """Width and height. The top left corner is at 0."""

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
        """[shape]: corners, measured from the centroid."""

    @property
    @abstractmethod
    def runs(self) -> Runs: ...

    @property
    @abstractmethod
    def edge_runs(self) -> Runs:
        """Like `runs`, without the neighbours that touch only at a corner."""

    @property
    @abstractmethod
    def graph(self) -> Graph: ...

    @property
    @abstractmethod
    def links(self) -> tuple[Links, ...]:
        """For each of the graph's sites."""

    @property
    @abstractmethod
    def placement(self) -> Placement: ...

    @abstractmethod
    def shapes(self, tiles: Ints) -> Ints: ...

    @abstractmethod
    def centres(self, tiles: Ints) -> Points: ...

    @abstractmethod
    def tiles_at(self, points: Points) -> Ints:
        """The tile under each point, or `OFF_BOARD`."""

    @abstractmethod
    def tiles_within(self, low: complex, high: complex) -> tuple[Ints, Points]:
        """The tiles whose centres lie in a box, and those centres. A wrapped board repeats."""

    def prepare(self, progress: Progress = unwatched) -> None:
        """Do now whatever slow work the first use of the board would do."""
        progress(1.0)

    def tiles_roughly_at(self, points: Points) -> Ints:
        """`tiles_at` for millions of points. It may err within a twentieth of a tile's edge."""
        pieces = np.array_split(points, 1 + len(points) // 8192)
        return np.concatenate([self.tiles_at(piece) for piece in pieces])

    def all_tiles(self) -> Ints:
        return np.arange(self.tile_count, dtype=np.int32)

    def tile_at(self, point: complex) -> int:
        return int(self.tiles_at(np.array([point]))[0])

    def polygons(self, tiles: Ints) -> Points:
        """[tile, corner]"""
        outlines = np.array(self.outlines)[self.shapes(tiles)]
        return np.asarray(outlines + self.centres(tiles)[:, None])

    def shortest(self, ways: Points) -> Points:
        """Return the same displacements, across the seams wherever that is shorter."""
        if not self.wraps:
            return ways
        width, height = self.extent.real, self.extent.imag
        ways = ways - np.rint(ways.imag / height) * complex(self.lean, height)
        return np.asarray(ways - np.rint(ways.real / width) * width)

    def tiles_near(self, point: complex, radius: float) -> tuple[Ints, Points]:
        """The tiles whose centres lie within `radius`, nearest first, and the way to each."""
        tiles, centres = self.tiles_within(point - radius * (1 + 1j), point + radius * (1 + 1j))
        ways = centres - point
        near = np.flatnonzero(abs(ways) <= radius)
        near = near[np.argsort(abs(ways[near]).round(6), kind="stable")]
        # A wide disc meets itself on a wrapped board: keep each tile's nearest copy.
        near = near[np.sort(np.unique(tiles[near], return_index=True)[1])]
        return tiles[near], ways[near]
