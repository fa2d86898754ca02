"""Choosing a file, since SDL has no dialog for it."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from slimgui import imgui

from game.ui import widgets
from game.ui.dialogs import Dialog
from game.ui.painter import printable
from game.ui.theme import Theme, faded

_MOST_SHOWN = 2000


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - unlike `Path.is_dir`, it never raises.


def _starting_folder(wanted: Path) -> Path:
    """Return the first that is still there of this folder, the working one and the user's home."""
    for find in (wanted.absolute, Path.cwd, Path.home):
        with suppress(OSError, RuntimeError):
            if _is_folder(folder := find()):
                return folder
    return Path(os.sep)


class FileDialog(Dialog):
    """With `formats`, a suffix for each label, it is for saving."""

    width = 40

    def __init__(
        self,
        folder: Path,
        chosen: Callable[[Path], None],
        name: str = "",
        formats: dict[str, str] | None = None,
    ) -> None:
        self.title = "Save" if formats else "Open"
        self._chosen, self._name, self._formats = chosen, name, formats or {}
        self._enter(_starting_folder(folder))

    def _enter(self, folder: Path) -> None:
        self._folder, self._trouble = folder.resolve(), ""
        try:
            found = [each for each in os.scandir(folder) if not each.name.startswith(".")]
            entries = sorted(
                ((not _is_folder(Path(each.path)), each.name) for each in found),
                key=lambda e: (e[0], e[1].lower()),
            )
        except OSError as error:
            entries, self._trouble = [], f"This folder cannot be read: {error.strerror}"
        if len(entries) > _MOST_SHOWN:
            self._trouble = f"Only the first {_MOST_SHOWN:,} are listed; type a name for any other"
        self._entries = [(False, ".."), *entries[:_MOST_SHOWN]]

    def _accept(self, name: str) -> None:
        path = self._folder / os.path.expanduser(name)  # noqa: PTH111 - never raises.
        if _is_folder(path):
            self._enter(path)
            self._name = "" if name == self._name else self._name
        else:
            self.closed = True
            self._chosen(path)

    def lay_out(self, theme: Theme) -> None:
        widgets.note(printable(str(self._folder)))
        imgui.begin_child(
            "entries", (0, 17 * theme.em), imgui.ChildFlags.BORDERS | imgui.ChildFlags.NAV_FLATTENED
        )
        for is_file, name in self._entries:
            if imgui.selectable(printable(name) + "/" * (not is_file), name == self._name)[0]:
                if is_file and self._formats:
                    self._name = printable(name)
                else:
                    self._accept(name)
        imgui.end_child()
        if self._trouble:
            imgui.text_colored(faded(theme.danger, 1), self._trouble)
        for index, width in widgets.grid(len(self._formats), max(len(self._formats), 1)):
            label, suffix = list(self._formats.items())[index]
            if widgets.button(f"{label}  {suffix}", size=width, on=self._name.endswith(suffix)):
                self._name = (self._name.rpartition(".")[0] or self._name or "world") + suffix
        if self._frames == 2:
            imgui.set_keyboard_focus_here()
        imgui.set_next_item_width(-6 * theme.em)
        flags = imgui.InputTextFlags.ENTER_RETURNS_TRUE
        entered, self._name = imgui.input_text_with_hint(
            "##name", "A name, or a whole path", self._name, flags
        )
        imgui.same_line()
        if (widgets.button(self.title, size=widgets.share(1)) or entered) and self._name.strip():
            self._accept(self._name)
