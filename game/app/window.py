"""The window, and its OpenGL context."""

import cmath
import ctypes
import math
import os
import sys
from contextlib import suppress
from ctypes.util import find_library
from pathlib import Path

import pygame

from engine.base.errors import InputError
from game.render.screen import Screen
from game.system import xlib

_SMALLEST_SIZE = (480, 320)  # In points.
_USUAL_WIDTH = 1280  # In points. A large desktop gets more, and a small one less.
_MOST_DESKTOP_SHARE = 0.85  # Of its height. A title bar and a task bar need the rest.
_MOST_SCALE = 5.0
_PLAIN_DPI = 96  # What Windows and X11 call a scale of 100%.
_LEAST_REFRESH_RATE = 60  # Frames a second.
_NO_WINDOW_NEEDED = "`squirm run`, `render`, `identify`, `survey` and `list` work without a window"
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
    os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "squirm"
    if not os.environ.get("SDL_VIDEODRIVER") and _prefers_wayland():
        os.environ["SDL_VIDEODRIVER"] = "wayland,x11"  # SDL would try X11 first, which may blur.
    with suppress(pygame.error):
        pygame.display.init()
    if not _has_display():
        raise InputError(
            "there is no display; run this on a desktop, or install xvfb and use xvfb-run. "
            + _NO_WINDOW_NEEDED
        )


def _prefers_wayland() -> bool:
    """Return whether this is a Wayland desktop, on which the window would have a title bar."""
    if not os.environ.get("WAYLAND_DISPLAY"):
        return False
    draws_no_title_bars = "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", "")
    return not draws_no_title_bars or find_library("decor-0") is not None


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


def _sdl_window(sdl: ctypes.CDLL) -> ctypes.c_void_p:
    """Return SDL's own handle of the window."""
    return ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow())


def _desktop_scale(sdl: ctypes.CDLL | None, monitor: int) -> float:
    """Return by how much the user has asked that programs enlarge themselves on a monitor.

    Only Windows and X11 ask. macOS and Wayland enlarge the window, and give it more pixels.
    """
    dpi = ctypes.c_float(_PLAIN_DPI)
    driver = pygame.display.get_driver()
    if driver == "windows" and sdl:
        sdl.SDL_GetDisplayDPI(monitor, None, ctypes.byref(dpi), None)
    elif driver == "x11":  # Here SDL would give the monitor's own figure, which nobody has chosen.
        dpi.value = xlib.chosen_dpi() or _PLAIN_DPI
    return min(max(dpi.value / _PLAIN_DPI, 1.0), _MOST_SCALE)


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


def _windowed_size(desktop: tuple[int, int], scale: float) -> tuple[int, int]:
    """Return a size of 16 by 9 that suits this desktop, and fits on it."""
    desktop_width, desktop_height = desktop
    wanted_width = max(round(_USUAL_WIDTH * scale), desktop_width * 2 // 3)
    most_height = round(_MOST_DESKTOP_SHARE * desktop_height)
    width = min(wanted_width, desktop_width, most_height * 16 // 9)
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
            f"a window needs OpenGL 3.3 ({error}); on Debian or Ubuntu install libgl1, libegl1 and "
            f"libgl1-mesa-dri. {_NO_WINDOW_NEEDED}"
        ) from error


class Window:
    """A window on the desktop. Draw on its `screen`, and then `flip` it.

    It draws in *pixels*, and things look the same size on any screen if measured in *points*.
    SDL places windows and the pointer in *units*: points on macOS and Wayland, pixels elsewhere.
    """

    def __init__(self, *, fullscreen: bool = False, monitor: int = 0, hidden: bool = False) -> None:
        open_display()
        desktop = pygame.display.get_desktop_sizes()[monitor]
        self._sdl = _load_sdl()
        scale = _desktop_scale(self._sdl, monitor)
        windowed_size = _windowed_size(desktop, scale)
        size = desktop if fullscreen else windowed_size
        self.native = _open_native(size, monitor, fullscreen=fullscreen, hidden=hidden)
        self.fullscreen = fullscreen
        # A window that starts fullscreen has no size to go back to, so one is kept for it.
        self._first_windowed_size = windowed_size if fullscreen else None
        if not hidden:
            least_width, least_height = _SMALLEST_SIZE
            self.native.minimum_size = (round(least_width * scale), round(least_height * scale))
        self.native.set_icon(_icon())
        if self._sdl:
            self._sdl.SDL_GL_SetSwapInterval(1)  # Flip in step with the monitor.
        self.screen = Screen.of_window()
        self.refresh_rate = max(_LEAST_REFRESH_RATE, *pygame.display.get_desktop_refresh_rates())

    @property
    def size(self) -> tuple[int, int]:
        """The size in pixels."""
        return self._drawable_size()

    @property
    def pixels_per_unit(self) -> float:
        """What to multiply an event's position by, to get pixels."""
        return self._drawable_size()[0] / max(self.native.size[0], 1)

    @property
    def density(self) -> float:
        """The number of pixels to a point, on the monitor that the window is now on."""
        monitor = self._sdl.SDL_GetWindowDisplayIndex(_sdl_window(self._sdl)) if self._sdl else 0
        return self.pixels_per_unit * _desktop_scale(self._sdl, monitor)

    def _drawable_size(self) -> tuple[int, int]:
        width, height = map(ctypes.c_int, self.native.size)
        if self._sdl:
            window = _sdl_window(self._sdl)
            self._sdl.SDL_GL_GetDrawableSize(window, ctypes.byref(width), ctypes.byref(height))
        return max(width.value, 1), max(height.value, 1)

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
