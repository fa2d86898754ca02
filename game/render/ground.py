"""The ground: a vignette, the faint pattern of the tiles, and the light of the living."""

from dataclasses import replace
from typing import Literal

import moderngl
import numpy as np

from game.look.camera import View, xy
from game.look.picture import GroundPattern, Picture, Scenery, Sheet
from game.render.light_mesh import LightMeshPass
from game.render.programs import Canvas, Image, aim_at, program, set_uniforms, view_uniform
from game.render.tiles import TileLook, TilePass
from game.render.veil import VeilPass
from game.render.vertices import unit_square

_Tiles = Literal["PATTERN", "GRID"]  # How empty ones show. These are flags of the shader.

_RESTING_FRAMES = 4  # For so long a view must rest before a low-power ground gets its pattern.
_GAPS_TO_LOOK_ACROSS = 3.5  # A grid line lies where a tile is so near. Two gaps make one line.
_PATTERN_UNIT, _LIGHT_UNIT, _KEPT_UNIT = range(3)  # Texture units.


class GroundPass:
    """Draws the ground, with the veil on it unless that has to cover copies of the board.

    In software, reading a texture at every pixel costs as much as all the rest of a frame. So a
    low-power ground is drawn once and then copied, and its light is a mesh.
    """

    def __init__(self, context: moderngl.Context, tiles: TilePass, veil: VeilPass) -> None:
        self._context = context
        self._tiles = tiles
        self._veil = veil
        self._light_mesh = LightMeshPass(context)
        self._arrays: dict[tuple[str, ...], moderngl.VertexArray] = {}  # By their flags.
        self._square = unit_square(context)
        self._light = Image(context, channels=4)
        self._pattern = Canvas(context, channels=1)
        self._pattern_source: GroundPattern | None = None

        # For low power.
        self._kept = Canvas(context)
        self._kept_inputs: tuple[object, ...] = ()  # All that it was drawn from.
        kept_program = program(context, "screen", "kept_ground")
        self._stretched = context.vertex_array(kept_program, [self._square])
        self._last_view: View | None = None
        self._frames_at_rest = 0

    def draw(self, picture: Picture, target: moderngl.Framebuffer) -> None:
        """Draw the ground, and leave the target in use, with blending on."""
        is_veiled = picture.veil != 0 and not picture.repeats
        if picture.lean:
            self._draw_lean(picture, is_veiled, target)
        elif picture.low_power and picture.scenery:
            self._draw_kept_scenery(picture, picture.scenery, is_veiled, target)
        elif picture.low_power:
            self._draw_low_power(picture, is_veiled, target)
        else:
            self._shade(picture, picture.ground_pattern, picture.light, target)
            self._draw_scenery(picture)
            if is_veiled:
                self._veil.draw(picture)

    def _draw_lean(self, picture: Picture, is_veiled: bool, target: moderngl.Framebuffer) -> None:
        """Fill it with one colour. Even a copy is slow, into a window whose bytes lie otherwise."""
        aim_at(self._context, target, picture.view.size)
        _corner, between, middle = np.array(picture.palette.ground)
        red, green, blue = 0.6 * between + 0.4 * middle
        target.clear(red, green, blue, 1.0)
        self._context.enable(moderngl.BLEND)
        if picture.light:
            self._light_mesh.draw(picture, picture.light)
        if is_veiled:
            self._veil.draw(picture)

    def _draw_low_power(
        self, picture: Picture, is_veiled: bool, target: moderngl.Framebuffer
    ) -> None:
        if picture.view == self._last_view:
            self._frames_at_rest += 1
        else:
            self._frames_at_rest = 0
        self._last_view = picture.view

        is_resting = self._frames_at_rest >= _RESTING_FRAMES
        if is_resting:
            self._keep_resting_ground(picture, is_veiled)
        else:
            self._keep_vignette(picture)
        aim_at(self._context, target, picture.view.size)
        self._context.copy_framebuffer(target, self._kept.framebuffer)
        self._context.enable(moderngl.BLEND)
        if is_veiled and not is_resting:
            self._veil.draw(picture)
        if picture.light:
            self._light_mesh.draw(picture, picture.light)

    def _draw_kept_scenery(
        self, picture: Picture, scenery: Scenery, is_veiled: bool, target: moderngl.Framebuffer
    ) -> None:
        """Copy the ground as it is at rest or, while the view is shaken, stretch that copy."""
        self._keep_resting_ground(replace(picture, view=scenery.view), is_veiled)
        aim_at(self._context, target, picture.view.size)
        if picture.view == scenery.view:
            self._context.copy_framebuffer(target, self._kept.framebuffer)
        else:
            self._kept.use(_KEPT_UNIT)
            place = _texture_place(picture.view, scenery.view.low, 2 * scenery.view.reach)
            set_uniforms(self._stretched.program, kept=_KEPT_UNIT, kept_place=place)
            self._context.disable(moderngl.BLEND)
            self._stretched.render(vertices=3)
        self._context.enable(moderngl.BLEND)
        if picture.light:
            self._light_mesh.draw(picture, picture.light)

    def _draw_scenery(self, picture: Picture) -> None:
        """Draw the picture's scenery, if it has any."""
        if picture.scenery is None:
            return
        look: TileLook = "plain" if picture.plain else "mosaic"
        view = view_uniform(picture.view, picture.base_point)
        for tiles in picture.scenery.layers:
            self._tiles.draw(picture.board, tiles, look, view=view, zoom=picture.view.zoom)

    def _keep_vignette(self, picture: Picture) -> None:
        """Have in `_kept` the part of the ground that does not move with the view."""
        inputs = (picture.view.size, picture.palette, picture.plain)
        if inputs != self._kept_inputs:
            self._kept_inputs = inputs
            self._kept.resize(picture.view.size)
            self._shade(picture, None, None, self._kept.framebuffer)

    def _keep_resting_ground(self, picture: Picture, is_veiled: bool) -> None:
        """Have in `_kept` all of the ground but its light."""
        pattern = picture.ground_pattern
        layers = (pattern, picture.grid, picture.scenery, is_veiled)
        inputs = (picture.view, picture.palette, picture.plain, picture.board, layers)
        if inputs != self._kept_inputs:
            self._kept_inputs = inputs
            self._kept.resize(picture.view.size)
            self._shade(picture, pattern, None, self._kept.framebuffer)
            self._draw_scenery(picture)
            if is_veiled:
                self._veil.draw(picture)

    def _shade(
        self,
        picture: Picture,
        pattern: GroundPattern | None,
        light: Sheet | None,
        target: moderngl.Framebuffer,
    ) -> None:
        """Cover the target with the vignette, and with whichever of these textures are given."""
        view, palette = picture.view, picture.palette
        tiles: _Tiles = "GRID" if picture.grid else "PATTERN"
        array = self._array(tiles if pattern else None, has_light=light is not None)
        shader = array.program

        corner, between, middle = palette.ground
        if picture.plain:
            corner = middle = between
        set_uniforms(shader, corner_colour=corner, between_colour=between, middle_colour=middle)
        if pattern:
            if pattern is not self._pattern_source:
                self._draw_pattern(picture, pattern)
            self._pattern.use(_PATTERN_UNIT)
            extent = pattern.high - pattern.low
            past_a_gap = _GAPS_TO_LOOK_ACROSS * pattern.gap
            set_uniforms(
                shader,
                pattern=_PATTERN_UNIT,
                pattern_place=_texture_place(view, pattern.low, extent),
                past_a_gap=(past_a_gap / extent.real, past_a_gap / extent.imag),
                pattern_colour=palette.grid,
                pattern_opacity=_pattern_opacity(picture),
            )
        if light:
            self._light.show(light.pixels, _LIGHT_UNIT)
            place = _texture_place(view, light.corner, light.across + light.down)
            set_uniforms(shader, light=_LIGHT_UNIT, light_place=place)

        aim_at(self._context, target, view.size)
        self._context.disable(moderngl.BLEND)
        array.render(vertices=3)
        self._context.enable(moderngl.BLEND)

    def _array(self, tiles: _Tiles | None, *, has_light: bool) -> moderngl.VertexArray:
        """Return the vertex array that draws this much. Each is made when it is first wanted."""
        flags = tuple(flag for flag in (tiles, "LIGHT" if has_light else None) if flag)
        if flags not in self._arrays:
            shader = program(self._context, "screen", "ground", *flags)
            self._arrays[flags] = self._context.vertex_array(shader, [self._square])
        return self._arrays[flags]

    def _draw_pattern(self, picture: Picture, pattern: GroundPattern) -> None:
        """Draw the pattern's tiles into `_pattern`, to be read from there as a texture."""
        extent = pattern.high - pattern.low
        most_pixels = self._context.info["GL_MAX_TEXTURE_SIZE"]
        width = min(round(extent.real * pattern.zoom), most_pixels)
        height = min(round(extent.imag * pattern.zoom), most_pixels)
        self._pattern.resize((width, height))
        aim_at(self._context, self._pattern.framebuffer, (width, height))
        self._pattern.framebuffer.clear()
        self._context.enable(moderngl.BLEND)

        whole_box = (2 / extent.real, 2 / extent.imag, 0, 0)
        self._tiles.draw(picture.board, pattern.tiles, "mosaic", view=whole_box, zoom=pattern.zoom)
        self._pattern_source = pattern


def _pattern_opacity(picture: Picture) -> float:
    if picture.grid:
        return 0.45 if picture.palette.is_pale else 0.22
    if picture.plain:
        return 0.12
    opacity = min(picture.view.zoom / 300, 0.06)
    return 2 * opacity if picture.palette.is_pale else opacity


def _texture_place(view: View, corner: complex, extent: complex) -> tuple[float, ...]:
    """Return the scale and shift that lead from the screen to a texture that lies on the world."""
    scale = 2 * view.reach
    shift = view.low - corner
    width, height = xy(extent)
    return scale.real / width, scale.imag / height, shift.real / width, shift.imag / height
