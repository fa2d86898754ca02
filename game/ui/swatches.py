"""Small pictures of the tilings."""

from concurrent.futures import Future
from functools import cache

import numpy as np

from engine.base.arrays import Bytes
from engine.board.boards import board_for
from engine.board.tilings import TILINGS, Tiling
from game.system.threads import in_background
from game.ui.painter import Painter

_TILES = 10 + 3.2j  # In a whole swatch. A narrower box shows its middle.
_PIXELS = 24  # To a tile.


def _mask(tiling: Tiling) -> Bytes:
    from PIL import Image, ImageDraw

    board, scale = board_for(tiling, 14, 8, wraps=False), 3 * _PIXELS
    image = Image.new("L", (round(_TILES.real * scale), round(_TILES.imag * scale)))
    tiles = board.all_tiles()
    places = board.centres(tiles) - board.middle
    polygons = 0.86 * np.array(board.outlines)[board.shapes(tiles)] + (places + _TILES / 2)[:, None]
    shades = 0.3 + 0.7 * (tiles * 0.618 % 1) ** 2 * np.exp(-((abs(places) / 4) ** 2))
    for polygon, shade in zip(polygons * scale, shades, strict=True):
        ImageDraw.Draw(image).polygon(polygon.view(float).tolist(), round(255 * shade))
    return np.asarray(image.reduce(3))


@cache
def _masks() -> Future[dict[str, Bytes]]:
    return in_background(lambda: {name: _mask(tiling) for name, tiling in TILINGS.items()})


def draw_tiling(painter: Painter, tiling: str, low: complex, high: complex) -> None:
    painter.box(low, high, painter.theme.paper)
    if _masks().done():
        shown = (high - low).real / max((high - low).imag, 1) * _TILES.imag / _TILES.real
        painter.mask(_masks().result()[tiling], low, high, painter.theme.accent, min(shown, 1))
