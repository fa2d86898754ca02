"""Windows: the arguments of a .scr, and the window in which it is previewed."""

import ctypes
import re
import sys

from engine.base.errors import InputError

# Windows runs a screensaver with /s to show it, /p to preview it, and /c to configure it.
_SWITCH = re.compile(r"[/-](?P<letter>[spc])(?::(?P<handle>.*))?", re.IGNORECASE)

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
