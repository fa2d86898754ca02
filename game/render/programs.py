"""Loading shaders, and the few things that every pass does."""

import re
from importlib.resources import files

import moderngl
import numpy as np

from engine.base.arrays import Bytes, Floats
from game.look.camera import View
from game.look.picture import SPRITES

_INCLUDE = re.compile(r'#include "(.+)"')
_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
SQUARE = np.array([0, 0, 1, 0, 0, 1, 1, 1], np.float32)  # As a triangle strip.


def _source(name: str) -> str:
    text = files("shaders").joinpath(name).read_text("utf-8")
    return _INCLUDE.sub(lambda line: _source(line[1]), text)


def program(context: moderngl.Context, vertex: str, fragment: str, *flags: str) -> moderngl.Program:
    names = SPRITES | dict.fromkeys(flags, 1)
    defines = "".join(f"#define {name} {value}\n" for name, value in names.items())
    head = f"#version 330 core\n{defines}{_source('common.glsl')}"
    return context.program(head + _source(f"{vertex}.vert"), head + _source(f"{fragment}.frag"))


def set_uniforms(target: moderngl.Program, **values: object) -> None:
    """Sets `u_name`, where the compiler has kept it."""
    for name, value in values.items():
        if isinstance(uniform := target.get(f"u_{name}", None), moderngl.Uniform):
            uniform.value = value


def clip_from(view: View, origin: complex) -> tuple[float, ...]:
    """The value of `u_view`, for positions measured from `origin`."""
    across, down = 1 / view.reach.real, -1 / view.reach.imag
    away = origin - view.centre
    return across, down, away.real * across, away.imag * down


def aim_at(context: moderngl.Context, target: moderngl.Framebuffer, size: tuple[int, int]) -> None:
    """A window's framebuffer does not know its own size."""
    target.use()
    context.viewport = context.scissor = (0, 0, *size)


def is_software(context: moderngl.Context) -> bool:
    return any(name in context.info["GL_RENDERER"].lower() for name in _SOFTWARE)


def stream(buffer: moderngl.Buffer, data: Floats | bytes) -> None:
    """Replace the contents without waiting for draws that still use the old ones."""
    buffer.orphan(max(memoryview(data).nbytes, 4))  # type: ignore[arg-type]
    buffer.write(data)


class Image:
    """A texture that takes the size of whatever it is given."""

    def __init__(self, context: moderngl.Context, channels: int) -> None:
        self._context, self._channels = context, channels
        self.texture = context.texture((1, 1), channels)

    def resize(self, size: tuple[int, int]) -> bool:
        changed = size != self.texture.size
        if changed:
            self.texture.release()
            self.texture = self._context.texture(size, self._channels)
            self.texture.repeat_x = self.texture.repeat_y = False
        return changed

    def show(self, pixels: Bytes, unit: int, *, smooth: bool = True) -> None:
        self.resize((pixels.shape[1], pixels.shape[0]))
        self.texture.write(pixels)
        self.use(unit, smooth=smooth)

    def use(self, unit: int, *, smooth: bool = True) -> None:
        self.texture.filter = (moderngl.LINEAR if smooth else moderngl.NEAREST,) * 2
        self.texture.use(unit)


class Canvas(Image):
    """An image that can be drawn on."""

    def __init__(self, context: moderngl.Context, channels: int = 4) -> None:
        super().__init__(context, channels)
        self.framebuffer = context.framebuffer([self.texture])

    def resize(self, size: tuple[int, int]) -> bool:
        if changed := super().resize(size):
            self.framebuffer.release()
            self.framebuffer = self._context.framebuffer([self.texture])
        return changed


def copy_onto(context: moderngl.Context, target: moderngl.Framebuffer, canvas: Canvas) -> None:
    context.copy_framebuffer(target, canvas.framebuffer)
    context.enable(moderngl.BLEND)


def read_pixels(framebuffer: moderngl.Framebuffer, size: tuple[int, int]) -> Bytes:
    """[y, x, rgb], from the top."""
    data = framebuffer.read((0, 0, *size), components=4)
    return np.frombuffer(data, np.uint8).reshape(size[1], size[0], 4)[::-1, :, :3]
