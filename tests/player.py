"""Somebody to press the real app's keys. Frames are drawn off screen."""

import time
from contextlib import ExitStack, suppress
from unittest import mock

import pygame
import pytest
from slimgui import imgui

from game.app.loading import Loading
from game.app.loop import App
from game.app.scene import Scene
from game.render.offscreen import headless
from game.render.programs import Canvas
from game.render.screen import Screen
from game.routes import build_scene
from game.running.runner import WorldRunner
from game.storage.settings import SettingsFile
from game.ui.notices import Notices

_CONTROLS = ("button", "checkbox", "begin_combo", "selectable", "input_text", "input_int2")
_MODIFIERS = {
    "ctrl": pygame.KMOD_LCTRL,
    "shift": pygame.KMOD_LSHIFT,
    "alt": pygame.KMOD_LALT,
    "cmd": pygame.KMOD_LMETA,
}


class OffscreenWindow:
    density = 1.0
    pixels_per_unit = 1.0
    fullscreen = False
    refresh_rate = 60

    def __init__(self, size):
        self._canvas = Canvas(headless().context)
        self.screen = Screen(headless().context, self._canvas.framebuffer)
        self.resize(size)

    def resize(self, size):
        self.size = size
        self._canvas.resize(size)
        self.screen.target = self._canvas.framebuffer

    def set_fullscreen(self, fullscreen):
        self.fullscreen = fullscreen

    def flip(self):
        pass


class Player:
    def __init__(self, size=(800, 450), patience=600, kind=App):
        """With such `patience`, every frame waits for the world's thread to finish its update."""
        pygame.display.init()
        self.window = OffscreenWindow(size)
        notices = Notices()
        self.app = kind(self.window, SettingsFile(notices.complain), notices, build_scene)
        self.context = self.app.context
        self.clipboard = ""
        self.runners = []  # Every one that a scene has made.
        make_runner = WorldRunner.__init__

        def note_runner(runner, *given):
            make_runner(runner, *given)
            self.runners.append(runner)

        self._patches = (
            mock.patch.object(WorldRunner, "__init__", note_runner),
            mock.patch.object(WorldRunner, "patience", patience),
            mock.patch("game.ui.clipboard.read", lambda: self.clipboard),
            mock.patch("game.ui.clipboard.write", lambda text: setattr(self, "clipboard", text)),
        )

    def __enter__(self):
        for patch in self._patches:
            patch.start()
        return self

    def __exit__(self, *_):
        self.app.close()
        for patch in self._patches:
            patch.stop()
        pygame.display.quit()

    @property
    def runner(self):
        return self.runners[-1]

    @property
    def simulation(self):
        """What the latest world's thread owns, once that has done its jobs."""
        with suppress(RuntimeError):  # It has been stopped.
            self.runner.wait_for(lambda _simulation: None)
        return self.runner._worker.simulation

    @property
    def world(self):
        return self.simulation.world

    @property
    def told(self):
        return " ".join(notice.text for notice in self.context.notices.recent)

    @property
    def dialog(self):
        return self.context.dialogs[-1].title if self.context.dialogs else None

    def frames(self, count=1, *events, seconds=1 / 30):
        for index in range(count):
            self.app.frame(seconds, events if index == 0 else ())
            while self.context.destination or isinstance(self.app.scene, Loading):
                time.sleep(0.01)
                self.app.frame(seconds, ())

    def until(self, done):
        for _ in range(3000):
            self.frames()
            if done():
                return
            time.sleep(0.02)
        pytest.fail("it never happened")

    def go(self, destination):
        self.context.go(destination)
        self.frames(3)

    def forget_old_runners(self):
        """Stop keeping the worlds of earlier scenes in memory."""
        del self.runners[:-1]

    def leave(self):
        """Leave the scene, as quitting would."""
        self.app.scene.leave()
        self.app.scene = Scene(self.context)

    def pixels(self):
        return self.window.screen.pixels(self.window.size)

    def send(self, kind, **fields):
        self.frames(1, pygame.Event(kind, **fields))

    def hold(self, chord, kind=pygame.KEYDOWN):
        *held, name = chord.split("+") if chord != "+" else ["+"]
        mod, key = sum(_MODIFIERS[each] for each in held), pygame.key.key_code(name)
        scancode = getattr(pygame, f"KSCAN_{name.upper().replace(' ', '')}", 0)
        self.send(
            kind,
            key=key,
            scancode=scancode,
            mod=mod * (kind == pygame.KEYDOWN),
            unicode=name * (len(name) == 1 and not held),
        )

    def press(self, *chords):
        for chord in chords:
            self.hold(chord)
            self.hold(chord, pygame.KEYUP)
            self.frames(1)

    def type(self, text):
        self.frames(3)
        self.press("ctrl+a")
        self.send(pygame.TEXTINPUT, text=text)
        self.press("return")

    def feel_gamepads(self, frames=1):
        """Let frames pass that take SDL's own events, which is where a virtual gamepad's go."""
        for _ in range(frames):
            self.frames(1, *self.app.events.take())

    def move(self, pixel):
        self.send(pygame.MOUSEMOTION, pos=(pixel.real, pixel.imag), rel=(0, 0))

    def button(self, button=1, *, down):
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self.send(kind, pos=(self.context.pointer.real, self.context.pointer.imag), button=button)

    def click(self, label):
        """Click the control that Dear ImGui is given this label for."""
        boxes = {}

        def spy_on(name):
            control = getattr(imgui, name)

            def spy(given, *arguments, **options):
                corner = complex(*imgui.get_cursor_screen_pos())
                boxes[given] = corner + complex(6, imgui.get_text_line_height() / 2)
                return control(given, *arguments, **options)

            return mock.patch.object(imgui, name, spy)

        with ExitStack() as spies:
            for name in _CONTROLS:
                spies.enter_context(spy_on(name))
            self.frames(3)
        self.move(boxes[label])
        self.drag(boxes[label])
        self.frames(2)

    def unfold(self, tab):
        """Show a tab of the sandbox's side panel."""
        if not self.app.scene.state.has_side_panel:
            self.click("##side_panel")
        self.click(tab)

    def empty_world(self):
        """Choose the last of the sandbox's new worlds: this one, emptied."""
        self.press("ctrl+n")
        self.click("##This world, emptied")

    def drag(self, first, *rest, button=1):
        self.move(first)
        self.button(button, down=True)
        for pixel in rest:
            self.move(pixel)
        self.button(button, down=False)
        self.frames(1)
