"""The turns and flips that carry a tiling onto itself, found by trying them all."""

import cmath
import math
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Points
from engine.board.addresses import NO_SHAPE, addresses_at, centres_at
from engine.board.motif import motif_of
from engine.board.tilings import Periodic, Tiling


class Symmetry(NamedTuple):
    """Flip top for bottom, turn clockwise, and then shift."""

    flip: bool
    turn: complex
    shift: complex = 0j

    def __call__(self, points: Points) -> Points:
        return (points.conjugate() if self.flip else points) * self.turn + self.shift


def _preserves(tiling: Periodic, symmetry: Symmetry) -> bool:
    outlines = np.array(motif_of(tiling).outlines)
    sample = np.array(list(product(range(len(outlines)), (0, 1), (0, 1))), np.int32)
    shapes = addresses_at(tiling, symmetry(centres_at(tiling, sample)))[:, 0]
    corners = symmetry._replace(shift=0j)(outlines[sample[:, 0]])
    misses = abs(corners[:, :, None] - outlines[shapes][:, None]).min(axis=2)
    return NO_SHAPE not in shapes and bool(misses.max() < 1e-4)


@cache
def symmetries_of(tiling: Tiling) -> tuple[Symmetry, ...]:
    """Turns first, smallest first. Those of an aperiodic tiling hold only patch by patch."""
    steps = 12 if isinstance(tiling, Periodic) else tiling.headings
    turns = [cmath.rect(1, math.tau * step / steps) for step in range(steps)]
    motions = [Symmetry(flip, turn) for flip in (False, True) for turn in turns]
    if not isinstance(tiling, Periodic):
        return tuple(motions)
    anchors, found = motif_of(tiling).anchors, []
    for motion in motions:
        tries = (motion._replace(shift=shift) for shift in (anchors - motion(anchors[:1])).tolist())
        found += [each for each in tries if _preserves(tiling, each)][:1]
    return tuple(found)
