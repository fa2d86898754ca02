"""From the mouse, a trackpad and the arrow keys to the sandbox's tools and camera."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.app.context import AppContext
from game.sandbox import key_cursor
from game.sandbox.state import Perform, SandboxState, tool_action
from game.sandbox.toolbox import NUMBERED
from game.ui import keys

_REPEATING_ACTIONS = ("step", "step_back")
_SECONDS_BEFORE_REPEATING = 0.35
_SECONDS_BETWEEN_REPEATS = 0.06
_POINTS_TO_A_SCROLL = 40
_AS_BUTTONS = {  # For the keys' cursor.
    pygame.K_RETURN: pygame.BUTTON_LEFT,
    pygame.K_KP_ENTER: pygame.BUTTON_LEFT,
    pygame.K_BACKSPACE: pygame.BUTTON_RIGHT,
}


class _HeldKey(NamedTuple):
    scancode: int
    act: Callable[[], None]


class SandboxInput:
    def __init__(self, context: AppContext, state: SandboxState, perform: Perform) -> None:
        self._context = context
        self._state = state
        self._perform = perform
        self._held: _HeldKey | None = None  # One that acts again and again.
        self._seconds_to_repeat = 0.0

    @property
    def is_repeating(self) -> bool:
        return self._held is not None

    @property
    def point(self) -> complex | None:
        """The place in the world that is pointed at, unless the interface is."""
        context, state = self._context, self._state
        if context.dialogs and not state.toolbox.is_dragging:
            return None
        if state.key_cursor is not None:
            return state.key_cursor
        if context.interface.io.want_capture_mouse and not state.toolbox.is_dragging:
            return None
        return self._under_pointer

    @property
    def _under_pointer(self) -> complex:
        return self._state.navigation.view.to_world(self._context.pointer)

    @property
    def heading(self) -> complex:
        """The way that the arrow keys pan, unless they have another use."""
        state = self._state
        has_other_use = state.key_cursor is not None or state.toolbox.select.box
        if self._context.dialogs or state.keys_work_panel or has_other_use:
            return 0j
        return self._context.keys.heading(letters=False)

    def handle(self, event: pygame.Event) -> None:
        toolbox = self._state.toolbox
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event.button)
        elif event.type == pygame.MOUSEMOTION and self._state.key_cursor is None:
            toolbox.drag(self._under_pointer)
        elif event.type == pygame.MOUSEBUTTONUP:
            toolbox.release(event.button)
        elif event.type == pygame.WINDOWFOCUSLOST:
            toolbox.end_drag()
        elif event.type == pygame.MOUSEWHEEL and not self._context.interface.io.want_capture_mouse:
            self._scroll(complex(event.precise_x, -event.precise_y))
        elif event.type == pygame.KEYDOWN:
            self._press_key(event)
        elif event.type == pygame.KEYUP and self._button_of(event):
            toolbox.release(self._button_of(event))

    def takes(self, event: pygame.Event) -> bool:
        """Return whether this is a key that stands for a button, and so has no other action."""
        return event.type == pygame.KEYDOWN and bool(self._button_of(event))

    def repeat_keys(self, seconds: float) -> None:
        """Act again for a key that is held, unless the world has yet to catch up with the last."""
        context = self._context
        if self._held and (context.dialogs or self._held.scancode not in context.keys.down):
            self._held = None
        self._seconds_to_repeat -= seconds
        if self._held and self._seconds_to_repeat <= 0 and not self._state.runner.is_behind:
            self._seconds_to_repeat = _SECONDS_BETWEEN_REPEATS
            self._held.act()

    def keep_cursor_in_view(self) -> None:
        """Bring the keys' cursor along, if the view has left it far behind."""
        state = self._state
        view = state.navigation.view
        if state.key_cursor is not None and abs(state.key_cursor - view.centre) > abs(view.reach):
            state.key_cursor = key_cursor.first_place(state.readout.ground, view.centre, view.zoom)

    def _press(self, button: int) -> None:
        """A trackpad has one button, so with Shift it erases, and with Ctrl it pans."""
        context, state = self._context, self._state
        interface = context.interface
        if interface.covers(context.pointer) or interface.io.want_text_input:
            return
        state.keys_work_panel = False
        state.key_cursor = None
        acts_as = None
        if context.keys.has_control:
            acts_as = pygame.BUTTON_MIDDLE
        elif context.keys.has_shift:
            acts_as = pygame.BUTTON_RIGHT
        state.toolbox.press(button, self._under_pointer, acts_as)

    def _scroll(self, way: complex) -> None:
        """Sideways pans. Up and down zooms, or for a trackpad pans too. Its pinch holds Ctrl."""
        context, navigation = self._context, self._state.navigation
        is_sideways = abs(way.real) > abs(way.imag)
        if context.keys.has_control or not (context.settings.scroll_pans or is_sideways):
            navigation.zoom(context.pointer, -way.imag)
        else:
            navigation.shift(way * navigation.tiles_in(_POINTS_TO_A_SCROLL))

    def _button_of(self, event: pygame.Event) -> int:
        """Return the button for which this key stands at the moment, or 0."""
        state = self._state
        if state.key_cursor is None or state.keys_work_panel:
            return 0
        return _AS_BUTTONS.get(event.key, 0)

    def _press_key(self, event: pygame.Event) -> None:
        state = self._state
        action = keys.action_of(event, keys.SANDBOX)
        heading = keys.arrow_of(event)
        if digit := keys.digit_of(event):
            self._perform(tool_action(NUMBERED[digit - 1]))
        elif action in _REPEATING_ACTIONS:
            self._hold(event, partial(self._perform, action))
        elif heading and not state.keys_work_panel:
            self._press_arrow(heading)
            self._hold(event, partial(self._press_arrow, heading))
        elif state.key_cursor is not None and self._button_of(event):
            state.toolbox.press(self._button_of(event), state.key_cursor)

    def _hold(self, event: pygame.Event, act: Callable[[], None]) -> None:
        self._held = _HeldKey(event.scancode, act)
        self._seconds_to_repeat = _SECONDS_BEFORE_REPEATING

    def _press_arrow(self, heading: complex) -> None:
        state = self._state
        if state.key_cursor is not None:
            ground, zoom = state.readout.ground, state.navigation.view.zoom
            state.key_cursor = key_cursor.stepped(ground, state.key_cursor, heading, zoom)
            state.navigation.bring_into_view(state.key_cursor)
            state.toolbox.drag(state.key_cursor)
        elif state.toolbox.select.box and not state.toolbox.is_dragging:
            state.toolbox.select.nudge(heading)
