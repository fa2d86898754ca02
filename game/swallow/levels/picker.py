"""The level picker. Every level is open from the start."""

from collections.abc import Callable

from slimgui import imgui

from engine.swallow.level import MOST_STARS, Level
from game.app.destinations import Destination, ToLevel
from game.content.levels import levels
from game.storage.progress import Achievements, Best
from game.storage.settings import Settings
from game.swallow.levels.maps import draw_map
from game.swallow.overlay.hud import clock_face
from game.ui import widgets
from game.ui.dialogs import Dialog
from game.ui.painter import Painter
from game.ui.scrolling import centre_on_focus, height_of, room_left, scrolling
from game.ui.theme import Theme

_LEAST_CARD_EMS = 10
_MAP_EMS = 5.6
_CARD_EMS = _MAP_EMS + 3.9


class LevelPicker(Dialog):
    title = "Swallow"
    width = 66

    def __init__(
        self, achievements: Achievements, settings: Settings, go: Callable[[Destination], None]
    ) -> None:
        self._achievements = achievements
        self._settings = settings
        self._go = go
        self._levels = list(levels().values())
        unwon = [level for level in self._levels if not achievements.best(level.name).stars]
        self._next = unwon[0] if unwon else self._levels[-1]  # Where the keyboard starts.
        self._described = self._next

    def lay_out(self, theme: Theme) -> None:
        # The words for any level must fit, or the cards would move under the pointer.
        words = max(height_of(_idea_of(level), _star_terms(level)) for level in self._levels)
        footer = words + imgui.get_frame_height_with_spacing() + 0.5 * theme.em
        with scrolling("levels", room_left(footer)):
            self._lay_out_cards(theme)
        imgui.spacing()
        top = imgui.get_cursor_pos_y()
        imgui.text_wrapped(_idea_of(self._described))
        widgets.note(_star_terms(self._described))
        imgui.set_cursor_pos_y(top + words)
        _, self._settings.slow_game = imgui.checkbox("Play more slowly", self._settings.slow_game)

    def _lay_out_cards(self, theme: Theme) -> None:
        columns = widgets.columns_of(_LEAST_CARD_EMS * theme.em)
        for index, width in widgets.grid(len(self._levels), columns):
            level = self._levels[index]
            if widgets.button(f"##{level.name}", size=complex(width, _CARD_EMS * theme.em)):
                self._go(ToLevel(level))
            if level is self._next:
                self.focus_last_control()
            centre_on_focus()
            if imgui.is_item_hovered():
                self._described = level
            best = self._achievements.best(level.name)
            _draw_card(Painter.in_window(theme), index + 1, level, best)


def _idea_of(level: Level) -> str:
    return f"{level.brief}.  {level.idea}"


def _star_terms(level: Level) -> str:
    if level.goal == "none":
        return "It ends when you die."
    slow, quick = (clock_face(limit) for limit in level.stars)
    return (
        f"One star for a win, and up to two more for: under {slow}, under {quick}, "
        f"and {level.big_gulp} prey in one gulp."
    )


def _draw_card(painter: Painter, number: int, level: Level, best: Best) -> None:
    """Draw on the button that was just laid out. A level with no goal has no number or stars."""
    theme, em = painter.theme, painter.em
    low, high = widgets.last_box()
    end_of_map = complex(high.real - 0.4 * em, low.imag + (0.4 + _MAP_EMS) * em)
    draw_map(painter, level, low + (0.4 + 0.4j) * em, end_of_map)
    name = level.title
    if level.goal != "none":
        name = f"{number}  {level.title}"
        for star in range(MOST_STARS):
            at = low + complex(1.2 + 1.35 * star, _CARD_EMS - 1.1) * em
            painter.star(at, 0.62 * em, earned=star < best.stars)
    painter.text(low + complex(0.6, _MAP_EMS + 0.65) * em, name, theme.text, 1.1, bold=True)
    painter.text(high - (0.6 + 1.1j) * em, _record(best), theme.quiet, anchor=1 + 0.5j)


def _record(best: Best) -> str:
    """Return the quickest win, or else the best score, or else nothing."""
    if best.seconds is not None:
        return clock_face(best.seconds)
    if best.score:
        return f"best {best.score:,}"
    return ""
