"""A pattern, drawn small."""

import numpy as np
from PIL import Image, ImageDraw

from engine.base.arrays import Bytes, Points
from engine.board.geometry import corner_table, middle_of
from engine.board.motif import motif_of
from engine.life.patterns import Pattern
from game.look.camera import xy

_TILE_SCALE = 0.9  # It leaves a gap between tiles.
_LEAST_SPAN_TILES = 5  # So that a tiny pattern does not get huge tiles.
_MOST_POLYGONS = 600  # With more cells, each has too few pixels to show its shape.
_OVERSIZE = 4  # A mask is drawn too large and then reduced, to smooth its edges.
_DYING_COVER = 100


def thumbnail(pattern: Pattern, middle: complex, side: float) -> Points:
    """Return the pattern's polygons, [cell, corner], made to fit in a square."""
    shapes = pattern.cells[:, 0]
    outlines = corner_table(motif_of(pattern.tiling).outlines)[shapes]
    polygons = _TILE_SCALE * outlines + pattern.centres[:, None]
    span = max(np.ptp(polygons.real), np.ptp(polygons.imag), _LEAST_SPAN_TILES)
    centred = polygons - middle_of(polygons)
    return np.asarray(centred * (side / span) + middle)


def thumbnail_mask(pattern: Pattern, side: int) -> Bytes:
    """Return how much of each pixel of a square the pattern covers, [y, x], from 0 to 255."""
    if len(pattern.cells) > _MOST_POLYGONS:
        return _dots(pattern, side)
    large = _OVERSIZE * side
    image = Image.new("L", (large, large))
    draw = ImageDraw.Draw(image)
    polygons = thumbnail(pattern, large * (0.5 + 0.5j), large - _OVERSIZE)
    for polygon, state in zip(polygons, pattern.states, strict=True):
        draw.polygon([xy(corner) for corner in polygon], 255 if state == 1 else _DYING_COVER)
    return np.array(image.reduce(_OVERSIZE))


def _dots(pattern: Pattern, side: int) -> Bytes:
    """Return a mask with a dot for each cell, which is no smaller than a pixel."""
    centres = pattern.centres
    span = max(np.ptp(centres.real), np.ptp(centres.imag)) + 1
    dots_across = min(side, round(span))
    places = ((centres - middle_of(centres)) / span + 0.5 + 0.5j) * dots_across
    dots = np.zeros((dots_across, dots_across), np.uint8)
    dots[places.imag.astype(int), places.real.astype(int)] = 255
    return np.array(Image.fromarray(dots).resize((side, side), Image.Resampling.NEAREST))
