"""What the loop asks of a scene."""

from pathlib import Path

import pygame

from game.app.context import AppContext
from game.app.waking import WakeDetector
from game.content.palettes import Palette, palette_named
from game.look.picture import Picture
from game.storage.settings import PaletteChoice
from game.ui.help import Help
from game.ui.keys import Binding


class Scene:
    """One of the things that fill the window. This base class shows and does nothing.

    A scene is made in the background, so its `__init__` may be slow, but must not draw.
    """

    bindings: tuple[Binding, ...] = ()
    wake_detector: WakeDetector | None = None  # A screensaver's, which gets all input.
    shows_pointer = True
    frame_cap = 0  # Frames a second; 0 for the display's own rate.

    def __init__(self, context: AppContext) -> None:
        self.context = context
        self.palette_choice = PaletteChoice(context.settings)

    @property
    def palette(self) -> Palette:
        return palette_named(self.palette_choice.name)

    @property
    def keys_work_interface(self) -> bool:
        """Whether the arrows, Space, Enter and a gamepad go to its controls."""
        return False

    @property
    def is_busy(self) -> bool:
        """Whether it awaits something, so that the loop must not rest."""
        return False

    def handle(self, event: pygame.Event) -> None:
        """Take an event. It gets every one, but for presses that a dialog or a field has taken."""

    def act(self, action: str) -> None:
        """Perform one of its `bindings`, or "back"."""

    def try_take_over(self, event: pygame.Event) -> bool:
        """Use an event that would wake a screensaver to go elsewhere. Return whether it did."""
        return False

    def frame(self, seconds: float) -> Picture | None:
        """Let time pass, lay out the interface, and return a picture, or None for the last."""
        return None

    def help(self) -> Help | None:
        return None

    def show_help(self) -> None:
        if dialog := self.help():
            self.context.open(dialog)

    def leave(self) -> None:
        """Keep what must be kept, and stop for good: another scene follows, or the program ends."""

    def keep_in_haste(self) -> None:
        """Keep what must be kept, for the program is about to be ended. Any thread may call it."""

    def rescue(self) -> Path | None:
        """Leave after an unexpected error. Return the file of the user's world, if there is one."""
        self.leave()
        return None
