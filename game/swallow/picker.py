"""The level picker. Every level is open from the start."""

from typing import TYPE_CHECKING

from slimgui import imgui

from engine.swallow.level import Level
from game import routes
from game.content.levels import levels
from game.storage.progress import Achievements
from game.swallow.hud import clock_face
from game.ui import widgets
from game.ui.dialogs import Dialog
from game.ui.painter import Painter
from game.ui.swatches import draw_tiling
from game.ui.theme import Theme

if TYPE_CHECKING:
    from game.app.loop import App


class LevelPicker(Dialog):
    title = "Swallow"
    width = 56

    def __init__(self, app: "App", achievements: Achievements) -> None:
        self._app, self._achievements = app, achievements
        self._levels = list(levels().values())
        unwon = (each for each in self._levels if not achievements.best(each.name).stars)
        self._next = self._shown = next(unwon, self._levels[-1])

    def lay_out(self, theme: Theme) -> None:
        for index, width in widgets.grid(len(self._levels), 5):
            level = self._levels[index]
            if widgets.button(f"##{level.name}", size=complex(width, 7.6 * theme.em)):
                routes.swallow(self._app, level)
            if level is self._next:
                self.focus_last()
            if imgui.is_item_hovered():
                self._shown = level
            self._draw_card(Painter.in_window(theme), index + 1, level)
        imgui.spacing()
        imgui.text(f"{self._shown.brief}.  {self._shown.idea}")
        settings = self._app.settings
        settings.slow_game = imgui.checkbox("Play more slowly", settings.slow_game)[1]

    def _draw_card(self, painter: Painter, number: int, level: Level) -> None:
        (low, high), em, best = widgets.last_box(), painter.em, self._achievements.best(level.name)
        draw_tiling(
            painter,
            level.tiling,
            low + (0.4 + 0.4j) * em,
            complex(high.real - 0.4 * em, low.imag + 3.6 * em),
        )
        name = level.title if level.goal == "none" else f"{number}  {level.title}"
        painter.text(low + (0.6 + 4j) * em, name, painter.theme.text, 1.1, bold=True)
        for star in range(3 * (level.goal != "none")):
            painter.star(low + (1.2 + 1.35 * star + 6.5j) * em, 0.62 * em, earned=star < best.stars)
        record = (
            f"best {best.score:,}" * bool(best.score)
            if best.seconds is None
            else clock_face(best.seconds)
        )
        painter.text(high - (0.6 + 1.1j) * em, record, painter.theme.quiet, anchor=1 + 0.5j)
