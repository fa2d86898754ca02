"""A pattern, drawn small."""

import numpy as np

from engine.base.arrays import Points
from engine.board.geometry import middle_of
from engine.board.motif import motif_of
from engine.life.patterns import Pattern


def thumbnail(pattern: Pattern, middle: complex, side: float) -> Points:
    """[cell, corner]: the pattern's polygons, made to fit in a square."""
    outlines = np.array(motif_of(pattern.tiling).outlines)[pattern.cells[:, 0]]
    polygons = 0.9 * outlines + pattern.centres[:, None]
    span = max(np.ptp(polygons.real), np.ptp(polygons.imag), 5)
    return np.asarray((polygons - middle_of(polygons)) * (side / span) + middle)
