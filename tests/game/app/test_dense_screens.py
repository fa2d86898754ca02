"""Screens with more than one pixel to a point, and the choice between Wayland and X11."""

import ctypes
import os
import subprocess
import sys
from unittest import mock

import pygame
import pytest

from game.app.window import open_display
from game.system.processes import SOURCE

REPORT = """
import pygame
from game.app.window import Window
window = Window()
print(pygame.display.get_driver(), window.density, window.pixels_per_unit, *window.size)
"""


def report_of_a_window(**environment):
    command = [sys.executable, "-c", REPORT]
    environment = os.environ | environment
    return subprocess.check_output(command, cwd=SOURCE, env=environment, text=True, timeout=60)


def set_x_resources(text):
    """Do what `xrdb` does."""
    resource_manager, string, replace = 23, 31, 0
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = xlib.XDefaultRootWindow.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    root = ctypes.c_void_p(xlib.XDefaultRootWindow(display))
    xlib.XChangeProperty(display, root, resource_manager, string, 8, replace, text, len(text))
    xlib.XCloseDisplay(display)


def make_dense(player, *, pixels_per_unit):
    """Give the window twice as many pixels each way, for the same size in points."""
    width, height = player.window.size
    player.window.resize((2 * width, 2 * height))
    player.window.density = 2.0
    player.window.pixels_per_unit = pixels_per_unit
    player.frames(3)


@pytest.mark.parametrize(("points", "em"), [((1280, 720), 15), ((480, 320), 9)])
def test_text_is_as_many_points_high_on_a_dense_screen(player, points, em):
    with mock.patch.object(player.app._presenter, "present"):
        player.window.resize(points)
        player.frames()
        assert player.context.theme.em == em

        make_dense(player, pixels_per_unit=2)
        assert player.context.theme.em == 2 * em


@pytest.mark.parametrize("pixels_per_unit", [1, 2], ids=["Windows", "macOS"])
def test_the_pointer_lands_where_it_is_and_a_scroll_goes_as_far(paused, pixels_per_unit):
    navigation = paused.app.scene.state.navigation

    def tiles_scrolled():
        before = navigation.view.centre
        paused.send(pygame.MOUSEWHEEL, precise_x=1.0, precise_y=0.0)
        return navigation.view.centre - before

    with mock.patch.object(paused.app._presenter, "present"):
        usual_scroll = tiles_scrolled()
        make_dense(paused, pixels_per_unit=pixels_per_unit)
        paused.move((700 + 500j) / pixels_per_unit)
        paused.frames(1)

        assert paused.context.pointer == 700 + 500j
        assert tuple(paused.context.interface.io.mouse_pos) == (700, 500)
        assert tiles_scrolled() == pytest.approx(usual_scroll)


def test_with_no_compositor_x11_serves_at_its_own_scale_and_leaves_room_for_bars(display, home):
    set_x_resources(b"Xft.antialias:\t1\nXft.dpi:\t120\n")

    report = report_of_a_window(
        SDL_VIDEODRIVER="", WAYLAND_DISPLAY="gone", XDG_RUNTIME_DIR=str(home)
    )

    assert report.split() == ["x11", "1.25", "1.0", "816", "459"]


@pytest.mark.parametrize(
    ("environment", "drivers"),
    [
        ({"WAYLAND_DISPLAY": "wayland-0", "DISPLAY": ":0"}, "wayland,x11"),
        ({"WAYLAND_DISPLAY": "wayland-0", "SDL_VIDEODRIVER": "x11"}, "x11"),
        ({"DISPLAY": ":0"}, None),
        ({"WAYLAND_DISPLAY": "wayland-0", "XDG_CURRENT_DESKTOP": "ubuntu:GNOME"}, None),
    ],
)
def test_wayland_comes_first_unless_a_driver_is_named(environment, drivers, monkeypatch):
    monkeypatch.setattr("game.app.window.find_library", lambda _name: None)  # No libdecor.
    with mock.patch.dict(os.environ, environment, clear=True), mock.patch("pygame.display"):
        open_display()

        assert os.environ.get("SDL_VIDEODRIVER") == drivers
