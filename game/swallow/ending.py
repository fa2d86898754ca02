"""The menus that stop a level: a pause, a win and a loss."""

from collections.abc import Callable, Sequence

from slimgui import imgui

from engine.swallow.level import Level
from game.storage.progress import Best
from game.swallow.hud import clock_face
from game.ui import widgets
from game.ui.dialogs import Menu, Option
from game.ui.painter import Painter
from game.ui.theme import Theme

MOST_STARS = 3
_SECONDS_BETWEEN_STARS = 0.25


class RetryMenu(Menu):
    """A menu in which the keys for trying again and for pausing still work."""

    def __init__(
        self, title: str, options: Sequence[Option], text: str, retry: Callable[[], None]
    ) -> None:
        super().__init__(title, options, text)
        self._retry = retry

    def shortcut(self, action: str) -> None:
        if action == "retry":
            self._retry()
        elif action == "pause":
            self.dismiss()


class Ending(RetryMenu):
    """The result of a match. Its stars light up one by one."""

    def __init__(
        self,
        title: str,
        options: Sequence[Option],
        text: str,
        stars: int,
        retry: Callable[[], None],
        show_levels: Callable[[], None],
    ) -> None:
        super().__init__(title, options, text, retry)
        self._stars = stars
        self._show_levels = show_levels
        self._seconds = 0.0

    def lay_out(self, theme: Theme) -> None:
        self._seconds += imgui.get_io().delta_time
        if self._stars:
            self._lay_out_stars(theme)
        super().lay_out(theme)

    def dismiss(self) -> None:
        """Show the levels, since there is nothing else to go back to."""
        self._show_levels()

    def _lay_out_stars(self, theme: Theme) -> None:
        imgui.dummy((widgets.width_for(1), 4.4 * theme.em))
        low, high = widgets.last_box()
        for star in range(MOST_STARS):
            lit_for = self._seconds - _SECONDS_BETWEEN_STARS * star
            earned = star < self._stars and lit_for > 0
            radius = 1.8
            if earned:  # It swells for a moment.
                radius += 0.5 * max(0.0, 1 - lit_for / _SECONDS_BETWEEN_STARS)
            at = (low + high) / 2 + 4.2 * theme.em * (star - 1)
            Painter.in_window(theme).star(at, radius * theme.em, earned=earned)


def summary(level: Level, swallowed: int, result: Best, best_before: Best) -> str:
    """Return a few lines on how a match went, and on how to do better."""
    lines = [f"Swallowed {swallowed}, for {result.score:,} points."]
    if result.seconds is None:  # It was lost.
        return "\n".join([*lines, level.idea])
    if best_before.seconds is not None and result.seconds < best_before.seconds:
        lines.append(f"Time {clock_face(result.seconds)}: your best yet.")
    else:
        lines.append(f"Time {clock_face(result.seconds)}.")
    if result.stars < MOST_STARS:
        lines.append(f"Beat {clock_face(level.stars[result.stars - 1])} for another star.")
    return "\n".join(lines)
