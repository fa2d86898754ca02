"""Playing the playlist."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial

import pygame

from engine.formats.saved import write_saved
from engine.recipes.recipe import Recipe
from game.app.context import AppContext
from game.app.destinations import ToSandbox
from game.app.scene import Scene
from game.app.show_options import ShowOptions
from game.app.waking import WakeDetector
from game.compiling.workers import compile_workers
from game.content.palettes import Palette, palette_named
from game.content.scenes import scene_tables
from game.look.picture import Picture
from game.running.runner import WorldRunner
from game.saver.playlist import cues, kernels_for_scene
from game.saver.showing import Showing, ShowingReadout
from game.storage.opening import recipe_of
from game.system.memory import give_back_memory
from game.system.threads import in_background
from game.ui.painter import Painter

_FADE_SECONDS = 2.0
_CAPTION_SECONDS = 6.0
_LEAST_CAPTIONED_HEIGHT = 240  # Pixels. A preview is smaller.


class Saver(Scene):
    def __init__(self, context: AppContext, options: ShowOptions, detector: WakeDetector) -> None:
        super().__init__(context)
        self.wake_detector = detector
        self.frame_cap = options.fps
        self.changes = 0  # Of scene, so far.
        self._options = options
        self._cues = cues(options)
        self._runner = self._run(Showing(next(self._cues), options, context.size))
        self._next: Future[Showing] | None = None
        self._seconds = 0.0  # Of this showing.
        self._is_leaving = False  # Then the runner stays, since its answer is awaited.

    @property
    def palette(self) -> Palette:
        return palette_named(self._showing.cue.palette)

    @property
    def _showing(self) -> ShowingReadout:
        return self._runner.latest.readout

    def try_take_over(self, event: pygame.Event) -> bool:
        """Take Tab, which carries a copy of the world on screen into the sandbox."""
        if event.type != pygame.KEYDOWN or event.key != pygame.K_TAB:
            return False
        self._is_leaving = True
        self._runner.ask(_as_recipe, self._go_to_sandbox)
        return True

    def frame(self, seconds: float) -> Picture | None:
        context = self.context
        self._seconds += seconds
        if self._next is None and self._is_over():
            self._prepare_next()
        if self._next and self._next.done() and not self._is_leaving:
            self._change_to(self._next.result())
        view = self._showing.drift.view(self._seconds, context.size)
        style = replace(context.style(self.palette), veil=0)
        picture = self._runner.update(seconds, view, style).seen_from(view)
        if picture and context.size[1] > _LEAST_CAPTIONED_HEIGHT:
            self._draw_caption()
        return picture

    def leave(self) -> None:
        self._runner.stop()

    def _run(self, showing: Showing) -> WorldRunner[Showing, ShowingReadout]:
        return WorldRunner(showing, Showing.read, self.context.notices.complain)

    def _is_over(self) -> bool:
        if self._showing.dead and self._seconds > _FADE_SECONDS:
            return True
        return self._seconds > self._options.seconds

    def _prepare_next(self) -> None:
        """Start to build the next scene. One whose kernels are not compiled yet is passed over."""
        cue = next(self._cues)
        if compile_workers().have(kernels_for_scene(cue.name)):
            self._next = in_background(partial(Showing, cue, self._options, self.context.size))

    def _change_to(self, showing: Showing) -> None:
        self.context.fade(min(_FADE_SECONDS, self._options.seconds / 3))
        self._runner.stop()
        self._runner = self._run(showing)
        self._next = None
        self._seconds = 0.0
        self.changes += 1
        give_back_memory()

    def _go_to_sandbox(self, recipe: Recipe) -> None:
        cue, speed = self._showing.cue, self._showing.speed
        self.context.go(ToSandbox(recipe, speed, name=cue.name, palette=cue.palette, wanted=True))

    def _draw_caption(self) -> None:
        """Name the scene, fading in after a second and out again before long."""
        seconds_left = min(_CAPTION_SECONDS, self._options.seconds) - self._seconds
        opacity = min(self._seconds - 1, seconds_left, 1)
        if opacity <= 0:
            return
        words = scene_tables()[self._showing.cue.name].title
        if self._showing.rule:
            words += f"  ·  {self._showing.rule}"
        painter = Painter.over_world(self.context.theme)
        width, height = self.context.size
        across = 0.04 + 0.1 * (self.changes * 0.618 % 1)  # It moves each time, to avoid burn-in.
        at = complex(across * width, height - 3 * painter.em)
        painter.label(at, words, painter.theme.text, 1.1, anchor=1j, opacity=opacity)


def _as_recipe(showing: Showing) -> Recipe:
    return recipe_of(write_saved(showing.world))
