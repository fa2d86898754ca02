"""The title menu, over the skilled bot at play."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from slimgui import imgui

from engine.swallow.bots import SkilledBot
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.match import Match
from game import routes
from game.app.scene import Scene
from game.app.waking import WakeDetector
from game.content.levels import levels, title_level
from game.content.palettes import Palette, palette_named
from game.look.camera import View
from game.look.picture import Picture
from game.sandbox.panels.recent_picker import RecentPicker
from game.sandbox.previews import Previews
from game.saver.playlist import ShowOptions
from game.storage.opening import open_file
from game.storage.progress import Achievements
from game.storage.recent import recent_worlds
from game.swallow.match_view import MatchView
from game.swallow.picker import LevelPicker
from game.system.seeds import any_seed
from game.ui import widgets
from game.ui.dialogs import Option
from game.ui.help import Help
from game.ui.keys import EVERYWHERE
from game.ui.painter import Painter
from game.ui.preferences import Preferences, SaverPreferences
from game.ui.theme import faded

if TYPE_CHECKING:
    from game.app.loop import App

_ABOUT = (
    "Squirm creatures are amoebas whose cells may only move in ways that keep them together. "
    "They share eight tilings with the Game of Life.\n\n"
    "Swallow is the game: herd small creatures into a loop of your own body. "
    "The sandbox is for painting and experiments, and opens any pattern file dropped on it.\n\n"
    "Ideas by Tim Hutton, John Conway, Carter Bays, M. Kerekrety and Advent of Code."
)


class Title(Scene):
    keys_work_interface = True

    def __init__(self, app: "App", opening: str | None) -> None:
        super().__init__(app)
        level, rule = title_level()
        seed = any_seed()
        match = Match(level, seed)
        match.world.set_rule(rule)
        match.world.fertile = True
        bot = SkilledBot(match.player.lead, match.world.board.extent, seed)
        self._play = MatchView(
            app, match, lambda: bot.act(match.observe), TICKS_A_SECOND, audible=False
        )
        self._achievements = Achievements(app.notices.complain)
        self._opening = opening
        self._can_continue = False
        self._showing = False

    @property
    def palette(self) -> Palette:
        return palette_named(self.app.settings.palette, every_hue=True)

    def help(self) -> Help:
        return Help(_ABOUT, ((("Everywhere", EVERYWHERE),),))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            path = Path(event.file)
            routes.sandbox(self.app, open_file(path), name=path.stem)

    def frame(self, seconds: float) -> Picture | None:
        app = self.app
        picture = self._play.frame(seconds, View.covering(self._play.match.world.board, app.size))
        if self._opening:
            {"levels": self._swallow, "saver": self._saver_settings}[self._opening]()
            self._opening = None
        if not app.dialogs:
            if not self._showing:  # A dialog may have deleted the last one.
                self._can_continue = bool(recent_worlds())
            self._menu()
        self._showing = not app.dialogs
        return picture

    def _options(self) -> list[Option]:
        app, stars = self.app, self._achievements.stars
        options = [
            Option("Play Swallow", self._swallow, f"★ {stars}" if stars else ""),
            Option("Sandbox", lambda: routes.sandbox(app)),
            Option("Screensaver", self._saver_settings),
            Option("Settings", lambda: app.open(Preferences(app.settings, self.palette_choice))),
            Option("Help", lambda: app.act("help")),
            Option("Quit", app.quit),
        ]
        if self._can_continue:
            options.insert(2, Option("Continue", lambda: routes.continued(app), "your last world"))
            options.insert(3, Option("Recent worlds", self._recent_worlds))
        return options

    def _recent_worlds(self) -> None:
        app = self.app
        palette = palette_named(app.settings.palette)
        previews = Previews(app.settings, palette, app.window.screen.photograph)
        app.open(RecentPicker(previews, partial(routes.continued, app), app.open))

    def _saver_settings(self) -> None:
        self.app.open(SaverPreferences(self.app.settings, self._saver))

    def _swallow(self) -> None:
        """A newcomer goes straight into the first level."""
        if self._achievements.stars:
            self.app.open(LevelPicker(self.app, self._achievements))
        else:
            routes.swallow(self.app, next(iter(levels().values())))

    def _saver(self) -> None:
        app = self.app
        was_fullscreen = app.window.fullscreen
        if not was_fullscreen:
            app.window.set_fullscreen(True)

        def wake() -> None:
            if not was_fullscreen:
                app.window.set_fullscreen(False)
            routes.title(app)

        routes.saver(app, ShowOptions.of(app.settings, any_seed()), WakeDetector(wake))

    def _menu(self) -> None:
        theme, height = self.app.theme, self.app.size[1]
        painter, em, options = Painter.over_world(theme), theme.em, self._options()
        top = complex(3.5 * em, max(7 * em, height / 2 + 4 * em - 1.45 * em * len(options)))
        painter.shade(0j, complex(32 * em, height), theme.palette.ground[0], 0.9, 0)
        painter.text(top + (0.5 - 2.2j) * em, "Squirm", theme.text, 5.6, anchor=1j, bold=True)
        painter.text(
            top + (0.8 - 0.9j) * em,
            "Amoebas and Life on eight tilings",
            theme.text,
            1.15,
            anchor=1j,
        )
        if not self._showing:
            imgui.set_next_window_focus()
        size = _item_size((height - top.imag) / em, len(options))
        imgui.push_style_color(imgui.Col.BUTTON, faded(theme.paper, 0.55))
        with widgets.window("title", top, width=19 * em, flags=imgui.WindowFlags.NO_BACKGROUND):
            for index, option in enumerate(options):
                if widgets.menu_item(theme, option.label, option.hint, size):
                    option.act()
                if index == 0 and not self._showing:
                    imgui.set_item_default_focus()
                    imgui.set_nav_cursor_visible(True)
            if not imgui.is_window_focused():
                imgui.set_window_focus()
        imgui.pop_style_color()


def _item_size(room: float, count: int) -> float:
    """Return the size of text at which so many items fit in this many ems, with their gaps."""
    row = (room - 1.5) / count
    return min(1.35, (row - 0.4) / 1.9)
