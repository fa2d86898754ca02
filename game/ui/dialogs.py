"""Dialogs. The topmost takes all input, and Esc closes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from slimgui import imgui

from game.ui import widgets
from game.ui.painter import printable
from game.ui.theme import Theme


class Dialog:
    title: str
    width = 22.0  # Ems.
    closed = False
    closable = True  # Whether it has a button for that.
    _frames, _last_shown = 0, -2

    def show(self, theme: Theme, size: tuple[int, int]) -> None:
        if imgui.get_frame_count() != self._last_shown + 1:  # New, or uncovered again.
            self._frames = 0
            imgui.set_next_window_focus()
        self._frames, self._last_shown = self._frames + 1, imgui.get_frame_count()
        with widgets.window(
            f"dialog {self.title}", complex(*size) / 2, 0.5 + 0.5j, self.width * theme.em
        ):
            widgets.heading(theme, self.title)
            if self.closable:
                self._close_button(theme)
            self.lay_out(theme)
            if not imgui.is_window_focused(imgui.FocusedFlags.ANY_WINDOW):
                imgui.set_window_focus()

    def _close_button(self, theme: Theme) -> None:
        imgui.same_line(imgui.get_window_width() - 5.4 * theme.em)
        self.closed |= widgets.button("Close", "Esc", 4 * theme.em)

    def focus_last(self) -> None:
        """Start the keyboard on the control that was just laid out."""
        if self._frames == 1:
            imgui.set_item_default_focus()
            imgui.set_nav_cursor_visible(True)

    def lay_out(self, theme: Theme) -> None:
        raise NotImplementedError

    def dismiss(self) -> None:
        """Esc was pressed."""
        self.closed = True

    def shortcut(self, action: str) -> None:
        """One of the scene's keys was pressed."""


class Option(NamedTuple):
    label: str
    act: Callable[[], object] = lambda: None
    hint: str = ""
    closes: bool = True


@dataclass
class Menu(Dialog):
    title: str
    options: Sequence[Option]
    text: str = ""
    width: float = 22.0
    closable = False

    def lay_out(self, theme: Theme) -> None:
        if self.text:
            imgui.text_wrapped(printable(self.text))
        imgui.spacing()
        for index, option in enumerate(self.options):
            if widgets.menu_item(theme, option.label, option.hint):
                self.closed = option.closes
                option.act()
            if index == 0:
                self.focus_last()
