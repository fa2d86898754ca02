"""From the player's mouse, keys and gamepad to a match's controls."""

from typing import Literal, NamedTuple

import pygame

from engine.swallow.inputs import LEASH_TILES, Controls
from game.storage.settings import Settings
from game.ui.gamepad import PAD_DOWN, PAD_UP, Button

Device = Literal["mouse", "keyboard", "gamepad"]

_KEY_SPEED = 46  # Tiles a second.
_SHEEPDOG_SPEED = 60  # Tiles a second, with the stick at full tilt.
_STICK_REACH = 14  # Tiles from a roaming body to the pointer, with the stick at full tilt.
_DELIBERATE_TILT = 0.2  # Less may be a worn stick, which must not take over from the mouse.
_OPENING_BUTTONS = (Button.A, Button.RIGHT_TRIGGER)
_FOLDING_BUTTONS = (Button.B, Button.X)


class Body(NamedTuple):
    """What steering needs to know of the player's creature."""

    at: complex
    pen_radius: float  # When fully open.
    pen_is_open: bool


class PlayerInput:
    def __init__(self, start: complex, extent: complex | None, settings: Settings) -> None:
        """The pointer starts at `start`, and stays within a board of this `extent`, if any."""
        self.pointer = start
        self.device: Device = "mouse"  # The last one used.
        self._extent = extent
        self._settings = settings
        self._holding: set[Device | Button] = set()  # Whatever keeps the pen open.
        self._is_parked = False  # Whether the stick was let go, and the pointer put on the body.
        # Since the controls were last taken.
        self._was_pressed = False
        self._was_folded = False

    def handle(self, event: pygame.Event, mouse: complex) -> None:
        """Take an event. `mouse` is where in the world the mouse is."""
        if event.type == pygame.MOUSEMOTION:
            self.device = "mouse"
            self._move_to(mouse)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press_mouse(event.button)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release("mouse")
        elif event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_SPACE:
            self.device = "keyboard"
            self._press("keyboard")
        elif event.type == pygame.KEYUP and event.scancode == pygame.KSCAN_SPACE:
            self._release("keyboard")
        elif event.type == PAD_DOWN:
            self._press_pad(event.button)
        elif event.type == PAD_UP:
            self._release(event.button)

    def steer(self, heading: complex, tilt: complex, body: Body, seconds: float) -> None:
        """Move the pointer by the `heading` of the held keys, or by the `tilt` of the stick."""
        if heading:
            self.device = "keyboard"
        elif abs(tilt) > _DELIBERATE_TILT:
            self.device = "gamepad"
        if self.device == "mouse":
            return
        is_herding = body.pen_is_open and bool(self._holding)
        if self.device == "keyboard":
            self._move_to(self.pointer + heading * _KEY_SPEED * seconds)
        elif is_herding:
            self._move_to(self.pointer + tilt * _SHEEPDOG_SPEED * seconds)
        else:
            self._lead_body(tilt, body)
        if body.pen_is_open:
            self._keep_on_leash(body)

    def keep_within(self, low: complex, high: complex) -> None:
        """Bring the pointer back into a box."""
        x = min(max(self.pointer.real, low.real), high.real)
        y = min(max(self.pointer.imag, low.imag), high.imag)
        self.pointer = complex(x, y)

    def fold(self) -> None:
        self._was_folded = True
        if self._settings.press_to_toggle:
            self._holding.clear()

    def pen_was_closed(self) -> None:
        """Note that the game itself has closed the pen, so that the next press opens it again."""
        self._holding.clear()

    def let_go(self) -> None:
        """Release everything for a pause. The pen folds, since nobody chose that moment to shut."""
        self._holding.clear()
        self.fold()

    def take(self) -> Controls:
        """Return this frame's controls. A tap that is already over still counts, once."""
        held = bool(self._holding) or self._was_pressed
        controls = Controls(self.pointer, held, fold=self._was_folded)
        self._was_pressed = False
        self._was_folded = False
        return controls

    def _press_mouse(self, button: int) -> None:
        self.device = "mouse"
        if button == pygame.BUTTON_LEFT:
            self._press("mouse")
        elif button == pygame.BUTTON_RIGHT:
            self.fold()

    def _press_pad(self, button: Button) -> None:
        self.device = "gamepad"
        if button in _OPENING_BUTTONS:
            self._press(button)
        elif button in _FOLDING_BUTTONS:
            self.fold()

    def _press(self, holder: Device | Button) -> None:
        if self._settings.press_to_toggle and self._holding:
            self._holding.clear()
        else:
            self._holding.add(holder)
            self._was_pressed = True

    def _release(self, holder: Device | Button) -> None:
        if not self._settings.press_to_toggle:
            self._holding.discard(holder)

    def _lead_body(self, tilt: complex, body: Body) -> None:
        """Put the pointer ahead of the body, or leave it where the body was when the stick let go.

        The body is seen a little late, so it would rock to and fro after a pointer that followed.
        """
        if tilt:
            self._move_to(body.at + tilt * _STICK_REACH)
        elif not self._is_parked:
            self._move_to(body.at)
            self._is_parked = True

    def _keep_on_leash(self, body: Body) -> None:
        longest = body.pen_radius + LEASH_TILES
        way = self.pointer - body.at
        if abs(way) > longest:
            self._move_to(body.at + way * longest / abs(way))

    def _move_to(self, point: complex) -> None:
        self.pointer = point
        if self._extent is not None:
            self.keep_within(0j, self._extent)
        self._is_parked = False
