"""Small pictures of the tilings."""

from functools import cache

import numpy as np

from engine.arrays import Points
from engine.board.boards import board_for
from engine.board.tilings import tiling_named
from game.ui.pen import Pen
from game.ui.theme import faded

_TILES_HIGH = 3.2


@cache
def _polygons(tiling: str, width: float) -> tuple[Points, list[float]]:
    """Tiles that cover a box about 0, and how bright each is."""
    board = board_for(tiling_named(tiling), 20, 12, wraps=False)
    reach = complex(width, _TILES_HIGH) / 2 + (0.7 + 0.7j)
    tiles, centres = board.tiles_within(board.middle - reach, board.middle + reach)
    outlines = 0.84 * np.array(board.outlines)[board.shapes(tiles)]
    shades = 0.3 + 0.7 * (tiles * 0.618 % 1) ** 2 * np.exp(
        -((abs(centres - board.middle) / 4) ** 2)
    )
    return outlines + (centres - board.middle)[:, None], shades.tolist()


def draw_tiling(pen: Pen, tiling: str, low: complex, high: complex) -> None:
    scale = max((high - low).imag, 1) / _TILES_HIGH
    polygons, shades = _polygons(tiling, min(round((high - low).real / scale), 14))
    with pen.clipped(low, high):
        pen.box(low, high, pen.theme.paper)
        for polygon, shade in zip(polygons * scale + (low + high) / 2, shades, strict=True):
            pen.polygon(polygon, faded(pen.theme.accent, shade))
