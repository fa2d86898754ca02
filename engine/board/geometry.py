"""Plane geometry on polygons, which may be concave and may meet in T-junctions."""

import math
from enum import IntEnum
from itertools import product

import numpy as np

from engine.base.arrays import Flags, Points, Reals

Polygon = tuple[complex, ...]  # Corners, clockwise on screen, which gives a positive area.
Side = tuple[complex, complex]

TOLERANCE = 1e-7
_POINTS_TO_A_TILE = 8


class Contact(IntEnum):
    APART = 0
    CORNER = 1
    EDGE = 2


def cross(first: complex, second: complex) -> float:
    return (first.conjugate() * second).imag


def clockwise_from_left(step: complex) -> float:
    """The order of a ring's slots."""
    return (math.atan2(-step.imag, -step.real) + TOLERANCE) % math.tau


def middle_of(points: Points) -> complex:
    """The centre of their bounding box."""
    return complex(points.real.min() + points.real.max(), points.imag.min() + points.imag.max()) / 2


def within(points: Points, low: complex, high: complex) -> Flags:
    """Which points lie in the box with these corners."""
    across = (points.real >= low.real) & (points.real <= high.real)
    return across & (points.imag >= low.imag) & (points.imag <= high.imag)


def points_along(start: complex, end: complex) -> Points:
    """Return points from one end to the other, close enough together to miss no tile."""
    count = 2 + int(_POINTS_TO_A_TILE * abs(end - start))
    return np.linspace(start, end, count, dtype=np.complex128)


def sides(polygon: Polygon) -> list[Side]:
    return list(zip(polygon, polygon[1:] + polygon[:1], strict=True))


def area(polygon: Polygon) -> float:
    return sum(cross(start, end) for start, end in sides(polygon)) / 2


def centroid(polygon: Polygon) -> complex:
    moment = sum((start + end) * cross(start, end) for start, end in sides(polygon))
    return moment / (6 * area(polygon))


def moved(polygon: Polygon, offset: complex) -> Polygon:
    return tuple(corner + offset for corner in polygon)


def _lies_on(point: complex, side: Side) -> bool:
    start, end = side
    along = (point - start) / (end - start)
    return abs(along.imag) < TOLERANCE and -TOLERANCE < along.real < 1 + TOLERANCE


def contact(first: Polygon, second: Polygon) -> Contact:
    """How two polygons that do not overlap touch."""
    closest = Contact.APART
    for ours, theirs in product(sides(first), sides(second)):
        shared = [end for end in ours if _lies_on(end, theirs)]
        shared += [end for end in theirs if _lies_on(end, ours)]
        if any(abs(point - shared[0]) > TOLERANCE for point in shared):
            return Contact.EDGE
        if shared:
            closest = Contact.CORNER
    return closest


def depth(polygon: Polygon, points: Points) -> Reals:
    """Each point's distance from the outline: positive inside, negative outside."""
    distance = np.full(points.shape, np.inf)
    inside = np.zeros(points.shape, np.bool_)
    for start, end in sides(polygon):
        local = (points - start) / (end - start)
        distance = np.minimum(distance, abs(local - local.real.clip(0, 1)) * abs(end - start))
        straddles = (start.imag > points.imag) != (end.imag > points.imag)
        inside ^= straddles & ((local.imag > 0) == (end.imag > start.imag))
    return np.where(inside, distance, -distance)


def notch(polygon: Polygon) -> int | None:
    """The index of the corner that points inward, if there is one. No tile has two."""
    for index, corner in enumerate(polygon):
        following = polygon[(index + 1) % len(polygon)]
        if cross(corner - polygon[index - 1], following - corner) < -TOLERANCE:
            return index
    return None


def triangles(polygon: Polygon) -> list[tuple[int, int, int]]:
    """Corner indices that cover the polygon: a fan, from the notch if there is one."""
    hub, count = notch(polygon) or 0, len(polygon)
    return [(hub, (hub + turn) % count, (hub + turn + 1) % count) for turn in range(1, count - 1)]
