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

_SMALLEST_SIZE = (480, 320)  # In points.
_USUAL_WIDTH = 1280  # In points. A large desktop gets more, and a small one less.
_LEAST_REFRESH_RATE = 60  # Frames a second.
_NO_WINDOW_NEEDED = "`squirm run`, `render`, `survey` and `list` work without a window"
_OPENGL_ATTRIBUTES = {
    pygame.GL_CONTEXT_MAJOR_VERSION: 3,
    pygame.GL_CONTEXT_MINOR_VERSION: 3,
    pygame.GL_CONTEXT_PROFILE_MASK: pygame.GL_CONTEXT_PROFILE_CORE,
    pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG: 1,  # macOS insists.
    pygame.GL_DEPTH_SIZE: 0,
}


def open_display() -> None:
    """Connect SDL to the desktop, or say that there is none."""
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")  # Or the machine would never idle.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "squirm"
    with suppress(pygame.error):
        pygame.display.init()
    if not _has_display():
        raise InputError(
            "there is no display; run this on a desktop, or install xvfb and use xvfb-run. "
            + _NO_WINDOW_NEEDED
        )


def _has_display() -> bool:
    """Return whether SDL has a display that can be seen, or else the one that was asked for.

    With no display, it quietly falls back on one that nobody can see.
    """
    if not pygame.display.get_init():
        return False
    driver = pygame.display.get_driver()
    return driver not in ("offscreen", "dummy") or driver == os.environ.get("SDL_VIDEODRIVER")


def _load_sdl() -> ctypes.CDLL | None:
    """Return pygame's own SDL, if it can be found, for the calls that pygame does not pass on."""
    library = Path(pygame.base.__file__)  # It is linked to SDL, and so has SDL's functions.
    if sys.platform == "win32":
        library = library.with_name("SDL2.dll")
    try:
        sdl = ctypes.CDLL(str(library))
        sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl


def _icon() -> pygame.Surface:
    """Return a picture of an amoeba with three lobes."""
    outline = []
    for step in range(51):  # Once round, in eighths of a radian.
        angle = step / 8
        radius = 26 + 3.5 * math.sin(3 * angle + 1)
        point = cmath.rect(radius, angle) + (32 + 32j)
        outline.append((point.real, point.imag))
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.polygon(icon, "#0b7d78", outline)  # The body.
    pygame.draw.polygon(icon, "#3cf0c8", outline, width=4)  # Its skin.
    pygame.draw.aacircle(icon, "#d0ffe4", (34, 31), 8)  # Its core.
    return icon


def _windowed_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """Return a size of 16 by 9 that suits this desktop, and fits on it."""
    desktop_width, desktop_height = desktop
    wanted_width = max(_USUAL_WIDTH, desktop_width * 2 // 3)
    width = min(wanted_width, desktop_width, desktop_height * 16 // 9)
    return width, width * 9 // 16


def _open_native(
    size: tuple[int, int], monitor: int, *, fullscreen: bool, hidden: bool
) -> pygame.Window:
    """Return a new window with an OpenGL 3.3 context, or say what to install."""
    for attribute, value in _OPENGL_ATTRIBUTES.items():
        pygame.display.gl_set_attribute(attribute, value)
    centred = pygame.WINDOWPOS_CENTERED | monitor
    try:
        with xlib.ignoring_errors():  # With no driver, SDL's first look at OpenGL causes one.
            return pygame.Window(
                "Squirm",
                size,
                (centred, centred),
                opengl=True,
                resizable=True,
                allow_high_dpi=True,
                hidden=hidden,
                fullscreen_desktop=fullscreen,
            )
    except pygame.error as error:
        raise InputError(
            f"a window needs OpenGL 3.3 ({error}); on Debian or Ubuntu install libgl1 and "
            f"libgl1-mesa-dri. {_NO_WINDOW_NEEDED}"
        ) from error


class Window:
    """A window on the desktop. Draw on its `screen`, and then `flip` it."""

    def __init__(self, *, fullscreen: bool = False, monitor: int = 0, hidden: bool = False) -> None:
        open_display()
        desktop = pygame.display.get_desktop_sizes()[monitor]
        windowed_size = _windowed_size(desktop)
        size = desktop if fullscreen else windowed_size
        self.native = _open_native(size, monitor, fullscreen=fullscreen, hidden=hidden)
        self.fullscreen = fullscreen
        # A window that starts fullscreen has no size to go back to, so one is kept for it.
        self._first_windowed_size = windowed_size if fullscreen else None
        if not hidden:
            self.native.minimum_size = _SMALLEST_SIZE
        self.native.set_icon(_icon())
        self._sdl = _load_sdl()
        if self._sdl:
            self._sdl.SDL_GL_SetSwapInterval(1)  # Flip in step with the monitor.
        self.screen = Screen.of_window()
        self.refresh_rate = max(_LEAST_REFRESH_RATE, *pygame.display.get_desktop_refresh_rates())

    @property
    def size(self) -> tuple[int, int]:
        """The size in pixels. On a HiDPI screen they are smaller than the points of events."""
        width_in_points, height_in_points = self.native.size
        width = ctypes.c_int(width_in_points)
        height = ctypes.c_int(height_in_points)
        if self._sdl:
            current = ctypes.c_void_p(self._sdl.SDL_GL_GetCurrentWindow())
            self._sdl.SDL_GL_GetDrawableSize(current, ctypes.byref(width), ctypes.byref(height))
        return max(width.value, 1), max(height.value, 1)

    @property
    def density(self) -> float:
        """The number of pixels to a point."""
        return self.size[0] / max(self.native.size[0], 1)

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        if fullscreen:
            self.native.set_fullscreen(desktop=True)
            return
        self.native.set_windowed()
        if self._first_windowed_size:
            self.native.size = self._first_windowed_size
            self.native.position = pygame.WINDOWPOS_CENTERED
            self._first_windowed_size = None

    def flip(self) -> None:
        """Show what has been drawn."""
        self.native.flip()
