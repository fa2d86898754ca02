"""Instanced polygons: one draw for each shape of tile and each way of drawing it."""

from typing import NamedTuple

import moderngl
import numpy as np

from engine.base.arrays import Floats
from engine.board import geometry
from engine.board.board import Board
from engine.board.geometry import Polygon
from game.look.picture import Tiles
from game.render.programs import program, set_uniforms, stream

_VARIANTS = ("mosaic", "lean", "cell", "plain")
_TO_LIGHT = -0.6 - 0.8j
_FAR = 9.0  # The depth inside an edge that the shape does not have.

# How each shape catches the light: the slope across it, and the level at its centroid. This is
# what turns rhombs into cubes, and pentagons into a weave.
_FACETS = {
    "triangular": ((-0.25j, 0.95), (-0.25j, 0.55)),
    "sphinx": ((-0.25j, 0.95), (-0.25j, 0.55)),
    "rhombille": ((-0.2j, 0.5), (-0.1j, 0.1), (-0.1j, 1.05)),
    "cairo": ((0.6, 0.85), (0.6j, 0.45), (-0.6j, 0.45), (-0.6, 0.85)),
}


class _Shape(NamedTuple):
    corners: moderngl.Buffer
    arrays: dict[str, moderngl.VertexArray]
    facing: tuple[float, ...]


def _facet(board: Board, shape: int) -> tuple[complex, float]:
    if board.tiling.name in _FACETS:
        return _FACETS[board.tiling.name][shape]
    level = 0.8 if len(board.outlines) == 1 else 0.3 + 0.7 * (shape * 0.618 % 1)
    return -0.2 - 0.3j, level


def _mesh(outline: Polygon, slope: complex, level: float) -> tuple[Floats, tuple[float, ...]]:
    """The vertices that `tile.vert` takes, and how squarely each edge faces the light."""
    notch, edges = geometry.notch(outline), geometry.sides(outline)
    edges = [edges[0], *edges] if notch is None else [*edges[notch - 1 :], *edges[: notch - 1]]
    starts, ends = np.array(edges).T
    inward = 1j * (ends - starts) / abs(ends - starts)
    corners = np.array(outline)[np.ravel(geometry.triangles(outline))]
    depths = np.full((len(corners), 7), _FAR)
    depths[:, : len(edges)] = ((corners[:, None] - starts) * inward.conjugate()).real
    lit = level + (corners * slope.conjugate()).real
    facing = np.pad(-(inward[1:] * _TO_LIGHT.conjugate()).real, (0, 7 - len(edges)))
    vertices = np.column_stack([corners.real, corners.imag, depths, lit])
    return vertices.astype(np.float32), tuple(facing.tolist())


class TilePass:
    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self.programs = {name: program(context, "tile", name, name.upper()) for name in _VARIANTS}
        self._instances = context.buffer(reserve=4, dynamic=True)
        self._shapes: dict[str, list[_Shape]] = {}

    def draw(self, board: Board, tiles: Tiles, variant: str) -> None:
        if board.tiling.name not in self._shapes:
            shapes = range(len(board.outlines))
            self._shapes[board.tiling.name] = [self._shape(board, shape) for shape in shapes]
        start = 0
        for shape, end in zip(self._shapes[board.tiling.name], tiles.ends.tolist(), strict=True):
            if end > start:
                stream(self._instances, tiles.instances[start:end])
                set_uniforms(
                    self.programs[variant], facing_a=shape.facing[:3], facing_b=shape.facing[3:]
                )
                shape.arrays[variant].render(instances=end - start)
            start = end

    def _shape(self, board: Board, shape: int) -> _Shape:
        vertices, facing = _mesh(board.outlines[shape], *_facet(board, shape))
        corners = self._context.buffer(vertices)
        layout = [
            (corners, "2f 4f 3f 1f", "in_corner", "in_depths_a", "in_depths_b", "in_lit"),
            (self._instances, "4f 4f 4f/i", "in_place", "in_colour", "in_shadow"),
        ]
        arrays = {
            name: self._context.vertex_array(each, layout, skip_errors=True)
            for name, each in self.programs.items()
        }
        return _Shape(corners, arrays, facing)
