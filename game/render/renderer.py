"""Drawing a picture, from the ground up."""

import moderngl
import numpy as np

from engine.arrays import Floats
from engine.board.lattice import Lattice
from game.camera import View
from game.look.palette import STEPS
from game.look.picture import Grid, Overview, Picture
from game.render.programs import SQUARE, Canvas, Image, program, set_uniforms, stream
from game.render.tiles import TilePass

_PATCH_INPUTS = ("place", "field", "slope_x", "slope_y", "haze", "facing", "body", "core", "away")
_SPRITE_INPUTS = ("place", "colour", "heading")
_FRAME = [(x, y, outer) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0)) for outer in (0, 1)]


def _pair(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def _clip_from(view: View, origin: complex) -> tuple[float, ...]:
    across, down = 1 / view.reach.real, -1 / view.reach.imag
    away = origin - view.centre
    return across, down, away.real * across, away.imag * down


def _texture_from(view: View, corner: complex, extent: complex) -> tuple[float, ...]:
    """From the screen to a texture that lies on the world."""
    scale, start = 2 * view.reach, view.low - corner
    width, height = _pair(extent)
    return scale.real / width, scale.imag / height, start.real / width, start.imag / height


class Renderer:
    """Makes all its OpenGL objects once, or once for each tiling, and then reuses them."""

    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._tiles = TilePass(context)
        self._square = context.buffer(SQUARE)
        self._instances = context.buffer(reserve=4, dynamic=True)
        self._grid, self._light = Canvas(context, 1), Image(context, 4)
        self._sheet, self._chart = Image(context, 4), Image(context, 4)
        self._baked: Grid | None = None
        self._grounds = {
            (grid, light): self._quad("screen", "ground", *["GRID"] * grid, *["LIGHT"] * light)
            for grid in (False, True)
            for light in (False, True)
        }
        self._overviews = [self._quad("sheet", "overview", *flags) for flags in ((), ("BY_TILE",))]
        self._jelly = self._instanced("jelly", "jelly", "2f" + " 4f" * 8, _PATCH_INPUTS)
        self._motes = self._instanced("sprite", "mote", "4f 4f 2f", _SPRITE_INPUTS)
        self._organs = self._instanced("sprite", "organ", "4f 4f 2f", _SPRITE_INPUTS)
        frame = [(context.buffer(np.array(_FRAME, np.float32)), "3f", "in_corner")]
        self._veil = context.vertex_array(program(context, "veil", "veil"), frame)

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
        if picture.grid and picture.grid is not self._baked:
            self._bake(picture, picture.grid)
        target.use()
        context.viewport = context.scissor = (0, 0, *view.size)
        arrays = (*self._overviews, self._jelly, self._motes, self._organs, self._veil)
        for shader in (*self._tiles.programs.values(), *(array.program for array in arrays)):
            clip = _clip_from(view, picture.origin)
            set_uniforms(shader, view=clip, zoom=view.zoom, ink=palette.ink, paint=palette.light)
        context.disable(moderngl.BLEND)
        self._draw_ground(picture)
        context.enable(moderngl.BLEND)
        self._draw_instances(self._motes, picture.dust)
        if picture.overview:
            self._draw_overview(picture, picture.overview)
        for tiles in picture.mosaic:
            self._tiles.draw(picture.board, tiles, "plain" if picture.plain else "mosaic")
        self._draw_instances(self._jelly, picture.patches)
        if picture.cells:
            self._tiles.draw(picture.board, picture.cells, "cell")
        self._draw_instances(self._organs, picture.organs)
        if picture.veil:
            self._draw_veil(picture)

    def _draw_instances(self, array: moderngl.VertexArray, instances: Floats) -> None:
        if len(instances):
            stream(self._instances, instances)
            array.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=len(instances))

    def _bake(self, picture: Picture, grid: Grid) -> None:
        extent, most = grid.high - grid.low, self._context.info["GL_MAX_TEXTURE_SIZE"]
        width, height = (min(round(side * grid.zoom), most) for side in _pair(extent))
        self._grid.resize((width, height))
        self._grid.framebuffer.use()
        self._grid.framebuffer.clear()
        self._context.enable(moderngl.BLEND)
        clip = (2 / extent.real, 2 / extent.imag, 0, 0)
        set_uniforms(self._tiles.programs["mosaic"], view=clip, zoom=grid.zoom)
        self._tiles.draw(picture.board, grid.tiles, "mosaic")
        self._baked = grid

    def _draw_ground(self, picture: Picture) -> None:
        view, palette, grid, light = picture.view, picture.palette, picture.grid, picture.light
        array = self._grounds[grid is not None, light is not None]
        corner, between, middle = (palette.ground[1],) * 3 if picture.plain else palette.ground
        set_uniforms(array.program, corner=corner, between=between, middle=middle, grid=0, light=1)
        if grid:
            self._grid.use(0)
            opacity = 0.12 if picture.plain else min(view.zoom / 300, 0.06) * (1 + palette.light)
            place = _texture_from(view, grid.low, grid.high - grid.low)
            set_uniforms(array.program, grid_place=place, grid_colour=(*palette.grid, opacity))
        if light:
            self._light.show(light.pixels, 1)
            place = _texture_from(view, light.corner, light.across + light.down)
            set_uniforms(array.program, light_place=place)
        array.render(vertices=3)

    def _draw_overview(self, picture: Picture, overview: Overview) -> None:
        (sheet, by_tile), board, ramps = overview, picture.board, picture.palette.ramps
        array = self._overviews[by_tile]
        self._sheet.show(sheet.pixels, 0, smooth=not by_tile)
        steps = (0, 0, 0) if picture.plain else (STEPS // 10, STEPS // 2, STEPS - 1)
        young, grown, old = (tuple(ramps.age[step]) for step in steps)
        set_uniforms(array.program, young=young, grown=grown, old=old, stone=tuple(ramps.stone[0]))
        corner, sides = _pair(sheet.corner - picture.origin), (sheet.across, 0, *_pair(sheet.down))
        set_uniforms(array.program, sheet=0, chart=1, corner=corner, sides=sides)
        if by_tile and isinstance(board, Lattice):
            chart = np.pad(board.motif.chart + np.array([0, 128, 128]), ((0, 0), (0, 0), (0, 1)))
            self._chart.show(chart.astype(np.uint8), 1, smooth=False)
            lines, columns, _ = sheet.pixels.shape
            set_uniforms(array.program, blocks=(columns, lines // board.sites, board.sites))
        array.render(moderngl.TRIANGLE_STRIP)

    def _draw_veil(self, picture: Picture) -> None:
        board, view, palette = picture.board, picture.view, picture.palette
        set_uniforms(
            self._veil.program,
            corner=_pair(-picture.origin),
            sides=(board.extent.real, 0, board.lean, board.extent.imag),
            reach=2 * (abs(view.reach) + abs(view.centre - board.middle)),
            veil=(*palette.ground[0], picture.veil),
            edge=palette.grid,
        )
        self._veil.render(moderngl.TRIANGLE_STRIP)
