"""The dialogs that offer presets and patterns."""

from collections.abc import Callable, Sequence

from slimgui import imgui

from engine.board.tilings import TILINGS, Periodic
from engine.life.patterns import Pattern
from engine.life.rules import Rule
from game.content.presets import preset_tables
from game.look.thumbnail import thumbnail
from game.ui import widgets
from game.ui.dialogs import Dialog
from game.ui.painter import Painter
from game.ui.theme import Theme, faded


class PresetPicker(Dialog):
    title = "Presets"
    width = 58

    def __init__(self, chosen: Callable[[str], None]) -> None:
        self._chosen = chosen

    def lay_out(self, theme: Theme) -> None:
        presets = list(preset_tables().items())
        painter = Painter.in_window(theme)
        for index, width in widgets.grid(len(presets), 4):
            name, table = presets[index]
            if widgets.button(f"##{name}", size=complex(width, 4.4 * painter.em)):
                self.closed = True
                self._chosen(name)
            if index == 0:
                self.focus_last()
            corner = widgets.last_box()[0] + (0.6 + 0.45j) * painter.em
            painter.text(corner, name, theme.text, 1.05, bold=True)
            painter.text(
                corner + 1.4j * painter.em,
                table.about,
                theme.quiet,
                0.9,
                wrap=width - 1.2 * painter.em,
            )


class PatternPicker(Dialog):
    """Those of the world's own rule come first."""

    title = "Patterns"
    width = 58

    def __init__(
        self,
        patterns: Sequence[Pattern],
        tiling: str,
        rule: Rule,
        chosen: Callable[[Pattern], None],
    ) -> None:
        self._patterns = sorted(patterns, key=lambda each: each.rule != rule)
        self._tilings = [name for name, each in TILINGS.items() if isinstance(each, Periodic)]
        self._tiling = tiling if tiling in self._tilings else self._tilings[0]
        self._rule, self._chosen = rule, chosen

    def lay_out(self, theme: Theme) -> None:
        for index, width in widgets.grid(len(self._tilings), len(self._tilings)):
            if widgets.button(name := self._tilings[index], size=width, on=name == self._tiling):
                self._tiling = name
            if name == self._tiling:
                self.focus_last()
        shown = [each for each in self._patterns if each.tiling.name == self._tiling]
        imgui.begin_child("cards", (0, 32 * theme.em), imgui.ChildFlags.NAV_FLATTENED)
        for index, width in widgets.grid(len(shown), 3):
            if widgets.button(f"##{index}", size=complex(width, 6 * theme.em)):
                self.closed = True
                self._chosen(shown[index])
            if imgui.is_item_visible():
                self._draw_card(Painter.in_window(theme), shown[index])
        imgui.end_child()

    def _draw_card(self, painter: Painter, pattern: Pattern) -> None:
        (low, high), em, theme = widgets.last_box(), painter.em, painter.theme
        for polygon, state in zip(
            thumbnail(pattern, low + (3 + 3j) * em, 4.8 * em), pattern.states, strict=True
        ):
            painter.polygon(polygon, faded(theme.accent, 1 if state == 1 else 0.4))
        corner, wrap = low + (6.1 + 0.4j) * em, (high - low).real - 6.4 * em
        with painter.clipped(low, high):
            painter.text(corner, pattern.name, theme.text, bold=True)
            painter.text(corner + 1.25j * em, pattern.summary.split(", moves")[0], theme.text, 0.9)
            colour = theme.quiet if pattern.rule == self._rule else theme.gold
            painter.text(corner + 2.35j * em, str(pattern.rule), colour, 0.9)
            painter.text(corner + 3.45j * em, pattern.credit, theme.quiet, 0.8, wrap=wrap)
