"""X11: living inside another program's window."""

import os
from ctypes import CDLL, byref, c_uint, c_ulong, c_void_p

from engine.base.errors import InputError
from game.system.xlib import ignoring_errors

_SHAPE_INPUT = 2  # From shapeconst.h: the shape within which a window takes input.


class Host:
    """The other program's window. With no `handle`, it is the root window."""

    def __init__(self, handle: int | None) -> None:
        try:
            self._xlib = CDLL("libX11.so.6")
            self._xext = CDLL("libXext.so.6")
        except OSError as error:
            raise InputError(
                "drawing in another window needs X11; install libx11-6 and libxext6"
            ) from error
        self._xlib.XOpenDisplay.restype = c_void_p
        self._xlib.XDefaultRootWindow.restype = c_ulong
        self._display = c_void_p(self._xlib.XOpenDisplay(None))
        if not self._display:
            name = os.environ.get("DISPLAY", "(none is set)")
            raise InputError(f"cannot open the X display {name}")
        if handle is None:
            handle = self._xlib.XDefaultRootWindow(self._display)
        self._host = c_ulong(handle)
        self._child = c_ulong(0)
        if self.size() is None:
            raise InputError(f"there is no window {self._host.value:#x} to draw in")

    def adopt(self, handle: int) -> None:
        """Make our own window, which has this handle, a child of the host."""
        self._child = c_ulong(handle)
        # An input shape of no rectangles lets keys and clicks through to the host.
        self._xext.XShapeCombineRectangles(
            self._display, self._child, _SHAPE_INPUT, 0, 0, None, 0, 0, 0
        )
        self._xlib.XReparentWindow(self._display, self._child, self._host, 0, 0)
        self._xlib.XMapWindow(self._display, self._child)
        self._xlib.XSync(self._display, 0)

    def size(self) -> tuple[int, int] | None:
        """Return the host's size in pixels, or None once it has gone."""
        width = c_uint()
        height = c_uint()
        unused_window = c_ulong()
        unused_number = c_uint()
        with ignoring_errors():
            found = self._xlib.XGetGeometry(
                self._display,
                self._host,
                byref(unused_window),  # The root.
                byref(unused_number),  # x.
                byref(unused_number),  # y.
                byref(width),
                byref(height),
                byref(unused_number),  # The border's width.
                byref(unused_number),  # The depth.
            )
        return (width.value, height.value) if found else None

    def resize(self, size: tuple[int, int]) -> None:
        """Give the child this size."""
        self._xlib.XResizeWindow(self._display, self._child, *size)
        self._xlib.XSync(self._display, 0)
