"""Drawing Dear ImGui's triangles."""

import ctypes
import weakref
from collections.abc import Mapping

import moderngl
import numpy as np
from slimgui import imgui

from engine.base.arrays import Bytes
from game.render.programs import Image, program, set_uniforms, stream


def _show(image: Image, pixels: Bytes) -> None:
    """Upload a picture, [y, x, rgba], or a mask, [y, x], which is white where it covers."""
    image.show(np.ascontiguousarray(pixels), 0)
    if pixels.ndim == 2:
        image.texture.swizzle = "RRRR"


class InterfacePass:
    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._vertices = context.buffer(reserve=4, dynamic=True)
        self._indices = context.buffer(reserve=4, dynamic=True)
        layout = [(self._vertices, "2f 2f 4f1", "in_place", "in_texel", "in_colour")]
        self._solid, self._textured = (
            context.vertex_array(
                program(context, "interface", "interface", *flags),
                layout,
                self._indices,
                4,
                skip_errors=True,
            )
            for flags in ((), ("TEXTURED",))
        )
        self._textures: dict[int, Image] = {}
        self._unused: list[Image] = []
        self._images: dict[int, tuple[weakref.ref[Bytes], Image]] = {}  # With their pixels.

    def draw(
        self, data: imgui.DrawData, images: Mapping[int, Bytes], size: tuple[int, int]
    ) -> None:
        """Draw a frame's interface. `images` are its pictures and masks, by their texture ids."""
        for texture in data.textures or ():
            self._update(texture)
        self._release_forgotten_images()
        context, (width, height) = self._context, size
        context.enable(moderngl.BLEND)
        for array in (self._solid, self._textured):
            set_uniforms(array.program, view=(2 / width, -2 / height, -1, 1), atlas=0)
        for batch in data.commands_lists:
            self._draw_batch(batch, images, height)
        context.scissor = (0, 0, width, height)

    def _draw_batch(self, batch: imgui.DrawList, images: Mapping[int, Bytes], height: int) -> None:
        """Fills go first, without the texture that in software would treble their cost."""
        vertices = ctypes.string_at(
            batch.vtx_buffer_data, batch.vtx_buffer_size * imgui.VERTEX_SIZE
        )
        indices = ctypes.string_at(batch.idx_buffer_data, batch.idx_buffer_size * imgui.INDEX_SIZE)
        triangles = np.frombuffer(indices, f"u{imgui.INDEX_SIZE}").reshape(-1, 3)
        across = np.frombuffer(vertices, np.float32)[2::5][triangles]
        solid = (across[:, 0] == across[:, 1]) & (across[:, 0] == across[:, 2])
        stream(self._vertices, vertices)
        for command in batch.commands:
            left, top, right, bottom = map(int, command.clip_rect)
            span = slice(command.idx_offset // 3, (command.idx_offset + command.elem_count) // 3)
            self._context.scissor = (
                left,
                height - bottom,
                max(right - left, 0),
                max(bottom - top, 0),
            )
            self._use(command.tex_ref.get_tex_id(), images)
            for array, these in ((self._solid, solid[span]), (self._textured, ~solid[span])):
                if these.any():
                    chosen = triangles[span][these].astype(np.uint32) + np.uint32(
                        command.vtx_offset
                    )
                    stream(self._indices, chosen.tobytes())
                    array.render(vertices=chosen.size)

    def _use(self, name: int, images: Mapping[int, Bytes]) -> None:
        if name in self._textures:
            self._textures[name].use(0)
            return
        if name not in self._images:
            pixels = images[name]
            image = Image(self._context, 1 if pixels.ndim == 2 else 4)
            _show(image, pixels)
            self._images[name] = weakref.ref(pixels), image
        self._images[name][1].use(0)

    def _release_forgotten_images(self) -> None:
        for name, (pixels, image) in list(self._images.items()):
            if pixels() is None:
                image.texture.release()
                del self._images[name]

    def _update(self, texture: imgui.TextureData) -> None:
        """The atlas of glyphs grows as new ones are wanted."""
        status = imgui.TextureStatus
        if texture.status == status.WANT_CREATE:
            image = self._unused.pop() if self._unused else Image(self._context, 1)
            self._textures[id(image)] = image
            texture.set_tex_id(id(image))
        if texture.status in (status.WANT_CREATE, status.WANT_UPDATES):
            pixels = np.asarray(texture.get_pixels()).reshape(texture.height, texture.width, -1)
            _show(self._textures[texture.get_tex_id()], pixels[..., -1])
            texture.set_status(status.OK)
        elif texture.status == status.WANT_DESTROY and texture.unused_frames:
            if texture.get_tex_id() in self._textures:
                self._unused.append(self._textures.pop(texture.get_tex_id()))
            texture.set_tex_id(0)
            texture.set_status(status.DESTROYED)
