"""Playing one level."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from slimgui import imgui

from engine.base.progress import Progress
from engine.swallow.level import TICKS_A_SECOND, Level
from engine.swallow.match import Match
from game import routes
from game.app.scene import Scene
from game.content.levels import level_after
from game.content.palettes import Palette, palette_named
from game.look.camera import View
from game.look.picture import Picture
from game.storage.progress import Achievements, Best
from game.swallow import hud, sounds
from game.swallow.coach import coach
from game.swallow.effects import draw_current
from game.swallow.ending import Ending, RetryMenu
from game.swallow.input import PlayerInput
from game.swallow.match_view import MatchView
from game.swallow.picker import LevelPicker
from game.system.seeds import any_seed
from game.ui import keys, widgets
from game.ui.dialogs import Option
from game.ui.help import Help
from game.ui.painter import Painter
from game.ui.preferences import Preferences
from game.ui.theme import faded

if TYPE_CHECKING:
    from game.app.loop import App

_SLOWER = 0.65
_AFTERMATH = 1.3  # Seconds for which the last gulp plays out before the result shows.
_ABOUT = (
    "You are the large amoeba. Get near some prey, then hold to open into a pen. The pointer "
    "becomes a sheepdog: take it round behind them, drive them in, and let go. "
    "Catching k at once scores k × k.\n\n"
    "Striped prey are skittish, and spiked prey are toxic. A rival with more cells than you can "
    "swallow you; one with fewer can be swallowed."
)


class Swallow(Scene):
    bindings = keys.SWALLOW

    def __init__(self, app: "App", level: Level, seed: int | None, progress: Progress) -> None:
        super().__init__(app)
        self._level, self._seed = level, seed
        self.match = Match(level, any_seed() if seed is None else seed, progress)
        self._hands = PlayerInput(complex(self.match.player.lead), self.match.world.board.extent)
        self._play = MatchView(app, self.match, self._hands.take, TICKS_A_SECOND, audible=True)
        self._achievements = Achievements(app.notices.complain)
        self._best = self._achievements.best(level.name)
        self._result: Best | None = None
        self._ended_for = 0.0
        sounds.audible()

    @property
    def palette(self) -> Palette:
        """Each level has its own, unless the player has chosen one."""
        chosen = self.app.settings.palette
        return palette_named(self._level.palette if chosen == "abyss" else chosen, every_hue=True)

    def help(self) -> Help:
        return Help(_ABOUT, ((("Swallow", keys.SWALLOW), ("Everywhere", keys.EVERYWHERE)),))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST and not self.app.dialogs:
            self.act("pause")
        elif not (
            event.type == pygame.MOUSEBUTTONDOWN and self.app.interface.covers(self.app.pointer)
        ):
            self._hands.handle(event, self._view().to_world(self.app.pointer))

    def act(self, action: str) -> None:
        if action == "fold":
            self._hands.fold()
        elif action == "retry":
            self._retry()
        elif self._result is None:
            self.app.open(
                RetryMenu(
                    "Paused",
                    [Option("Resume", hint="Esc"), *self._options()],
                    self._retry,
                    self._level.idea,
                )
            )

    def leave(self) -> None:
        self._play.live.clock.paused = True
        if self._result is None and self.match.score and self._level.goal == "none":
            self._achievements.record(self._level.name, Best(score=self.match.score))

    def frame(self, seconds: float) -> Picture | None:
        app, clock, view = self.app, self._play.live.clock, self._view()
        clock.paused = bool(app.dialogs) and self._result is None
        clock.speed = TICKS_A_SECOND * (_SLOWER if app.settings.slow_game else 1)
        if app.dialogs:
            self._hands.let_go()
        self._hands.steer(app.keys.heading(letters=True), seconds * clock.pace / TICKS_A_SECOND)
        picture = self._play.frame(seconds, view)
        standing, painter = self._play.standing, Painter.over_world(app.theme)
        if standing.over:
            self._wind_up(seconds)
        elif not app.dialogs:
            self._guide(painter, view)
        hud.draw_hud(painter, app.size[0], self.match, standing)
        with widgets.window(
            "pause",
            complex(0, hud.HEIGHT * painter.em / 2),
            0.5j,
            flags=imgui.WindowFlags.NO_BACKGROUND
            | imgui.WindowFlags.NO_NAV
            | imgui.WindowFlags.NO_FOCUS_ON_APPEARING,
        ):
            if widgets.button("Menu", "Pause  (Esc, P)", enabled=not app.dialogs):
                self.act("pause")
        self.shows_pointer = standing.over or app.interface.io.want_capture_mouse
        return picture

    def _view(self) -> View:
        (width, height), top = self.app.size, hud.HEIGHT * max(self.app.theme.em, 1)
        view = View.of_board(self.match.world.board, (width, max(1, round(height - top))))
        return replace(view, size=(width, height)).shifted(-0.5j * top / view.zoom)

    def _guide(self, painter: Painter, view: View) -> None:
        hud.draw_banner(painter, self.app.size, self.match)
        if current := complex(*self._level.current):
            draw_current(painter, view, current, self.match.seconds)
        if self._level.coached:
            coach(
                painter, view, self._play.standing, self.app.seconds, keyboard=self._hands.keyboard
            )
        at = view.to_screen(self._hands.pointer)
        painter.ring(at, 0.62 * painter.em, faded(painter.theme.paper, 0.7), 0.3)
        painter.ring(at, 0.62 * painter.em, painter.theme.text, 0.13)

    def _wind_up(self, seconds: float) -> None:
        match, level = self.match, self._level
        if self._result is None:
            stars = level.stars_for(match.seconds) * match.won
            self._result = Best(stars, match.score, round(match.seconds, 2) if match.won else None)
            self._achievements.record(level.name, self._result)
        self._ended_for += seconds
        if self._ended_for > _AFTERMATH and not self.app.dialogs and self.app.scene is self:
            options = list(self._options())
            if match.won and (following := level_after(level)):
                options.insert(
                    0,
                    Option(
                        "Next level", lambda: routes.swallow(self.app, following), following.title
                    ),
                )
            self.app.open(Ending(match, self._result, self._best, options, self._retry))

    def _retry(self) -> None:
        routes.swallow(self.app, self._level, self._seed)

    def _options(self) -> Sequence[Option]:
        app = self.app
        preferences = partial(Preferences, app.settings, self.palette_choice)
        return (
            Option("Try again", self._retry, "R"),
            Option("Levels", lambda: app.open(LevelPicker(app, self._achievements)), closes=False),
            Option("Settings", lambda: app.open(preferences()), closes=False),
            Option("Help", lambda: app.act("help"), "H", closes=False),
            Option("Title screen", lambda: routes.title(app)),
        )
