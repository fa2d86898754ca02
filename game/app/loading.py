"""What shows while another scene is made in the background."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

import pygame

from engine.base.progress import Progress
from game.app.context import AppContext
from game.app.destinations import Destination, ToSaver, kernels_for
from game.app.scene import Scene
from game.app.waiting import COMPILING, draw_progress
from game.compiling.workers import compile_workers
from game.content.palettes import Palette
from game.system.threads import in_background
from game.ui.painter import Painter

BuildScene = Callable[[AppContext, Destination, Progress], Scene]

_SLOW_SECONDS = 0.4  # After which a change of scene shows its progress.


class Loading(Scene):
    """Waits for a destination's kernels, and then has its scene built."""

    is_busy = True

    def __init__(
        self,
        context: AppContext,
        destination: Destination,
        build: BuildScene,
        last_palette: Palette | None,
    ) -> None:
        """`last_palette` is that of the picture on screen, or None at the very start."""
        super().__init__(context)
        self.destination = destination
        self.dropped_files: list[pygame.Event] = []  # For the scene that follows.
        self._build = partial(build, context, destination, self._note_progress)
        self._last_palette = last_palette
        self._kernels = kernels_for(destination)
        self._building: Future[Scene] | None = None
        self._share_built = 0.0
        self._frames = 0
        self._seconds = 0.0
        if isinstance(destination, ToSaver):
            self.wake_detector = destination.wake_detector
        compile_workers().hurry(self._kernels)

    @property
    def palette(self) -> Palette:
        return self._last_palette or super().palette

    @property
    def _is_first(self) -> bool:
        return self._last_palette is None

    @property
    def needs_kernels(self) -> bool:
        """Whether it is still waiting for some."""
        return not compile_workers().have(self._kernels)

    def built_scene(self) -> Scene | None:
        """Return the scene once it is built. If building it failed, raise that error."""
        if self._building and self._building.done():
            return self._building.result()
        return None

    def act(self, action: str) -> None:
        if self._is_first:
            self.context.quit()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.dropped_files.append(event)

    def frame(self, seconds: float) -> None:
        self._frames += 1
        self._seconds += seconds
        if self.needs_kernels:
            self._draw(compile_workers().progress(self._kernels), COMPILING)
            return
        # Importing numba would hold up the window's very first frame.
        may_start = self._frames > 1 or not self._is_first
        if self._building is None and may_start:
            self._building = in_background(self._build)
        if self._is_first or self._seconds > _SLOW_SECONDS:
            self._draw(self._share_built, "")

    def _note_progress(self, share: float) -> None:
        self._share_built = share

    def _draw(self, share: float, words: str) -> None:
        theme = self.context.theme
        painter = Painter.over_world(theme)
        width, height = self.context.size
        middle = complex(width / 2, 0.7 * height)
        if self._is_first:
            above = middle - 0.8j * theme.em
            painter.text(above, "Squirm", theme.text, 2.6, anchor=0.5 + 1j, bold=True)
        if share:
            draw_progress(painter, middle, 18 * theme.em, share)
        if words:
            painter.label(middle + 2j * theme.em, words, theme.quiet)
