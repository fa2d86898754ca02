"""The shape that a body is trying to take, and how badly a tile fits it.

A shape is a point or a line, with no thickness. Cells crowd as near to it as they can, so a point
gives a plump blob, and an arc gives a pen whose wall is as thick as the body's mass allows.
"""

import math
from typing import NamedTuple

from engine.base.jit import helper, inlined
from engine.board.board import Placement
from engine.board.distances import length, way_to

# A blob's outline is rippled by three plane waves, a third of a turn apart and 12 tiles long.
_WAVES = (0.52 + 0j, -0.26 + 0.45j, -0.26 - 0.45j)  # In radians a tile.
_WAVE_SPEED_STEP = 0.37  # Each runs faster than the last, by this share of the first's speed.


class Target(NamedTuple):
    """An arc for a body to lie along; with no radius, a point to gather at."""

    centre: complex
    radius: float

    # An arc is a circle with a mouth cut out of it. These two ways have a length of 1.
    facing: complex  # From the centre to the middle of the mouth.
    mouth_edge: complex  # From the centre to one end of the arc, turned so that `facing` is 1.
    may_close: bool  # Whether a cell may go where it makes a new loop.

    # Only a blob wobbles.
    wobble_tiles: float
    wobble_phase: float  # In radians.


@inlined
def blob(centre: complex, wobble_tiles: float, wobble_phase: float) -> Target:
    """Return the target of a plump body with a rippling outline."""
    return Target(
        centre=centre,
        radius=0.0,
        facing=1 + 0j,
        mouth_edge=1 + 0j,
        may_close=False,
        wobble_tiles=wobble_tiles,
        wobble_phase=wobble_phase,
    )


@inlined
def circle(centre: complex, radius: float) -> Target:
    """Return the target of a loop that has already closed."""
    return Target(
        centre=centre,
        radius=radius,
        facing=1 + 0j,
        mouth_edge=1 + 0j,
        may_close=False,
        wobble_tiles=0.0,
        wobble_phase=0.0,
    )


@helper
def misfit_of(placement: Placement, target: Target, tile: int) -> float:
    """Return how far the tile is from the target. A blob's ripples can make it less than 0."""
    way = way_to(placement, target.centre, tile)
    distance = length(way)
    if target.radius == 0:
        if target.wobble_tiles:
            for index, wave in enumerate(_WAVES):
                along = way.real * wave.real + way.imag * wave.imag
                phase = target.wobble_phase * (1 + _WAVE_SPEED_STEP * index)
                distance += target.wobble_tiles * math.sin(along + phase)
        return distance

    turned = way * target.facing.conjugate()  # Now the mouth faces along the x axis.
    is_beside_arc = turned.real <= distance * target.mouth_edge.real
    if is_beside_arc:
        return abs(distance - target.radius)
    # It is in the mouth, so the nearest part of the arc is an end. The two ends are mirror images.
    mirrored = complex(turned.real, abs(turned.imag))
    return length(mirrored - target.radius * target.mouth_edge)
