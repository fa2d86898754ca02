"""What lies on a lagoon's floor: its springs, which ripple, and its cysts."""

import numpy as np

from engine.base.arrays import Points, Records
from engine.lagoon.lagoon import Lagoon
from game.look.figures import hue_steps
from game.look.picture import SPRITE, Picture, SpriteKind
from game.look.sprites import sprites_of

_SPRING_RADIUS_TILES = 5.5  # At its usual strength.
_RIPPLES_A_SECOND = 0.22
_CYST_RADIUS_TILES = 1.0
_SETTLING_TICKS = 48  # For which a cyst fades in.


def floor_sprites(
    picture: Picture, lagoon: Lagoon, tick: int, shifts: Points, seconds: float
) -> Records:
    """Return the springs and the cysts that are in view. `shifts` bring the board into view."""
    colours = picture.palette.ramps.body
    springs = lagoon.springs_at(tick)
    seen, places = _in_view(picture, springs.places, shifts)
    radii = _SPRING_RADIUS_TILES * np.sqrt(springs.strengths[seen])
    phases = (_RIPPLES_A_SECOND * seconds + springs.hues[seen]) % 1
    tints = colours[hue_steps(springs.hues[seen])]
    ripples = sprites_of(SpriteKind.SPRING, places, radii, tints, 1.0, phases)

    cysts = lagoon.cyst_bed.cysts
    seen, places = _in_view(picture, np.array([cyst.place for cyst in cysts], complex), shifts)
    hues = np.array([cysts[index].hue for index in seen])
    ages = np.array([tick - cysts[index].laid for index in seen])
    opacities = (ages / _SETTLING_TICKS).clip(0, 1)
    tints = colours[hue_steps(hues)]
    shells = sprites_of(SpriteKind.CYST, places, _CYST_RADIUS_TILES, tints, opacities)
    return np.concatenate([ripples, shells], dtype=SPRITE)


def _in_view(picture: Picture, points: Points, shifts: Points) -> tuple[list[int], Points]:
    """Return the index of each point whenever it is in view, and where in the picture that is."""
    view = picture.view
    reach = view.reach + 2 * _SPRING_RADIUS_TILES * (1 + 1j)
    offsets = points + shifts[:, None] - view.centre  # [copy, point]
    is_seen = (abs(offsets.real) < reach.real) & (abs(offsets.imag) < reach.imag)
    _, indices = np.nonzero(is_seen)
    return indices.tolist(), offsets[is_seen] + view.centre - picture.base_point
