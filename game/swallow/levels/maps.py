"""Small pictures of the levels' floors."""

from concurrent.futures import Future
from functools import cache

import numpy as np

from engine.base.arrays import Bytes
from engine.swallow.floors.drawn import drawn_floor
from engine.swallow.floors.rasters import distances_to, pixel_centres
from engine.swallow.level import Level
from engine.swallow.lineup import PLAYER_HUE, RIVAL_HUE
from game.content.levels import levels
from game.content.palettes import arena_palette
from game.system.threads import in_background
from game.ui.painter import Painter

_HUNTER_TILES = 6  # The radius of the dot where one starts.


def draw_map(painter: Painter, level: Level, low: complex, high: complex) -> None:
    """Fill a box with a level's floor, or leave it blank while the pictures are being made."""
    painter.box(low, high, painter.theme.paper)
    pictures = _pictures()
    if pictures.done():
        painter.picture(pictures.result()[level.name], low, high)


@cache
def _pictures() -> Future[dict[str, Bytes]]:
    """Return every level's picture, by name. The first call starts making them."""
    return in_background(lambda: {name: _picture(level) for name, level in levels().items()})


def _picture(level: Level) -> Bytes:
    """Return [y, x, rgba], with a pixel to a tile, in the level's own colours."""
    assert isinstance(level.floor, str)
    extent = complex(*level.size)
    floor = drawn_floor(level.floor, extent)
    palette = arena_palette(level.palette)
    water = np.array(palette.ground[-1])
    openness = (distances_to(floor.walls, edge_counts=False) / 1.5).clip(0, 1)[..., None]
    colours = openness * water + (1 - openness) * palette.ramps.stone[0]
    for index, start in enumerate(floor.starts):
        cover = (_HUNTER_TILES - abs(pixel_centres(extent) - start)).clip(0, 1)[..., None]
        body = np.array(palette.body_colour(RIVAL_HUE if index else PLAYER_HUE))
        colours += cover * (body - colours)
    opaque = np.dstack([colours, np.ones(floor.walls.shape)])
    return (255 * opaque).astype(np.uint8)
