"""Playing the playlist."""

from concurrent.futures import Future
from typing import TYPE_CHECKING

import pygame

from game import routes
from game.app.scene import Scene
from game.app.waking import WakeDetector
from game.compiling.workers import compile_workers
from game.content.palettes import Palette, palette_named
from game.look.picture import Picture
from game.running.runner import WorldRunner
from game.saver.playlist import ShowOptions, cues, kernels_for
from game.saver.showing import Showing
from game.system.memory import give_back_memory
from game.system.threads import in_background
from game.ui.painter import Painter

if TYPE_CHECKING:
    from game.app.loop import App

_FADE, _CAPTION = 2.0, 6.0  # Seconds.


class Saver(Scene):
    def __init__(self, app: "App", options: ShowOptions, watch: WakeDetector) -> None:
        super().__init__(app)
        self.watch, self.frame_cap = watch, options.fps
        self.changes = 0
        self._options, self._cues = options, cues(options)
        self._next: Future[Showing] | None = None
        self._begin(Showing(next(self._cues), options, app.size))

    @property
    def palette(self) -> Palette:
        return palette_named(self.showing.cue.palette)

    def _begin(self, act: Showing) -> None:
        self.showing, self._age = act, 0.0
        self._live = WorldRunner(act.world, act.view(0, self.app.size), act.speed, print)
        self._live.step = act.step

    def takes_over(self, event: pygame.Event) -> bool:
        """Tab takes the world on screen into the sandbox."""
        if not (
            event.type == pygame.KEYDOWN and event.key == pygame.K_TAB and self._live.finish(5)
        ):
            return False
        act = self.showing
        routes.sandbox_with(self.app, act.world, act.speed, act.cue.name, act.cue.palette)
        return True

    def frame(self, seconds: float) -> Picture | None:
        app, options = self.app, self._options
        self._age += seconds
        if self._next is None and (
            self._age > options.seconds or (self.showing.dead and self._age > _FADE)
        ):
            cue, size = next(self._cues), app.size
            if compile_workers().have(kernels_for(cue.name)):
                self._next = in_background(lambda: Showing(cue, options, size))
        if self._next and self._next.done():
            app.fade(min(_FADE, options.seconds / 3))
            self._begin(self._next.result())
            self._next, self.changes = None, self.changes + 1
            give_back_memory()
        self._live.camera.jump(self.showing.view(self._age, app.size))
        picture = self._live.frame(seconds, app.size, app.style(veil=0))
        opacity = min(self._age - 1, min(_CAPTION, options.seconds) - self._age, 1)
        if opacity > 0 and picture and app.size[1] > 240:
            painter, world = Painter.over_world(app.theme), self.showing.world
            words = self.showing.title + f"  ·  {world.rule}" * bool(
                world.population and not world.sight
            )
            across = 0.04 + 0.1 * (self.changes * 0.618 % 1)
            at = complex(across * app.size[0], app.size[1] - 3 * painter.em)
            painter.label(at, words, painter.theme.text, 1.1, anchor=1j, opacity=opacity)
        return picture
