"""What SDL does not pass on from Xlib: its fatal errors, and a setting. X11 may be missing."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import CDLL, CFUNCTYPE, c_char_p, c_int, c_void_p
from functools import cache

_ErrorHandler = CFUNCTYPE(c_int, c_void_p, c_void_p)
_LossHandler = CFUNCTYPE(c_int, c_void_p)

# Xlib holds only the addresses of its handlers, so they are kept alive here.
_IGNORE_ERRORS = _ErrorHandler(lambda _display, _error: 0)
_handlers: list[object] = []


@cache
def _xlib() -> CDLL | None:
    """Return the library, or None on a system without it."""
    try:
        xlib = CDLL("libX11.so.6")
    except OSError:
        return None
    xlib.XSetErrorHandler.restype = c_void_p
    xlib.XOpenDisplay.restype = c_void_p
    xlib.XResourceManagerString.restype = c_char_p
    return xlib


@cache
def chosen_dpi() -> float | None:
    """Return `Xft.dpi`, by which a desktop says how large text should be, if that is set."""
    xlib = _xlib()
    if xlib is None or not (display := c_void_p(xlib.XOpenDisplay(None))):
        return None
    resources = xlib.XResourceManagerString(display) or b""
    xlib.XCloseDisplay(display)
    found = re.search(rb"^Xft\.dpi:\s*(\d+)", resources, re.MULTILINE)
    return float(found[1]) if found else None


@contextmanager
def ignoring_errors() -> Iterator[None]:
    """Let calls to X fail, where Xlib would end the program. Without X11 it does nothing."""
    xlib = _xlib()
    if xlib is None:
        yield
        return
    usual_handler = xlib.XSetErrorHandler(_IGNORE_ERRORS)
    try:
        yield
    finally:
        xlib.XSetErrorHandler(c_void_p(usual_handler))


def when_a_call_fails(last_act: Callable[[], None]) -> None:
    """Have `last_act` called before Xlib reports a failed call, and ends the program for it."""

    def handle(display: int, error: int) -> int:
        last_act()
        return int(usual_handler(display, error))

    xlib = _xlib()
    if xlib is not None:
        handler = _ErrorHandler(handle)
        _handlers.append(handler)
        usual_handler = _ErrorHandler(xlib.XSetErrorHandler(handler))


def when_display_is_lost(last_act: Callable[[], None]) -> None:
    """Have `last_act` called before the program ends for loss of its display, as at a logout."""

    def handle(_display: int) -> int:
        try:
            last_act()
        finally:
            os._exit(1)

    xlib = _xlib()
    if xlib is not None:
        handler = _LossHandler(handle)
        _handlers.append(handler)
        xlib.XSetIOErrorHandler(handler)
