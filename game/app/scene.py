"""What the app asks of a scene."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.app.waking import WakeDetector
from game.content.palettes import Palette, palette_named
from game.look.picture import Picture
from game.storage.settings import PaletteChoice
from game.ui.help import Help
from game.ui.keys import Binding

if TYPE_CHECKING:
    from game.app.loop import App


class Scene:
    bindings: tuple[Binding, ...] = ()
    keys_work_interface = False
    watch: WakeDetector | None = None  # A screensaver's, which gets all input.
    shows_pointer = True
    frame_cap = 0  # Frames a second; 0 for the display's own rate.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.palette_choice = PaletteChoice(app.settings)

    @property
    def palette(self) -> Palette:
        return palette_named(self.palette_choice.name)

    @property
    def fallback(self) -> "Scene | None":
        """What carries on if the next scene cannot be made."""
        return self if self.app.picture else None

    def handle(self, event: pygame.Event) -> None:
        """Every event, but for presses that a dialog or a text field has taken."""

    def act(self, action: str) -> None:
        """One of its `bindings`, or "back"."""

    def takes_over(self, event: pygame.Event) -> bool:
        """Whether a screensaver has a use for this event, other than waking."""
        return False

    def frame(self, seconds: float) -> Picture | None:
        """Advance, and lay out the interface. Until there is a picture, an amoeba shows."""
        raise NotImplementedError

    def help(self) -> Help | None:
        return None

    def leave(self) -> None:
        """Another scene is taking over, or the program is ending."""

    def rescue(self) -> Path | None:
        """Leave after an unexpected error. Return the file of the user's world, if there is one."""
        self.leave()
        return None
