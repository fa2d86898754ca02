"""What the artist hands to the renderer. Positions are in tiles, from the picture's `base_point`.

A picture is a frozen value, which may cross to another thread: once it has been handed over,
nothing writes to any of its arrays.

An *instance* is one row of `TILE`, `SPRITE` or `PATCH`. The renderer feeds each field `name` to
the vertex shader's input `in_name`. OpenGL 3.3 promises a shader only 16 inputs, mesh included.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from engine.base.arrays import Bytes, Ints, Records
from engine.board.board import Board
from game.content.palettes import Palette
from game.look.camera import View

TO_LIGHT = -0.6 - 0.8j  # The way that the light comes from. `common.glsl` has it too.
MOST_SIMPLE_SIDES = 6  # A tile with more is charted: see `game.render.tile_meshes`.

_NUMBER = np.float32
_POINT = np.complex64
_RGB = (np.float32, 3)
_AT_CORNERS = (np.float32, 4)  # A value for each corner of a square, in reading order.


def _record(**fields: DTypeLike) -> np.dtype[np.void]:
    return np.dtype((np.record, np.dtype(list(fields.items()), align=True)))


# A polygon in the shape of one of the board's tiles.
TILE = _record(
    centre=_POINT,
    gap=_NUMBER,  # Between what is drawn and the tile's true edge.
    solidity=_NUMBER,  # From 0 for glass to 1 for bevelled enamel.
    colour=_RGB,
    opacity=_NUMBER,
    shadow=_RGB,  # The colour of its dark side.
    hatching=_NUMBER,  # 1 for a captive's cell in the plain view, or else 0.
)

# Something small and round.
SPRITE = _record(
    centre=_POINT,
    radius=_NUMBER,
    kind=_NUMBER,  # A `SpriteKind`.
    colour=_RGB,
    opacity=_NUMBER,
    heading=_POINT,  # The way that a nucleus leans, or spikes point. A spring's has its phase.
)

# A square of a creature's jelly. `game.look.field` explains the field and the haze.
PATCH = _record(
    top_left=_POINT,
    side=_NUMBER,  # 1, unless the picture is lean.
    field=_AT_CORNERS,
    slope_x=_AT_CORNERS,
    slope_y=_AT_CORNERS,
    haze=_AT_CORNERS,
    facing=_AT_CORNERS,  # How far the skin is turned to the light.
    body_colour=_RGB,
    plumpness=_NUMBER,
    core_colour=_RGB,
    caught=_NUMBER,  # From 0 while it is free to 1 once it has been swallowed.
    from_nucleus=_POINT,  # To `top_left`.
    inverse_girth=_NUMBER,  # The smaller it is, the wider the glow round the nucleus.
    striped=_NUMBER,  # 1 or 0.
)


class SpriteKind(IntEnum):
    """The shaders get these names too."""

    MOTE = 0
    BUBBLE = 1
    NUCLEUS = 2
    CROSS = 3
    SPIKES = 4
    THORN = 5
    CYST = 6
    SPRING = 7
    TAP = 8
    DRAIN = 9
    BED = 10


@dataclass(frozen=True)
class Style:
    """How the artist is asked to paint."""

    palette: Palette
    plain: bool = False  # Whether to show the exact tiles, in flat colour.
    low_power: bool = False  # Whether to spare a software renderer.
    veil: float = 0.7  # How far whatever lies beyond the board is hidden.
    lit: tuple[int, ...] = ()  # The numbers of the creatures to light up.
    lean: bool = False  # Whether to spare it far more, as a large screensaver must.
    arena: bool = False  # Whether walls are `Scenery`, and Life is a hazard that lies on top.
    grid: bool = False  # Whether empty tiles show plainly, to be drawn on.


class Tiles(NamedTuple):
    """Tile instances, in order of shape, since each shape takes a draw of its own."""

    instances: Records  # Of `TILE`.
    ends: Ints  # [shape]: where its instances end.


class Sheet(NamedTuple):
    """An image that lies on the world."""

    pixels: Bytes  # [y, x, rgba]
    corner: complex  # The top left one, in the board's coordinates.
    across: float  # The whole top edge.
    down: complex  # The whole left edge.


class Overview(NamedTuple):
    """Life from far away. Red is how much is alive, green how young, and blue how much is wall."""

    sheet: Sheet
    by_tile: bool  # Whether each pixel is one tile of a lattice, with a line for each site.


@dataclass(frozen=True, eq=False)
class GroundPattern:
    """Every tile of a box, for the faint pattern in the ground."""

    tiles: Tiles  # Placed from the middle of the box.
    low: complex  # The box, in the board's coordinates.
    high: complex
    zoom: float  # That it is meant to be seen at.
    gap: float  # Round each tile.


@dataclass(frozen=True, eq=False)
class Scenery:
    """A floor and walls that seldom change, under a view that always comes back to rest.

    They are part of the ground, so a software renderer need draw them only once.
    """

    layers: tuple[Tiles, ...]
    view: View


@dataclass(frozen=True, eq=False)
class Picture:
    """All that the renderer needs for one frame of a world."""

    board: Board
    view: View
    palette: Palette
    base_point: complex  # Near the view, so that 32-bit positions are exact enough on any board.
    plain: bool = False
    veil: float = 0.0  # How far what lies beyond the board is hidden.
    low_power: bool = False
    lean: bool = False
    flat_tiles: bool = False  # Whether even bevels cost too much.
    grid: bool = False

    # The layers, from the ground up.
    ground_pattern: GroundPattern | None = None
    scenery: Scenery | None = None
    light: Sheet | None = None
    dust: Records = field(default_factory=lambda: np.zeros(0, SPRITE))
    floor: Records = field(default_factory=lambda: np.zeros(0, SPRITE))  # A lagoon's.
    beds: Records = field(default_factory=lambda: np.zeros(0, SPRITE))
    overview: Overview | None = None
    mosaic: Sequence[Tiles] = ()
    plumbing: Records = field(default_factory=lambda: np.zeros(0, SPRITE))  # Taps and drains.
    patches: Records = field(default_factory=lambda: np.zeros(0, PATCH))
    cells: Tiles | None = None
    thorns: Records = field(default_factory=lambda: np.zeros(0, SPRITE))
    organs: Records = field(default_factory=lambda: np.zeros(0, SPRITE))
    hazards: Tiles | None = None

    @property
    def repeats(self) -> bool:
        """Whether copies of the board are drawn round it."""
        return self.board.wraps and self.overview is None


def order_by_shape(board: Board, tiles: Ints) -> tuple[NDArray[np.intp], Ints]:
    """Return the indices that sort the tiles by shape, and where each shape then ends."""
    shapes = board.shapes(tiles).astype(np.uint8)  # Bytes sort fastest.
    order = np.argsort(shapes, kind="stable")
    counts = np.bincount(shapes, minlength=len(board.outlines))
    return order, np.cumsum(counts, dtype=np.int32)


def by_shape(board: Board, tiles: Ints, instances: Records) -> Tiles:
    """Return the instances, one for each of these tiles, in order of shape."""
    if len(board.outlines) == 1:
        return Tiles(instances, np.array([len(tiles)], np.int32))
    order, ends = order_by_shape(board, tiles)
    return Tiles(instances.take(order), ends)  # Indexing would copy them a field at a time.
