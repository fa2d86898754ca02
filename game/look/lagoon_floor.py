"""What lies on a lagoon's floor: its springs, which ripple, and its cysts."""

import math

import numpy as np

from engine.base.arrays import Records
from engine.lagoon.lagoon import Lagoon
from game.look.copies import shifts_of_copies
from game.look.picture import SPRITE, Picture, SpriteKind

_SPRING_RADIUS_TILES = 5.5  # At its usual strength.
_OVERHANG_TILES = 8.0
_RIPPLES_A_SECOND = 0.22
_CYST_RADIUS_TILES = 1.0
_SETTLING_TICKS = 48  # For which a cyst fades in.


def floor_sprites(picture: Picture, lagoon: Lagoon, tick: int, seconds: float) -> Records:
    """Return the springs and the cysts that are in view. They are few, so this is plain Python."""
    shifts = shifts_of_copies(picture, _OVERHANG_TILES).tolist()
    colour_of = picture.palette.body_colour
    view = picture.view
    reach = view.reach + _OVERHANG_TILES * (1 + 1j)

    def copies_in_view(place: complex) -> list[complex]:
        copies = []
        for shift in shifts:
            way = place + shift - view.centre
            if abs(way.real) < reach.real and abs(way.imag) < reach.imag:
                copies.append(place + shift - picture.base_point)
        return copies

    sprites = []
    for place, hue, strength in zip(
        *(each.tolist() for each in lagoon.springs_at(tick)), strict=True
    ):
        radius = _SPRING_RADIUS_TILES * math.sqrt(strength)
        phase = (_RIPPLES_A_SECOND * seconds + hue) % 1
        for at in copies_in_view(place):
            sprites.append((at, radius, SpriteKind.SPRING, colour_of(hue), 1.0, phase))
    for cyst in lagoon.cyst_bed.cysts:
        for at in copies_in_view(cyst.place):
            opacity = min((tick - cyst.laid) / _SETTLING_TICKS, 1.0)
            sprites.append(
                (at, _CYST_RADIUS_TILES, SpriteKind.CYST, colour_of(cyst.hue), opacity, 0)
            )
    return np.array(sprites, SPRITE)
