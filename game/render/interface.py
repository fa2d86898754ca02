"""Drawing Dear ImGui's triangles."""

import ctypes

import moderngl
import numpy as np
from slimgui import imgui

from game.render.programs import Image, program, set_uniforms, stream


class InterfacePass:
    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._vertices = context.buffer(reserve=4, dynamic=True)
        self._indices = context.buffer(reserve=4, dynamic=True)
        self._array = context.vertex_array(
            program(context, "interface", "interface"),
            [(self._vertices, "2f 2f 4f1", "in_place", "in_texel", "in_colour")],
            self._indices,
            imgui.INDEX_SIZE,
        )
        self._textures: dict[int, Image] = {}
        self._unused: list[Image] = []

    def draw(self, data: imgui.DrawData, size: tuple[int, int]) -> None:
        for texture in data.textures or ():
            self._update(texture)
        context, (width, height) = self._context, size
        context.enable(moderngl.BLEND)
        set_uniforms(self._array.program, view=(2 / width, -2 / height, -1, 1), atlas=0)
        for batch in data.commands_lists:
            vertex_bytes = batch.vtx_buffer_size * imgui.VERTEX_SIZE
            index_bytes = batch.idx_buffer_size * imgui.INDEX_SIZE
            stream(self._vertices, ctypes.string_at(batch.vtx_buffer_data, vertex_bytes))
            stream(self._indices, ctypes.string_at(batch.idx_buffer_data, index_bytes))
            for command in batch.commands:
                left, top, right, bottom = map(int, command.clip_rect)
                if command.elem_count and right > left and bottom > top:
                    context.scissor = (left, height - bottom, right - left, bottom - top)
                    self._textures[command.tex_ref.get_tex_id()].use(0)
                    self._array.render(vertices=command.elem_count, first=command.idx_offset)
        context.scissor = (0, 0, width, height)

    def _update(self, texture: imgui.TextureData) -> None:
        """The atlas of glyphs grows as new ones are wanted."""
        status = imgui.TextureStatus
        if texture.status == status.WANT_CREATE:
            image = self._unused.pop() if self._unused else Image(self._context, 1)
            self._textures[id(image)] = image
            texture.set_tex_id(id(image))
        if texture.status in (status.WANT_CREATE, status.WANT_UPDATES):
            pixels = np.asarray(texture.get_pixels()).reshape(texture.height, texture.width, -1)
            self._textures[texture.get_tex_id()].show(np.ascontiguousarray(pixels[..., -1]), 0)
            texture.set_status(status.OK)
        elif texture.status == status.WANT_DESTROY and texture.unused_frames:
            if texture.get_tex_id() in self._textures:
                self._unused.append(self._textures.pop(texture.get_tex_id()))
            texture.set_tex_id(0)
            texture.set_status(status.DESTROYED)
