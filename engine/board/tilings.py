"""The tilings, as polygons and the way in which they are laid. Neighbours are derived."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from engine.base.errors import InputError, require_known
from engine.board import aperiodic
from engine.board.geometry import Polygon, cross


@dataclass(frozen=True, eq=False)
class _Named:
    name: str
    default_rule: str
    ring_size: int  # The most tiles that touch one tile,
    edge_count: int  # and the most that share an edge with one.


@dataclass(frozen=True, eq=False)
class Periodic(_Named):
    """The tile at lattice address (shape, x, y) is `shapes[shape]` moved by x·a + y·b."""

    a: float  # Always horizontal.
    b: complex
    shapes: tuple[Polygon, ...]


@dataclass(frozen=True, eq=False)
class Aperiodic(_Named):
    lay: Callable[[complex], aperiodic.Laid]  # Covers a box about 0, given its far corner.
    headings: int  # How many ways a tile can point.


Tiling = Periodic | Aperiodic


def define(
    name: str, rule: str, counts: tuple[int, int], a: float, b: complex, *shapes: Polygon
) -> Periodic:
    """A tiling drawn at any scale, resized so that its tiles have an area of 1."""
    scale = math.sqrt(len(shapes) / cross(a, b))
    resized = tuple(tuple(complex(corner * scale) for corner in shape) for shape in shapes)
    return Periodic(name, rule, *counts, a * scale, b * scale, resized)


_UP = 1j * math.sqrt(3) / 2  # The height of a unit triangle.
_HEXAGON = (
    -2 * _UP / 3,
    0.5 - _UP / 3,
    0.5 + _UP / 3,
    2 * _UP / 3,
    -0.5 + _UP / 3,
    -0.5 - _UP / 3,
)
_BAR = (3 - math.sqrt(3)) / 6  # Half of a Cairo pentagon's short side.

_ALL: tuple[Tiling, ...] = (
    define("square", "B3/S23", (8, 4), 1, 1j, (0, 1, 1 + 1j, 1j)),
    define("hexagonal", "B2/S35", (6, 6), 1, 0.5 + _UP, _HEXAGON),
    define(
        "triangular",
        "B3/S278",
        (12, 3),
        1,
        0.5 + _UP,
        (0, 0.5 + _UP, -0.5 + _UP),
        (0, 1, 0.5 + _UP),
    ),
    define(
        "cairo",
        "B346/S23",
        (7, 5),
        2,
        1 + 1j,
        (-_BAR, -0.5 + 0.5j, -1 + _BAR * 1j, -1 - _BAR * 1j, -0.5 - 0.5j),
        (_BAR, -_BAR, -0.5 - 0.5j, (_BAR - 1) * 1j, 0.5 - 0.5j),
        (-_BAR, _BAR, 0.5 + 0.5j, (1 - _BAR) * 1j, -0.5 + 0.5j),
        (_BAR, 0.5 - 0.5j, 1 - _BAR * 1j, 1 + _BAR * 1j, 0.5 + 0.5j),
    ),
    define(
        "rhombille",
        "B3/S23",
        (10, 4),
        1,
        0.5 + _UP,
        (0, _HEXAGON[5], *_HEXAGON[:2]),
        (0, *_HEXAGON[3:]),
        (0, *_HEXAGON[1:4]),
    ),
    define(
        "sphinx",
        "B3/S23",
        (12, 3),
        3,
        2 + 2 * _UP,
        (0, 0.5 + _UP, 1.5 + _UP, 2 + 2 * _UP, -1 + 2 * _UP),
        (0, 3, 2 + 2 * _UP, 1.5 + _UP, 0.5 + _UP),
    ),
    Aperiodic("penrose", "B27/S369/C5", 11, 4, aperiodic.penrose, 10),
    Aperiodic("sphinx-aperiodic", "B27/S34/C4", 12, 5, aperiodic.sphinxes, 6),
)
TILINGS = {tiling.name: tiling for tiling in _ALL}


def tiling_named(name: str) -> Tiling:
    require_known("tiling", name, TILINGS)
    return TILINGS[name]


def periodic_named(name: str) -> Periodic:
    tiling = tiling_named(name)
    if not isinstance(tiling, Periodic):
        choices = ", ".join(each.name for each in _ALL if isinstance(each, Periodic))
        raise InputError(f"this needs a tiling that repeats, unlike {name}; choose from {choices}")
    return tiling
