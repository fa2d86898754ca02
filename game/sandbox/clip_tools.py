"""The tool that puts a clip down, and the picture of a clip that is on its way."""

from collections.abc import Callable
from functools import partial

import numpy as np

from engine.base.arrays import Points
from engine.board.addresses import addresses_at
from engine.board.board import OFF_BOARD, Board
from engine.board.tilings import Periodic
from engine.editing.clip import Clip
from engine.world import World
from game.look.camera import View
from game.sandbox.runner import SandboxRunner
from game.sandbox.tools import Tool
from game.system.messages import Tell
from game.ui.painter import Painter
from game.ui.theme import faded

_MOST_PREVIEWED_TILES = 700  # A larger stamp shows as a box.
_PREVIEW_ZOOM = 1.5  # So does any, with fewer pixels than this to a tile.
_LEAST_BOX_POINTS = 3


class Stamp(Tool):
    hint = "Click to put it down."
    is_exact = True

    def __init__(self, runner: SandboxRunner, tell: Tell) -> None:
        super().__init__()
        self.clip: Clip | None = None
        self._runner = runner
        self._tell = tell

    def transform(self, change: Callable[[Clip], Clip]) -> None:
        """Turn or flip the clip."""
        if self.clip is None:
            self._tell("Select something first, choose a pattern (L), or paste one")
        else:
            self.clip = change(self.clip)

    def press(self, point: complex) -> None:
        super().press(point)
        if self.clip:
            # Just where it was shown, even if the pointer is half way between two places.
            place = self.clip.middle + self.clip.shift_to(self._runner.readout.ground, point)
            self._runner.edit(partial(_put_down, clip=self.clip, point=place, tell=self._tell))

    def draw(self, painter: Painter, view: View, point: complex | None) -> None:
        if point is not None and self.clip:
            draw_clip(painter, view, self._runner.readout.ground, self.clip, point)


def draw_clip(painter: Painter, view: View, board: Board, clip: Clip, point: complex) -> None:
    """Draw a clip where it would land, if it were put down at this point."""
    shift = clip.shift_to(board, point)
    if len(clip.centres) > _MOST_PREVIEWED_TILES or view.zoom < _PREVIEW_ZOOM:
        middle = clip.middle + shift
        margin = _LEAST_BOX_POINTS * painter.theme.density
        reach = clip.extent / 2 + margin * (1 + 1j) / view.zoom
        low = near_screen(view, middle - reach)
        high = near_screen(view, middle + reach)
        painter.outline_box(low, high, painter.theme.text)
        return
    for polygon in _polygons_under(board, clip, shift):
        painter.polygon(map(view.to_screen, polygon), faded(painter.theme.text, 0.55))


def near_screen(view: View, point: complex) -> complex:
    """Return a point's pixel or, if that lies far off the screen, a nearer one beyond that side."""
    pixel = view.to_screen(point)
    width, height = view.size
    return complex(np.clip(pixel.real, -width, 2 * width), np.clip(pixel.imag, -height, 2 * height))


def _put_down(world: World, clip: Clip, point: complex, tell: Tell) -> None:
    lost = clip.put_down(world, point)
    if lost:
        tell(news_of_loss(lost))


def news_of_loss(tiles: int) -> str:
    return f"{tiles:,} of its tiles fell off the board, or onto one another"


def _polygons_under(board: Board, clip: Clip, shift: complex) -> Points:
    """Return [tile, corner] for the shifted clip. On its own tiling they may lie off the board."""
    centres = clip.centres + shift
    if board.tiling is clip.tiling and isinstance(clip.tiling, Periodic):
        shapes = addresses_at(clip.tiling, centres)[:, 0]
        return np.asarray(board.corners[shapes] + centres[:, None])
    tiles = board.tiles_roughly_at(centres)
    return board.polygons(tiles[tiles != OFF_BOARD])
