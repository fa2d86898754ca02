"""Everything that is drawn on a window: the world, a fading earlier frame, and the interface."""

from collections.abc import Mapping
from functools import cached_property

import moderngl
from slimgui import imgui

from engine.base.arrays import Bytes
from game.content.palettes import Palette
from game.look.picture import Picture
from game.render.interface import InterfacePass
from game.render.programs import (
    PREMULTIPLIED_BLENDING,
    Canvas,
    Size,
    is_software,
    program,
    read_pixels,
    set_uniforms,
)
from game.render.renderer import Renderer
from game.render.vertices import unit_square

_WAITING_HUE = 0.49


class Screen:
    """Draws on one target, which is usually a window's. Only the window's thread may use it."""

    def __init__(self, context: moderngl.Context, target: moderngl.Framebuffer) -> None:
        self.context = context
        self.target = target
        self.software = is_software(context)
        self._interface = InterfacePass(context)
        self._stored = Canvas(context)
        self._photograph = Canvas(context)
        square = unit_square(context)
        self._waiting = context.vertex_array(program(context, "screen", "waiting"), [square])
        self._fade = context.vertex_array(program(context, "screen", "fade"), [square])
        context.blend_func = PREMULTIPLIED_BLENDING

    @classmethod
    def of_window(cls) -> "Screen":
        """Return the screen of the window that has just been opened."""
        context = moderngl.get_context()
        return cls(context, context.screen)

    @cached_property
    def _renderer(self) -> Renderer:
        """Made when it is first wanted, so that the first frame does not wait for its shaders."""
        return Renderer(self.context)

    def draw(self, picture: Picture) -> None:
        self._renderer.draw(picture, self.target)

    def draw_waiting(self, size: Size, palette: Palette, seconds: float) -> None:
        """Draw an amoeba to watch, a little above the middle, while there is no picture."""
        width, height = size
        ground = palette.ground[1]
        self.target.use()
        self.context.scissor = (0, 0, width, height)
        self.target.clear(*ground, 1.0)

        side = max(1, min(size) // 2)
        left = (width - side) // 2
        bottom = height * 9 // 16 - side // 2
        self.context.viewport = (left, bottom, side, side)
        set_uniforms(
            self._waiting.program,
            seconds=seconds,
            zoom=side / 2,
            body=palette.body_colour(_WAITING_HUE),
            ground=ground,
            ink=palette.ink,
        )
        self._waiting.render(vertices=3)
        self.context.viewport = (0, 0, width, height)

    def store_for_fade(self, picture: Picture) -> None:
        """Draw the picture off screen, for `draw_stored`."""
        self._stored.resize(picture.view.size)
        self._renderer.draw(picture, self._stored.framebuffer)

    def draw_stored(self, opacity: float) -> None:
        """Draw the stored picture over what has just been drawn."""
        self._stored.use(0)
        set_uniforms(self._fade.program, frame=0, opacity=opacity)
        self._fade.render(vertices=3)

    def photograph(self, picture: Picture) -> Bytes:
        """Return the picture as pixels, [y, x, rgb]. Call it before the frame's own is drawn."""
        self._photograph.resize(picture.view.size)
        self._renderer.draw(picture, self._photograph.framebuffer)
        return read_pixels(self._photograph.framebuffer, picture.view.size)

    def draw_interface(self, data: imgui.DrawData, images: Mapping[int, Bytes], size: Size) -> None:
        self._interface.draw(data, images, size)

    def pixels(self, size: Size) -> Bytes:
        """Return what has been drawn so far, as [y, x, rgb]."""
        return read_pixels(self.target, size)
