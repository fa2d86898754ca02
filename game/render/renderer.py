"""Drawing a picture, from the ground up."""

import moderngl
import numpy as np

from engine.base.arrays import Floats
from engine.board.lattice import Lattice
from game.content.palettes import STEPS
from game.look.camera import xy
from game.look.picture import Overview, Picture
from game.render.ground import GroundPass
from game.render.programs import (
    SQUARE,
    Image,
    clip_from,
    program,
    set_uniforms,
    stream,
)
from game.render.tiles import TilePass

_PATCH_INPUTS = ("place", "field", "slope_x", "slope_y", "haze", "facing", "body", "core", "away")
_SPRITE_INPUTS = ("place", "colour", "heading")


class Renderer:
    """Makes all its OpenGL objects once, or once for each tiling, and then reuses them."""

    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._tiles = TilePass(context)
        self._square = context.buffer(SQUARE)
        self._instances = context.buffer(reserve=4, dynamic=True)
        self._ground = GroundPass(context, self._tiles)
        self._sheet, self._chart = Image(context, 4), Image(context, 4)
        self._overviews = [self._quad("sheet", "overview", *flags) for flags in ((), ("BY_TILE",))]
        self._jelly = self._instanced("jelly", "jelly", "2f" + " 4f" * 8, _PATCH_INPUTS)
        self._motes = self._instanced("sprite", "mote", "4f 4f 2f", _SPRITE_INPUTS)
        self._organs = self._instanced("sprite", "organ", "4f 4f 2f", _SPRITE_INPUTS)

    def _quad(self, vertex: str, fragment: str, *flags: str) -> moderngl.VertexArray:
        shader = program(self._context, vertex, fragment, *flags)
        return self._context.vertex_array(shader, [(self._square, "2f", "in_corner")])

    def _instanced(
        self, vertex: str, fragment: str, formats: str, inputs: tuple[str, ...]
    ) -> moderngl.VertexArray:
        layout = [
            (self._square, "2f", "in_corner"),
            (self._instances, f"{formats}/i", *(f"in_{name}" for name in inputs)),
        ]
        shader = program(self._context, vertex, fragment)
        return self._context.vertex_array(shader, layout, skip_errors=True)

    def draw(self, picture: Picture, target: moderngl.Framebuffer) -> None:
        context, view, palette = self._context, picture.view, picture.palette
        context.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self._ground.draw(picture, target)
        arrays = (*self._overviews, self._jelly, self._motes, self._organs)
        for shader in (*self._tiles.programs.values(), *(array.program for array in arrays)):
            clip = clip_from(view, picture.origin)
            set_uniforms(shader, view=clip, zoom=view.zoom, ink=palette.ink, paint=palette.light)
        self._draw_instances(self._motes, picture.dust)
        if picture.overview:
            self._draw_overview(picture, picture.overview)
        variant = "plain" if picture.plain else "lean" if picture.lean else "mosaic"
        for tiles in picture.mosaic:
            self._tiles.draw(picture.board, tiles, variant)
        self._draw_instances(self._jelly, picture.patches)
        if picture.cells:
            self._tiles.draw(picture.board, picture.cells, "lean" if picture.lean else "cell")
        self._draw_instances(self._organs, picture.organs)
        if picture.veil and picture.repeats:
            self._ground.draw_veil(picture)

    def _draw_instances(self, array: moderngl.VertexArray, instances: Floats) -> None:
        if len(instances):
            stream(self._instances, instances)
            array.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=len(instances))

    def _draw_overview(self, picture: Picture, overview: Overview) -> None:
        (sheet, by_tile), board, ramps = overview, picture.board, picture.palette.ramps
        array = self._overviews[by_tile]
        self._sheet.show(sheet.pixels, 0, smooth=not by_tile)
        steps = (0, 0, 0) if picture.plain else (STEPS // 10, STEPS // 2, STEPS - 1)
        young, grown, old = (tuple(ramps.age[step]) for step in steps)
        set_uniforms(array.program, young=young, grown=grown, old=old, stone=tuple(ramps.stone[0]))
        corner, sides = xy(sheet.corner - picture.origin), (sheet.across, 0, *xy(sheet.down))
        set_uniforms(array.program, sheet=0, chart=1, corner=corner, sides=sides)
        if by_tile and isinstance(board, Lattice):
            chart = np.pad(board.motif.chart + np.array([0, 128, 128]), ((0, 0), (0, 0), (0, 1)))
            self._chart.show(chart.astype(np.uint8), 1, smooth=False)
            lines, columns, _ = sheet.pixels.shape
            set_uniforms(array.program, blocks=(columns, lines // board.sites, board.sites))
        array.render(moderngl.TRIANGLE_STRIP)
