"""The events that wait for the next frame."""

import pygame

from game.ui.gamepad import Gamepads


class EventQueue:
    """SDL's events, in their order, but with the gamepads' turned into presses or dropped."""

    def __init__(self, gamepads: Gamepads) -> None:
        self._gamepads = gamepads
        self._waiting: list[pygame.Event] = []

    def has_any(self) -> bool:
        self._collect()
        return bool(self._waiting)

    def take(self) -> list[pygame.Event]:
        """Return all that have come since the last call."""
        self._collect()
        events = self._waiting
        self._waiting = []
        return events

    def _collect(self) -> None:
        for event in pygame.event.get():
            self._waiting += self._gamepads.translate(event)
