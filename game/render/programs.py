"""Loading shaders, and the images and framebuffers that every pass draws with."""

import re
from importlib.resources import files

import moderngl
import numpy as np

from engine.base.arrays import Bytes
from game.look.camera import View
from game.look.picture import SpriteKind

Size = tuple[int, int]  # Width and height, in pixels.

PREMULTIPLIED_BLENDING = (moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA)

_INCLUDE = re.compile(r'#include "(.+)"')
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


def program(context: moderngl.Context, vertex: str, fragment: str, *flags: str) -> moderngl.Program:
    """Return the program made of two files in `shaders/`, with each of the flags defined."""
    return context.program(
        shader_text(f"{vertex}.vert", *flags), shader_text(f"{fragment}.frag", *flags)
    )


def shader_text(name: str, *flags: str) -> str:
    """Return all that the compiler is given for a file, with each of the flags defined."""
    lines = ["#version 330 core"]
    lines += [f"#define {kind.name} {kind.value}" for kind in SpriteKind]
    lines += [f"#define {flag} 1" for flag in flags]
    return "\n".join([*lines, _source("common.glsl"), _source(name)])


def _source(name: str) -> str:
    """Return the text of a shader's file, with whatever it includes."""
    text = files("shaders").joinpath(name).read_text("utf-8")
    return _INCLUDE.sub(lambda include: _source(include[1]), text)


def set_uniforms(shader: moderngl.Program, **values: object) -> None:
    """Set the uniform `u_name` for each `name`, where the compiler has kept it."""
    for name, value in values.items():
        uniform = shader.get(f"u_{name}", None)
        if isinstance(uniform, moderngl.Uniform):
            uniform.value = value


def view_uniform(view: View, base_point: complex) -> tuple[float, ...]:
    """Return the value of `u_view`, for positions measured from `base_point`."""
    scale_x = 1 / view.reach.real
    scale_y = -1 / view.reach.imag
    away = base_point - view.centre
    return scale_x, scale_y, away.real * scale_x, away.imag * scale_y


def aim_at(context: moderngl.Context, target: moderngl.Framebuffer, size: Size) -> None:
    """Draw on the whole of `target` from now on. A window's does not know its own size."""
    target.use()
    context.viewport = (0, 0, *size)
    context.scissor = (0, 0, *size)


def is_software(context: moderngl.Context) -> bool:
    """Return whether the drawing is done by the CPU."""
    renderer = context.info["GL_RENDERER"].lower()
    return any(name in renderer for name in _SOFTWARE_RENDERERS)


def read_pixels(framebuffer: moderngl.Framebuffer, size: Size) -> Bytes:
    """Return what has been drawn, as [y, x, rgb] from the top."""
    width, height = size
    data = framebuffer.read((0, 0, width, height), components=4)
    from_bottom = np.frombuffer(data, np.uint8).reshape(height, width, 4)
    return from_bottom[::-1, :, :3]


class Image:
    """A texture that takes the size of whatever it is given."""

    def __init__(self, context: moderngl.Context, channels: int) -> None:
        self._context = context
        self._channels = channels
        self.texture = context.texture((1, 1), channels)

    def resize(self, size: Size) -> None:
        """Take this size. If it is a new one, the contents are lost."""
        if size != self.texture.size:
            self.texture.release()
            self.texture = self._context.texture(size, self._channels)
            self.texture.repeat_x = False
            self.texture.repeat_y = False

    def show(self, pixels: Bytes, unit: int, *, smooth: bool = True) -> None:
        """Upload these pixels, and use them."""
        height, width = pixels.shape[:2]
        self.resize((width, height))
        self.texture.write(pixels)
        self.use(unit, smooth=smooth)

    def use(self, unit: int, *, smooth: bool = True) -> None:
        """Let shaders read it from a texture unit."""
        sampling = moderngl.LINEAR if smooth else moderngl.NEAREST
        self.texture.filter = (sampling, sampling)
        self.texture.use(unit)


class Canvas(Image):
    """An image that can be drawn on."""

    def __init__(self, context: moderngl.Context, channels: int = 4) -> None:
        super().__init__(context, channels)
        self.framebuffer = context.framebuffer([self.texture])

    def resize(self, size: Size) -> None:
        if size != self.texture.size:
            super().resize(size)
            self.framebuffer.release()
            self.framebuffer = self._context.framebuffer([self.texture])
