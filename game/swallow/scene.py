"""Playing one level."""

from dataclasses import replace
from functools import partial

import pygame
from slimgui import imgui

from engine.base.progress import Progress
from engine.creatures.record import Mode
from engine.swallow.level import TICKS_A_SECOND, Level
from engine.swallow.match import Match
from game.app.context import AppContext
from game.app.destinations import ToLevel, ToTitle
from game.app.scene import Scene
from game.content.levels import level_after
from game.content.palettes import Palette, palette_named
from game.look.camera import View
from game.look.picture import Picture
from game.storage.progress import Achievements, Best
from game.storage.settings import Settings
from game.swallow import hud, sounds
from game.swallow.coach import Coach
from game.swallow.effects import draw_current
from game.swallow.ending import Ending, RetryMenu, summary
from game.swallow.input import Body, PlayerInput
from game.swallow.match_view import MatchView
from game.swallow.picker import LevelPicker
from game.swallow.simulation import MatchSimulation
from game.swallow.snapshot import MatchSnapshot
from game.system.seeds import any_seed
from game.ui import keys, widgets
from game.ui.dialogs import Option
from game.ui.gamepad import PAD_UNPLUGGED
from game.ui.help import Help
from game.ui.painter import Painter
from game.ui.settings_dialogs import SettingsDialog
from game.ui.theme import faded

_SLOW_SPEED = 0.65  # Of the usual one.
_AFTERMATH_SECONDS = 1.3  # For which the last gulp plays out before the result shows.
_DEFAULT_PALETTE = Settings().palette
_MENU_BUTTON_FLAGS = (
    imgui.WindowFlags.NO_BACKGROUND
    | imgui.WindowFlags.NO_NAV
    | imgui.WindowFlags.NO_FOCUS_ON_APPEARING
)
_ABOUT = (
    "You are the large amoeba. Get near some prey, then hold to open into a pen. The pointer "
    "becomes a sheepdog: take it round behind them, drive them in, and let go. "
    "Catching k at once scores k × k.\n\n"
    "Striped prey are skittish, and spiked prey are toxic. A rival with more cells than you can "
    "swallow you; one with fewer can be swallowed."
)


