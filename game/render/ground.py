"""The ground: a vignette, the faint pattern of the tiles, and the light of the living."""

import moderngl
import numpy as np

from game.look.camera import View, xy
from game.look.picture import GroundPattern, Picture, Sheet
from game.render.programs import (
    SQUARE,
    Canvas,
    Image,
    aim_at,
    clip_from,
    copy_onto,
    program,
    set_uniforms,
    stream,
)
from game.render.tiles import TilePass

_STILL = 4  # Frames for which a view must rest before a thrifty ground gets its pattern.
_DARK = 5  # Of 255. Thrifty light is not drawn where it is fainter.
_FRAME = [(x, y, outer) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0)) for outer in (0, 1)]
_CORNERS = ("in_top_left", "in_top_right", "in_bottom_left", "in_bottom_right")


def _texture_from(view: View, corner: complex, extent: complex) -> tuple[float, ...]:
    """From the screen to a texture that lies on the world."""
    scale, start = 2 * view.reach, view.low - corner
    width, height = xy(extent)
    return scale.real / width, scale.imag / height, start.real / width, start.imag / height


class GroundPass:
    """In software, reading a texture at every pixel costs as much as all the rest of a frame.

    So a thrifty ground is drawn once and then copied, and its light is a mesh.
    """

    def __init__(self, context: moderngl.Context, tiles: TilePass) -> None:
        self._context, self._tiles = context, tiles
        self._pattern, self._light, self._kept = (
            Canvas(context, 1),
            Image(context, 4),
            Canvas(context),
        )
        self._baked: GroundPattern | None = None
        self._kept_for: object = None
        self._view: View | None = None
        self._rested = 0
        corners = (context.buffer(SQUARE), "2f", "in_corner")
        self._arrays = {
            (grid, light): context.vertex_array(
                program(context, "screen", "ground", *["GRID"] * grid, *["LIGHT"] * light),
                [corners],
            )
            for grid in (False, True)
            for light in (False, True)
        }
        frame = [(context.buffer(np.array(_FRAME, np.float32)), "3f", "in_corner")]
        self._veil = context.vertex_array(program(context, "veil", "veil"), frame)
        self._squares = context.buffer(reserve=4, dynamic=True)
        layout = [corners, (self._squares, "2u2 4f1 4f1 4f1 4f1/i", "in_place", *_CORNERS)]
        self._glow = context.vertex_array(program(context, "glow", "glow"), layout)

    def draw(self, picture: Picture, target: moderngl.Framebuffer) -> None:
        """It leaves the target in use, with blending on."""
        view, veiled = picture.view, bool(picture.veil) and not picture.repeats
        self._rested, self._view = (self._rested + 1) * (view == self._view), view
        if picture.low_power:
            still = self._rested >= _STILL
            place = still and (view, picture.grid, picture.board, veiled)
            if (wanted := (view.size, picture.palette, picture.plain, place)) != self._kept_for:
                self._kept_for = wanted
                self._kept.resize(view.size)
                self._draw(picture, picture.grid if still else None, None, self._kept.framebuffer)
                if veiled and still:
                    self.draw_veil(picture)
            aim_at(self._context, target, view.size)
            copy_onto(self._context, target, self._kept)
            veiled &= not still
        else:
            self._draw(picture, picture.grid, picture.light, target)
        if veiled:
            self.draw_veil(picture)
        if picture.low_power and picture.light:
            self._draw_glow(picture, picture.light)

    def _draw(
        self,
        picture: Picture,
        grid: GroundPattern | None,
        light: Sheet | None,
        target: moderngl.Framebuffer,
    ) -> None:
        view, palette = picture.view, picture.palette
        array = self._arrays[grid is not None, light is not None]
        corner, between, middle = (palette.ground[1],) * 3 if picture.plain else palette.ground
        set_uniforms(array.program, corner=corner, between=between, middle=middle, grid=0, light=1)
        if grid:
            self._bake(picture, grid)
            self._pattern.use(0)
            opacity = 0.12 if picture.plain else min(view.zoom / 300, 0.06) * (1 + palette.light)
            place = _texture_from(view, grid.low, grid.high - grid.low)
            set_uniforms(array.program, grid_place=place, grid_colour=(*palette.grid, opacity))
        if light:
            self._light.show(light.pixels, 1)
            place = _texture_from(view, light.corner, light.across + light.down)
            set_uniforms(array.program, light_place=place)
        aim_at(self._context, target, view.size)
        self._context.disable(moderngl.BLEND)
        array.render(vertices=3)
        self._context.enable(moderngl.BLEND)

    def _bake(self, picture: Picture, grid: GroundPattern) -> None:
        if grid is self._baked:
            return
        extent, most = grid.high - grid.low, self._context.info["GL_MAX_TEXTURE_SIZE"]
        width, height = (min(round(side * grid.zoom), most) for side in xy(extent))
        self._pattern.resize((width, height))
        aim_at(self._context, self._pattern.framebuffer, (width, height))
        self._pattern.framebuffer.clear()
        self._context.enable(moderngl.BLEND)
        clip = (2 / extent.real, 2 / extent.imag, 0, 0)
        set_uniforms(self._tiles.programs["mosaic"], view=clip, zoom=grid.zoom)
        self._tiles.draw(picture.board, grid.tiles, "mosaic")
        self._baked = grid

    def _draw_glow(self, picture: Picture, light: Sheet) -> None:
        pixels = np.maximum(light.pixels, _DARK) - np.uint8(_DARK)
        words = pixels.view(np.uint32)[..., 0]
        corners = (words[:-1, :-1], words[:-1, 1:], words[1:, :-1], words[1:, 1:])
        ys, xs = np.nonzero(corners[0] | corners[1] | corners[2] | corners[3])
        if len(xs):
            columns = [(xs | ys << 16).astype(np.uint32), *(corner[ys, xs] for corner in corners)]
            stream(self._squares, np.stack(columns, axis=1).tobytes())
            spacing = light.across / words.shape[1]
            first = light.corner - picture.origin + (0.5 + 0.5j) * spacing
            clip = clip_from(picture.view, picture.origin)
            set_uniforms(self._glow.program, view=clip, samples=(*xy(first), spacing))
            self._glow.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=len(xs))

    def draw_veil(self, picture: Picture) -> None:
        """Dim what lies beyond the board."""
        board, view, palette = picture.board, picture.view, picture.palette
        set_uniforms(
            self._veil.program,
            view=clip_from(view, picture.origin),
            zoom=view.zoom,
            corner=xy(-picture.origin),
            sides=(board.extent.real, 0, board.lean, board.extent.imag),
            reach=2 * (abs(view.reach) + abs(view.centre - board.middle)),
            veil=(*palette.ground[0], picture.veil),
            edge=palette.grid,
        )
        self._veil.render(moderngl.TRIANGLE_STRIP)
