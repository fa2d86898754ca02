"""Playing the playlist."""

from concurrent.futures import Future
from functools import partial

import pygame

from engine.formats.saved import write_saved
from engine.recipes.recipe import Recipe
from engine.world import World
from game.app.context import AppContext
from game.app.destinations import ToLagoon, ToSandbox
from game.app.scene import Scene
from game.app.show_options import ShowOptions
from game.app.waking import WakeDetector
from game.compiling.workers import compile_workers
from game.content.palettes import Palette
from game.content.presets import LAGOON
from game.look.picture import Picture
from game.saver.playlist import Cue, cues, kernels_for_scene, recipe_for
from game.saver.showing import OwnLagoon, Showing, is_time_up
from game.saver.stage import Stage, is_costly
from game.storage.lagoon_home import LagoonHome
from game.storage.opening import recipe_of
from game.system.memory import give_back_memory
from game.system.threads import in_background
from game.ui.painter import Painter

_FADE_SECONDS = 1.5
_COSTLY_FPS = 20
_LEAST_CAPTIONED_HEIGHT = 240  # Pixels. A preview is smaller.


class Saver(Scene):
    def __init__(self, context: AppContext, options: ShowOptions, detector: WakeDetector) -> None:
        super().__init__(context)
        self.wake_detector = detector
        self.frame_cap = options.fps
        self.changes = 0  # Of scene, so far.
        self._options = options
        self._cues = cues(options)
        self._home = LagoonHome(context.notices.complain, may_keep=options.keeps_lagoon)
        self._lagoon: World | None = None  # Only the thread that is showing it may touch it.
        self._news_told: set[str] = set()  # Likewise.
        self._stage = self._stage_for(self._showing_of(self._next_compiled_cue()))
        self._fading: Stage | None = None  # The last one, while it fades out.
        self._next: Future[Showing] | None = None
        self._is_leaving = False  # Tab has asked the stage for its world, so the stage must stay.

    @property
    def palette(self) -> Palette:
        return self._stage.palette

    def try_take_over(self, event: pygame.Event) -> bool:
        """Take Tab, which visits the lagoon, or carries any other world into the sandbox."""
        if event.type != pygame.KEYDOWN or event.key != pygame.K_TAB:
            return False
        self._is_leaving = True
        self._stage.runner.ask(_as_recipe, self._go_in)
        return True

    def frame(self, seconds: float) -> Picture | None:
        self.frame_cap = self._frame_cap()
        is_over = is_time_up(self._stage.readout, self._stage.seconds, self._options.seconds)
        if is_over and self._next is None and self._fading is None:
            self._prepare_next()
        if self._next and self._next.done() and not self._is_leaving:
            self._change_to(self._next.result())
        self._fade_on(seconds)
        stage = self._stage
        if stage.is_lagoon:
            stage.runner.do(lambda showing: self._home.pass_time(seconds, showing.world))
        picture = stage.frame(seconds)
        if picture and self.context.size[1] > _LEAST_CAPTIONED_HEIGHT:
            stage.captions.draw(Painter.over_world(self.context.theme))
        return picture

    def leave(self) -> None:
        if self._next:
            self._next.exception()  # It may be opening the lagoon, so it is waited for.
        for stage in (self._fading, self._stage):
            if stage:
                self._close(stage)
        self._home.close()

    def keep_in_haste(self) -> None:
        for stage in (self._fading, self._stage):
            if stage and stage.is_lagoon:
                stage.runner.wait_for(lambda showing: self._home.keep(showing.world))
        self._home.finish_writing()

    def _frame_cap(self) -> int:
        """Return the cap that was asked for. A costly show lowers it, unless it was raised."""
        fps = self._options.fps
        if is_costly(self.context) and fps <= ShowOptions.fps:
            return min(fps, _COSTLY_FPS)
        return fps

    def _next_compiled_cue(self) -> Cue:
        """Return the next cue, passing over any whose kernels are not compiled yet."""
        return next(
            cue for cue in self._cues if compile_workers().have(kernels_for_scene(cue.name))
        )

    def _showing_of(self, cue: Cue) -> Showing:
        size = self.context.size
        if cue.name != LAGOON:
            return Showing(cue, self._options, size)
        if self._lagoon is None:
            self._lagoon = self._home.open(recipe_for(cue, 1, size))
        else:
            self._lagoon = self._home.reopen(self._lagoon)
        return Showing(cue, self._options, size, OwnLagoon(self._lagoon, self._news_told))

    def _stage_for(self, showing: Showing) -> Stage:
        return Stage(self.context, showing, self._options.speed, self.changes)

    def _prepare_next(self) -> None:
        """Start to build the next scene. If that is the lagoon again, it simply goes on."""
        cue = self._next_compiled_cue()
        if not (cue.name == LAGOON and self._stage.is_lagoon):
            self._next = in_background(partial(self._showing_of, cue))

    def _change_to(self, showing: Showing) -> None:
        self.context.fade(self._fade_seconds())
        self.changes += 1
        self._fading = self._stage
        self._stage = self._stage_for(showing)
        self._next = None

    def _fade_seconds(self) -> float:
        return min(_FADE_SECONDS, self._options.seconds / 3)

    def _fade_on(self, seconds: float) -> None:
        """Keep the last scene moving for as long as it shows."""
        if self._fading is None:
            return
        if self._stage.seconds < self._fade_seconds():
            self.context.fading_picture = self._fading.frame(seconds)
        else:
            self._close(self._fading)
            self._fading = None
            give_back_memory()

    def _close(self, stage: Stage) -> None:
        if stage.is_lagoon:
            stage.runner.wait_for(lambda showing: self._home.keep(showing.world))
        stage.runner.stop()

    def _go_in(self, recipe: Recipe) -> None:
        cue, speed = self._stage.readout.cue, self._stage.readout.speed
        if self._stage.is_lagoon:
            self.context.go(ToLagoon(recipe, self._stage.readout.shot.centre))
        else:
            self.context.go(
                ToSandbox(recipe, speed, name=cue.name, palette=cue.palette, wanted=True)
            )


def _as_recipe(showing: Showing) -> Recipe:
    return recipe_of(write_saved(showing.world))
