"""What the artist hands to the renderer. Positions are in tiles, from the picture's `origin`."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Floats, Ints
from engine.board.board import Board
from game.content.palettes import Palette
from game.look.camera import View

# The floats of one instance. The shaders' inputs come in the same order.
TILE_FLOATS = 12  # x, y, gap, solidity; colour, opacity; shadow colour, hatching.
SPRITE_FLOATS = 10  # x, y, radius, kind; colour, opacity; heading.
# x, y; at the four corners: field, its two slopes, haze, facing; body colour, plumpness;
# core colour, caught; the way from the nucleus, 1 / girth, stripes.
PATCH_FLOATS = 34

# Kinds of sprite. The shaders get these names too.
SPRITES = {"MOTE": 0, "BUBBLE": 1, "NUCLEUS": 2, "CROSS": 3, "SPIKES": 4}
MOTE, BUBBLE, NUCLEUS, CROSS, SPIKES = SPRITES.values()


@dataclass
class Style:
    palette: Palette
    plain: bool = False  # The exact tiles, in flat colour.
    low_power: bool = False  # Whether to spare a software renderer.
    veil: float = 0.7  # How far whatever lies beyond the board is hidden.
    lit: list[int] = field(default_factory=list)  # Creatures to light up.


class Tiles(NamedTuple):
    instances: Floats  # [tile, TILE_FLOATS], in order of shape.
    ends: Ints  # [shape]: where its instances end.


class Sheet(NamedTuple):
    """An image that lies on the world."""

    pixels: Bytes  # [y, x, rgba]
    corner: complex  # In the world's own coordinates.
    across: float  # The whole top edge,
    down: complex  # and the whole left edge.


class Overview(NamedTuple):
    """Life from far away. Red is how much is alive, green how young, and blue how much is wall."""

    sheet: Sheet
    by_tile: bool  # Whether each pixel is one tile of a lattice, with a line for each site.


@dataclass(frozen=True, eq=False)
class GroundPattern:
    """Every tile of a box, for the faint pattern in the ground."""

    tiles: Tiles
    low: complex
    high: complex
    zoom: float


@dataclass
class Picture:
    board: Board
    view: View
    palette: Palette
    origin: complex
    plain: bool = False
    veil: float = 0.0  # How far what lies beyond the board is hidden.
    low_power: bool = False
    lean: bool = False  # Whether even bevels are too much.
    grid: GroundPattern | None = None
    light: Sheet | None = None
    overview: Overview | None = None
    mosaic: list[Tiles] = field(default_factory=list)
    patches: Floats = field(default_factory=lambda: np.zeros((0, PATCH_FLOATS), np.float32))
    cells: Tiles | None = None
    dust: Floats = field(default_factory=lambda: np.zeros((0, SPRITE_FLOATS), np.float32))
    organs: Floats = field(default_factory=lambda: np.zeros((0, SPRITE_FLOATS), np.float32))

    @property
    def repeats(self) -> bool:
        """Whether copies of the board are drawn round it."""
        return self.board.wraps and self.overview is None


def by_shape(board: Board, tiles: Ints, instances: Floats) -> Tiles:
    shapes = board.shapes(tiles)
    ends = np.cumsum(np.bincount(shapes, minlength=len(board.outlines)), dtype=np.int32)
    return Tiles(instances[np.argsort(shapes.astype(np.uint8), kind="stable")], ends)
