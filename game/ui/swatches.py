"""Small pictures of the tilings."""

from concurrent.futures import Future
from functools import cache

import numpy as np

from engine.base.arrays import Bytes, Ints, Points, Reals
from engine.board.boards import board_for
from engine.board.tilings import TILINGS, Tiling
from game.system.threads import in_background
from game.ui.painter import Painter

_SWATCH_TILES = 10 + 3.2j  # The width and height of a whole swatch.
_TILE_PIXELS = 24
_OVERSAMPLING = 3  # It is drawn so many times too large and then shrunk, to smooth its edges.
_TILE_SHRINK = 0.86  # This leaves a gap between tiles.
_GOLDEN_SECTION = 0.618  # Its multiples never fall into a pattern.


def draw_tiling(painter: Painter, tiling: str, low: complex, high: complex) -> None:
    """Fill a box with a tiling's swatch, or leave it blank while the swatches are being made.

    A box that is narrower than the swatch shows its middle.
    """
    painter.box(low, high, painter.theme.paper)
    masks = _masks()
    if masks.done():
        extent = high - low
        box_aspect = extent.real / max(extent.imag, 1)
        shown = box_aspect * _SWATCH_TILES.imag / _SWATCH_TILES.real
        painter.mask(masks.result()[tiling], low, high, painter.theme.accent, min(shown, 1))


@cache
def _masks() -> Future[dict[str, Bytes]]:
    """Return every tiling's mask, by name. The first call starts making them."""
    return in_background(lambda: {name: _mask(tiling) for name, tiling in TILINGS.items()})


def _mask(tiling: Tiling) -> Bytes:
    """Return [y, x]: a grey picture of a patch of the tiling."""
    from PIL import Image, ImageDraw  # It is too slow to import before the first frame.

    board = board_for(tiling, 14, 8, wraps=False)  # Large enough to cover the swatch.
    tiles = board.all_tiles()
    from_middle = board.centres(tiles) - board.middle
    centres = from_middle + _SWATCH_TILES / 2
    outlines = _TILE_SHRINK * board.corners[board.shapes(tiles)]
    scale = _OVERSAMPLING * _TILE_PIXELS
    polygons = (outlines + centres[:, None]) * scale

    size = _SWATCH_TILES * scale
    image = Image.new("L", (round(size.real), round(size.imag)))
    draw = ImageDraw.Draw(image)
    for polygon, shade in zip(polygons, _shades(tiles, from_middle), strict=True):
        coordinates = polygon.view(float).tolist()  # x, y, x, y, ...
        draw.polygon(coordinates, fill=round(255 * shade))
    return np.asarray(image.reduce(_OVERSAMPLING))


def _shades(tiles: Ints, from_middle: Points) -> Reals:
    """Return each tile's brightness, up to 1: dim, with a scatter of bright ones in the middle."""
    scatter = tiles * _GOLDEN_SECTION % 1
    nearness = np.exp(-((abs(from_middle) / 4) ** 2))
    return np.asarray(0.3 + 0.7 * scatter**2 * nearness)
