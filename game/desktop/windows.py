"""Windows: the arguments of a .scr, its preview, and registering it. None has run on Windows."""

import ctypes
import re
import sys
import sysconfig
from pathlib import Path

from engine.base.errors import InputError
from game.storage.atomic import write_atomically
from game.storage.folders import data_folder, make_folder

_SWITCH = re.compile(r"[/-]([spc])(?::(.*))?", re.IGNORECASE)
_KEY, _VALUE = r"Control Panel\Desktop", "SCRNSAVE.EXE"
_CHILD_STYLE, _STYLE_INDEX = 0x50000000, -16  # WS_CHILD | WS_VISIBLE, and GWL_STYLE.


def translated(words: list[str]) -> list[str]:
    """`saver /s`, `saver /p 1234` and `saver /c:1234` in the ordinary words."""
    switch = _SWITCH.fullmatch(words[1]) if len(words) > 1 else None
    if switch is None:
        return words
    handle = switch[2] or " ".join(words[2:3])
    if switch[1].lower() == "p":
        return ["saver", "--window-id", handle]
    return ["saver"] if switch[1].lower() == "s" else ["saver", "settings"]


if sys.platform == "win32":
    import winreg
    from ctypes import wintypes

    class Host:
        """The small screen in the Screen Saver Settings dialog."""

        def __init__(self, handle: int) -> None:
            self._user, self._host = ctypes.windll.user32, wintypes.HWND(handle)
            if self.size() is None:
                raise InputError(f"there is no window {handle} to draw in")

        def adopt(self, handle: int) -> None:
            self._child = wintypes.HWND(handle)
            self._user.SetWindowLongW(self._child, _STYLE_INDEX, _CHILD_STYLE)
            self._user.SetParent(self._child, self._host)

        def size(self) -> tuple[int, int] | None:
            box = wintypes.RECT()
            found = self._user.GetClientRect(self._host, ctypes.byref(box))
            return (box.right, box.bottom) if found else None

        def resize(self, size: tuple[int, int]) -> None:
            self._user.MoveWindow(self._child, 0, 0, *size, True)

    def _scr() -> Path:
        return data_folder() / "Squirm.scr"

    def _selected() -> str:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _KEY) as key:
            try:
                return str(winreg.QueryValueEx(key, _VALUE)[0])
            except FileNotFoundError:
                return ""

    def _select(path: str) -> None:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _KEY, access=winreg.KEY_SET_VALUE) as key:
            winreg.SetValueEx(key, _VALUE, 0, winreg.REG_SZ, path)

    def install() -> list[str]:
        """pip's launchers carry their interpreter's path, and do not mind being renamed."""
        launcher = Path(sysconfig.get_path("scripts"), "squirm-saver.exe")
        if not launcher.is_file():
            raise InputError(f"there is no {launcher}; install Squirm with pip first")
        make_folder(data_folder())
        write_atomically(_scr(), launcher.read_bytes())
        if (before := _selected()) == str(_scr()):
            return [f"{_scr()} was already the screensaver."]
        write_atomically(_scr().with_suffix(".previous"), before)
        _select(str(_scr()))
        return [f"Wrote {_scr()}.", f"Chose it as the screensaver, in place of {before or 'none'}."]

    def uninstall() -> list[str]:
        changes, previous = [], _scr().with_suffix(".previous")
        if _selected() == str(_scr()):
            _select(before := previous.read_text("utf-8") if previous.exists() else "")
            changes.append(f"The screensaver is {before or 'none'} again.")
        for path in filter(Path.exists, (_scr(), previous)):
            path.unlink()
            changes.append(f"Removed {path}.")
        return changes or ["Squirm was not installed; nothing changed."]
