"""Drawing without a window."""

import sys
from functools import cache
from typing import Any

import moderngl

from engine.base.arrays import Bytes
from engine.base.errors import InputError
from game.look.picture import Picture
from game.render.programs import Canvas, read_pixels
from game.render.renderer import Renderer

_OPENGL_VERSION = 330


class Offscreen:
    """Turns pictures into pixels."""

    def __init__(self, context: moderngl.Context, renderer: Renderer) -> None:
        self.context = context
        self.renderer = renderer
        self.canvas = Canvas(context)

    def draw(self, picture: Picture) -> Bytes:
        """Return the picture's pixels, as [y, x, rgb]."""
        size = picture.view.size
        most_pixels = self.context.info["GL_MAX_TEXTURE_SIZE"]
        if max(size) > most_pixels:
            raise InputError(f"this OpenGL cannot draw a picture over {most_pixels} pixels across")
        self.canvas.resize(size)
        self.renderer.draw(picture, self.canvas.framebuffer)
        return read_pixels(self.canvas.framebuffer, size)


@cache
def headless() -> Offscreen:
    """Return the one `Offscreen` of the whole process: EGL does not give a second context."""
    context = _standalone_context()
    return Offscreen(context, Renderer(context))


def _standalone_context() -> moderngl.Context:
    attempts: list[dict[str, Any]] = [{}]  # The system's usual way,
    if sys.platform == "linux":
        attempts.insert(0, {"backend": "egl"})  # but first one that needs no display.
    failure = None
    for options in attempts:
        try:
            return moderngl.create_context(_OPENGL_VERSION, standalone=True, **options)
        except Exception as error:  # glcontext raises nothing more exact.
            failure = error
    raise InputError(
        f"drawing needs OpenGL 3.3 ({failure}); on Debian or Ubuntu install libegl1, libgl1 and "
        "libgl1-mesa-dri. `squirm run`, `survey` and `list` work without it"
    )
