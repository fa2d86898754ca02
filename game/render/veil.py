"""The veil, which dims what lies beyond the board."""

import moderngl
import numpy as np

from game.look.camera import xy
from game.look.picture import Picture
from game.render.programs import program, set_uniforms, view_uniform
from game.render.vertices import per_vertex

_VERTEX = np.dtype([("corner", np.complex64), ("is_outer", np.float32)])
_ROUND_THE_BOARD = (0, 1, 1 + 1j, 1j, 0)


class VeilPass:
    """Draws a frame round the board, as one triangle strip."""

    def __init__(self, context: moderngl.Context) -> None:
        strip = [(corner, is_outer) for corner in _ROUND_THE_BOARD for is_outer in (False, True)]
        vertices = per_vertex(context.buffer(np.array(strip, _VERTEX)), _VERTEX)
        self._array = context.vertex_array(program(context, "veil", "veil"), [vertices])

    def draw(self, picture: Picture) -> None:
        board, view, palette = picture.board, picture.view, picture.palette
        set_uniforms(
            self._array.program,
            view=view_uniform(view, picture.base_point),
            zoom=view.zoom,
            corner=xy(-picture.base_point),
            top_edge=(board.extent.real, 0),
            left_edge=(board.lean, board.extent.imag),
            reach=2 * (abs(view.reach) + abs(view.centre - board.middle)),
            colour=palette.ground[0],
            opacity=picture.veil,
            line_colour=palette.grid,
        )
        self._array.render(moderngl.TRIANGLE_STRIP)
