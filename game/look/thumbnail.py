"""A pattern, drawn small."""

import numpy as np

from engine.base.arrays import Points
from engine.board.geometry import middle_of
from engine.board.motif import motif_of
from engine.life.patterns import Pattern

_TILE_SCALE = 0.9  # It leaves a gap between tiles.
_LEAST_SPAN_TILES = 5  # So that a tiny pattern does not get huge tiles.


def thumbnail(pattern: Pattern, middle: complex, side: float) -> Points:
    """Return the pattern's polygons, [cell, corner], made to fit in a square."""
    shapes = pattern.cells[:, 0]
    outlines = np.array(motif_of(pattern.tiling).outlines)[shapes]
    polygons = _TILE_SCALE * outlines + pattern.centres[:, None]
    span = max(np.ptp(polygons.real), np.ptp(polygons.imag), _LEAST_SPAN_TILES)
    centred = polygons - middle_of(polygons)
    return np.asarray(centred * (side / span) + middle)
