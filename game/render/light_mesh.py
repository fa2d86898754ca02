"""The light of the living as a mesh, which costs a software renderer less than a texture."""

import moderngl
import numpy as np

from engine.base.arrays import Records
from game.look.camera import xy
from game.look.picture import Picture, Sheet
from game.render.programs import program, set_uniforms, view_uniform
from game.render.vertices import draw_squares, stream, stream_buffer, unit_square

_FAINTEST = 5  # Of 255. So much is taken off all the light, and where none is left none is drawn.

# A square between four samples of the light. Each sample's rgba bytes are packed in one word.
_SQUARE = np.dtype(
    [
        ("column", np.uint16),
        ("row", np.uint16),
        ("top_left", np.uint32),
        ("top_right", np.uint32),
        ("bottom_left", np.uint32),
        ("bottom_right", np.uint32),
    ]
)
_SQUARE_FORMAT = "u2 u2 4f1 4f1 4f1 4f1/i"


class LightMeshPass:
    """Draws only those squares of a picture's light that have any."""

    def __init__(self, context: moderngl.Context) -> None:
        self._squares = stream_buffer(context)
        inputs = [f"in_{name}" for name in _SQUARE.names or ()]
        bindings = [unit_square(context), (self._squares, _SQUARE_FORMAT, *inputs)]
        self._array = context.vertex_array(program(context, "light_mesh", "light_mesh"), bindings)

    def draw(self, picture: Picture, light: Sheet) -> None:
        squares = _lit_squares(light)
        if len(squares) == 0:
            return
        stream(self._squares, squares)
        spacing = light.across / light.pixels.shape[1]
        first_sample = light.corner - picture.base_point + (0.5 + 0.5j) * spacing
        set_uniforms(
            self._array.program,
            view=view_uniform(picture.view, picture.base_point),
            first_sample=xy(first_sample),
            spacing=spacing,
        )
        draw_squares(self._array, len(squares))


def _lit_squares(light: Sheet) -> Records:
    """Return a `_SQUARE` wherever there is light at any of its corners."""
    pixels = np.maximum(light.pixels, _FAINTEST) - np.uint8(_FAINTEST)
    samples = pixels.view(np.uint32)[..., 0]
    top_left = samples[:-1, :-1]
    top_right = samples[:-1, 1:]
    bottom_left = samples[1:, :-1]
    bottom_right = samples[1:, 1:]
    rows, columns = np.nonzero(top_left | top_right | bottom_left | bottom_right)

    squares = np.empty(len(rows), _SQUARE)
    squares["column"] = columns
    squares["row"] = rows
    squares["top_left"] = top_left[rows, columns]
    squares["top_right"] = top_right[rows, columns]
    squares["bottom_left"] = bottom_left[rows, columns]
    squares["bottom_right"] = bottom_right[rows, columns]
    return squares
