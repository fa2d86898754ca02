"""The water itself: a current, the rush of a plunge, and the red of pain at the screen's edges."""

import math

from game.look.camera import View
from game.swallow.overlay.hazard_marks import HAZARD_RED
from game.ui.painter import Painter
from game.ui.theme import faded

_STREAKS = 24
_STREAK_SECONDS = 3
_BUBBLES = 46
_EDGE_SHARE = 0.07  # Of the screen's width.


def _scattered(index: int, size: complex) -> complex:
    """Return one of a series of points that spread evenly over a box."""
    return complex(index * 0.754877 % 1 * size.real, index * 0.56984 % 1 * size.imag)


def draw_current(painter: Painter, view: View, current: complex, time: float) -> None:
    """Draw streaks that drift as prey do. The `current` is in tiles a second."""
    for streak in range(_STREAKS):
        share = (time / _STREAK_SECONDS + streak * 0.37) % 1
        tail = _scattered(streak, painter.screen) + _STREAK_SECONDS * share * current * view.zoom
        colour = faded(painter.theme.palette.grid, 0.3 * math.sin(math.pi * share))
        painter.arrow(tail, tail + 0.7 * current * view.zoom, colour, 0.1)


def draw_rush(painter: Painter, speed: float, time: float) -> None:
    """Draw bubbles that stream up the screen, at a `speed` from 0 to 1."""
    height = painter.screen.imag
    colour = faded(painter.theme.text, 0.55 * speed)
    for index in range(_BUBBLES):
        start = _scattered(index, painter.screen)
        nearness = 0.5 + index * 0.37 % 1
        top = complex(start.real, (start.imag - 1.6 * height * nearness * time) % height)
        painter.circle(top, 0.3 * painter.em * nearness, colour, 0.08)
        tail = top + 1j * painter.em * (0.6 + 6 * speed * nearness)
        painter.line((top + 0.6j * painter.em, tail), faded(painter.theme.text, 0.2 * speed), 0.08)


def draw_pain(painter: Painter, opacity: float) -> None:
    """Redden the two sides of the screen."""
    width, height = painter.screen.real, painter.screen.imag
    edge = _EDGE_SHARE * width
    painter.shade(0j, complex(edge, height), HAZARD_RED, opacity, 0)
    painter.shade(complex(width - edge, 0), complex(width, height), HAZARD_RED, 0, opacity)
