"""What floats in a creature: its nucleus, its bubbles and its marking, as `SPRITE` instances."""

import cmath
import math

import numpy as np

from engine.base.arrays import Floats, Points, Records
from engine.base.jit import inlined, kernel
from engine.board.distances import length
from engine.creatures.record import Marking
from game.content.palettes import STEPS, Palette, Ramps
from game.look.figures import Figure
from game.look.frame_time import clamped
from game.look.picture import SPRITE, SpriteKind
from game.look.sprites import FAINTEST_OPACITY

_BUBBLE_PLACES = (0.5 + 0.1j, -0.25 + 0.52j, -0.44 - 0.3j, 0.2 - 0.6j, 0.5 + 0.42j)  # In girths.
_CELLS_PER_BUBBLE = 40
_BUBBLE_RADIANS_A_SECOND = 0.11
_SPIKE_RADIANS_A_SECOND = 0.5
_MOST_ORGANS = len(_BUBBLE_PLACES) + 4  # With a marking, two nuclei and a cross.


def organs(figures: Records, nuclei: Points, palette: Palette, seconds: float) -> Records:
    """Return what floats in each figure, with its nucleus at the given place."""
    out = np.empty(_MOST_ORGANS * len(figures), SPRITE)
    ink = np.array(palette.ink, np.float32)
    return out[: _fill_organs(figures, nuclei, palette.ramps, ink, seconds, out)]


@kernel
def _fill_organs(
    figures: Records, nuclei: Points, ramps: Ramps, ink: Floats, seconds: float, out: Records
) -> int:
    """Fill `out`, and return how many sprites it then has."""
    count = 0
    for index in range(len(figures)):
        figure: Figure = figures[index]
        at = nuclei[index]
        hue_step = int(figure.hue * STEPS) % STEPS
        body = ramps.body[hue_step]
        core = ramps.core[hue_step]
        girth = math.sqrt(figure.weight / math.pi)
        radius = _nucleus_radius(girth, figure.plumpness)
        turn = cmath.rect(1.0, _SPIKE_RADIANS_A_SECOND * seconds + figure.serial)

        # The opacity of each part.
        whole = clamped(figure.weight, 0.0, 1.0)
        if figure.is_ghost:
            whole *= figure.plumpness**2
        free = whole * (1 - figure.caught)
        budding = free * min(length(figure.bud), 1.0)

        count = _add_bubbles(out, count, figure, at, body, free, seconds)
        if figure.marking == Marking.SPIKED:
            count = _add(out, count, SpriteKind.SPIKES, at, 0.5 * girth + 1, body, free, turn)
        elif figure.marking == Marking.CROWNED:
            count = _add(out, count, SpriteKind.SPIKES, at, 1.15 * radius, core, free, turn)
        count = _add(out, count, SpriteKind.NUCLEUS, at, radius, core, free, figure.heading)
        count = _add(out, count, SpriteKind.NUCLEUS, at + figure.bud, radius, core, budding, 0j)
        count = _add(out, count, SpriteKind.CROSS, at, radius, ink, whole * figure.caught, 0j)
    return count


@inlined
def _add_bubbles(
    out: Records,
    count: int,
    figure: Figure,
    nucleus: complex,
    colour: Floats,
    opacity: float,
    seconds: float,
) -> int:
    """Add more for a larger body. They show only while it is round enough to hold them."""
    girth = math.sqrt(figure.weight / math.pi)
    orbit = cmath.rect(girth, _BUBBLE_RADIANS_A_SECOND * seconds + figure.serial)
    for index in range(len(_BUBBLE_PLACES)):
        at = nucleus + orbit * _BUBBLE_PLACES[index]
        radius = 0.36 + 0.07 * (index % 3)
        grown = clamped(figure.weight / _CELLS_PER_BUBBLE - index - 1, 0.0, 1.0)
        shown = opacity * figure.roundness * grown
        count = _add(out, count, SpriteKind.BUBBLE, at, radius, colour, shown, 0j)
    return count


@inlined
def _nucleus_radius(girth: float, plumpness: float) -> float:
    usual = clamped(0.2 * girth, 0.62, 1.7)
    return min(usual, 0.55 * girth) * (0.75 + 0.25 * plumpness)


@inlined
def _add(
    out: Records,
    count: int,
    kind: SpriteKind,
    centre: complex,
    radius: float,
    colour: Floats,
    opacity: float,
    heading: complex,
) -> int:
    """Add a sprite, unless it is too faint to see. Return the new count."""
    if opacity <= FAINTEST_OPACITY:
        return count
    sprite = out[count]
    sprite.centre = centre
    sprite.radius = radius
    sprite.kind = kind.value
    sprite.opacity = opacity
    sprite.heading = heading
    for channel in range(3):
        sprite.colour[channel] = colour[channel]
    return count + 1
