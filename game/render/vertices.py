"""Buffers of vertices and instances, and how their contents reach a vertex shader's inputs."""

import moderngl
import numpy as np

from engine.base.arrays import Records

# What moderngl takes for each buffer of a vertex array: it, its format, and the inputs it feeds.
Binding = tuple[moderngl.Buffer | str, ...]

_SQUARE_STRIP = np.array([(0, 0), (1, 0), (0, 1), (1, 1)], np.float32)
_LEAST_BUFFER_BYTES = 4  # moderngl makes no empty buffer.
_FLOAT_BYTES = 4


def unit_square(context: moderngl.Context) -> Binding:
    """Return a binding that feeds the corners of a square to `in_corner`, as a triangle strip."""
    return context.buffer(_SQUARE_STRIP), "2f", "in_corner"


def per_vertex(buffer: moderngl.Buffer, dtype: np.dtype[np.void]) -> Binding:
    """Return a binding that feeds each field `name` to `in_name`, a row to each vertex."""
    formats, inputs = _formats_and_inputs(dtype)
    return buffer, formats, *inputs


def per_instance(buffer: moderngl.Buffer, dtype: np.dtype[np.void]) -> Binding:
    """Return a binding that feeds each field `name` to `in_name`, a row to each instance."""
    formats, inputs = _formats_and_inputs(dtype)
    return buffer, f"{formats}/i", *inputs


def _formats_and_inputs(dtype: np.dtype[np.void]) -> tuple[str, list[str]]:
    """Describe a dtype for moderngl. All its fields must be made of 32-bit floats."""
    names = dtype.names or ()
    formats = [f"{dtype[name].itemsize // _FLOAT_BYTES}f" for name in names]
    return " ".join(formats), [f"in_{name}" for name in names]


def stream_buffer(context: moderngl.Context) -> moderngl.Buffer:
    """Return a buffer for `stream` to fill."""
    return context.buffer(reserve=_LEAST_BUFFER_BYTES, dynamic=True)


def stream(buffer: moderngl.Buffer, data: Records | bytes) -> None:
    """Replace the contents without waiting for draws that still use the old ones."""
    size = len(data) if isinstance(data, bytes) else data.nbytes
    buffer.orphan(max(size, _LEAST_BUFFER_BYTES))
    buffer.write(data)


def draw_squares(array: moderngl.VertexArray, count: int) -> None:
    """Draw so many instances of a `unit_square`."""
    array.render(moderngl.TRIANGLE_STRIP, vertices=len(_SQUARE_STRIP), instances=count)