class Swallow(Scene):
    bindings = keys.SWALLOW

    def __init__(
        self, context: AppContext, level: Level, seed: int | None, progress: Progress
    ) -> None:
        super().__init__(context)
        self._level = level
        self._seed = seed
        match = Match(level, any_seed() if seed is None else seed, progress)
        start = complex(match.player.lead)
        self._input = PlayerInput(start, match.world.board.extent, context.settings)
        self._match = MatchView(MatchSimulation(match), context.notices.complain, self._play_sound)
        self._achievements = Achievements(context.notices.complain)
        self._best_before = self._achievements.best(level.name)
        self._result: Best | None = None
        self._seconds = 0.0
        self._seconds_since_end = 0.0
        sounds.audible()  # Opening the device takes a while, so it is done in the background.

    @property
    def palette(self) -> Palette:
        """The level's own, unless the setting differs from the default."""
        name = self.context.settings.palette
        if name == _DEFAULT_PALETTE:
            name = self._level.palette
        return palette_named(name, every_hue=True)

    def help(self) -> Help:
        column = (("Swallow", keys.SWALLOW), ("Everywhere", keys.EVERYWHERE))
        return Help(_ABOUT, (column,))

    def handle(self, event: pygame.Event) -> None:
        context = self.context
        is_click = event.type == pygame.MOUSEBUTTONDOWN
        if event.type in (pygame.WINDOWFOCUSLOST, PAD_UNPLUGGED) and not context.dialogs:
            self._pause()
        elif not (is_click and context.interface.covers(context.pointer)):
            self._input.handle(event, self._view().to_world(context.pointer))

    def act(self, action: str) -> None:
        if action == "fold":
            self._input.fold()
        elif action == "retry":
            self._retry()
        else:
            self._pause()

    def frame(self, seconds: float) -> Picture | None:
        context = self.context
        view = self._view()
        painter = Painter.over_world(context.theme)
        self._seconds += seconds
        self._send_controls(seconds)
        picture = self._match.frame(seconds, view, context.style(self.palette), painter)
        snapshot = self._match.snapshot
        if snapshot.over:
            self._wind_up(seconds, snapshot)
        elif not context.dialogs:
            self._draw_guides(painter, view, snapshot)
        hud.draw_hud(painter, self._level, snapshot)
        self._menu_button()
        self.shows_pointer = snapshot.over or context.interface.io.want_capture_mouse
        return picture

    def leave(self) -> None:
        """Stop the match. A level with no goal has no end either, so its score is recorded now."""
        self._match.runner.stop()
        score = self._match.snapshot.score
        if self._result is None and self._level.goal == "none" and score:
            self._achievements.record(self._level.name, Best(score=score))

    def _view(self) -> View:
        """Return the view of the whole board, below the strip at the top."""
        width, height = self.context.size
        strip = hud.HEIGHT_EMS * max(self.context.theme.em, 1)
        view = View.of_board(self._match.board, (width, max(1, round(height - strip))))
        return replace(view, size=(width, height)).shifted(-0.5j * strip / view.zoom)

    def _send_controls(self, seconds: float) -> None:
        context = self.context
        paused = bool(context.dialogs) and self._result is None
        speed = _SLOW_SPEED if context.settings.slow_game else 1.0
        if context.dialogs:
            self._input.let_go()
        if not paused:
            self._steer(seconds * speed)
        controls = self._input.take()

        def job(simulation: MatchSimulation) -> None:
            simulation.clock.paused = paused
            simulation.clock.speed = TICKS_A_SECOND * speed
            simulation.give(controls)

        self._match.runner.do(job)

    def _steer(self, seconds: float) -> None:
        snapshot = self._match.snapshot
        observation = snapshot.observation
        body = Body(observation.home, observation.pen_radius, snapshot.mode == Mode.OPEN)
        heading = self.context.keys.heading(letters=True)
        self._input.steer(heading, self.context.gamepads.tilt, body, seconds)

    def _play_sound(self, name: str, count: int) -> None:
        if not self.context.settings.muted:
            sounds.play(name, count)

    def _draw_guides(self, painter: Painter, view: View, snapshot: MatchSnapshot) -> None:
        """Draw the banner, any current, any coaching, and the pointer."""
        hud.draw_banner(painter, self._level, snapshot.seconds)
        if current := complex(*self._level.current):
            draw_current(painter, view, current, snapshot.seconds)
        if self._level.coached:
            keyboard = self._input.device != "mouse"
            Coach(painter, view, self._seconds, keyboard=keyboard).draw(snapshot)
        at = view.to_screen(self._input.pointer)
        painter.circle(at, 0.62 * painter.em, faded(painter.theme.paper, 0.7), 0.3)
        painter.circle(at, 0.62 * painter.em, painter.theme.text, 0.13)

    def _menu_button(self) -> None:
        left_of_strip = complex(0, hud.HEIGHT_EMS * self.context.theme.em / 2)
        with widgets.window("pause", left_of_strip, anchor=0.5j, flags=_MENU_BUTTON_FLAGS):
            if widgets.button("Menu", "Pause  (Esc, P)", enabled=not self.context.dialogs):
                self._pause()

    def _pause(self) -> None:
        if self._result is None:
            options = [Option("Resume", hint="Esc"), *self._options()]
            self.context.open(RetryMenu("Paused", options, self._level.idea, self._retry))

    def _wind_up(self, seconds: float, snapshot: MatchSnapshot) -> None:
        """Record the result at once, and show it a little later."""
        if self._result is None:
            self._result = _result_of(self._level, snapshot)
            self._achievements.record(self._level.name, self._result)
        self._seconds_since_end += seconds
        if self._seconds_since_end > _AFTERMATH_SECONDS and not self.context.dialogs:
            self.context.open(self._ending(snapshot, self._result))

    def _ending(self, snapshot: MatchSnapshot, result: Best) -> Ending:
        level = self._level
        options = self._options()
        following = level_after(level)
        if snapshot.won and following:
            go_on = partial(self.context.go, ToLevel(following))
            options.insert(0, Option("Next level", go_on, following.title))
        title = snapshot.lost or f"{level.title}: done!"
        text = summary(level, snapshot.swallowed, result, self._best_before)
        return Ending(title, options, text, result.stars, self._retry, self._show_levels)

    def _options(self) -> list[Option]:
        return [
            Option("Try again", self._retry, "R"),
            Option("Levels", self._show_levels, closes=False),
            Option("Settings", self._show_settings, closes=False),
            Option("Help", self.show_help, "H", closes=False),
            Option("Title screen", partial(self.context.go, ToTitle())),
        ]

    def _retry(self) -> None:
        self.context.go(ToLevel(self._level, self._seed))

    def _show_levels(self) -> None:
        context = self.context
        context.open(LevelPicker(self._achievements, context.settings, context.go))

    def _show_settings(self) -> None:
        self.context.open(SettingsDialog(self.context.settings, self.palette_choice))


def _result_of(level: Level, snapshot: MatchSnapshot) -> Best:
    if not snapshot.won:
        return Best(score=snapshot.score)
    return Best(level.stars_for(snapshot.seconds), snapshot.score, round(snapshot.seconds, 2))
