"""Drawing a frame on the screen, unless it would look just like the last."""

from collections.abc import Callable
from dataclasses import replace

from game.content.palettes import Palette
from game.look.picture import Picture
from game.render.screen import Screen
from game.ui.interface import InterfaceFrame

Size = tuple[int, int]


class Presenter:
    """Draws the world, any fade from an earlier picture, and then the interface."""

    def __init__(
        self, screen: Screen, when_world_is_drawn: Callable[[Picture, float], None]
    ) -> None:
        """`when_world_is_drawn` gets the picture and its seconds, before the interface is drawn."""
        self.picture: Picture | None = None  # The last one drawn.
        self._screen = screen
        self._when_world_is_drawn = when_world_is_drawn
        self._appearance: object = None  # Of the last interface drawn.
        self._seconds_waited = 0.0  # For the very first picture.
        self._fade_seconds = 0.0
        self._fade_left = 0.0

    def start_fade(self, seconds: float) -> None:
        """Keep the last picture, to fade out over the next ones."""
        if self.picture:
            self._screen.store_for_fade(self.picture)
            self._fade_seconds = seconds
            self._fade_left = seconds

    def move_fading(self, picture: Picture) -> None:
        """Fade out this picture from now on, in place of the one that was kept."""
        self._screen.store_for_fade(picture)

    def insist(self) -> None:
        """Have the next frame drawn, whatever it looks like."""
        self._appearance = None

    def present(
        self,
        picture: Picture | None,
        interface: InterfaceFrame,
        size: Size,
        palette: Palette,
        seconds: float,
    ) -> bool:
        """Draw a frame if it is new, and return whether it was. With no picture, the last stays."""
        appearance = (size, interface.appearance())
        if appearance == self._appearance and not self._world_changes(picture):
            return False
        self._appearance = appearance
        shown = picture or self.picture
        if shown is None:
            self._seconds_waited += seconds
            self._screen.draw_waiting(size, palette, self._seconds_waited)
        else:
            self.picture = _resized(shown, size)
            self._screen.draw(self.picture)
            if picture:
                self._draw_fade(seconds)
            self._when_world_is_drawn(self.picture, seconds)
        self._screen.draw_interface(interface.draw_data, interface.images, size)
        return True

    def _world_changes(self, picture: Picture | None) -> bool:
        if self.picture is None:  # An amoeba squirms until there is one.
            return True
        if picture is None:
            return False
        return picture is not self.picture or self._fade_left > 0

    def _draw_fade(self, seconds: float) -> None:
        if self._fade_left > 0:
            self._fade_left -= seconds
            left = max(self._fade_left, 0) / self._fade_seconds
            smoothed = left * left * (3 - 2 * left)
            self._screen.draw_stored(smoothed)


def _resized(picture: Picture, size: Size) -> Picture:
    if picture.view.size == size:
        return picture
    return replace(picture, view=picture.view.resized(size))
