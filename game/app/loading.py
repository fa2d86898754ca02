"""What shows while another scene is made in the background."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from engine.base.errors import InputError
from engine.base.progress import Progress
from game.app.scene import Scene
from game.compiling.workers import Kernels, compile_workers
from game.content.palettes import Palette
from game.look.picture import Picture
from game.system.threads import in_background
from game.ui.painter import Painter
from game.ui.theme import faded

if TYPE_CHECKING:
    from game.app.loop import App

MakeScene = Callable[[Progress], Scene]


class Loading(Scene):
    """If making the scene fails, the one before carries on; with none, the program ends."""

    def __init__(
        self, app: "App", make: MakeScene, compilation: Kernels, previous: Scene | None
    ) -> None:
        super().__init__(app)
        self._make, self._compilation, self._previous = make, compilation, previous
        self._built = self._waited = 0.0
        self._scene: Future[Scene] | None = None
        self._dropped: list[pygame.Event] = []
        self.frame_cap = 15 if app.window.screen.software else 0

    @property
    def fallback(self) -> Scene | None:
        return self._previous

    @property
    def palette(self) -> Palette:
        return self._previous.palette if self._previous else super().palette

    def rescue(self) -> Path | None:
        return self._previous.rescue() if self._previous else None

    def _report(self, share: float) -> None:
        self._built = share

    def act(self, action: str) -> None:
        if self._previous is None:
            self.app.quit()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._dropped.append(event)

    def frame(self, seconds: float) -> Picture | None:
        compiling = not compile_workers().have(self._compilation)
        if self._scene is None and self._waited and not compiling:  # Not before the first frame.
            self._scene = in_background(lambda: self._make(self._report))
        self._waited += max(seconds, 1e-6)
        if self._scene and self._scene.done():
            self._hand_over(self._scene)
        if compiling:
            self._draw_progress(
                compile_workers().progress(self._compilation),
                "Compiling the engine for this machine. This happens only once.",
            )
        elif self._previous is None or self._waited > 0.4:
            self._draw_progress(self._built, "")
        return self.app.picture

    def _hand_over(self, made: Future[Scene]) -> None:
        try:
            self.app.scene = made.result()
        except InputError as error:
            if self._previous is None:
                raise
            self.app.scene = self._previous
            self.app.notices.complain(str(error))
        self.app.fade(0.35)
        for event in self._dropped:
            self.app.scene.handle(event)

    def _draw_progress(self, share: float, words: str) -> None:
        theme, (width, height) = self.app.theme, self.app.size
        painter, middle, half = (
            Painter.over_world(theme),
            complex(width / 2, 0.7 * height),
            9 * theme.em,
        )
        if self.app.picture is None:
            painter.text(
                middle - 0.8j * theme.em, "Squirm", theme.text, 2.6, anchor=0.5 + 1j, bold=True
            )
        if share:
            low, thickness = middle - half, 0.3j * theme.em
            painter.box(low, low + 2 * half + thickness, faded(theme.text, 0.15), 0.15)
            painter.box(low, low + 2 * half * share + thickness, theme.accent, 0.15)
        if words:
            painter.label(middle + 2j * theme.em, words, theme.quiet)
