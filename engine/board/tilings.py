"""The tilings, as polygons and the way in which they are laid. Neighbours are derived."""

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.base.errors import InputError, require_known
from engine.board import aperiodic, monotiles
from engine.board.geometry import Polygon, cross, sides


@dataclass(frozen=True, eq=False)
class _Tiling:
    """What is known of every tiling, whether or not it repeats."""

    name: str
    default_rule: str
    ring_size: int  # The most tiles that touch one tile.
    edge_count: int  # The most tiles that share an edge with one tile.


@dataclass(frozen=True, eq=False)
class Periodic(_Tiling):
    """A tiling that repeats, with the lattice steps `a` and `b`.

    The tile at lattice address (shape, x, y) is `shapes[shape]` moved by x·a + y·b.
    """

    a: float  # The step to the right.
    b: complex  # The step to the next row down.
    shapes: tuple[Polygon, ...]


@dataclass(frozen=True, eq=False)
class Aperiodic(_Tiling):
    """A tiling that never repeats."""

    lay: Callable[[complex], aperiodic.Laid]  # Covers a box about 0, given its far corner.
    headings: int  # How many ways a tile can point.
    odd_shapes: Sequence[int] = ()  # Those of a few tiles that differ from all the rest.


Tiling = Periodic | Aperiodic


def define(
    name: str,
    default_rule: str,
    *,
    ring_size: int,
    edge_count: int,
    a: float,
    b: complex,
    shapes: Sequence[Polygon],
) -> Periodic:
    """Return a tiling that was drawn at any scale, resized so that its tiles' mean area is 1."""
    scale = math.sqrt(len(shapes) / cross(a, b))
    resized = tuple(_scaled(shape, scale) for shape in shapes)
    return Periodic(name, default_rule, ring_size, edge_count, a * scale, b * scale, resized)


def _scaled(polygon: Polygon, scale: float) -> Polygon:
    return tuple(complex(corner * scale) for corner in polygon)


_ROW = 1j * math.sqrt(3) / 2  # Down by the height of a unit triangle.
_HEXAGON = (  # Clockwise from the top.
    -2 * _ROW / 3,
    0.5 - _ROW / 3,
    0.5 + _ROW / 3,
    2 * _ROW / 3,
    -0.5 + _ROW / 3,
    -0.5 - _ROW / 3,
)
_BAR = (3 - math.sqrt(3)) / 6  # Half of a Cairo pentagon's short side.


def _regular(count: int, start: complex, end: complex) -> Polygon:
    """Return the regular polygon of `count` sides whose first, going clockwise, has these ends."""
    corners = [start, end]
    for _ in range(count - 2):
        last_side = corners[-1] - corners[-2]
        corners.append(corners[-1] + last_side * cmath.rect(1, math.tau / count))
    return tuple(corners)


_TILTED = _regular(4, 0, cmath.rect(1, math.tau / 24))  # A square, turned by 15 degrees.
_SNUB_STEP = 2 * math.cos(math.tau / 24)

_ALL: tuple[Tiling, ...] = (
    define("square", "B3/S23", ring_size=8, edge_count=4, a=1, b=1j, shapes=[(0, 1, 1 + 1j, 1j)]),
    define("hexagonal", "B2/S35", ring_size=6, edge_count=6, a=1, b=0.5 + _ROW, shapes=[_HEXAGON]),
    define(
        "triangular",
        "B3/S278",
        ring_size=12,
        edge_count=3,
        a=1,
        b=0.5 + _ROW,
        shapes=[
            (0, 0.5 + _ROW, -0.5 + _ROW),
            (0, 1, 0.5 + _ROW),
        ],
    ),
    define(
        "cairo",
        "B346/S23",
        ring_size=7,
        edge_count=5,
        a=2,
        b=1 + 1j,
        shapes=[
            (-_BAR, -0.5 + 0.5j, -1 + _BAR * 1j, -1 - _BAR * 1j, -0.5 - 0.5j),
            (_BAR, -_BAR, -0.5 - 0.5j, (_BAR - 1) * 1j, 0.5 - 0.5j),
            (-_BAR, _BAR, 0.5 + 0.5j, (1 - _BAR) * 1j, -0.5 + 0.5j),
            (_BAR, 0.5 - 0.5j, 1 - _BAR * 1j, 1 + _BAR * 1j, 0.5 + 0.5j),
        ],
    ),
    define(
        "rhombille",
        "B3/S23",
        ring_size=10,
        edge_count=4,
        a=1,
        b=0.5 + _ROW,
        shapes=[
            (0, _HEXAGON[5], _HEXAGON[0], _HEXAGON[1]),
            (0, _HEXAGON[3], _HEXAGON[4], _HEXAGON[5]),
            (0, _HEXAGON[1], _HEXAGON[2], _HEXAGON[3]),
        ],
    ),
    define(
        "sphinx",
        "B3/S23",
        ring_size=12,
        edge_count=3,
        a=3,
        b=2 + 2 * _ROW,
        shapes=[
            (0, 0.5 + _ROW, 1.5 + _ROW, 2 + 2 * _ROW, -1 + 2 * _ROW),
            (0, 3, 2 + 2 * _ROW, 1.5 + _ROW, 0.5 + _ROW),
        ],
    ),
    define(
        "snub-square",
        "B3/S23",
        ring_size=12,
        edge_count=4,
        a=_SNUB_STEP,
        b=_SNUB_STEP * 1j,
        shapes=[
            _TILTED,
            _regular(4, _TILTED[2], _regular(3, _TILTED[2], _TILTED[1])[2]),
            *(_regular(3, end, start) for start, end in sides(_TILTED)),
        ],
    ),
    Aperiodic(
        "penrose",
        "B27/S369/C5",
        ring_size=11,
        edge_count=4,
        lay=aperiodic.penrose,
        headings=10,
    ),
    Aperiodic(
        "sphinx-aperiodic",
        "B27/S34/C4",
        ring_size=12,
        edge_count=5,
        lay=aperiodic.sphinxes,
        headings=6,
    ),
    Aperiodic(
        "hat",
        "B235/S246/C4",
        ring_size=7,
        edge_count=6,
        lay=monotiles.hats,
        headings=6,
        odd_shapes=monotiles.ODD_SHAPES,
    ),
    Aperiodic(
        "spectre",
        "B23/S1/C5",
        ring_size=7,
        edge_count=7,
        lay=monotiles.spectres,
        headings=6,
        odd_shapes=monotiles.ODD_SHAPES,
    ),
)
TILINGS = {tiling.name: tiling for tiling in _ALL}


def tiling_named(name: str) -> Tiling:
    """Return a tiling, or refuse a name that is unknown."""
    require_known("tiling", name, TILINGS)
    return TILINGS[name]


def periodic_named(name: str) -> Periodic:
    """Return a periodic tiling, or refuse a name that is unknown or that of an aperiodic one."""
    tiling = tiling_named(name)
    if not isinstance(tiling, Periodic):
        choices = ", ".join(each.name for each in _ALL if isinstance(each, Periodic))
        raise InputError(f"this needs a tiling that repeats, unlike {name}; choose from {choices}")
    return tiling
