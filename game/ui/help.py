"""The help: what a scene is for, and its keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from slimgui import imgui

from game.ui import widgets
from game.ui.dialogs import Dialog
from game.ui.keyboard import as_labelled
from game.ui.keys import Binding
from game.ui.scrolling import room_left, scroll_by_keys, scrolling
from game.ui.theme import Theme, faded

Section = tuple[str, tuple[Binding, ...]]  # A title, and the keys under it.

_LEAST_WIDTH_EMS = 41
_COLUMN_EMS = 27.5  # Enough for nearly any line.
_LEAST_COLUMN_EMS = 22  # Some meanings then take two lines.
_MOST_COLUMNS = 4
_MOST_KEYS_SHARE = 0.45  # Of a column's width.
_TITLE_LINES = 2  # A section's title, and the gap above it.
_GUTTER_EMS = 0.9  # After the keys, and after their meanings.
_LINE_GAP_EMS = 0.26


@dataclass
class Help(Dialog):
    """A paragraph `about` the scene, and under it sections of keys.

    The sections keep their order, but are dealt out afresh to as many columns as fit the screen.
    """

    about: str
    columns: tuple[tuple[Section, ...], ...]
    title: str = "Help"

    def __post_init__(self) -> None:
        self._sections = [section for column in self.columns for section in column]
        self._most_columns = _useful_columns(self._sections)
        self.width = max(_LEAST_WIDTH_EMS, _COLUMN_EMS * self._most_columns)

    def lay_out(self, theme: Theme) -> None:
        self.focus_last_control()
        with scrolling("help", room_left()):
            if self._frames_on_top == 1:  # Every scene's help has the same window.
                imgui.set_scroll_y(0)
            scroll_by_keys()
            imgui.text_wrapped(self.about)
            count = min(widgets.columns_of(_LEAST_COLUMN_EMS * theme.em), self._most_columns)
            columns = in_columns(self._sections, count)
            for index, width in widgets.grid(count, count):
                _lay_out_column(theme, columns[index], width)


def in_columns(sections: Sequence[Section], count: int) -> list[Sequence[Section]]:
    """Return the sections, whole and in order, in so many columns. The tallest is least so."""

    def cut_at(cuts: tuple[int, ...]) -> list[Sequence[Section]]:
        return [sections[start:end] for start, end in pairwise((0, *cuts, len(sections)))]

    ways = map(cut_at, combinations(range(1, len(sections)), count - 1))
    return min(ways, key=lambda columns: sorted(map(_lines_in, columns), reverse=True))


def _useful_columns(sections: Sequence[Section]) -> int:
    """Return the number of columns beyond which more would make the help no shorter."""
    counts = range(1, min(len(sections), _MOST_COLUMNS) + 1)
    return min(counts, key=lambda count: max(map(_lines_in, in_columns(sections, count))))


def _lines_in(column: Sequence[Section]) -> int:
    return sum(_TITLE_LINES + len(bindings) for _title, bindings in column)


def _lay_out_column(theme: Theme, sections: Sequence[Section], width: float) -> None:
    """Lay out each section as a gap, its title, and a row for each key."""
    gutter = _GUTTER_EMS * theme.em
    all_keys = [as_labelled(binding.keys) for _title, bindings in sections for binding in bindings]
    widest = max((imgui.calc_text_size(keys)[0] for keys in all_keys), default=0)
    keys_width = min(widest + 1, _MOST_KEYS_SHARE * width)
    left = imgui.get_cursor_pos_x()
    imgui.begin_group()
    imgui.push_style_var(imgui.StyleVar.ITEM_SPACING, (0, round(_LINE_GAP_EMS * theme.em)))
    for title, bindings in sections:
        imgui.dummy((width, 0.6 * theme.em))
        imgui.text_disabled(title.upper())
        for binding in bindings:
            imgui.push_text_wrap_pos(left + keys_width)
            imgui.text_colored(faded(theme.accent, 1), as_labelled(binding.keys))
            imgui.pop_text_wrap_pos()
            imgui.same_line(keys_width + gutter)  # From the left of the group.
            imgui.push_text_wrap_pos(left + width - gutter / 2)
            imgui.text(binding.about)
            imgui.pop_text_wrap_pos()
    imgui.pop_style_var()
    imgui.end_group()
