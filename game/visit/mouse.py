"""What the mouse's buttons mean in a visit: a click, a drag or a handful of food."""

import pygame

_DRAG_POINTS = 6  # A press that moves less is a click.
_SOWING_SECONDS = 0.1  # Between handfuls, while a button is held.


class Mouse:
    def __init__(self) -> None:
        self.is_sowing = False  # Whether the left button sows. The right one always does.
        self._held: set[int] = set()
        self._dragged_points = 0.0
        self._unsown_seconds = 0.0

    def press(self, button: int) -> None:
        self._held.add(button)
        self._dragged_points = 0.0
        self._unsown_seconds = _SOWING_SECONDS

    def move(self, points: float) -> bool:
        """Return whether this movement drags the view."""
        if not self._held - self._buttons_that_sow():
            return False
        self._dragged_points += points
        return self._dragged_points > _DRAG_POINTS

    def release(self, button: int) -> bool:
        """Return whether this ends a click, which picks a creature."""
        could_pick = button == pygame.BUTTON_LEFT and button in self._held and not self.is_sowing
        self._held.discard(button)
        return could_pick and self._dragged_points <= _DRAG_POINTS

    def let_go(self) -> None:
        self._held.clear()

    def pass_time(self, seconds: float) -> bool:
        """Return whether a handful of food is due."""
        self._unsown_seconds += seconds
        if self._unsown_seconds < _SOWING_SECONDS or not self._held & self._buttons_that_sow():
            return False
        self._unsown_seconds = 0.0
        return True

    def _buttons_that_sow(self) -> set[int]:
        if self.is_sowing:
            return {pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT}
        return {pygame.BUTTON_RIGHT}
