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

_PERIODIC = [name for name, tiling in TILINGS.items() if isinstance(tiling, Periodic)]


class PresetPicker(Dialog):
    title = "Presets"
    width = 58

    def __init__(self, choose: Callable[[str], None]) -> None:
        self._choose = choose

    def lay_out(self, theme: Theme) -> None:
        em = theme.em
        presets = list(preset_tables().items())
        painter = Painter.in_window(theme)
        for index, width in widgets.grid(len(presets), 4):
            name, table = presets[index]
            if widgets.button(f"##{name}", size=complex(width, 4.4 * em)):
                self.closed = True
                self._choose(name)
            if index == 0:
                self.focus_last_control()
            low, _ = widgets.last_box()
            corner = low + (0.6 + 0.45j) * em
            painter.text(corner, name, theme.text, 1.05, bold=True)
            painter.text(corner + 1.4j * em, table.about, theme.quiet, 0.9, wrap=width - 1.2 * em)


class PatternPicker(Dialog):
    """A tab of cards for each tiling. Patterns of the world's own rule come first."""

    title = "Patterns"
    width = 58

    def __init__(
        self,
        patterns: Sequence[Pattern],
        tiling: str,
        rule: Rule,
        choose: Callable[[Pattern], None],
    ) -> None:
        self._patterns = sorted(patterns, key=lambda pattern: pattern.rule != rule)
        self._tiling = tiling if tiling in _PERIODIC else _PERIODIC[0]
        self._rule = rule
        self._choose = choose

    def lay_out(self, theme: Theme) -> None:
        self._tabs()
        shown = [pattern for pattern in self._patterns if pattern.tiling.name == self._tiling]
        imgui.begin_child("cards", (0, 32 * theme.em), imgui.ChildFlags.NAV_FLATTENED)
        for index, width in widgets.grid(len(shown), 3):
            if widgets.button(f"##{index}", size=complex(width, 6 * theme.em)):
                self.closed = True
                self._choose(shown[index])
            if imgui.is_item_visible():
                self._draw_card(Painter.in_window(theme), shown[index])
        imgui.end_child()

    def _tabs(self) -> None:
        for index, width in widgets.grid(len(_PERIODIC), len(_PERIODIC)):
            name = _PERIODIC[index]
            if widgets.button(name, size=width, on=name == self._tiling):
                self._tiling = name
            if name == self._tiling:
                self.focus_last_control()

    def _draw_card(self, painter: Painter, pattern: Pattern) -> None:
        em, theme = painter.em, painter.theme
        low, high = widgets.last_box()
        polygons = thumbnail(pattern, low + (3 + 3j) * em, 4.8 * em)
        for polygon, state in zip(polygons, pattern.states, strict=True):
            opacity = 1 if state == 1 else 0.4
            painter.polygon(polygon, faded(theme.accent, opacity))
        corner = low + (6.1 + 0.4j) * em
        text_width = (high - low).real - 6.4 * em
        kind_and_period, _, _ = pattern.summary.partition(", moves")
        rule_colour = theme.quiet if pattern.rule == self._rule else theme.gold
        with painter.clipped(low, high):
            painter.text(corner, pattern.name, theme.text, bold=True)
            painter.text(corner + 1.25j * em, kind_and_period, theme.text, 0.9)
            painter.text(corner + 2.35j * em, str(pattern.rule), rule_colour, 0.9)
            painter.text(corner + 3.45j * em, pattern.credit, theme.quiet, 0.8, wrap=text_width)
