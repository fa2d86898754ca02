"""Surviving the errors for which Xlib would end the program. Without X11, nothing happens."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import CDLL, CFUNCTYPE, c_int, c_void_p
from functools import cache

_IGNORE_ERRORS = CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda _display, _error: 0)
_LossHandler = CFUNCTYPE(c_int, c_void_p)
_handlers: list[object] = []  # Xlib holds only their addresses.


@cache
def _xlib() -> CDLL | None:
    try:
        xlib = CDLL("libX11.so.6")
    except OSError:
        return None
    xlib.XSetErrorHandler.restype = c_void_p
    return xlib


@contextmanager
def ignoring_errors() -> Iterator[None]:
    """Let calls to X fail, where Xlib would end the program. Without X11 it does nothing."""
    xlib = _xlib()
    if xlib is None:
        yield
        return
    usual = xlib.XSetErrorHandler(_IGNORE_ERRORS)
    try:
        yield
    finally:
        xlib.XSetErrorHandler(c_void_p(usual))


def when_display_is_lost(last_act: Callable[[], None]) -> None:
    """Have something done, as at a logout, just before Xlib ends the program."""

    def handle(_display: int) -> int:
        try:
            last_act()
        finally:
            os._exit(1)

    if xlib := _xlib():
        _handlers.append(_LossHandler(handle))
        xlib.XSetIOErrorHandler(_handlers[-1])
