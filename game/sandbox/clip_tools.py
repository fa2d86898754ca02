"""The tools that mark part of a world to lift off, and put a clip down."""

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

Box = tuple[complex, complex]  # Its top left and bottom right corners.

_MOST_PREVIEWED_TILES = 700  # A larger stamp shows as a box.
_MARGIN = 4  # Tiles of room that an open plane's board keeps round a stamp.


class Select(Tool):
    hint = "Drag to select."

    def __init__(self) -> None:
        super().__init__()
        self.box: Box | None = None

    def press(self, point: complex) -> None:
        super().press(point)
        self.box = None

    def drag(self, point: complex) -> None:
        start = self.path[0]
        low = complex(min(start.real, point.real), min(start.imag, point.imag))
        high = complex(max(start.real, point.real), max(start.imag, point.imag))
        has_area = low.real < high.real and low.imag < high.imag
        self.box = (low, high) if has_area else None

    def draw(self, painter: Painter, view: View, point: complex | None) -> None:
        if self.box:
            low, high = map(view.to_screen, self.box)
            painter.box(low, high, faded(painter.theme.accent, 0.08))
            painter.outline_box(low, high, painter.theme.accent)


class Stamp(Tool):
    hint = "Click to put it down."

    def __init__(self, runner: SandboxRunner, tell: Tell) -> None:
        super().__init__()
        self.clip: Clip | None = None
        self._runner = runner
        self._tell = tell

    def transform(self, move: Callable[[Clip], Clip | None]) -> None:
        """Turn or flip the clip. `move` returns None for a flip that its tiling does not have."""
        if self.clip is None:
            self._tell("Choose a pattern first (L), or paste one")
        elif moved := move(self.clip):
            self.clip = moved
        else:
            self._tell(f"The {self.clip.tiling.name} tiling has no mirror image of itself")

    def press(self, point: complex) -> None:
        super().press(point)
        if self.clip:
            self._runner.edit(partial(_put_down, clip=self.clip, point=point, tell=self._tell))

    def draw(self, painter: Painter, view: View, point: complex | None) -> None:
        clip = self.clip
        if point is None or clip is None:
            return
        board, origin = self._runner.readout.board, self._runner.readout.origin
        shift = clip.shift_to(board, point - origin)
        if len(clip.centres) > _MOST_PREVIEWED_TILES:
            middle = clip.middle + shift + origin
            low = view.to_screen(middle - clip.extent / 2)
            high = view.to_screen(middle + clip.extent / 2)
            painter.outline_box(low, high, painter.theme.text)
            return
        for polygon in _polygons_under(board, clip, shift) + origin:
            painter.polygon(map(view.to_screen, polygon), faded(painter.theme.text, 0.55))


def _put_down(world: World, clip: Clip, point: complex, tell: Tell) -> None:
    radius = float(abs(clip.centres - clip.middle).max())
    lost = clip.put_down(world, world.cover(point, radius + _MARGIN))
    if lost:
        tell(f"{lost:,} of its tiles fell off the board")


def _polygons_under(board: Board, clip: Clip, shift: complex) -> Points:
    """Return [tile, corner] for the shifted clip. On its own tiling they may lie off the board."""
    centres = clip.centres + shift
    if board.tiling is clip.tiling and isinstance(clip.tiling, Periodic):
        shapes = addresses_at(clip.tiling, centres)[:, 0]
        return np.asarray(np.array(board.outlines)[shapes] + centres[:, None])
    tiles = board.tiles_roughly_at(centres)
    return board.polygons(tiles[tiles != OFF_BOARD])
