"""The shape that a body is trying to take, and how badly a tile fits it.

A shape is a point or a line, with no thickness. Cells crowd as near to it as they can, so a point
gives a plump blob, and an arc gives a pen whose wall is as thick as the body's mass allows.
"""

import math
from typing import NamedTuple

from engine.base.jit import borrowing, inlined
from engine.board.board import Placement
from engine.board.distances import length, way_to

# A blob's outline is rippled by three plane waves, a third of a turn apart and 12 tiles long.
_WAVES = (0.52 + 0j, -0.26 + 0.45j, -0.26 - 0.45j)  # In radians a tile.
_WAVE_SPEED_STEP = 0.37  # Each runs faster than the last, by this share of the first's speed.
_LEAST_SHRINKING = 0.5  # However an outline bulges, it counts a distance as at least this share.


class Outline(NamedTuple):
    """The shape of a cruising body, which `engine.steering.outlines` explains."""

    harmonics: tuple[complex, complex, complex, complex]
    bud: complex  # From the centre to a second point to gather at, unless it is 0.
    bud_handicap: float  # What is added to distances from that, so that it gets fewer cells.


ROUND = Outline(harmonics=(0j, 0j, 0j, 0j), bud=0j, bud_handicap=0.0)


class Target(NamedTuple):
    """An arc for a body to lie along; with no radius, a point to gather at."""

    centre: complex
    radius: float

    # An arc is a circle with a mouth cut out of it. These two ways have a length of 1.
    facing: complex  # From the centre to the middle of the mouth.
    mouth_edge: complex  # From the centre to one end of the arc, turned so that `facing` is 1.
    may_close: bool  # Whether a cell may go where it makes a new loop.

    # A blob either wobbles, or has an outline.
    wobble_tiles: float
    wobble_phase: float  # In radians.
    outline: Outline


@inlined
def blob(centre: complex, wobble_tiles: float, wobble_phase: float, outline: Outline) -> Target:
    """Return the target of a plump body."""
    return Target(
        centre=centre,
        radius=0.0,
        facing=1 + 0j,
        mouth_edge=1 + 0j,
        may_close=False,
        wobble_tiles=wobble_tiles,
        wobble_phase=wobble_phase,
        outline=outline,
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
        outline=ROUND,
    )


@borrowing
def misfit_of(placement: Placement, target: Target, tile: int) -> float:
    """Return how far the tile is from the target. A blob's ripples can make it less than 0."""
    way = way_to(placement, target.centre, tile)
    if target.radius != 0:
        return _misfit_to_arc(target, way)
    if target.wobble_tiles:
        return _misfit_to_ripples(target, way)
    return misfit_to_outline(target.outline, way)


@inlined
def misfit_to_outline(outline: Outline, way: complex) -> float:
    """Return the misfit of whatever lies this way from the centre of the outline."""
    distance = length(way)
    if outline.bud != 0:
        return min(distance, length(way - outline.bud) + outline.bud_handicap)
    second, third, fourth, fifth = outline.harmonics
    turn = complex(way.real / distance, way.imag / distance)
    bulge = turn * turn * (second + turn * (third + turn * (fourth + turn * fifth)))
    return distance * max(1 - bulge.real, _LEAST_SHRINKING)


@inlined
def _misfit_to_ripples(target: Target, way: complex) -> float:
    distance = length(way)
    for index, wave in enumerate(_WAVES):
        along = way.real * wave.real + way.imag * wave.imag
        phase = target.wobble_phase * (1 + _WAVE_SPEED_STEP * index)
        distance += target.wobble_tiles * math.sin(along + phase)
    return distance


@inlined
def _misfit_to_arc(target: Target, way: complex) -> float:
    distance = length(way)
    turned = way * target.facing.conjugate()  # Now the mouth faces along the x axis.
    is_beside_arc = turned.real <= distance * target.mouth_edge.real
    if is_beside_arc:
        return abs(distance - target.radius)
    # It is in the mouth, so the nearest part of the arc is an end. The two ends are mirror images.
    mirrored = complex(turned.real, abs(turned.imag))
    return length(mirrored - target.radius * target.mouth_edge)
