"""The title menu. It needs no kernel, so it works at once even on a first launch."""

import math
from functools import partial
from pathlib import Path

import pygame
from slimgui import imgui

from game.app.context import AppContext
from game.app.destinations import (
    TitleDialog,
    ToFile,
    ToLagoon,
    ToLevel,
    ToRecentWorld,
    ToSandbox,
    ToTitle,
)
from game.app.scene import Scene
from game.content.levels import levels
from game.content.palettes import Palette, palette_named
from game.look.picture import Picture
from game.sandbox.panels.recent_picker import RecentPicker
from game.sandbox.previews import Previews
from game.sandbox.reopening import visit_in
from game.storage.descents import DescentLog
from game.storage.progress import Achievements
from game.storage.recent import Recent, recent_worlds
from game.swallow.descent.lobby import Lobby
from game.swallow.levels.picker import LevelPicker
from game.title.backdrop import Backdrop
from game.title.starting_show import start_show
from game.ui import widgets
from game.ui.dialogs import Option
from game.ui.help import Help
from game.ui.keys import EVERYWHERE
from game.ui.painter import Painter
from game.ui.settings_dialogs import SaverSettingsDialog, SettingsDialog
from game.ui.theme import Theme, faded, mixed

_ABOUT = (
    "Squirm creatures are amoebas whose cells may only move in ways that keep them together. "
    "They share many tilings with the Game of Life.\n\n"
    "Swallow is the game: herd small creatures into a loop of your own body. "
    "Learn it in the levels, and then take one body down eight tilings in the Descent. "
    "Your lagoon is the screensaver's, and goes on evolving whenever it is shown. "
    "The sandbox is for painting and experiments, and opens any pattern file dropped on it.\n\n"
    "Ideas by Tim Hutton, John Conway, Carter Bays, M. Kerekrety and Advent of Code."
)
_START_HERE = "start here"
_HEADING_EMS = 8.0  # The least height above the menu.
_COLUMN_EMS = 19
_FRAME_CAP_WHILE_COMPILING = 20  # In software, where drawing takes time from the compilers.


