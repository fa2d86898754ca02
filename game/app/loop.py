"""The event loop: events, the scene's frame, drawing, and changes of scene."""

import gc
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from engine.base.errors import InputError
from game.app.context import AppContext
from game.app.destinations import Destination, ToTitle, kernels_for
from game.app.event_queue import EventQueue
from game.app.events import handle_event
from game.app.loading import BuildScene, Loading
from game.app.pacing import Pacer
from game.app.presenter import Presenter
from game.app.scene import Scene
from game.app.waiting import WaitForKernels
from game.app.window import Window
from game.compiling.workers import compile_workers
from game.look.picture import Picture
from game.storage.settings import SettingsFile
from game.ui.notices import Notices

_MINIMISED_FRAME_CAP = 10
_WAITING_FRAME_CAP = 15  # In software, where drawing takes time from what is awaited.
_CALM_SECONDS = 0.6  # Without a new frame, before the loop rests. A tooltip takes less to appear.
_ARRIVAL_FADE_SECONDS = 0.35


class App:
    """Shows one scene at a time in a window. `build_scene` makes the scene for a destination."""

    def __init__(
        self, window: Window, settings: SettingsFile, notices: Notices, build_scene: BuildScene
    ) -> None:
        self.context = AppContext(window, settings.settings, notices)
        self.scene = Scene(self.context)
        self.events = EventQueue(self.context.gamepads)
        self._settings_file = settings
        self._build_scene = build_scene
        self._presenter = Presenter(window.screen, self._offer_to_capture)
        self._fullscreen_setting = settings.settings.fullscreen  # As it was in the last frame.
        self._minimised = False

    @property
    def picture(self) -> Picture | None:
        """The last one drawn."""
        return self._presenter.picture

    @property
    def may_show_crash(self) -> bool:
        """Whether an unexpected error may be told in a window of its own."""
        return self.scene.wake_detector is None

    @property
    def _has_shown_a_world(self) -> bool:
        return self.picture is not None

    def run(self) -> None:
        """Show frames until it is time to quit. The caller then calls `close`, or `rescue`."""
        window = self.context.window
        pacer = Pacer(window.refresh_rate, self.events.has_any)
        seconds = 0.0
        calm_seconds = 0.0
        gc.disable()  # Importing numba makes a great many objects, and no garbage.
        while not self.context.wants_to_quit:
            if self.frame(seconds, self.events.take()):
                window.flip()
                calm_seconds = 0.0
            else:
                calm_seconds += seconds
            if self._has_shown_a_world and not gc.isenabled():
                gc.freeze()
                gc.enable()
            if calm_seconds > _CALM_SECONDS and not self.scene.is_busy:
                seconds = pacer.rest()
            else:
                seconds = pacer.wait(self._frame_cap())

    def frame(self, seconds: float, events: Sequence[pygame.Event]) -> bool:
        """Take these events, let so much time pass, and return whether anything was drawn."""
        context = self.context
        context.size = context.window.size
        self._change_scene()
        self._tend_compilers()
        self._start_gamepads()
        for event in events:
            self._notice_minimising(event)
            self._handle(event)
        if self.scene.wake_detector:
            self.scene.wake_detector.pass_time(seconds)
        self._follow_settings()
        context.capture.develop(context.window.screen.photograph)
        context.capture.announce_files()

        picture = self._lay_out(seconds)
        interface = context.interface.end()
        if context.fade_seconds:
            self._presenter.start_fade(context.fade_seconds)
            context.fade_seconds = 0.0
        if context.fading_picture:
            self._presenter.move_fading(context.fading_picture)
            context.fading_picture = None
        if events or context.capture.wants_frames:  # An event may be of a window uncovered.
            self._presenter.insist()
        palette = self.scene.palette
        return self._presenter.present(picture, interface, context.size, palette, seconds)

    def close(self) -> None:
        """Keep whatever must be kept, however long that takes."""
        self._replace_scene(Scene(self.context))
        self._settings_file.save_changes()
        self.context.capture.finish(self.context.window.screen.photograph)
        self.context.gamepads.close()
        self.context.interface.close()

    def rescue(self) -> Path | None:
        """Save whatever can be after an unexpected error. Return the world's file, if any."""
        world_file = None
        with suppress(Exception):
            world_file = self.scene.rescue()
        with suppress(Exception):
            self._settings_file.save_changes()
        with suppress(Exception):
            self.context.capture.finish(self.context.window.screen.photograph)
        return world_file

    def _handle(self, event: pygame.Event) -> None:
        self.context.guarded(partial(handle_event, event, self.context, self.scene))

    def _frame_cap(self) -> int:
        if self._minimised:
            return _MINIMISED_FRAME_CAP
        is_waiting = isinstance(self.scene, Loading) or not self._has_shown_a_world
        if is_waiting and self.context.window.screen.software:
            return _WAITING_FRAME_CAP
        return self.scene.frame_cap

    def _tend_compilers(self) -> None:
        """Keep them at work, but start none that would only delay the very first picture."""
        are_awaited = isinstance(self.scene, Loading) and self.scene.needs_kernels
        if are_awaited or self._has_shown_a_world:
            compile_workers().tend()

    def _start_gamepads(self) -> None:
        """Look for them only after the first picture, since a desktop may be slow to list them.

        A screensaver that only the desktop can end leaves them alone.
        """
        detector = self.scene.wake_detector
        takes_input = detector is None or detector.armed
        if self._has_shown_a_world and takes_input:
            self.context.gamepads.start()

    def _lay_out(self, seconds: float) -> Picture | None:
        """Lay out the scene, its dialog and the notices, and return the scene's picture."""
        context, scene = self.context, self.scene
        keys = bool(context.dialogs) or scene.keys_work_interface
        scale = context.settings.interface_scale
        density = context.window.density
        context.interface.begin(context.size, density, seconds, scene.palette, scale, keys=keys)
        picture = scene.frame(seconds)
        self._lay_out_dialog_and_notices(seconds)
        return picture

    def _lay_out_dialog_and_notices(self, seconds: float) -> None:
        context = self.context
        if context.dialogs:
            context.guarded(partial(context.dialogs[-1].show, context.theme, context.size))
            context.forget_closed_dialogs()
        context.notices.draw(context.theme, context.size, seconds)

    def _change_scene(self) -> None:
        """Set out for wherever a scene has asked to go, or arrive there."""
        destination = self.context.destination
        self.context.destination = None
        if destination:
            self._set_out(destination)
        elif isinstance(self.scene, Loading):
            self._arrive_if_built(self.scene)

    def _set_out(self, destination: Destination) -> None:
        context = self.context
        kernels = kernels_for(destination)
        can_wait_here = self._has_shown_a_world and self.scene.wake_detector is None
        if can_wait_here and not compile_workers().have(kernels):
            context.open(WaitForKernels(kernels, partial(context.go, destination)))
            return
        last_palette = self.scene.palette if self._has_shown_a_world else None
        context.dialogs.clear()
        self._replace_scene(Loading(context, destination, self._build_scene, last_palette))

    def _arrive_if_built(self, loading: Loading) -> None:
        """If a scene cannot be built, the title follows; at the very start, the program ends."""
        try:
            scene = loading.built_scene()
        except InputError as error:
            if not self._has_shown_a_world or isinstance(loading.destination, ToTitle):
                raise
            self.context.notices.complain(str(error))
            self._set_out(ToTitle())
            return
        if scene:
            self._replace_scene(scene)
            self.context.fade(_ARRIVAL_FADE_SECONDS)
            for event in loading.dropped_files:
                self.context.guarded(partial(scene.handle, event))

    def _replace_scene(self, scene: Scene) -> None:
        self.scene.leave()
        self.scene = scene

    def _notice_minimising(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED):
            self._minimised = False

    def _follow_settings(self) -> None:
        """Make the window, the settings' file and the pointer match what has been chosen."""
        context = self.context
        fullscreen = context.settings.fullscreen
        just_chosen = fullscreen != self._fullscreen_setting
        if just_chosen and fullscreen != context.window.fullscreen:
            context.window.set_fullscreen(fullscreen)
        self._fullscreen_setting = fullscreen
        if not any(context.interface.io.mouse_down):  # Not at every step of a slider.
            self._settings_file.save_changes()
        wants_pointer = self.scene.shows_pointer or bool(context.dialogs)
        visible = wants_pointer and not self.scene.wake_detector
        if visible != pygame.mouse.get_visible():
            pygame.mouse.set_visible(visible)

    def _offer_to_capture(self, picture: Picture, seconds: float) -> None:
        context = self.context
        grab = partial(context.window.screen.pixels, context.size)
        context.guarded(partial(context.capture.see, picture, seconds, grab))
