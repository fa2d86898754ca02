"""The window, and its OpenGL context."""

import cmath
import ctypes
import math
import os
import sys
from contextlib import suppress
from pathlib import Path

import pygame

from engine.base.errors import InputError
from game.render.screen import Screen
from game.system import xlib

_LEAST = (480, 320)
_WITHOUT = "`squirm run`, `render`, `survey` and `list` work without a window"
_OPENGL = {
    pygame.GL_CONTEXT_MAJOR_VERSION: 3,
    pygame.GL_CONTEXT_MINOR_VERSION: 3,
    pygame.GL_CONTEXT_PROFILE_MASK: pygame.GL_CONTEXT_PROFILE_CORE,
    pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG: 1,  # macOS insists.
    pygame.GL_DEPTH_SIZE: 0,
}


def open_display() -> None:
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")  # Or the machine would never idle.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "squirm"
    with suppress(pygame.error):
        pygame.display.init()
    # With no display, SDL quietly falls back on one that nobody can see.
    unseen = {"offscreen", "dummy"} - {os.environ.get("SDL_VIDEODRIVER")}
    if not pygame.display.get_init() or pygame.display.get_driver() in unseen:
        raise InputError(
            "there is no display; run this on a desktop, or install xvfb and use xvfb-run. "
            + _WITHOUT
        )


def _sdl() -> ctypes.CDLL | None:
    """For the two calls that pygame does not pass on."""
    module = Path(pygame.base.__file__)
    with suppress(OSError, AttributeError):
        sdl = ctypes.CDLL(str(module.with_name("SDL2.dll") if sys.platform == "win32" else module))
        sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
        return sdl
    return None


def _icon() -> pygame.Surface:
    icon, turns = pygame.Surface((64, 64), pygame.SRCALPHA), [step / 8 for step in range(51)]
    skin = [cmath.rect(26 + 3.5 * math.sin(3 * turn + 1), turn) + (32 + 32j) for turn in turns]
    for colour, width in (("#0b7d78", 0), ("#3cf0c8", 4)):
        pygame.draw.polygon(icon, colour, [(point.real, point.imag) for point in skin], width)
    pygame.draw.aacircle(icon, "#d0ffe4", (34, 31), 8)
    return icon


class Window:
    def __init__(self, *, fullscreen: bool = False, monitor: int = 0, hidden: bool = False) -> None:
        open_display()
        for attribute, value in _OPENGL.items():
            pygame.display.gl_set_attribute(attribute, value)
        desktop = pygame.display.get_desktop_sizes()[monitor]
        width = min(max(1280, desktop[0] * 2 // 3), desktop[0], desktop[1] * 16 // 9)
        try:
            with xlib.ignoring_errors():  # With no driver, SDL's first look at OpenGL causes one.
                self.native = pygame.Window(
                    "Squirm",
                    desktop if fullscreen else (width, width * 9 // 16),
                    (pygame.WINDOWPOS_CENTERED | monitor,) * 2,
                    opengl=True,
                    resizable=True,
                    allow_high_dpi=True,
                    hidden=hidden,
                    fullscreen_desktop=fullscreen,
                )
        except pygame.error as error:
            raise InputError(
                f"a window needs OpenGL 3.3 ({error}); on Debian or Ubuntu install libgl1 and "
                f"libgl1-mesa-dri. {_WITHOUT}"
            ) from error
        self._windowed = (width, width * 9 // 16) if fullscreen else None
        self.fullscreen = fullscreen
        if not hidden:
            self.native.minimum_size = _LEAST
        self.native.set_icon(_icon())
        self._sdl = _sdl()
        if self._sdl:
            self._sdl.SDL_GL_SetSwapInterval(1)
        self.screen = Screen.of_window()
        self.refresh_rate = max(60, *pygame.display.get_desktop_refresh_rates())

    @property
    def size(self) -> tuple[int, int]:
        """In pixels, which on a HiDPI screen are smaller than the points that events come in."""
        width, height = map(ctypes.c_int, self.native.size)
        if self._sdl:
            current = ctypes.c_void_p(self._sdl.SDL_GL_GetCurrentWindow())
            self._sdl.SDL_GL_GetDrawableSize(current, ctypes.byref(width), ctypes.byref(height))
        return max(width.value, 1), max(height.value, 1)

    @property
    def density(self) -> float:
        """Pixels to a point."""
        return self.size[0] / max(self.native.size[0], 1)

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        if fullscreen:
            self.native.set_fullscreen(desktop=True)
            return
        self.native.set_windowed()
        if self._windowed:  # It has never been anything but fullscreen.
            self.native.size, self._windowed = self._windowed, None
            self.native.position = pygame.WINDOWPOS_CENTERED

    def flip(self) -> None:
        self.native.flip()
