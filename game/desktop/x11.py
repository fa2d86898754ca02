"""X11: living inside another program's window."""

import os
from ctypes import CDLL, byref, c_uint, c_ulong, c_void_p

from engine.base.errors import InputError
from game.system.xlib import ignoring_errors

_INPUT_SHAPE = 2


class Host:
    """With no `handle`, the root window."""

    def __init__(self, handle: int | None) -> None:
        try:
            self._x, self._shapes = CDLL("libX11.so.6"), CDLL("libXext.so.6")
        except OSError as error:
            raise InputError(
                "drawing in another window needs X11; install libx11-6 and libxext6"
            ) from error
        self._x.XOpenDisplay.restype, self._x.XDefaultRootWindow.restype = c_void_p, c_ulong
        self._display = c_void_p(self._x.XOpenDisplay(None))
        if not self._display:
            raise InputError(
                f"cannot open the X display {os.environ.get('DISPLAY', '(none is set)')}"
            )
        self._host = c_ulong(
            self._x.XDefaultRootWindow(self._display) if handle is None else handle
        )
        self._child = c_ulong(0)
        if self.size() is None:
            raise InputError(f"there is no window {self._host.value:#x} to draw in")

    def adopt(self, handle: int) -> None:
        self._child = c_ulong(handle)
        # An empty input shape lets keys and clicks through to the host.
        self._shapes.XShapeCombineRectangles(
            self._display, self._child, _INPUT_SHAPE, 0, 0, None, 0, 0, 0
        )
        self._x.XReparentWindow(self._display, self._child, self._host, 0, 0)
        self._x.XMapWindow(self._display, self._child)
        self._x.XSync(self._display, 0)

    def size(self) -> tuple[int, int] | None:
        """None once the host has gone."""
        root, (x, y, width, height, border, depth) = c_ulong(), (c_uint() for _ in range(6))
        answers = map(byref, (root, x, y, width, height, border, depth))
        with ignoring_errors():
            found = self._x.XGetGeometry(self._display, self._host, *answers)
        return (width.value, height.value) if found else None

    def resize(self, size: tuple[int, int]) -> None:
        self._x.XResizeWindow(self._display, self._child, *size)
        self._x.XSync(self._display, 0)
