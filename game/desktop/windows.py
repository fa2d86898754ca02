"""Windows: the arguments of a .scr, its preview, and registering it. None has run on Windows."""

import ctypes
import re
import sys
import sysconfig
from pathlib import Path

from engine.base.errors import InputError
from game.storage.atomic import write_atomically
from game.storage.folders import data_folder, make_folder

# Windows runs a screensaver with /s to show it, /p to preview it, and /c to configure it.
_SWITCH = re.compile(r"[/-](?P<letter>[spc])(?::(?P<handle>.*))?", re.IGNORECASE)

# Where the registry holds the path of the chosen screensaver.
_REGISTRY_KEY = r"Control Panel\Desktop"
_REGISTRY_VALUE = "SCRNSAVE.EXE"

# From winuser.h.
_GWL_STYLE = -16
_WS_CHILD = 0x40000000
_WS_VISIBLE = 0x10000000


def from_scr_switches(words: list[str]) -> list[str]:
    """Return `saver /s`, `saver /p 1234` or `saver /c:1234` in ordinary words, and others as is."""
    if len(words) < 2:
        return words
    switch = _SWITCH.fullmatch(words[1])
    if switch is None:
        return words
    letter = switch["letter"].lower()
    if letter == "s":
        return ["saver", "--guard"]  # It may be all that stands before a locked desktop.
    if letter == "p":
        next_word = words[2] if len(words) > 2 else ""
        return ["saver", "--window-id", switch["handle"] or next_word]
    return ["saver", "settings"]


if sys.platform == "win32":
    import winreg
    from ctypes import wintypes

    class Host:
        """The small screen in the Screen Saver Settings dialog."""

        def __init__(self, handle: int | None) -> None:
            self._user32 = ctypes.windll.user32
            self._host = wintypes.HWND(handle)
            if self.size() is None:
                raise InputError(f"there is no window {handle} to draw in")

        def adopt(self, handle: int) -> None:
            """Make our own window, which has this handle, a child of the host."""
            self._child = wintypes.HWND(handle)
            self._user32.SetWindowLongW(self._child, _GWL_STYLE, _WS_CHILD | _WS_VISIBLE)
            self._user32.SetParent(self._child, self._host)

        def size(self) -> tuple[int, int] | None:
            """Return the host's size in pixels, or None once it has gone."""
            box = wintypes.RECT()
            found = self._user32.GetClientRect(self._host, ctypes.byref(box))
            return (box.right, box.bottom) if found else None

        def resize(self, size: tuple[int, int]) -> None:
            """Give the child this size."""
            self._user32.MoveWindow(self._child, 0, 0, *size, True)

    def _scr_path() -> Path:
        return data_folder() / "Squirm.scr"

    def _previous_path() -> Path:
        """Return the file that remembers which screensaver was chosen before ours."""
        return _scr_path().with_suffix(".previous")

    def _chosen_saver() -> str:
        """Return the path of the user's screensaver, or "" if there is none."""
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _REGISTRY_KEY) as key:
            try:
                path, _value_type = winreg.QueryValueEx(key, _REGISTRY_VALUE)
            except FileNotFoundError:
                return ""
            return str(path)

    def _choose_saver(path: str) -> None:
        access = winreg.KEY_SET_VALUE
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _REGISTRY_KEY, access=access) as key:
            winreg.SetValueEx(key, _REGISTRY_VALUE, 0, winreg.REG_SZ, path)

    def install() -> list[str]:
        """Make Squirm the screensaver, and return a sentence for each change.

        The .scr is a copy of pip's launcher, which carries its interpreter's path and does not
        mind being renamed.
        """
        launcher = Path(sysconfig.get_path("scripts"), "squirm-saver.exe")
        if not launcher.is_file():
            raise InputError(f"there is no {launcher}; install Squirm with pip first")
        scr = _scr_path()
        make_folder(data_folder())
        write_atomically(scr, launcher.read_bytes())
        before = _chosen_saver()
        if before == str(scr):
            return [f"{scr} was already the screensaver."]
        write_atomically(_previous_path(), before)
        _choose_saver(str(scr))
        return [f"Wrote {scr}.", f"Chose it as the screensaver, in place of {before or 'none'}."]

    def uninstall() -> list[str]:
        """Undo `install`, and return a sentence for each change."""
        scr = _scr_path()
        previous = _previous_path()
        changes = []
        if _chosen_saver() == str(scr):
            before = previous.read_text("utf-8") if previous.exists() else ""
            _choose_saver(before)
            changes.append(f"The screensaver is {before or 'none'} again.")
        for path in (scr, previous):
            if path.exists():
                path.unlink()
                changes.append(f"Removed {path}.")
        return changes or ["Squirm was not installed; nothing changed."]
