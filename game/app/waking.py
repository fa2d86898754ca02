"""Telling a person coming back from a desk that shakes."""

from collections.abc import Callable

import pygame

_GRACE = 0.7  # Seconds in which the window settles, and the hand leaves the mouse.
_MOVEMENT = 24  # Points.
_FORGETTING = 0.5  # Seconds, over which a nudge comes to count for little.


class WakeDetector:
    """It calls `wake` at most once. With None it never wakes: the desktop's own daemon does."""

    def __init__(self, wake: Callable[[], None] | None) -> None:
        self._wake = wake
        self.on_taking_over: Callable[[], None] = lambda: None
        self._age = 0.0
        self._rest: complex | None = None
        self._last = 0j

    @property
    def armed(self) -> bool:
        return self._wake is not None

    def pass_time(self, seconds: float) -> None:
        self._age += seconds
        if self._rest is not None:
            self._rest += (self._last - self._rest) * min(seconds / _FORGETTING, 0.5)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._last = complex(*event.pos)
            if self._age < _GRACE:
                self._rest = self._last
            elif self._rest is None:
                self._rest = self._last - complex(*event.rel)
            if abs(self._last - self._rest) > _MOVEMENT:
                self.wake()
        elif event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL):
            self.wake()

    def wake(self) -> None:
        wake, self._wake = self._wake, None
        if wake:
            wake()
