"""Dialogs. The topmost takes all input, and Esc or a gamepad's B closes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from slimgui import imgui

from game.ui import widgets
from game.ui.painter import printable
from game.ui.theme import Theme

_NEVER = -2  # As the number of a frame: not even the one before the first.


class Dialog:
    """A window in the middle of the screen. A subclass gives it a `title` and a `lay_out`."""

    title: str
    width = 22.0  # Ems.
    closed = False  # Once this is set, the event loop forgets the dialog.
    closable = True  # Whether it has a button for that.
    _frames_on_top = 0  # Since it was opened, or last uncovered.
    _last_frame_shown = _NEVER

    def show(self, theme: Theme, size: tuple[int, int]) -> None:
        """Lay the dialog out for this frame, on a screen of this size."""
        frame = imgui.get_frame_count()
        if frame != self._last_frame_shown + 1:  # It is new, or has been uncovered again.
            self._frames_on_top = 0
            imgui.set_next_window_focus()
        self._frames_on_top += 1
        self._last_frame_shown = frame
        middle = complex(*size) / 2
        name = f"dialog {self.title}"
        with widgets.window(name, middle, anchor=0.5 + 0.5j, width=self.width * theme.em):
            widgets.heading(theme, self.title)
            if self.closable:
                self._close_button(theme)
            self.lay_out(theme)
            if not imgui.is_window_focused(imgui.FocusedFlags.ANY_WINDOW):
                imgui.set_window_focus()

    def _close_button(self, theme: Theme) -> None:
        imgui.same_line(imgui.get_window_width() - 5.4 * theme.em)
        if widgets.button("Close", size=4 * theme.em):
            self.closed = True
        # The keyboard may start here, and a tip that it brought up would cover the dialog's text.
        if imgui.is_item_hovered(imgui.HoveredFlags.NO_NAV_OVERRIDE):
            widgets.tooltip("Esc")

    @property
    def is_new(self) -> bool:
        """Whether it has only just been opened, or uncovered."""
        return self._frames_on_top <= 2  # In its first frame it is only measured.

    def focus_last_control(self) -> None:
        """Start the keyboard on the control that was just laid out."""
        if self._frames_on_top == 1:
            imgui.set_item_default_focus()
            imgui.set_nav_cursor_visible(True)

    def lay_out(self, theme: Theme) -> None:
        """Lay out everything below the title, and act on what the user does with it."""
        raise NotImplementedError

    def dismiss(self) -> None:
        """Answer Esc, or a gamepad's B or Start."""
        self.closed = True

    def shortcut(self, action: str) -> None:
        """Answer one of the scene's keys. Most dialogs ignore them."""


class Option(NamedTuple):
    """One line of a `Menu`."""

    label: str
    act: Callable[[], object] = lambda: None
    hint: str = ""  # Shown at the right of the line.
    closes: bool = True  # Whether choosing it closes the menu.


@dataclass
class Menu(Dialog):
    """A dialog that is a column of options, under a `text` if it has one."""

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
                self.focus_last_control()
