"""Pictures of recent worlds. Each is opened and painted in the background, when it is wanted."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes
from engine.base.errors import InputError
from game.content.palettes import Palette
from game.look.artist import Artist
from game.look.framing import close_up
from game.look.picture import Picture, Style
from game.sandbox.reopening import reopen
from game.storage.recent import Recent
from game.storage.settings import Settings
from game.system.threads import in_background
from game.ui.painter import printable


class Preview(NamedTuple):
    name: str
    about: str
    pixels: Bytes | None  # [y, x, rgba], unless the world does not open.


class _Painted(NamedTuple):
    name: str
    about: str
    picture: Picture | None


class Previews:
    def __init__(
        self, settings: Settings, palette: Palette, photograph: Callable[[Picture], Bytes]
    ) -> None:
        self._settings = settings
        self._style = Style(palette)
        self._photograph = photograph
        self.ready: dict[Recent, Preview] = {}
        self._in_hand: tuple[Recent, Future[_Painted]] | None = None

    def get(self, recent: Recent, size: tuple[int, int]) -> Preview | None:
        """Return its preview, or None until there is one. Ask again in every frame."""
        if self._in_hand and self._in_hand[1].done():
            finished, future = self._in_hand
            self._in_hand = None
            self.ready[finished] = self._developed(future.result())
        if recent not in self.ready and self._in_hand is None:  # One at a time: some are vast.
            self._in_hand = recent, in_background(lambda: self._paint(recent, size))
        return self.ready.get(recent)

    def _paint(self, recent: Recent, size: tuple[int, int]) -> _Painted:
        try:
            opened = reopen(recent, self._settings)
        except (InputError, MemoryError):
            return _Painted("Does not open", "Choose it to see why", None)
        world = opened.world
        picture = Artist().paint_settled(world, close_up(world, size), self._style)
        about = f"Tick {world.tick:,} · {world.board.tiling.name} · {world.rule}"
        return _Painted(printable(opened.autosave.name), about, picture)

    def _developed(self, painted: _Painted) -> Preview:
        """Return it with its picture drawn, which only the window's thread can do."""
        if painted.picture is None:
            return Preview(painted.name, painted.about, None)
        colours = self._photograph(painted.picture)
        opaque = np.full(colours.shape[:2], 255, np.uint8)
        return Preview(painted.name, painted.about, np.dstack([colours, opaque]))
