"""From the player's mouse and keys to a match's controls."""

import pygame

from engine.swallow.inputs import Controls

_KEY_SPEED = 46  # Tiles a second.


class PlayerInput:
    def __init__(self, start: complex, extent: complex) -> None:
        self.pointer = start
        self.keyboard = False  # Whether that is what was last used.
        self._extent = extent
        self._holding: set[str] = set()
        self._tapped = self._folding = False  # Until a tick has seen it, however brief it was.

    def handle(self, event: pygame.Event, mouse: complex) -> None:
        """`mouse` is where in the world the mouse is."""
        if event.type == pygame.MOUSEMOTION:
            self._move(mouse, keyboard=False)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._holding.add("button")
            self._tapped = True
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.fold()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._holding.discard("button")
        elif event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_SPACE:
            self._holding.add("key")
            self._tapped = self.keyboard = True
        elif event.type == pygame.KEYUP and event.scancode == pygame.KSCAN_SPACE:
            self._holding.discard("key")

    def steer(self, heading: complex, seconds: float) -> None:
        if heading:
            self._move(self.pointer + heading * _KEY_SPEED * seconds, keyboard=True)

    def fold(self) -> None:
        self._folding = True

    def let_go(self) -> None:
        """For a pause: the pen folds rather than shuts, since nobody chose that moment."""
        self._holding.clear()
        self.fold()

    def take(self) -> Controls:
        controls = Controls(self.pointer, bool(self._holding) or self._tapped, self._folding)
        self._tapped = self._folding = False
        return controls

    def _move(self, to: complex, *, keyboard: bool) -> None:
        x, y = min(max(to.real, 0), self._extent.real), min(max(to.imag, 0), self._extent.imag)
        self.pointer, self.keyboard = complex(x, y), keyboard
