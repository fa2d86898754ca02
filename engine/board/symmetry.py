"""The turns and flips that carry a tiling onto itself, found by trying them all."""

import cmath
import math
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Points
from engine.board.addresses import NO_SHAPE, SAME_POINT, SHAPE, addresses_at, centres_at
from engine.board.motif import motif_of
from engine.board.tilings import Periodic, Tiling

_PERIODIC_HEADINGS = 12  # A lattice can only turn onto itself by sixths or quarters of a circle.


class Symmetry(NamedTuple):
    """A motion of the plane: flip top for bottom, turn clockwise, and then shift."""

    flip: bool
    turn: complex  # Of length 1.
    shift: complex = 0j

    def __call__(self, points: Points) -> Points:
        if self.flip:
            points = points.conjugate()
        return points * self.turn + self.shift


@cache
def symmetries_of(tiling: Tiling) -> tuple[Symmetry, ...]:
    """Return the plain turns, smallest first, and then those with a flip.

    The symmetries of an aperiodic tiling hold only patch by patch.
    """
    if not isinstance(tiling, Periodic):
        return tuple(_turns_and_flips(tiling.headings))
    found = []
    for motion in _turns_and_flips(_PERIODIC_HEADINGS):
        symmetry = _shifted_to_fit(tiling, motion)
        if symmetry is not None:
            found.append(symmetry)
    return tuple(found)


def _turns_and_flips(headings: int) -> list[Symmetry]:
    turns = [cmath.rect(1, math.tau * heading / headings) for heading in range(headings)]
    return [Symmetry(flip, turn) for flip in (False, True) for turn in turns]


def _shifted_to_fit(tiling: Periodic, motion: Symmetry) -> Symmetry | None:
    """Return the motion with a shift that makes it a symmetry, if there is one.

    The first shape has to land on some shape, so those are the only shifts to try.
    """
    anchors = motif_of(tiling).anchors
    shifts = anchors - motion(anchors[:1])
    for shift in shifts.tolist():
        candidate = motion._replace(shift=shift)
        if _preserves(tiling, candidate):
            return candidate
    return None


def _preserves(tiling: Periodic, symmetry: Symmetry) -> bool:
    """Return whether a sample of tiles all land on tiles, corner on corner."""
    outlines = motif_of(tiling).outlines
    sample = np.array(list(product(range(len(outlines)), (0, 1), (0, 1))), np.int32)
    landed_on = addresses_at(tiling, symmetry(centres_at(tiling, sample)))[:, SHAPE]
    if NO_SHAPE in landed_on:
        return False
    without_shift = symmetry._replace(shift=0j)
    for shape, other in zip(sample[:, SHAPE], landed_on, strict=True):
        corners = without_shift(np.array(outlines[shape]))
        gaps = abs(corners[:, None] - np.array(outlines[other]))  # [corner, other's corner]
        if gaps.min(axis=1).max() > SAME_POINT:
            return False
    return True
