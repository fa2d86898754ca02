"""Gamepads: keeping them open as they come and go, and turning what they send into presses.

A stick at rest sends a stream of small changes. None of those comes out as an event, so they
neither keep the loop awake nor end a screensaver.
"""

from collections.abc import Set
from contextlib import suppress
from enum import Enum, auto

import pygame
from pygame._sdl2 import controller

# The events that come out, in place of SDL's. The first two have a `button`.
PAD_DOWN = pygame.event.custom_type()
PAD_UP = pygame.event.custom_type()
PAD_UNPLUGGED = pygame.event.custom_type()


class Button(Enum):
    """What can be pressed, by the names on an Xbox pad. A stick or trigger pushed far counts."""

    A = auto()
    B = auto()
    X = auto()
    START = auto()
    RIGHT_TRIGGER = auto()
    # The d-pad or the left stick.
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    # The right stick.
    SCROLL_UP = auto()
    SCROLL_DOWN = auto()


_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Button.A,
    pygame.CONTROLLER_BUTTON_B: Button.B,
    pygame.CONTROLLER_BUTTON_X: Button.X,
    pygame.CONTROLLER_BUTTON_START: Button.START,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Button.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Button.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Button.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Button.DOWN,
}
_WAYS = {Button.LEFT: -1 + 0j, Button.RIGHT: 1 + 0j, Button.UP: -1j, Button.DOWN: 1j}
# SDL reports everything twice: as a gamepad's, and as that of a joystick with unnamed buttons.
_UNUSED_EVENTS = (
    pygame.JOYAXISMOTION,
    pygame.JOYBALLMOTION,
    pygame.JOYHATMOTION,
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYDEVICEADDED,
    pygame.JOYDEVICEREMOVED,
    pygame.CONTROLLERDEVICEREMAPPED,
    pygame.CONTROLLERTOUCHPADDOWN,
    pygame.CONTROLLERTOUCHPADMOTION,
    pygame.CONTROLLERTOUCHPADUP,
    pygame.CONTROLLERSENSORUPDATE,
)
_CHANGES = (pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)

_FULL_AXIS = 32767
# Shares of the full travel.
_DEAD_ZONE = 0.25  # A worn stick may rest anywhere within this.
_PRESSING_TRAVEL = 0.6
_RELEASING_TRAVEL = 0.4  # It is less, so that a trembling thumb presses only once.


class _Pad:
    """One gamepad, as its events have left it."""

    def __init__(self, device: controller.Controller) -> None:
        self.device = device
        self._buttons: set[Button] = set()
        self._axes: dict[int, float] = {}  # From -1 to 1, by SDL's numbers.
        self._pushed: set[Button] = set()  # Those that a stick or a trigger is pressing.

    @property
    def held(self) -> Set[Button]:
        return self._buttons | self._pushed

    @property
    def tilt(self) -> complex:
        """The way that the d-pad or else the left stick points, of length 0 to 1."""
        way = sum(_WAYS.get(button, 0j) for button in self._buttons)
        if way:
            return way / abs(way)
        stick = self._left_stick
        travel = min(abs(stick), 1)
        if travel <= _DEAD_ZONE:
            return 0j
        length = (travel - _DEAD_ZONE) / (1 - _DEAD_ZONE)
        return length * stick / abs(stick)

    @property
    def _left_stick(self) -> complex:
        x = self._axes.get(pygame.CONTROLLER_AXIS_LEFTX, 0)
        y = self._axes.get(pygame.CONTROLLER_AXIS_LEFTY, 0)
        return complex(x, y)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERAXISMOTION:
            self._axes[event.axis] = event.value / _FULL_AXIS
            self._follow_axes()
        elif event.button not in _BUTTONS:
            return
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            self._buttons.add(_BUTTONS[event.button])
        else:
            self._buttons.discard(_BUTTONS[event.button])

    def _follow_axes(self) -> None:
        for button, travel in self._travels().items():
            if travel < _RELEASING_TRAVEL:
                self._pushed.discard(button)
            elif travel > _PRESSING_TRAVEL:
                self._pushed.add(button)

    def _travels(self) -> dict[Button, float]:
        """Return how far a stick or a trigger has gone toward pressing each button."""
        stick = self._left_stick
        scroll = self._axes.get(pygame.CONTROLLER_AXIS_RIGHTY, 0)
        return {
            Button.LEFT: -stick.real,
            Button.RIGHT: stick.real,
            Button.UP: -stick.imag,
            Button.DOWN: stick.imag,
            Button.SCROLL_UP: -scroll,
            Button.SCROLL_DOWN: scroll,
            Button.RIGHT_TRIGGER: self._axes.get(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 0),
        }


class Gamepads:
    """All that are plugged in. They act as one, so the player may pick up any."""

    def __init__(self) -> None:
        self._is_started = False
        self._pads: dict[int, _Pad] = {}  # By SDL's instance ids.

    @property
    def tilt(self) -> complex:
        """The way that the player steers, of length 0 to 1. It is exactly 0 at rest."""
        return max((pad.tilt for pad in self._pads.values()), key=abs, default=0j)

    def start(self) -> None:
        """Have SDL announce the gamepads, both present and to come. Only the first call counts."""
        if self._is_started:
            return
        self._is_started = True
        with suppress(pygame.error):  # The mouse and the keyboard still work.
            controller.init()

    def translate(self, event: pygame.Event) -> list[pygame.Event]:
        """Return the events to handle in place of this one. Any but a gamepad's stays as it is."""
        if event.type in _UNUSED_EVENTS:
            return []
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
            return []
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            return self._unplug(event.instance_id)
        if event.type in _CHANGES:
            return self._change(event)
        return [event]

    def close(self) -> None:
        for pad in self._pads.values():
            pad.device.quit()
        self._pads.clear()

    def _plug_in(self, device_index: int) -> None:
        with suppress(pygame.error):  # It has gone again, or this user may not open it.
            device = controller.Controller(device_index)
            instance_id = device.as_joystick().get_instance_id()
            self._pads.setdefault(instance_id, _Pad(device))

    def _unplug(self, instance_id: int) -> list[pygame.Event]:
        if instance_id not in self._pads:
            return []
        before = self._held()
        self._pads.pop(instance_id).device.quit()
        return [*self._events_since(before), pygame.Event(PAD_UNPLUGGED)]

    def _change(self, event: pygame.Event) -> list[pygame.Event]:
        if event.instance_id not in self._pads:
            return []
        before = self._held()
        self._pads[event.instance_id].handle(event)
        return self._events_since(before)

    def _held(self) -> set[Button]:
        return {button for pad in self._pads.values() for button in pad.held}

    def _events_since(self, before: set[Button]) -> list[pygame.Event]:
        """Return the releases and then the presses that lead from those buttons to these."""
        now = self._held()
        releases = [pygame.Event(PAD_UP, button=button) for button in before - now]
        presses = [pygame.Event(PAD_DOWN, button=button) for button in now - before]
        return releases + presses
