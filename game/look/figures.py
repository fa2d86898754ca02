"""A creature as it is drawn: a *figure*, and a *drop* for each of its cells.

A drop's weight swells from 0 to 1 when its cell arrives on a tile, and drains when the cell
leaves, so a body flows rather than jumps. A drained drop goes on down to -1, as part of a *wake*.
"""

from typing import NamedTuple, Protocol, get_type_hints

import numpy as np
from numpy.typing import NDArray

from engine.base.arrays import Floats, Ints, Points, Reals
from game.content.palettes import STEPS


class Figure(Protocol):
    """How a creature looks at this moment. All of it eases, so nothing jumps."""

    serial: int
    start: int  # Where its drops start,
    end: int  # and end.
    weight: float  # Of them all, but for the wake.
    nucleus: complex
    heading: complex
    plumpness: float  # From 0 for lace to 1 for a blob.
    roundness: float  # 1 while the nucleus is in the middle of a plump body.
    caught: float  # From 0 while it is free to 1 once it has been swallowed.
    lit: float  # From 0 to 1 while it is lit up.
    calm: float  # From 0 while it has a pen to 1 while it roams.
    span: float  # No drop is farther from the nucleus, across or down.

    # As `game.look.gliding` explains. The lags are from the middle to each easing of it.
    middle: complex  # Of its drops.
    first_lag: complex
    second_lag: complex
    third_lag: complex
    glide: complex

    # As its creature has them.
    hue: float
    marking: int
    spikes: float
    bud: complex
    bud_share: float
    is_played: bool

    is_mortal: bool  # Whether it would leave a ghost.
    is_ghost: bool
    was_unseen: bool  # Whether it had no drops in the last frame only because it was out of view.


_FIELDS: dict[str, type] = get_type_hints(Figure)
FIGURE = np.dtype((np.record, np.dtype(list(_FIELDS.items()), align=True)))


class Drops(NamedTuple):
    """The drops of all the figures, one figure's after another's."""

    tile: Ints
    weight: Floats
    place: Points  # Unwrapped, so that a body lies in one piece about its nucleus.


def hue_steps(hues: Reals) -> NDArray[np.intp]:
    """Return the step of a palette's ramps for each hue."""
    return np.asarray((hues * STEPS).astype(int) % STEPS)
