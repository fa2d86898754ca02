"""The tools that lift part of a world off, and put it down."""

from collections.abc import Callable

import numpy as np

from engine.board.addresses import addresses_at
from engine.board.board import OFF_BOARD, Board
from engine.board.tilings import Periodic
from engine.editing.clip import Clip
from engine.world import World
from game.sandbox.document import Document
from game.sandbox.tools import Tool
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.theme import faded

_PREVIEWED = 700  # Tiles. A larger stamp shows as a box.


class Select(Tool):
    hint = "Drag to select."
    box: tuple[complex, complex] | None = None

    def press(self, point: complex) -> None:
        super().press(point)
        self.box = None

    def drag(self, point: complex) -> None:
        (left, right), (top, bottom) = (
            sorted(ends)
            for ends in ((self.path[0].real, point.real), (self.path[0].imag, point.imag))
        )
        self.box = (
            (complex(left, top), complex(right, bottom)) if right > left and bottom > top else None
        )

    def draw(self, painter: Painter, board: Board, point: complex | None) -> None:
        if self.box:
            low, high = map(self.on_screen, self.box)
            painter.box(low, high, faded(painter.theme.accent, 0.08))
            painter.frame(low, high, painter.theme.accent)


class Stamp(Tool):
    hint = "Click to put it down."
    clip: Clip | None = None

    def __init__(self, document: Document, settings: Settings, tell: Callable[[str], None]) -> None:
        super().__init__(document, settings)
        self._tell = tell

    def change(self, move: Callable[[Clip], Clip | None]) -> None:
        if self.clip is None:
            self._tell("Choose a pattern first (L), or paste one")
        elif moved := move(self.clip):
            self.clip = moved
        else:
            self._tell(f"The {self.clip.tiling.name} tiling has no mirror image of itself")

    def press(self, point: complex) -> None:
        super().press(point)
        if (clip := self.clip) is None:
            return

        def put_down(world: World) -> None:
            place = world.cover(point, float(abs(clip.centres - clip.middle).max()) + 4)
            if lost := clip.put_down(world, place):
                self._tell(f"{lost:,} of its tiles fell off the board")

        self.document.edit(put_down)

    def draw(self, painter: Painter, board: Board, point: complex | None) -> None:
        if point is None or (clip := self.clip) is None:
            return
        origin, colour = self.document.live.origin, painter.theme.text
        shift = clip.shift_to(board, point - origin)
        if len(clip.centres) > _PREVIEWED:
            corners = (clip.middle + shift + origin + side * clip.extent / 2 for side in (-1, 1))
            painter.frame(self.on_screen(next(corners)), self.on_screen(next(corners)), colour)
            return
        centres = clip.centres + shift
        if board.tiling is clip.tiling and isinstance(clip.tiling, Periodic):
            polygons = (
                np.array(board.outlines)[addresses_at(clip.tiling, centres)[:, 0]]
                + centres[:, None]
            )
        else:
            tiles = board.tiles_roughly_at(centres)
            polygons = board.polygons(tiles[tiles != OFF_BOARD])
        for polygon in polygons + origin:
            painter.polygon(map(self.on_screen, polygon), faded(colour, 0.55))
