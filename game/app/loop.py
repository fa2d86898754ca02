"""The event loop, and what every scene shares."""

import gc
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pygame

from engine.base.errors import InputError
from game.app.loading import Loading, MakeScene
from game.app.scene import Scene
from game.app.waking import WakeDetector
from game.app.window import Window
from game.compiling import workers
from game.look.picture import Picture, Style
from game.recording.capture import ScreenCapture
from game.storage.settings import SettingsFile
from game.ui.dialogs import Dialog
from game.ui.help import Help
from game.ui.interface import Interface
from game.ui.keys import EVERYWHERE, HeldKeys, action_of
from game.ui.notices import Notices
from game.ui.theme import Theme

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_LONGEST_FRAME = 0.25  # Seconds; waking from sleep drops the rest.
_UNSEEN_RATE = 10


class App:
    def __init__(self, window: Window, settings: SettingsFile, notices: Notices) -> None:
        self.window, self.notices = window, notices
        self.settings_file, self.settings = settings, settings.settings
        self.scene = Scene(self)
        self.interface = Interface(self.scene.palette)
        self.captures, self.keys = ScreenCapture(notices), HeldKeys()
        self.dialogs: list[Dialog] = []
        self.size = window.size
        self.pointer = complex(*self.size) / 2  # In pixels.
        self.picture: Picture | None = None  # The last one drawn.
        self.seconds = 0.0
        self.plain = False
        self.running = True
        self._fullscreen_setting = self.settings.fullscreen
        self._fade = self._fade_length = 0.0
        self._minimised = False

    @property
    def theme(self) -> Theme:
        return self.interface.theme

    def style(self, veil: float = 0.7) -> Style:
        low_power = self.window.screen.software and not self.captures.wants_screenshot
        return Style(self.scene.palette, self.plain, low_power, veil)

    def go(
        self,
        make: MakeScene,
        needs: tuple[str, ...] = workers.STEERING,
        watch: WakeDetector | None = None,
    ) -> None:
        """Change scene. It waits for the kernels that it `needs`."""
        self.scene.leave()
        self.dialogs.clear()
        previous = self.scene.fallback
        self.scene = Loading(self, make, needs, previous)
        self.scene.watch = watch

    def fade(self, seconds: float) -> None:
        """From the last picture to whatever comes next."""
        if self.picture:
            self.window.screen.keep(self.picture)
            self._fade = self._fade_length = seconds

    def open(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        """Show frames until it is time to quit. The caller then calls `close`, or `rescue`."""
        last = time.perf_counter()
        gc.disable()  # Importing numba makes a great many objects, and no garbage.
        while self.running:
            now = time.perf_counter()
            self.frame(min(now - last, _LONGEST_FRAME), pygame.event.get())
            self.window.flip()
            if self.picture and not gc.isenabled():
                gc.freeze()
                gc.enable()
            last = now
            rate = (
                _UNSEEN_RATE
                if self._minimised
                else self.scene.frame_cap or self.window.refresh_rate
            )
            self._rest(now + 1 / rate)

    def _rest(self, until: float) -> None:
        """Even at one frame a second, a key is answered at once."""
        while (left := until - time.perf_counter()) > 0:
            time.sleep(min(left, 0.05))
            if left > 0.05 and pygame.event.peek((*_PRESSES, pygame.MOUSEMOTION, pygame.QUIT)):
                return

    def close(self) -> None:
        self.scene.leave()
        self.settings_file.save_changes()
        self.captures.finish()
        self.interface.close()

    def rescue(self) -> Path | None:
        """Save whatever can be after an unexpected error. Return the world's file, if any."""
        world = None
        with suppress(Exception):
            world = self.scene.rescue()
        for finish in (self.settings_file.save_changes, self.captures.finish):
            with suppress(Exception):
                finish()
        return world

    def frame(self, seconds: float, events: Iterable[pygame.Event]) -> None:
        self.seconds += seconds
        self.size = self.window.size
        for event in events:
            self.guarded(lambda: self._handle(event))  # noqa: B023 - called at once.
        if self.scene.watch:
            self.scene.watch.pass_time(seconds)
        self._follow_settings()
        workers.compile_workers().tend()
        keys = bool(self.dialogs) or self.scene.keys_work_interface
        self.interface.begin(
            self.size, seconds, self.scene.palette, self.settings.interface_scale, keys=keys
        )
        picture = self.scene.frame(seconds)
        if self.dialogs:
            self.guarded(lambda: self.dialogs[-1].show(self.theme, self.size))
            self._forget_closed_dialogs()
        self.notices.draw(self.theme, self.size, seconds)
        self._draw(picture, seconds)
        self.window.screen.draw_interface(*self.interface.end(), self.size)

    def guarded(self, work: Callable[[], object]) -> None:
        """Bad input becomes a message on screen."""
        try:
            work()
        except InputError as error:
            self.notices.complain(str(error))

    def _forget_closed_dialogs(self) -> None:
        if any(each.closed for each in self.dialogs):
            self.dialogs = [each for each in self.dialogs if not each.closed]

    def _draw(self, picture: Picture | None, seconds: float) -> None:
        screen, shown = self.window.screen, picture or self.picture
        if shown is None:
            screen.draw_waiting(self.size, self.scene.palette, self.seconds)
            return
        if shown.view.size != self.size:
            shown = replace(shown, view=shown.view.resized(self.size))
        screen.draw(shown)
        self.picture = shown
        if self._fade > 0 and picture:
            self._fade -= seconds
            left = max(self._fade, 0) / self._fade_length
            screen.draw_kept(left * left * (3 - 2 * left))
        self.guarded(lambda: self.captures.see(shown, seconds, lambda: screen.pixels(self.size)))

    def _follow_settings(self) -> None:
        if self.settings.fullscreen != self._fullscreen_setting:
            self._fullscreen_setting = self.settings.fullscreen
            self.window.set_fullscreen(self.settings.fullscreen)
        if not any(self.interface.io.mouse_down):  # Not at every step of a slider.
            self.settings_file.save_changes()
        visible = (self.scene.shows_pointer or bool(self.dialogs)) and not self.scene.watch
        if visible != pygame.mouse.get_visible():
            pygame.mouse.set_visible(visible)

    def _handle(self, event: pygame.Event) -> None:
        self.interface.handle(event, self.window.density)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in _POINTING:
            self.pointer = complex(*event.pos) * self.window.density
        elif event.type in (
            pygame.WINDOWMINIMIZED,
            pygame.WINDOWRESTORED,
            pygame.WINDOWFOCUSGAINED,
        ):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        if (watch := self.scene.watch) is None:
            self._route(event)
        elif watch.armed and self.scene.takes_over(event):
            watch.on_taking_over()
        else:
            watch.handle(event)

    def _route(self, event: pygame.Event) -> None:
        typing, everywhere = self.interface.io.want_text_input, action_of(event, EVERYWHERE)
        if everywhere and not (typing and everywhere in ("help", "mute", "plain")):
            self.act(everywhere)
        elif event.type == pygame.KEYDOWN and typing:
            pass
        elif event.type in _PRESSES and self.dialogs:
            if action := action_of(event, self.scene.bindings):
                self.dialogs[-1].shortcut(action)
        else:
            self.keys.handle(event)
            self.scene.handle(event)
            if action := action_of(event, self.scene.bindings):
                self.scene.act(action)
        self._forget_closed_dialogs()

    def act(self, action: str) -> None:
        """One of the actions that work everywhere."""
        match action:
            case "back" if self.interface.is_choosing or (
                self.interface.io.want_text_input and not self.dialogs
            ):
                pass  # It closes the list, or leaves the field.
            case "back" if self.dialogs:
                self.dialogs[-1].dismiss()
            case "back":
                self.scene.act(action)
            case "help" if self.dialogs and isinstance(self.dialogs[-1], Help):
                self.dialogs[-1].dismiss()
            case "help":
                self.dialogs += filter(None, [self.scene.help()])
            case "fullscreen":
                self.settings.fullscreen = self._fullscreen_setting = not self.window.fullscreen
                self.window.set_fullscreen(self.settings.fullscreen)
            case "screenshot":
                self.captures.wants_screenshot = True
            case "mute":
                self.settings.muted = not self.settings.muted
                self.notices.tell("Sound off" if self.settings.muted else "Sound on")
            case "plain":
                self.plain = not self.plain
            case "quit":
                self.quit()
