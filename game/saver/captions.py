"""The show's captions. One fades out before the next fades in, and none stays for long."""

from game.ui.painter import Painter

_FADE_SECONDS = 0.45
_SHOWN_SECONDS = 5.5
_FIRST_WAIT_SECONDS = 1.2  # For the scenes' own fade.
_SIZE = 1.85  # Ems.


class Captions:
    """Those of one showing. `across` is where they begin, as a share of the screen's width."""

    def __init__(self, across: float) -> None:
        self.words = ""  # On screen, or last to have been.
        self._across = across
        self._opacity = 0.0
        self._seconds = -_FIRST_WAIT_SECONDS  # Since those words came.

    def pass_time(self, seconds: float, wanted: str) -> None:
        self._seconds += seconds
        if wanted != self.words and self._opacity == 0:
            self.words = wanted
            self._seconds = min(self._seconds, 0.0)
        is_shown = wanted == self.words and 0 <= self._seconds < _SHOWN_SECONDS
        step = seconds / _FADE_SECONDS
        self._opacity = min(max(self._opacity + (step if is_shown else -step), 0.0), 1.0)

    def draw(self, painter: Painter) -> None:
        if self.words and self._opacity > 0:
            at = complex(self._across * painter.screen.real, painter.screen.imag - 2.5 * painter.em)
            colour = painter.theme.text
            painter.label(at, self.words, colour, _SIZE, anchor=1j, opacity=self._opacity)
