"""Drawing a picture, from the ground up."""

import moderngl
import numpy as np

from engine.base.arrays import Records
from game.look.picture import PATCH, SPRITE, Picture
from game.render.ground import GroundPass
from game.render.overview import OverviewPass
from game.render.programs import PREMULTIPLIED_BLENDING, program, set_uniforms, view_uniform
from game.render.tiles import TileLook, TilePass
from game.render.veil import VeilPass
from game.render.vertices import draw_squares, per_instance, stream, stream_buffer, unit_square


class _SquarePass:
    """Draws instances that each fill a square: sprites, or patches."""

    def __init__(
        self, context: moderngl.Context, shader: moderngl.Program, dtype: np.dtype[np.void]
    ) -> None:
        self.program = shader
        self._instances = stream_buffer(context)
        bindings = [unit_square(context), per_instance(self._instances, dtype)]
        # The compiler drops whichever inputs the fragment shader has no use for.
        self._array = context.vertex_array(shader, bindings, skip_errors=True)

    def draw(self, instances: Records) -> None:
        if len(instances):
            stream(self._instances, instances)
            draw_squares(self._array, len(instances))


class Renderer:
    """Makes all its OpenGL objects once, or once for each tiling, and then reuses them."""

    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._tiles = TilePass(context)
        self._veil = VeilPass(context)
        self._ground = GroundPass(context, self._tiles, self._veil)
        self._overview = OverviewPass(context)
        self._dust = _SquarePass(context, program(context, "sprite", "mote"), SPRITE)
        self._floor = _SquarePass(context, program(context, "sprite", "floor"), SPRITE)
        self._fixtures = _SquarePass(context, program(context, "sprite", "fixture"), SPRITE)
        self._jelly = _SquarePass(context, program(context, "jelly", "jelly"), PATCH)
        self._lean_jelly = _SquarePass(context, program(context, "lean_jelly", "lean_jelly"), PATCH)
        self._thorns = _SquarePass(context, program(context, "sprite", "thorn", "THORNS"), SPRITE)
        self._lean_organs = _SquarePass(
            context, program(context, "sprite", "organ", "LEAN"), SPRITE
        )
        self._organs = _SquarePass(context, program(context, "sprite", "organ"), SPRITE)

    def draw(self, picture: Picture, target: moderngl.Framebuffer) -> None:
        """Draw the picture, and leave the target in use."""
        self._context.blend_func = PREMULTIPLIED_BLENDING
        self._ground.draw(picture, target)
        common = _common_uniforms(picture)
        self._set_in_square_passes(common)
        self._dust.draw(picture.dust)
        if picture.overview:
            self._overview.draw(picture, picture.overview)
        self._floor.draw(picture.floor)
        self._fixtures.draw(picture.beds)
        for tiles in picture.mosaic:
            self._tiles.draw(picture.board, tiles, _mosaic_look(picture), **common)
        self._fixtures.draw(picture.plumbing)
        jelly = self._lean_jelly if picture.lean else self._jelly
        jelly.draw(picture.patches)
        if picture.cells:
            look: TileLook = "flat_tiles" if picture.flat_tiles else "cell"
            self._tiles.draw(picture.board, picture.cells, look, **common)
        self._thorns.draw(picture.thorns)
        organs = self._lean_organs if picture.lean else self._organs
        organs.draw(picture.organs)
        if picture.hazards:
            self._tiles.draw(picture.board, picture.hazards, _mosaic_look(picture), **common)
        if picture.veil and picture.repeats:
            self._veil.draw(picture)

    def _set_in_square_passes(self, uniforms: dict[str, object]) -> None:
        grounded = (self._dust, self._floor, self._fixtures)
        bodies = (self._jelly, self._lean_jelly, self._thorns, self._organs, self._lean_organs)
        for each in (*grounded, *bodies):
            set_uniforms(each.program, **uniforms)


def _common_uniforms(picture: Picture) -> dict[str, object]:
    """Return the values for the uniforms of `common.glsl`."""
    return {
        "view": view_uniform(picture.view, picture.base_point),
        "zoom": picture.view.zoom,
        "ink": picture.palette.ink,
        "paint": picture.palette.is_pale,
    }


def _mosaic_look(picture: Picture) -> TileLook:
    if picture.plain:
        return "plain"
    if picture.flat_tiles:
        return "flat_tiles"
    return "mosaic"
