"""From the outline of a tile to the triangles that draw it, and its depth at each of their pixels.

A pixel's *depth* is how far it lies inside the outline. A *simple* shape has up to six sides and
one notch, and its depths are interpolated from its corners. Any other polygon is *charted*: it is
drawn as a rectangle, on which a small texture gives the depths. That costs more for each pixel.
"""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Points, Records
from engine.board import geometry
from engine.board.geometry import TOLERANCE, Polygon
from game.look.picture import MOST_SIMPLE_SIDES, TO_LIGHT

# Shaders know a simple shape by seven edges: first the two of its notch, or else one edge twice.
_EDGE_COUNT = MOST_SIMPLE_SIDES + 1
_MISSING_EDGE_DEPTH = 9.0  # So deep that it is never the nearest.

_CHART_SIDE = 128  # Texels.
_CHART_MARGIN = 0.02  # Tiles, round the outline.
EYE_RADIUS = 0.16  # Tiles.

# A corner of one of a mesh's triangles. `tile.vert` explains the fields.
_SIMPLE_VERTEX = np.dtype(
    [
        ("corner", np.complex64),
        ("depths_a", np.float32, 4),
        ("depths_b", np.float32, 3),
        ("brightness", np.float32),
    ]
)
_CHARTED_VERTEX = np.dtype(
    [("corner", np.complex64), ("chart_place", np.complex64), ("brightness", np.float32)]
)
_SQUARE = np.array([0, 1, 1 + 1j, 0, 1 + 1j, 1j])  # As two triangles.


class Facet(NamedTuple):
    """How a shape catches the light."""

    slope: complex  # The way in which it grows brighter, and how fast.
    level: float  # Its brightness at its centroid.
    has_eye: bool = False  # Whether a circle is cut round its centroid, to set it apart.

    def brightness_at(self, points: Points) -> Floats:
        return np.asarray(self.level + (points * self.slope.conjugate()).real, np.float32)


class SimpleMesh(NamedTuple):
    vertices: Records
    facing: tuple[float, ...]  # How squarely each edge but the first faces the light.


class ChartedMesh(NamedTuple):
    vertices: Records
    chart: Floats  # [y, x, (depth, how squarely the nearest edge faces the light)]


class _Frame(NamedTuple):
    """A rectangle, which may be turned."""

    corner: complex
    top_edge: complex
    left_edge: complex

    def points_at(self, places: Points) -> Points:
        """Return the points at these places, which run from 0 to 1 along each edge."""
        return np.asarray(self.corner + places.real * self.top_edge + places.imag * self.left_edge)


def mesh_of(outline: Polygon, facet: Facet) -> SimpleMesh | ChartedMesh:
    """Return the cheapest mesh that can draw an outline, which must not cross itself."""
    notches = np.flatnonzero(geometry.bends(outline) < -TOLERANCE).tolist()
    if len(outline) > MOST_SIMPLE_SIDES or len(notches) > 1 or facet.has_eye:
        return _charted_mesh(outline, facet)
    return _simple_mesh(outline, notches[0] if notches else None, facet)


def _simple_mesh(outline: Polygon, notch: int | None, facet: Facet) -> SimpleMesh:
    starts, inward = _edges(outline, notch)
    corners = _fan(outline, notch or 0)
    depths = np.full((len(corners), _EDGE_COUNT), _MISSING_EDGE_DEPTH)
    depths[:, : len(starts)] = ((corners[:, None] - starts) * inward.conjugate()).real

    vertices = np.empty(len(corners), _SIMPLE_VERTEX)
    vertices["corner"] = corners
    vertices["depths_a"] = depths[:, :4]
    vertices["depths_b"] = depths[:, 4:]
    vertices["brightness"] = facet.brightness_at(corners)

    facing = np.zeros(_EDGE_COUNT)
    facing[: len(inward)] = _facing(inward)
    return SimpleMesh(vertices, tuple(facing[1:].tolist()))


def _edges(outline: Polygon, notch: int | None) -> tuple[Points, Points]:
    """Return where each edge starts, and the unit vector that points in from it.

    They come in the order that the shaders expect.
    """
    sides = geometry.sides(outline)
    if notch is None:
        sides.insert(0, sides[0])
    else:
        sides = sides[notch - 1 :] + sides[: notch - 1]
    starts, ends = np.array(sides).T
    inward = 1j * (ends - starts) / abs(ends - starts)
    return starts, inward


def _fan(outline: Polygon, hub: int) -> Points:
    """Return the corners of triangles that cover the outline, and all meet at one of its own."""
    corners = outline[hub:] + outline[:hub]
    triangles = [(corners[0], *side) for side in geometry.sides(corners)[1:-1]]
    return np.ravel(triangles)


def _facing(inward: Points) -> Floats:
    """Return how squarely edges face the light, given the unit vectors that point in from them."""
    return np.asarray(-(inward * TO_LIGHT.conjugate()).real, np.float32)


def _charted_mesh(outline: Polygon, facet: Facet) -> ChartedMesh:
    frame = _smallest_frame(outline)
    corners = frame.points_at(_SQUARE)
    vertices = np.empty(len(corners), _CHARTED_VERTEX)
    vertices["corner"] = corners
    vertices["chart_place"] = _SQUARE
    vertices["brightness"] = facet.brightness_at(corners)

    shares = (np.arange(_CHART_SIDE) + 0.5) / _CHART_SIDE
    points = frame.points_at(shares + 1j * shares[:, None])
    depths = geometry.depth(outline, points)
    if facet.has_eye:
        depths = np.minimum(depths, abs(abs(points) - EYE_RADIUS))
    by_row, by_column = np.gradient(depths, 1 / _CHART_SIDE)
    inward = by_column / frame.top_edge.conjugate() + by_row / frame.left_edge.conjugate()
    chart = np.stack([depths, _facing(np.asarray(inward))], axis=-1, dtype=np.float32)
    return ChartedMesh(vertices, chart)


def _smallest_frame(outline: Polygon) -> _Frame:
    """Return the smallest rectangle round the outline that lies along two of its corners."""
    corners = np.array(outline)
    ways = (corners - corners[:, None])[np.triu_indices(len(corners), 1)]
    headings = ways / abs(ways)
    turned = corners / headings[:, None]  # [heading, corner]: so that the heading is level.
    areas = np.ptp(turned.real, axis=1) * np.ptp(turned.imag, axis=1)
    best = areas.round(6).argmin()  # Rounded, so that every machine breaks a tie alike.

    low, high = geometry.bounding_box(turned[best])
    margin = _CHART_MARGIN * (1 + 1j)
    extent = high - low + 2 * margin
    heading = complex(headings[best])
    return _Frame((low - margin) * heading, extent.real * heading, 1j * extent.imag * heading)
