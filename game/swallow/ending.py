"""The menus that stop a level: a pause, a win and a loss."""

from collections.abc import Callable, Sequence

from slimgui import imgui

from engine.swallow.match import Match
from game.storage.progress import Best
from game.swallow.hud import clock_face
from game.ui import widgets
from game.ui.dialogs import Menu, Option
from game.ui.painter import Painter
from game.ui.theme import Theme


class RetryMenu(Menu):
    def __init__(
        self, title: str, options: Sequence[Option], retry: Callable[[], None], text: str
    ) -> None:
        super().__init__(title, options, text)
        self._retry = retry

    def shortcut(self, action: str) -> None:
        if action == "retry":
            self._retry()
        elif action == "pause":
            self.dismiss()


class Ending(RetryMenu):
    def __init__(
        self,
        match: Match,
        result: Best,
        before: Best,
        options: Sequence[Option],
        retry: Callable[[], None],
    ) -> None:
        level, lines = match.level, [f"Swallowed {match.swallowed}, for {result.score:,} points."]
        if result.seconds is None:
            lines.append(level.idea)
        else:
            record = before.seconds is not None and result.seconds < before.seconds
            lines.append(
                f"Time {clock_face(result.seconds)}" + (": your best yet." if record else ".")
            )
            if result.stars < 3:
                lines.append(f"Beat {clock_face(level.stars[result.stars - 1])} for another star.")
        super().__init__(match.lost or f"{level.title}: done!", options, retry, "\n".join(lines))
        self._stars, self._age = result.stars, 0.0

    def lay_out(self, theme: Theme) -> None:
        self._age += imgui.get_io().delta_time
        if self._stars:
            imgui.dummy((widgets.share(1), 4.4 * theme.em))
            middle = sum(widgets.last_box()) / 2
            for star in range(3):
                since = self._age - 0.25 * star
                earned = star < self._stars and since > 0
                swell = 0.5 * max(0.0, 1 - 4 * since) * earned
                at = middle + 4.2 * theme.em * (star - 1)
                Painter.in_window(theme).star(at, (1.8 + swell) * theme.em, earned=earned)
        super().lay_out(theme)

    def dismiss(self) -> None:
        """There is nothing to go back to but the levels."""
        next(option for option in self.options if option.label == "Levels").act()