class Title(Scene):
    keys_work_interface = True

    def __init__(self, context: AppContext, dialog: TitleDialog | None) -> None:
        super().__init__(context)
        self._backdrop = Backdrop(context)
        self._achievements = Achievements(context.notices.complain)
        self._descents = DescentLog(context.notices.complain)
        self._dialog_to_open = dialog
        self._has_recent_worlds = False
        self._menu_was_showing = False

    @property
    def palette(self) -> Palette:
        return palette_named(self.context.settings.palette, every_hue=True)

    def help(self) -> Help:
        column = (("Everywhere", EVERYWHERE),)
        return Help(_ABOUT, (column,))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.context.go(ToFile(Path(event.file)))
        elif event.type == pygame.MOUSEMOTION:
            self._backdrop.sow_to(self.context.pointer)

    def frame(self, seconds: float) -> Picture | None:
        context = self.context
        picture = self._backdrop.frame(seconds, self.palette)
        sparing = context.window.screen.software and not self._backdrop.has_creatures
        self.frame_cap = _FRAME_CAP_WHILE_COMPILING if sparing else 0
        if self._dialog_to_open == "levels":
            self._play_swallow()
        elif self._dialog_to_open == "descent":
            self._show_descent()
        self._dialog_to_open = None
        if not context.dialogs:
            self._lay_out_menu(appearing=not self._menu_was_showing)
        self._menu_was_showing = not context.dialogs
        return picture

    def leave(self) -> None:
        self._backdrop.stop()

    def _options(self) -> list[Option]:
        context = self.context
        options = [
            Option("Play Swallow", self._play_swallow, self._swallow_hint()),
            Option("The Descent", self._show_descent, self._descent_hint()),
            Option("Sandbox", lambda: context.go(ToSandbox.usual()), "paint and experiment"),
        ]
        if self._has_recent_worlds:
            options += [
                Option("Continue", partial(context.go, ToRecentWorld()), "your last world"),
                Option("Recent worlds", self._show_recent_worlds),
            ]
        return [
            *options,
            Option("Your lagoon", partial(context.go, ToLagoon()), "watch it evolve"),
            Option("Screensaver", self._show_saver_settings),
            Option("Settings", self._show_settings),
            Option("Help", self.show_help),
            Option("Quit", context.quit),
        ]

    def _play_swallow(self) -> None:
        """Offer the levels. A newcomer goes straight into the first."""
        context = self.context
        if self._achievements.stars:
            context.open(LevelPicker(self._achievements, context.settings, context.go))
        else:
            context.go(ToLevel(next(iter(levels().values()))))

    def _swallow_hint(self) -> str:
        stars = self._achievements.stars
        return f"★ {stars}" if stars else _START_HERE

    def _descent_hint(self) -> str:
        if unfinished := self._descents.unfinished:
            return f"at depth {unfinished[0].depth}"
        if best := self._descents.best:
            return f"best {best[0].run.score:,}"
        return "the long game"

    def _show_descent(self) -> None:
        self.context.open(Lobby(self._descents, self.context.go))

    def _show_recent_worlds(self) -> None:
        context = self.context

        def go_to(recent: Recent) -> None:
            context.go(ToRecentWorld(recent))

        palette = palette_named(context.settings.palette)
        previews = Previews(visit_in(context.settings), palette, context.window.screen.photograph)
        context.open(RecentPicker(previews, go_to, context.open))

    def _show_settings(self) -> None:
        self.context.open(SettingsDialog(self.context.settings, self.palette_choice))

    def _show_saver_settings(self) -> None:
        start = partial(start_show, self.context, ToTitle())
        self.context.open(SaverSettingsDialog(self.context.settings, start))

    def _lay_out_menu(self, *, appearing: bool) -> None:
        theme = self.context.theme
        em = theme.em
        width, height = self.context.size
        if appearing:
            self._has_recent_worlds = bool(recent_worlds())  # A dialog may have deleted the last.
            imgui.set_next_window_focus()
        options = self._options()
        columns = _menu_columns(complex(width, height) / em, len(options))
        rows = math.ceil(len(options) / columns)
        top = max(_HEADING_EMS * em, height / 2 + 4 * em - 1.45 * em * rows)
        menu_width = columns * _COLUMN_EMS * em
        left = min(3.5 * em, max(width - menu_width, 0) / 2)
        corner = complex(left, top)
        _draw_heading(Painter.over_world(theme), corner)
        size = _item_size((height - top) / em, rows)
        with widgets.window(
            "title", corner, width=menu_width, flags=imgui.WindowFlags.NO_BACKGROUND
        ):
            imgui.columns(columns, border=False)
            for index, option in enumerate(options):
                if index == rows:
                    imgui.next_column()
                if _menu_item(theme, option, size):
                    option.act()
                if index == 0 and appearing:
                    imgui.set_item_default_focus()
                    imgui.set_nav_cursor_visible(True)
            imgui.columns(1)
            if not imgui.is_window_focused():
                imgui.set_window_focus()


def _menu_item(theme: Theme, option: Option, size: float) -> bool:
    """Lay out an option, and return whether it was pressed. Where to start is in colour."""
    if option.hint == _START_HERE:
        colour = faded(mixed(theme.paper, theme.accent, 0.25), 0.9)
    else:
        colour = faded(theme.paper, 0.55)
    imgui.push_style_color(imgui.Col.BUTTON, colour)
    pressed = widgets.menu_item(theme, option.label, option.hint, size)
    imgui.pop_style_color()
    return pressed


def _draw_heading(painter: Painter, menu_corner: complex) -> None:
    """Shade the left of the screen, and write the name above the menu."""
    theme, em = painter.theme, painter.em
    name_at = menu_corner + (0.5 - 2.2j) * em
    line_at = menu_corner + (0.8 - 0.9j) * em
    shade_corner = complex(32 * em, painter.screen.imag)
    with painter.clipped(0j, shade_corner):  # Or the backdrop's words would not be shaded.
        painter.shade(0j, shade_corner, theme.palette.ground[0], 0.9, 0)
        painter.text(name_at, "Squirm", theme.text, 5.6, anchor=1j, bold=True)
        painter.text(line_at, "Amoebas and the Game of Life", theme.text, 1.15, anchor=1j)


def _menu_columns(screen_ems: complex, count: int) -> int:
    """Return 2 if one column would make the text smaller than usual, and two fit. Otherwise 1."""
    is_short = _item_size(screen_ems.imag - _HEADING_EMS, count) < 1
    return 2 if is_short and screen_ems.real > 2 * _COLUMN_EMS + 1 else 1


def _item_size(room: float, count: int) -> float:
    """Return the size of text at which so many items fit in this many ems, with their gaps."""
    row = (room - 1.5) / count
    fitting = (row - 0.4) / 1.9
    return min(max(fitting, 0.5), 1.35)  # A tiny window has no room at all.
