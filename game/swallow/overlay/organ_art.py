"""The picture of each organ: a small coloured sign in a bubble, for its card and for the body."""

import cmath
import math
from typing import NamedTuple

from engine.swallow.organs import Organ
from game.content.colour import RGB, from_hex
from game.ui.painter import Painter
from game.ui.theme import faded

Stroke = tuple[complex, ...]

_INK = (0.02, 0.04, 0.07)
_STROKE_RADII = 0.13


class _Sign(NamedTuple):
    """Lengths are in radii of the bubble, from its middle."""

    colour: str
    strokes: tuple[Stroke, ...] = ()
    dots: tuple[tuple[complex, float], ...] = ()  # A middle and a radius for each.


def _arc(middle: complex, radius: float, start: float, end: float) -> Stroke:
    """Return an arc between two angles, in degrees clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / 12) for step in range(13))
    return tuple(middle + cmath.rect(radius, angle) for angle in angles)


_SPIRAL = tuple(cmath.rect(0.04 + 0.017 * step, 0.36 * step) for step in range(36))
_SHIELD = (-0.6j, 0.48 - 0.42j, 0.44 + 0.2j, 0.64j, -0.44 + 0.2j, -0.48 - 0.42j, -0.6j)
_HORSESHOE = (0.42 - 0.5j, *_arc(0.1j, 0.42, 0, 180), -0.42 - 0.5j)
_TEETH = (-0.6 - 0.35j, -0.33 + 0.55j, -0.1 - 0.35j, 0.1 - 0.35j, 0.33 + 0.55j, 0.6 - 0.35j)
_HEM = (0.45 + 0.55j, 0.22 + 0.32j, 0.55j, -0.22 + 0.32j, -0.45 + 0.55j, -0.45 - 0.12j)
_DIE = (-0.48 - 0.48j, 0.48 - 0.48j, 0.48 + 0.48j, -0.48 + 0.48j, -0.48 - 0.48j, 0.48 - 0.48j)
_MESH = tuple(
    (turn * complex(-0.56, aside), turn * complex(0.56, aside))
    for turn in (cmath.rect(1, math.pi / 4), cmath.rect(1, -math.pi / 4))
    for aside in (-0.3, 0, 0.3)
)
_TOES = ((-0.42 - 0.22j, 0.15), (-0.16 - 0.5j, 0.15), (0.16 - 0.5j, 0.15), (0.42 - 0.22j, 0.15))

_SIGNS = {
    Organ.LURE: _Sign(
        "fff27a", ((-0.5 + 0.55j, *_arc(-0.1 - 0.15j, 0.4, 180, 360)),), ((0.3 + 0.15j, 0.27),)
    ),
    Organ.FOOT: _Sign("ffb070", dots=((0.22j, 0.36), *_TOES)),
    Organ.GUT: _Sign("ff9ad0", (_SPIRAL,)),
    Organ.HIDE: _Sign("c8d4e8", (_SHIELD, (-0.6j, 0.64j))),
    Organ.MAGNET: _Sign("50f0d0", (_HORSESHOE,), ((0.42 - 0.45j, 0.17), (-0.42 - 0.45j, 0.17))),
    Organ.PUPS: _Sign("ffd44c", dots=((-0.25j, 0.3), (-0.45 + 0.3j, 0.19), (0.45 + 0.3j, 0.19))),
    Organ.FANG: _Sign("ffffff", (_TEETH, (-0.66 - 0.35j, 0.66 - 0.35j))),
    Organ.REFLEX: _Sign(
        "70d8ff", (_arc(0.42j, 0.8, 212, 328), _arc(-0.42j, 0.8, 32, 148)), ((0j, 0.22),)
    ),
    Organ.HUSK: _Sign(
        "c0a8ff",
        ((*_arc(-0.12j, 0.45, 180, 360), *_HEM),),
        ((-0.17 - 0.12j, 0.09), (0.17 - 0.12j, 0.09)),
    ),
    Organ.SIEVE: _Sign("90f070", _MESH),
    Organ.GAMBLER: _Sign("ffa0a0", (_DIE,), ((-0.22 - 0.22j, 0.1), (0j, 0.1), (0.22 + 0.22j, 0.1))),
    Organ.SHOCK: _Sign("80a8ff", ((0.25 - 0.68j, -0.32 + 0.08j, 0.32 - 0.08j, -0.25 + 0.68j),)),
}


def colour_of(organ: Organ) -> RGB:
    return from_hex(_SIGNS[organ].colour)


def draw_organ(
    painter: Painter, organ: Organ, middle: complex, radius: float, opacity: float = 1.0
) -> None:
    """Draw an organ's picture. The radius is in pixels."""
    sign = _SIGNS[organ]
    colour = faded(colour_of(organ), opacity)
    width = _STROKE_RADII * radius / painter.em
    painter.disc(middle, radius, faded(_INK, 0.85))
    painter.circle(middle, radius, colour, width / 2)
    for stroke in sign.strokes:
        painter.line((middle + radius * point for point in stroke), colour, width)
    for point, size in sign.dots:
        painter.disc(middle + radius * point, radius * size, colour)
