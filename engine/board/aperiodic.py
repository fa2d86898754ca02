"""Laying Penrose's rhombs and the sphinxes that never repeat.

Saved worlds name these constructions, so their constants must never change.
"""

import cmath
import math
from itertools import combinations
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Flags, Ints, Points
from engine.board import geometry
from engine.board.geometry import Polygon


class Laid(NamedTuple):
    """Tiles that have been laid on the plane, before it is known who touches whom."""

    outlines: tuple[Polygon, ...]  # [shape]: corners, measured from the centroid.
    shape: Ints  # [tile]
    centres: Points  # [tile]


_GOLDEN = (1 + math.sqrt(5)) / 2
# The side that gives the rhombs a mean area of 1.
_RHOMB_SIDE = _GOLDEN / math.sqrt(_GOLDEN * math.sin(math.tau / 5) + math.sin(math.tau / 10))
_NORMALS = 1j * np.exp(1j * math.tau * np.arange(5) / 5)  # One for each family of lines.
_GRID_OFFSET = 0.2  # Five of them make a whole number, which makes the rhombs Penrose's.
_GRID_SCALE = 2.5 * _RHOMB_SIDE  # From the pentagrid to the tiling.


def penrose(reach: complex) -> Laid:
    """Return Penrose's rhombs over the box from -`reach` to `reach`.

    This is de Bruijn's pentagrid: wherever two of five families of lines cross, there is a rhomb.
    """
    grid_reach = (reach + 4 + 4j) / _GRID_SCALE  # A rhomb lies only near its crossing.
    outlines = []
    shapes = []
    centres = []
    for shape, families in enumerate(combinations(range(5), 2)):
        first, second = _NORMALS[list(families)].tolist()
        crossings = _crossings(first, second, grid_reach)
        outlines.append(_rhomb(first, second))
        shapes.append(np.full(len(crossings), shape, np.int32))
        centres.append(_rhomb_centres(crossings, families))
    return Laid(tuple(outlines), np.concatenate(shapes), np.concatenate(centres))


def _crossings(first: complex, second: complex, reach: complex) -> Points:
    """Return where two families of lines, with these normals, cross within the box."""
    count = math.ceil(abs(reach)) + 1
    lines = np.arange(-count, count + 1) - _GRID_OFFSET  # Each one's distance from 0.
    found = []
    for line in lines:
        points = 1j * (lines * first - line * second) / geometry.cross(first, second)
        inside = (abs(points.real) < reach.real) & (abs(points.imag) < reach.imag)
        found.append(points[inside])
    return np.concatenate(found)


def _rhomb(first: complex, second: complex) -> Polygon:
    """Return the outline of the rhomb whose sides lie along these two normals."""
    corners = (first + second, second - first, -first - second, first - second)
    return geometry.clockwise(tuple(corner * _RHOMB_SIDE / 2 for corner in corners))


def _rhomb_centres(crossings: Points, families: tuple[int, int]) -> Points:
    """Return the centre of the rhomb for each crossing of these two families of lines."""
    across_lines = (crossings[:, None] * _NORMALS.conjugate()).real + _GRID_OFFSET
    strips = np.ceil(across_lines)  # [crossing, family]: which strip between lines it lies in.
    # On a line it is halfway between two strips.
    strips[:, families] = np.rint(across_lines[:, families]) + 0.5
    return np.asarray((strips * _NORMALS).sum(axis=1) * _RHOMB_SIDE)


class _Quarter(NamedTuple):
    """Where a sphinx lies within one of twice the size. A sphinx is made of six triangles."""

    tail: complex  # In triangle sides.
    turn: int  # In sixths of a circle.
    mirrored: bool


class _Sphinxes(NamedTuple):
    """Sphinxes of one size. Each array is [sphinx]."""

    tails: Points
    turns: Ints  # In sixths of a circle.
    mirrored: Flags


_SIXTH = cmath.rect(1, math.tau / 6)  # Multiplying by it turns a point by a sixth of a circle.
_SPHINX_CORNERS = (0j, 3, 1 + 2 * _SIXTH, 1 + _SIXTH, _SIXTH)  # In triangle sides, from the tail.
_SPHINX = tuple(corner / math.sqrt(1.5 * math.sqrt(3)) for corner in _SPHINX_CORNERS)  # Area 1.
_TRIANGLE_SIDE = _SPHINX[1].real / 3
_QUARTERS = (
    _Quarter(tail=2 * _SIXTH, turn=0, mirrored=True),
    _Quarter(tail=3, turn=3, mirrored=True),
    _Quarter(tail=5 + _SIXTH, turn=2, mirrored=False),
    _Quarter(tail=6, turn=3, mirrored=True),
)
# These three are in triangle sides.
_INNER_POINT = 1.8 + 0.62j  # The point of the first, huge sphinx that is put at 0.
_INNER_DEPTH = 0.4  # It is at least this far inside.
_TAIL_REACH = 3.1  # No part of a sphinx is this far from its tail.


def sphinxes(reach: complex) -> Laid:
    """Return sphinxes over the box from -`reach` to `reach`.

    One huge sphinx is split into four, again and again, and only those near the box are kept.
    """
    levels = math.ceil(math.log2(abs(reach) / (_INNER_DEPTH * _TRIANGLE_SIDE)))
    current = _Sphinxes(
        tails=np.array([-_INNER_POINT * _TRIANGLE_SIDE * 2**levels]),
        turns=np.zeros(1, np.int32),
        mirrored=np.zeros(1, np.bool_),
    )
    for level in reversed(range(levels)):
        side = _TRIANGLE_SIDE * 2**level
        current = _near_box(_quartered(current, side), reach, _TAIL_REACH * side)
    polygons = _sphinx_shapes()
    outlines = tuple(geometry.centred(polygon) for polygon in polygons)
    tail_to_centre = np.array([geometry.centroid(polygon) for polygon in polygons])
    shape = np.where(current.mirrored, current.turns + 6, current.turns).astype(np.int32)
    return Laid(outlines, shape, current.tails + tail_to_centre[shape])


def _quartered(whole: _Sphinxes, side: float) -> _Sphinxes:
    """Return the quarters of every sphinx. Their triangles have this `side`."""
    tails = []
    turns = []
    mirrored = []
    for quarter in _QUARTERS:
        tail = np.where(whole.mirrored, quarter.tail.conjugate(), quarter.tail)
        turn = np.where(whole.mirrored, -quarter.turn, quarter.turn)
        tails.append(whole.tails + side * _SIXTH**whole.turns * tail)
        turns.append((whole.turns + turn) % 6)
        mirrored.append(whole.mirrored ^ quarter.mirrored)
    return _Sphinxes(np.concatenate(tails), np.concatenate(turns), np.concatenate(mirrored))


def _near_box(candidates: _Sphinxes, reach: complex, margin: float) -> _Sphinxes:
    """Return the sphinxes whose tails lie within `margin` of the box."""
    tails, turns, mirrored = candidates
    outside_by = np.maximum(abs(tails.real) - reach.real, abs(tails.imag) - reach.imag)
    near = outside_by < margin
    return _Sphinxes(tails[near], turns[near], mirrored[near])


def _sphinx_shapes() -> list[Polygon]:
    """Return a sphinx with its tail at 0 in each of six turns, and then the same mirrored."""
    mirror_image = tuple(corner.conjugate() for corner in _SPHINX)
    shapes = []
    for corners in (_SPHINX, mirror_image):
        for turn in range(6):
            turned = tuple(_SIXTH**turn * corner for corner in corners)
            shapes.append(geometry.clockwise(turned))
    return shapes
