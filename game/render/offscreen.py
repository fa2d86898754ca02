"""Drawing without a window."""

import sys
from functools import cache

import moderngl

from engine.base.arrays import Bytes
from engine.base.errors import InputError
from game.look.picture import Picture
from game.render.programs import Canvas, read_pixels
from game.render.renderer import Renderer


class Offscreen:
    def __init__(self, context: moderngl.Context, renderer: Renderer) -> None:
        self.context, self.renderer = context, renderer
        self.canvas = Canvas(context)

    def draw(self, picture: Picture) -> Bytes:
        size, most = picture.view.size, self.context.info["GL_MAX_TEXTURE_SIZE"]
        if max(size) > most:
            raise InputError(f"this OpenGL cannot draw a picture over {most} pixels across")
        self.canvas.resize(size)
        self.renderer.draw(picture, self.canvas.framebuffer)
        return read_pixels(self.canvas.framebuffer, size)


@cache
def headless() -> Offscreen:
    """One for the whole process: EGL does not give a second context."""
    failure = None
    for options in ({"backend": "egl"}, {}) if sys.platform == "linux" else ({},):
        try:
            context = moderngl.create_context(330, standalone=True, **options)  # type: ignore[arg-type]
        except Exception as error:  # glcontext raises nothing more exact.
            failure = error
        else:
            return Offscreen(context, Renderer(context))
    raise InputError(
        f"drawing needs OpenGL 3.3 ({failure}); on Debian or Ubuntu install libegl1, libgl1 and "
        "libgl1-mesa-dri. `squirm run`, `survey` and `list` work without it"
    )
