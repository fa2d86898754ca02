"""Deciding when a screensaver ends: for a person who comes back, but not for a desk that shakes."""

from collections.abc import Callable

import pygame

from game.ui.gamepad import PAD_DOWN

_GRACE_SECONDS = 0.7  # At the start, while the window settles and the hand leaves the mouse.
_WAKING_DISTANCE = 24  # From where the pointer was resting, in the units of its events.
_FORGETTING_SECONDS = 0.5  # Over this time, a nudge comes to count for little.
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, PAD_DOWN)


class WakeDetector:
    """It calls `wake`, at most once, for a key, a button, the wheel or a real move of the mouse.

    With None it never wakes, since the desktop's own daemon does that.
    """

    def __init__(self, wake: Callable[[], None] | None) -> None:
        self._wake = wake
        # For the event loop to call if the user takes the world over, rather than ends the show.
        self.on_taking_over: Callable[[], None] = lambda: None
        self._age_seconds = 0.0
        self._pointer = 0j
        self._resting_place: complex | None = None  # It trails after the pointer.

    @property
    def armed(self) -> bool:
        """Whether it can still wake."""
        return self._wake is not None

    def pass_time(self, seconds: float) -> None:
        """Let time go by, so that small nudges far apart never add up to a move."""
        self._age_seconds += seconds
        if self._resting_place is not None:
            share = min(seconds / _FORGETTING_SECONDS, 0.5)
            self._resting_place += (self._pointer - self._resting_place) * share

    def handle(self, event: pygame.Event) -> None:
        """Wake if this event shows that somebody is there."""
        if event.type == pygame.MOUSEMOTION:
            self._handle_motion(event)
        elif event.type in _PRESSES:
            self.wake()

    def _handle_motion(self, event: pygame.Event) -> None:
        self._pointer = complex(*event.pos)
        if self._age_seconds < _GRACE_SECONDS:
            self._resting_place = self._pointer
        elif self._resting_place is None:
            self._resting_place = self._pointer - complex(*event.rel)
        if abs(self._pointer - self._resting_place) > _WAKING_DISTANCE:
            self.wake()

    def wake(self) -> None:
        """Wake now, if it is still armed."""
        wake = self._wake
        self._wake = None
        if wake:
            wake()
