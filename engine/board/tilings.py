"""The tilings, as polygons and the two translations that repeat them. Neighbours are derived."""

import math
from dataclasses import dataclass

from engine.board.geometry import Polygon, cross
from engine.errors import require_known


@dataclass(frozen=True, eq=False)
class Tiling:
    """The tile at lattice address (shape, x, y) is `shapes[shape]` moved by x·a + y·b."""

    name: str
    default_rule: str
    a: float  # Always horizontal.
    b: complex
    shapes: tuple[Polygon, ...]


def define(name: str, default_rule: str, a: float, b: complex, *shapes: Polygon) -> Tiling:
    """A tiling drawn at any scale, resized so that its tiles have an area of 1."""
    scale = math.sqrt(len(shapes) / cross(a, b))
    resized = tuple(tuple(complex(corner * scale) for corner in shape) for shape in shapes)
    return Tiling(name, default_rule, a * scale, b * scale, resized)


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

_ALL = (
    define("square", "B3/S23", 1, 1j, (0, 1, 1 + 1j, 1j)),
    define("hexagonal", "B2/S35", 1, 0.5 + _UP, _HEXAGON),
    define("triangular", "B3/S278", 1, 0.5 + _UP, (0, 0.5 + _UP, -0.5 + _UP), (0, 1, 0.5 + _UP)),
    define(
        "cairo",
        "B346/S23",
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
        1,
        0.5 + _UP,
        (0, _HEXAGON[5], *_HEXAGON[:2]),
        (0, *_HEXAGON[3:]),
        (0, *_HEXAGON[1:4]),
    ),
    define(
        "sphinx",
        "B3/S23",
        3,
        2 + 2 * _UP,
        (0, 0.5 + _UP, 1.5 + _UP, 2 + 2 * _UP, -1 + 2 * _UP),
        (0, 3, 2 + 2 * _UP, 1.5 + _UP, 0.5 + _UP),
    ),
)
TILINGS = {tiling.name: tiling for tiling in _ALL}


def tiling_named(name: str) -> Tiling:
    require_known("tiling", name, TILINGS)
    return TILINGS[name]
