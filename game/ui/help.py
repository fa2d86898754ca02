"""The help: what a scene is for, and its keys."""

from dataclasses import dataclass

from slimgui import imgui

from game.ui.dialogs import Dialog
from game.ui.keys import Binding
from game.ui.theme import Theme, faded

Section = tuple[str, tuple[Binding, ...]]  # A title, and the keys under it.

_LEAST_WIDTH_EMS = 38
_BLANK = " "  # A line of text with nothing to see.


@dataclass
class Help(Dialog):
    """A paragraph `about` the scene, and under it columns of keys."""

    about: str
    columns: tuple[tuple[Section, ...], ...]
    column_ems: float = 23
    title: str = "Help"

    def __post_init__(self) -> None:
        self.width = max(_LEAST_WIDTH_EMS, self.column_ems * len(self.columns))

    def lay_out(self, theme: Theme) -> None:
        self.focus_last_control()
        imgui.text_wrapped(self.about)
        if imgui.begin_table("keys", 2 * len(self.columns), imgui.TableFlags.SIZING_STRETCH_PROP):
            for sections in self.columns:
                imgui.table_next_column()
                _lay_out_keys(theme, sections)
                imgui.table_next_column()
                _lay_out_meanings(sections)
            imgui.end_table()


def _lay_out_keys(theme: Theme, sections: tuple[Section, ...]) -> None:
    """Lay out each section as a gap, its title, and a line for each key."""
    accent = faded(theme.accent, 1)
    quiet = faded(theme.quiet, 1)
    for title, bindings in sections:
        imgui.text_colored(accent, _BLANK)
        imgui.text_colored(quiet, title.upper())
        for binding in bindings:
            imgui.text_colored(accent, binding.keys)


def _lay_out_meanings(sections: tuple[Section, ...]) -> None:
    """Lay out what each key does, line for line with `_lay_out_keys`."""
    for _title, bindings in sections:
        imgui.text(_BLANK)  # Beside the gap.
        imgui.text(_BLANK)  # Beside the title.
        for binding in bindings:
            imgui.text(binding.about)
