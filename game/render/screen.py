"""Everything that is drawn on a window: the world, a fading earlier frame, and the interface."""

from collections.abc import Mapping
from functools import cached_property

import moderngl
from slimgui import imgui

from engine.base.arrays import Bytes
from game.content.palettes import Palette
from game.look.picture import Picture
from game.render.interface import InterfacePass
from game.render.programs import SQUARE, Canvas, is_software, program, read_pixels, set_uniforms
from game.render.renderer import Renderer

Size = tuple[int, int]


class Screen:
    def __init__(self, context: moderngl.Context, target: moderngl.Framebuffer) -> None:
        self.context, self.target = context, target
        self.software = is_software(context)
        self._interface = InterfacePass(context)
        self._earlier = Canvas(context)
        self._small = Canvas(context)
        corners = [(context.buffer(SQUARE), "2f", "in_corner")]
        self._waiting, self._fade = (
            context.vertex_array(program(context, "screen", name), corners)
            for name in ("waiting", "fade")
        )
        context.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA

    @classmethod
    def of_window(cls) -> "Screen":
        context = moderngl.get_context()
        return cls(context, context.screen)

    @cached_property
    def _renderer(self) -> Renderer:
        return Renderer(self.context)

    def draw(self, picture: Picture) -> None:
        self._renderer.draw(picture, self.target)

    def draw_waiting(self, size: Size, palette: Palette, seconds: float) -> None:
        context, side, ground = self.context, max(1, min(size) // 2), palette.ground[1]
        self.target.use()
        context.scissor = (0, 0, *size)
        self.target.clear(*ground, 1.0)
        context.viewport = ((size[0] - side) // 2, size[1] * 9 // 16 - side // 2, side, side)
        body, shader = palette.body_colour(0.49), self._waiting.program
        set_uniforms(
            shader, seconds=seconds, zoom=side / 2, body=body, ground=ground, ink=palette.ink
        )
        self._waiting.render(vertices=3)
        context.viewport = (0, 0, *size)

    def keep(self, picture: Picture) -> None:
        """For `draw_kept`."""
        self._earlier.resize(picture.view.size)
        self._renderer.draw(picture, self._earlier.framebuffer)

    def photograph(self, picture: Picture) -> Bytes:
        """Return the picture as pixels, [y, x, rgb]. Call it before the frame's own is drawn."""
        self._small.resize(picture.view.size)
        self._renderer.draw(picture, self._small.framebuffer)
        return read_pixels(self._small.framebuffer, picture.view.size)

    def draw_kept(self, opacity: float) -> None:
        self._earlier.use(0)
        set_uniforms(self._fade.program, frame=0, opacity=opacity)
        self._fade.render(vertices=3)

    def draw_interface(self, data: imgui.DrawData, images: Mapping[int, Bytes], size: Size) -> None:
        self._interface.draw(data, images, size)

    def pixels(self, size: Size) -> Bytes:
        return read_pixels(self.target, size)
