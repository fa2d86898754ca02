"""From the player's mouse and keys to a match's controls."""

import pygame

from engine.swallow.inputs import Controls

_KEY_SPEED = 46  # Tiles a second.


class PlayerInput:
    def __init__(self, start: complex, extent: complex) -> None:
        """The pointer starts at `start`, and stays within a board of this `extent`."""
        self.pointer = start
        self.uses_keyboard = False  # Whether that is what was last used.
        self._extent = extent
        self._button_down = False
        self._space_down = False
        # Since the controls were last taken.
        self._was_pressed = False
        self._was_folded = False

    def handle(self, event: pygame.Event, mouse: complex) -> None:
        """Take an event. `mouse` is where in the world the mouse is."""
        if event.type == pygame.MOUSEMOTION:
            self._move_to(mouse)
            self.uses_keyboard = False
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._button_down = True
            self._was_pressed = True
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._button_down = False
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.fold()
        elif event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_SPACE:
            self._space_down = True
            self._was_pressed = True
            self.uses_keyboard = True
        elif event.type == pygame.KEYUP and event.scancode == pygame.KSCAN_SPACE:
            self._space_down = False

    def steer(self, heading: complex, seconds: float) -> None:
        """Move the pointer the way that the held keys point."""
        if heading:
            self._move_to(self.pointer + heading * _KEY_SPEED * seconds)
            self.uses_keyboard = True

    def fold(self) -> None:
        self._was_folded = True

    def let_go(self) -> None:
        """Release everything for a pause. The pen folds, since nobody chose that moment to shut."""
        self._button_down = False
        self._space_down = False
        self.fold()

    def take(self) -> Controls:
        """Return this frame's controls. A tap that is already over still counts, once."""
        held = self._button_down or self._space_down or self._was_pressed
        controls = Controls(self.pointer, held, fold=self._was_folded)
        self._was_pressed = False
        self._was_folded = False
        return controls

    def _move_to(self, point: complex) -> None:
        x = min(max(point.real, 0), self._extent.real)
        y = min(max(point.imag, 0), self._extent.imag)
        self.pointer = complex(x, y)
