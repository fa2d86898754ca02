"""Drawing Dear ImGui's triangles."""

import ctypes
import weakref
from collections.abc import Mapping
from typing import NamedTuple

import moderngl
import numpy as np
from numpy.typing import NDArray
from slimgui import imgui

from engine.base.arrays import Bytes, Flags
from game.render.programs import Image, Size, program, set_uniforms
from game.render.vertices import stream, stream_buffer

_Triangles = NDArray[np.uint32]  # [triangle, corner]: indices of vertices.

# Dear ImGui's vertex, for numpy and for moderngl.
_VERTEX = np.dtype([("place", np.complex64), ("texel", np.complex64), ("colour", np.uint8, 4)])
_VERTEX_FORMAT = ("2f 2f 4f1", "in_place", "in_texel", "in_colour")
_TEXTURE_UNIT = 0


class _Upload(NamedTuple):
    """One of the interface's pictures or masks. It is kept for as long as its pixels are."""

    pixels: weakref.ref[Bytes]
    image: Image


class InterfacePass:
    """Draws the interface, and keeps the textures that it needs."""

    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._vertices = stream_buffer(context)
        self._indices = stream_buffer(context)
        self._solid = self._vertex_array()
        self._textured = self._vertex_array("TEXTURED")
        self._atlases: dict[int, Image] = {}  # Of glyphs, by texture id.
        self._spare_atlases: list[Image] = []
        self._uploads: dict[int, _Upload] = {}  # By texture id.

    def _vertex_array(self, *flags: str) -> moderngl.VertexArray:
        return self._context.vertex_array(
            program(self._context, "interface", "interface", *flags),
            [(self._vertices, *_VERTEX_FORMAT)],
            index_buffer=self._indices,
            index_element_size=4,
            skip_errors=True,  # Without a texture, the compiler drops `in_texel`.
        )

    def draw(self, data: imgui.DrawData, images: Mapping[int, Bytes], size: Size) -> None:
        """Draw a frame's interface. `images` are its pictures and masks, by their texture ids."""
        for atlas in data.textures or ():
            self._update_atlas(atlas)
        self._release_forgotten_uploads()

        width, height = size
        self._context.enable(moderngl.BLEND)
        in_pixels = (2 / width, -2 / height, -1, 1)
        for array in (self._solid, self._textured):
            set_uniforms(array.program, view=in_pixels, texture=_TEXTURE_UNIT)
        for batch in data.commands_lists:
            self._draw_batch(batch, images, height)
        self._context.scissor = (0, 0, width, height)

    def _draw_batch(self, batch: imgui.DrawList, images: Mapping[int, Bytes], height: int) -> None:
        """Draw fills first, without the texture that in software would treble their cost."""
        vertex_bytes = batch.vtx_buffer_size * imgui.VERTEX_SIZE
        vertices = ctypes.string_at(batch.vtx_buffer_data, vertex_bytes)
        stream(self._vertices, vertices)
        all_triangles = _triangles_of(batch)
        all_are_solid = _are_solid(all_triangles, vertices)

        for command in batch.commands:
            self._clip_to(command.clip_rect, height)
            self._use_texture(command.tex_ref.get_tex_id(), images)
            first = command.idx_offset // 3
            end = first + command.elem_count // 3
            triangles = all_triangles[first:end] + np.uint32(command.vtx_offset)
            is_solid = all_are_solid[first:end]
            self._draw_triangles(self._solid, triangles[is_solid])
            self._draw_triangles(self._textured, triangles[~is_solid])

    def _clip_to(self, box: tuple[float, float, float, float], screen_height: int) -> None:
        """Draw only inside a box, which is measured from the top, as OpenGL's is not."""
        left, top, right, bottom = map(int, box)
        width = max(right - left, 0)
        height = max(bottom - top, 0)
        self._context.scissor = (left, screen_height - bottom, width, height)

    def _draw_triangles(self, array: moderngl.VertexArray, triangles: _Triangles) -> None:
        if len(triangles):
            stream(self._indices, triangles.tobytes())
            array.render(vertices=triangles.size)

    def _use_texture(self, texture_id: int, images: Mapping[int, Bytes]) -> None:
        if texture_id in self._atlases:
            self._atlases[texture_id].use(_TEXTURE_UNIT)
            return
        if texture_id not in self._uploads:
            pixels = images[texture_id]
            image = Image(self._context, channels=1 if pixels.ndim == 2 else 4)
            _upload(image, pixels)
            self._uploads[texture_id] = _Upload(weakref.ref(pixels), image)
        self._uploads[texture_id].image.use(_TEXTURE_UNIT)

    def _release_forgotten_uploads(self) -> None:
        for texture_id, upload in list(self._uploads.items()):
            if upload.pixels() is None:
                upload.image.texture.release()
                del self._uploads[texture_id]

    def _update_atlas(self, atlas: imgui.TextureData) -> None:
        """Do what Dear ImGui asks for an atlas of glyphs, which grows as new ones are wanted."""
        if atlas.status == imgui.TextureStatus.WANT_CREATE:
            self._create_atlas(atlas)
            self._upload_atlas(atlas)
        elif atlas.status == imgui.TextureStatus.WANT_UPDATES:
            self._upload_atlas(atlas)
        elif atlas.status == imgui.TextureStatus.WANT_DESTROY and atlas.unused_frames:
            self._retire_atlas(atlas)

    def _create_atlas(self, atlas: imgui.TextureData) -> None:
        spares = self._spare_atlases
        image = spares.pop() if spares else Image(self._context, channels=1)
        self._atlases[id(image)] = image
        atlas.set_tex_id(id(image))

    def _upload_atlas(self, atlas: imgui.TextureData) -> None:
        pixels = np.asarray(atlas.get_pixels()).reshape(atlas.height, atlas.width, -1)
        alpha = pixels[..., -1]
        _upload(self._atlases[atlas.get_tex_id()], alpha)
        atlas.set_status(imgui.TextureStatus.OK)

    def _retire_atlas(self, atlas: imgui.TextureData) -> None:
        if atlas.get_tex_id() in self._atlases:
            self._spare_atlases.append(self._atlases.pop(atlas.get_tex_id()))
        atlas.set_tex_id(0)
        atlas.set_status(imgui.TextureStatus.DESTROYED)


def _upload(image: Image, pixels: Bytes) -> None:
    """Upload a picture, [y, x, rgba], or a mask, [y, x], which is white where it covers."""
    image.show(np.ascontiguousarray(pixels), _TEXTURE_UNIT)
    if pixels.ndim == 2:
        image.texture.swizzle = "RRRR"


def _triangles_of(batch: imgui.DrawList) -> _Triangles:
    data = ctypes.string_at(batch.idx_buffer_data, batch.idx_buffer_size * imgui.INDEX_SIZE)
    indices = np.frombuffer(data, f"u{imgui.INDEX_SIZE}")
    return indices.astype(np.uint32).reshape(-1, 3)


def _are_solid(triangles: _Triangles, vertices: bytes) -> Flags:
    """Return whether each triangle is a fill, whose corners all read one place in the texture."""
    texel_xs = np.frombuffer(vertices, _VERTEX)["texel"].real
    first, second, third = texel_xs[triangles].T
    return np.asarray((first == second) & (first == third))
