"""Plane geometry on polygons, which may be concave and may meet in T-junctions."""

import math
from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from engine.base.arrays import Flags, Points, Reals

Polygon = tuple[complex, ...]  # Corners, clockwise on screen, which gives a positive area.
Side = tuple[complex, complex]

TOLERANCE = 1e-7
ROUND_CENTRES = 0.01 + 0.01j  # A margin, by which a box surely holds the tiles at its corners.
_POINTS_PER_UNIT = 8  # Along a line. A tile is about one unit across.
_ODD_SHARE = 0.382  # No corner of any tile lies just this far from one corner to another.


class Contact(IntEnum):
    """How two tiles touch."""

    APART = 0
    CORNER = 1
    EDGE = 2


def cross(first: complex, second: complex) -> float:
    """Return the cross product, which is positive if `second` points clockwise of `first`."""
    return (first.conjugate() * second).imag


def clockwise_from_left(step: complex) -> float:
    """Return the angle of a step, clockwise from the left. A ring's slots are in this order."""
    return (math.atan2(-step.imag, -step.real) + TOLERANCE) % math.tau


def box_round(start: complex, end: complex, radius: float) -> tuple[complex, complex]:
    """Return the low and high corners of a box that reaches `radius` beyond both points."""
    low = complex(min(start.real, end.real), min(start.imag, end.imag))
    high = complex(max(start.real, end.real), max(start.imag, end.imag))
    reach = radius * (1 + 1j)
    return low - reach, high + reach


def bounding_box(points: Points) -> tuple[complex, complex]:
    """Return the top left and bottom right corners of the smallest box that holds the points."""
    low = complex(points.real.min(), points.imag.min())
    high = complex(points.real.max(), points.imag.max())
    return low, high


def middle_of(points: Points) -> complex:
    """Return the centre of the points' bounding box."""
    low, high = bounding_box(points)
    return (low + high) / 2


def within(points: Points, low: complex, high: complex) -> Flags:
    """Return which points lie in the box with these corners."""
    across = (points.real >= low.real) & (points.real <= high.real)
    down = (points.imag >= low.imag) & (points.imag <= high.imag)
    return across & down


def points_along(start: complex, end: complex) -> Points:
    """Return points from one end to the other, close enough together to miss no tile."""
    count = 2 + int(_POINTS_PER_UNIT * abs(end - start))
    return np.linspace(start, end, count, dtype=np.complex128)


def sides(polygon: Polygon) -> list[Side]:
    """Return the start and end of each side."""
    ends = polygon[1:] + polygon[:1]
    return list(zip(polygon, ends, strict=True))


def area(polygon: Polygon) -> float:
    """Return the area, which is negative if the corners run anticlockwise."""
    return sum(cross(start, end) for start, end in sides(polygon)) / 2


def centroid(polygon: Polygon) -> complex:
    moment = sum((start + end) * cross(start, end) for start, end in sides(polygon))
    return moment / (6 * area(polygon))


def moved(polygon: Polygon, offset: complex) -> Polygon:
    return tuple(corner + offset for corner in polygon)


def centred(polygon: Polygon) -> Polygon:
    """Return the polygon with its corners measured from its centroid."""
    return moved(polygon, -centroid(polygon))


def clockwise(polygon: Polygon) -> Polygon:
    """Return the polygon with its corners in clockwise order."""
    return polygon if area(polygon) > 0 else polygon[::-1]


def bends(polygon: Polygon) -> Reals:
    """Return the angle by which the outline turns at each corner. It is negative at a notch."""
    corners = np.array(polygon, np.complex128)
    arriving = corners - np.roll(corners, 1)
    leaving = np.roll(corners, -1) - corners
    return np.angle(leaving / arriving)


def radius_of(outlines: Sequence[Polygon]) -> float:
    """Return how far the farthest corner of any of these lies from 0."""
    return max(abs(corner) for outline in outlines for corner in outline)


def corner_table(outlines: Sequence[Polygon]) -> Points:
    """Return the outlines as [shape, corner]. One with fewer corners gets more along a side."""
    most = max(map(len, outlines))
    rows = []
    for *earlier, last in outlines:
        last_side = np.linspace(last, earlier[0], most - len(earlier), endpoint=False)
        rows.append([*earlier, *last_side])
    return np.array(rows, np.complex128)


def _on_outline(points: Points, corners: Points) -> Flags:
    """Return which of the points lie on a side of the polygon with these corners."""
    along = np.append(corners[1:], corners[0]) - corners
    local = (points[:, None] - corners) / along  # As if each side ran from 0 to 1.
    return np.asarray((abs(local - local.real.clip(0, 1)) < TOLERANCE).any(axis=1))


def contact(first: Polygon, second: Polygon) -> Contact:
    """Return how two polygons that do not overlap touch."""
    ours = np.array(first)
    theirs = np.array(second)
    shared = np.append(ours[_on_outline(ours, theirs)], theirs[_on_outline(theirs, ours)])
    if len(shared) == 0:
        return Contact.APART
    ways = shared - shared[:, None]
    between = (shared[:, None] + _ODD_SHARE * ways)[abs(ways) > TOLERANCE]
    if (_on_outline(between, ours) & _on_outline(between, theirs)).any():
        return Contact.EDGE
    return Contact.CORNER


def depth(polygon: Polygon, points: Points) -> Reals:
    """Return each point's distance from the outline: positive inside, negative outside."""
    distance = np.full(points.shape, np.inf)
    inside = np.zeros(points.shape, np.bool_)
    for start, end in sides(polygon):
        local = (points - start) / (end - start)  # As if the side ran from 0 to 1.
        nearest_on_side = local.real.clip(0, 1)
        distance = np.minimum(distance, abs(local - nearest_on_side) * abs(end - start))
        # A point is inside if a level ray from it crosses an odd number of sides.
        straddles = (start.imag > points.imag) != (end.imag > points.imag)
        side_is_to_the_right = (local.imag > 0) == (end.imag > start.imag)
        inside ^= straddles & side_is_to_the_right
    return np.where(inside, distance, -distance)
