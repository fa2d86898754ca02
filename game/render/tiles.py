"""Instanced polygons: one draw for each shape of tile and each way of drawing it."""

from typing import Literal, NamedTuple, get_args

import moderngl
import numpy as np

from engine.base.arrays import Points, Records
from engine.board import geometry
from engine.board.board import Board
from engine.board.geometry import Polygon
from game.look.picture import TILE, TO_LIGHT, Tiles
from game.render.programs import program, set_uniforms
from game.render.vertices import per_instance, per_vertex, stream, stream_buffer

TileLook = Literal["mosaic", "flat_tiles", "cell", "plain"]  # Each has its fragment shader.

# Shaders know a shape by seven edges. The first two are those of its notch, or else one edge twice.
_EDGE_COUNT = 7
_MISSING_EDGE_DEPTH = 9.0  # So deep that it is never the nearest.

# A corner of one of the triangles that make up a shape. `tile.vert` explains the fields.
_VERTEX = np.dtype(
    [
        ("corner", np.complex64),
        ("depths_a", np.float32, 4),
        ("depths_b", np.float32, 3),
        ("brightness", np.float32),
    ]
)


class _Facet(NamedTuple):
    """How a shape catches the light."""

    slope: complex  # The way in which it grows brighter, and how fast.
    level: float  # Its brightness at its centroid.


_TWO_FACETS = (_Facet(-0.25j, 0.95), _Facet(-0.25j, 0.55))

# For each shape of a tiling. This is what turns rhombs into cubes, and pentagons into a weave.
_FACETS = {
    "triangular": _TWO_FACETS,
    "sphinx": _TWO_FACETS,
    "rhombille": (_Facet(-0.2j, 0.5), _Facet(-0.1j, 0.1), _Facet(-0.1j, 1.05)),
    "cairo": (_Facet(0.6, 0.85), _Facet(0.6j, 0.45), _Facet(-0.6j, 0.45), _Facet(-0.6, 0.85)),
}
_USUAL_SLOPE = -0.2 - 0.3j


class _Mesh(NamedTuple):
    """One shape of tile, ready to draw."""

    vertices: moderngl.Buffer
    arrays: dict[TileLook, moderngl.VertexArray]
    facing: tuple[float, ...]  # How squarely each edge but the first faces the light.


class TilePass:
    """Draws tiles of any tiling, in any look."""

    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self.programs: dict[TileLook, moderngl.Program] = {
            look: program(context, "tile", look, look.upper()) for look in get_args(TileLook)
        }
        self._instances = stream_buffer(context)
        self._meshes: dict[str, list[_Mesh]] = {}  # By tiling, and then by shape.

    def draw(self, board: Board, tiles: Tiles, look: TileLook) -> None:
        """Draw the tiles. The uniforms of `common.glsl` are the caller's to set."""
        start = 0
        for mesh, end in zip(self._meshes_of(board), tiles.ends.tolist(), strict=True):
            if end > start:
                stream(self._instances, tiles.instances[start:end])
                shader = self.programs[look]
                set_uniforms(shader, facing_a=mesh.facing[:3], facing_b=mesh.facing[3:])
                mesh.arrays[look].render(instances=end - start)
            start = end

    def _meshes_of(self, board: Board) -> list[_Mesh]:
        name = board.tiling.name
        if name not in self._meshes:
            self._meshes[name] = [self._mesh(board, shape) for shape in range(len(board.outlines))]
        return self._meshes[name]

    def _mesh(self, board: Board, shape: int) -> _Mesh:
        outline = board.outlines[shape]
        vertices = self._context.buffer(_vertices(outline, _facet(board, shape)))
        bindings = [per_vertex(vertices, _VERTEX), per_instance(self._instances, TILE)]
        # The compiler drops whichever inputs a look has no use for.
        arrays = {
            look: self._context.vertex_array(shader, bindings, skip_errors=True)
            for look, shader in self.programs.items()
        }
        return _Mesh(vertices, arrays, _facing(outline))


def _facet(board: Board, shape: int) -> _Facet:
    if board.tiling.name in _FACETS:
        return _FACETS[board.tiling.name][shape]
    if len(board.outlines) == 1:
        return _Facet(_USUAL_SLOPE, 0.8)
    spread = shape * 0.618 % 1  # The golden ratio keeps any number of shapes apart.
    return _Facet(_USUAL_SLOPE, 0.3 + 0.7 * spread)


def _edges(outline: Polygon) -> tuple[Points, Points]:
    """Return where each edge starts, and the unit vector that points in from it.

    They come in the order that the shaders expect.
    """
    sides = geometry.sides(outline)
    notch = geometry.notch(outline)
    if notch is None:
        sides.insert(0, sides[0])
    else:
        sides = sides[notch - 1 :] + sides[: notch - 1]
    starts, ends = np.array(sides).T
    inward = 1j * (ends - starts) / abs(ends - starts)
    return starts, inward


def _vertices(outline: Polygon, facet: _Facet) -> Records:
    """Return a `_VERTEX` for each corner of each triangle of the outline."""
    starts, inward = _edges(outline)
    corners = np.array(outline)[np.ravel(geometry.triangles(outline))]
    depths = np.full((len(corners), _EDGE_COUNT), _MISSING_EDGE_DEPTH)
    depths[:, : len(starts)] = ((corners[:, None] - starts) * inward.conjugate()).real

    vertices = np.empty(len(corners), _VERTEX)
    vertices["corner"] = corners
    vertices["depths_a"] = depths[:, :4]
    vertices["depths_b"] = depths[:, 4:]
    vertices["brightness"] = facet.level + (corners * facet.slope.conjugate()).real
    return vertices


def _facing(outline: Polygon) -> tuple[float, ...]:
    """Return how squarely each edge faces the light. Shaders take the first two for one."""
    _, inward = _edges(outline)
    facing = np.zeros(_EDGE_COUNT)
    facing[: len(inward)] = -(inward * TO_LIGHT.conjugate()).real
    return tuple(facing[1:].tolist())
