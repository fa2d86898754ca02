"""The help: what a scene is for, and its keys."""

from dataclasses import dataclass

from slimgui import imgui

from game.ui.dialogs import Dialog
from game.ui.keys import Binding
from game.ui.theme import Theme, faded

Section = tuple[str, tuple[Binding, ...]]


@dataclass
class Help(Dialog):
    about: str
    columns: tuple[tuple[Section, ...], ...]
    title: str = "Help"

    def __post_init__(self) -> None:
        self.width = max(38, 23 * len(self.columns))

    def lay_out(self, theme: Theme) -> None:
        self.focus_last()
        imgui.text_wrapped(self.about)
        if imgui.begin_table("keys", 2 * len(self.columns), imgui.TableFlags.SIZING_STRETCH_PROP):
            for sections in self.columns:
                lines = [
                    line
                    for title, bindings in sections
                    for line in (Binding("", " ", " "), Binding("", "", title), *bindings)
                ]
                imgui.table_next_column()
                for line in lines:
                    imgui.text_colored(
                        faded(theme.accent if line.keys else theme.quiet, 1),
                        line.keys or line.about.upper(),
                    )
                imgui.table_next_column()
                for line in lines:
                    imgui.text(line.about if line.keys else " ")
            imgui.end_table()
