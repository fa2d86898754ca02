"""Laying the tilings that never repeat.

Saved worlds name these constructions, so their constants must never change.
"""

import cmath
import math
from itertools import combinations
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints, Points
from engine.board import geometry
from engine.board.geometry import Polygon


class Laid(NamedTuple):
    outlines: tuple[Polygon, ...]  # [shape]: corners, measured from the centroid.
    shape: Ints  # [tile]
    centres: Points  # [tile]


def _clockwise(polygon: Polygon) -> Polygon:
    return polygon if geometry.area(polygon) > 0 else polygon[::-1]


_GOLDEN = (1 + math.sqrt(5)) / 2
_RHOMB_SIDE = _GOLDEN / math.sqrt(_GOLDEN * math.sin(math.tau / 5) + math.sin(math.tau / 10))
_STAR = 1j * np.exp(1j * math.tau * np.arange(5) / 5)
_GRID_OFFSET = 0.2  # Five of them make a whole number, which makes the rhombs Penrose's.


def penrose(reach: complex) -> Laid:
    """De Bruijn's pentagrid: wherever two of five families of lines cross, there is a rhomb."""
    scale = 2.5 * _RHOMB_SIDE  # From the pentagrid to the tiling.
    outlines, shapes, centres = [], [], []
    for shape, pair in enumerate(combinations(range(5), 2)):
        first, second = _STAR[list(pair)].tolist()
        crossings = _crossings(first, second, (reach + 4 + 4j) / scale)
        strips = (crossings[:, None] * _STAR.conjugate()).real + _GRID_OFFSET
        indices = np.ceil(strips)
        indices[:, pair] = np.rint(strips[:, pair]) + 0.5
        corners = (first + second, second - first, -first - second, first - second)
        outlines.append(_clockwise(tuple(corner * _RHOMB_SIDE / 2 for corner in corners)))
        centres.append((indices * _STAR).sum(axis=1) * _RHOMB_SIDE)
        shapes.append(np.full(len(crossings), shape, np.int32))
    return Laid(tuple(outlines), np.concatenate(shapes), np.concatenate(centres))


def _crossings(first: complex, second: complex, reach: complex) -> Points:
    """Where two families of lines, with these normals, cross within the box."""
    count = math.ceil(abs(reach)) + 1
    levels = np.arange(-count, count + 1) - _GRID_OFFSET
    found = []
    for level in levels:
        points = 1j * (levels * first - level * second) / geometry.cross(first, second)
        found.append(points[(abs(points.real) < reach.real) & (abs(points.imag) < reach.imag)])
    return np.concatenate(found)


_SIXTH = cmath.rect(1, math.tau / 6)
_SPHINX = tuple(
    corner / math.sqrt(1.5 * math.sqrt(3)) for corner in (0j, 3, 1 + 2 * _SIXTH, 1 + _SIXTH, _SIXTH)
)
# The four sphinxes in one of twice the size: tail, in triangle sides; sixths of a turn; mirrored.
_QUARTERS = ((2 * _SIXTH, 0, True), (3, 3, True), (5 + _SIXTH, 2, False), (6, 3, True))
_HEART = 1.8 + 0.62j  # In triangle sides: a point at least 0.4 inside a sphinx.


def sphinxes(reach: complex) -> Laid:
    """Split one huge sphinx into four, again and again, keeping those near the box."""
    side = _SPHINX[1].real / 3
    levels = math.ceil(math.log2(abs(reach) / (0.4 * side)))
    tails = np.array([-_HEART * side * 2**levels])
    turns, mirrored = np.zeros(1, np.int32), np.zeros(1, np.bool_)
    for level in reversed(range(levels)):
        size = side * 2**level
        quarters = [
            (
                tails + size * _SIXTH**turns * np.where(mirrored, tail.conjugate(), tail),
                (turns + np.where(mirrored, -turn, turn)) % 6,
                mirrored ^ mirror,
            )
            for tail, turn, mirror in _QUARTERS
        ]
        tails, turns, mirrored = map(np.concatenate, zip(*quarters, strict=True))
        near = np.maximum(abs(tails.real) - reach.real, abs(tails.imag) - reach.imag) < 3.1 * size
        tails, turns, mirrored = tails[near], turns[near], mirrored[near]
    polygons = [
        _clockwise(tuple(_SIXTH**turn * corner for corner in corners))
        for corners in (_SPHINX, [corner.conjugate() for corner in _SPHINX])
        for turn in range(6)
    ]
    middles = [geometry.centroid(polygon) for polygon in polygons]
    outlines = tuple(geometry.moved(each, -at) for each, at in zip(polygons, middles, strict=True))
    shape = (turns + 6 * mirrored).astype(np.int32)
    return Laid(outlines, shape, tails + np.array(middles)[shape])
