"""Instanced polygons: one draw for each shape of tile and each way of drawing it."""

from typing import Literal

import moderngl

from engine.board.board import Board
from engine.board.tilings import Aperiodic
from game.look.picture import TILE, Tiles
from game.render.programs import program, set_uniforms
from game.render.tile_meshes import ChartedMesh, Facet, SimpleMesh, mesh_of
from game.render.vertices import per_instance, per_vertex, stream, stream_buffer

TileLook = Literal["mosaic", "flat_tiles", "cell", "plain"]  # Each has its fragment shader.

_CHART_UNIT = 3  # A texture unit that the ground leaves alone.

_TWO_FACETS = (Facet(-0.25j, 0.95), Facet(-0.25j, 0.55))

# For each shape of a tiling. This is what turns rhombs into cubes, and pentagons into a weave.
_FACETS = {
    "triangular": _TWO_FACETS,
    "sphinx": _TWO_FACETS,
    "rhombille": (Facet(-0.2j, 0.5), Facet(-0.1j, 0.1), Facet(-0.1j, 1.05)),
    "cairo": (Facet(0.6, 0.85), Facet(0.6j, 0.45), Facet(-0.6j, 0.45), Facet(-0.6, 0.85)),
}
_USUAL_SLOPE = -0.2 - 0.3j


class _Shape:
    """One shape of tile, ready to draw."""

    def __init__(self, context: moderngl.Context, mesh: SimpleMesh | ChartedMesh) -> None:
        self.vertices = per_vertex(context.buffer(mesh.vertices), mesh.vertices.dtype)
        self.arrays: dict[TileLook, moderngl.VertexArray] = {}
        self.chart: moderngl.Texture | None = None
        self.uniforms: dict[str, object]
        if isinstance(mesh, ChartedMesh):
            height, width, channels = mesh.chart.shape
            self.chart = context.texture((width, height), channels, mesh.chart, dtype="f4")
            self.chart.repeat_x = False
            self.chart.repeat_y = False
            self.uniforms = {"chart": _CHART_UNIT}
        else:
            self.uniforms = {"facing_a": mesh.facing[:3], "facing_b": mesh.facing[3:]}


class TilePass:
    """Draws tiles of any tiling, in any look. What that takes is made when it is first wanted."""

    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._instances = stream_buffer(context)
        self._programs: dict[tuple[str, ...], moderngl.Program] = {}  # By their flags.
        self._shapes: dict[str, list[_Shape]] = {}  # By tiling.

    def draw(self, board: Board, tiles: Tiles, look: TileLook, **common: object) -> None:
        """Draw the tiles, with these values for the uniforms of `common.glsl`."""
        start = 0
        for shape, end in zip(self._shapes_of(board), tiles.ends.tolist(), strict=True):
            if end > start:
                stream(self._instances, tiles.instances[start:end])
                array = self._array(shape, look)
                set_uniforms(array.program, **common, **shape.uniforms)
                if shape.chart:
                    shape.chart.use(_CHART_UNIT)
                array.render(instances=end - start)
            start = end

    def _shapes_of(self, board: Board) -> list[_Shape]:
        name = board.tiling.name
        if name not in self._shapes:
            self._shapes[name] = [
                _Shape(self._context, mesh_of(outline, _facet(board, shape)))
                for shape, outline in enumerate(board.outlines)
            ]
        return self._shapes[name]

    def _array(self, shape: _Shape, look: TileLook) -> moderngl.VertexArray:
        if look not in shape.arrays:
            flags = (look.upper(), "CHARTED") if shape.chart else (look.upper(),)
            if flags not in self._programs:
                self._programs[flags] = program(self._context, "tile", look, *flags)
            bindings = [shape.vertices, per_instance(self._instances, TILE)]
            # The compiler drops whichever inputs a look has no use for.
            array = self._context.vertex_array(self._programs[flags], bindings, skip_errors=True)
            shape.arrays[look] = array
        return shape.arrays[look]


def _facet(board: Board, shape: int) -> Facet:
    tiling = board.tiling
    if tiling.name in _FACETS:
        return _FACETS[tiling.name][shape]
    if len(board.outlines) == 1:
        return Facet(_USUAL_SLOPE, 0.8)
    spread = shape * 0.618 % 1  # The golden ratio keeps any number of shapes apart.
    if isinstance(tiling, Aperiodic) and tiling.odd_shapes:
        if shape in tiling.odd_shapes:
            return Facet(_USUAL_SLOPE, 0.25, has_eye=True)
        return Facet(_USUAL_SLOPE, 0.7 + 0.3 * spread)
    return Facet(_USUAL_SLOPE, 0.3 + 0.7 * spread)
