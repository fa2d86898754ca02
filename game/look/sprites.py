"""The small round things: nuclei, bubbles, markings and dust. Each comes as `SPRITE` instances."""

import numpy as np
from numpy.typing import ArrayLike

from engine.base.arrays import Floats, Points, Reals, Records
from engine.creatures.record import Marking
from game.content.palettes import Palette
from game.look.camera import View
from game.look.figures import hue_steps
from game.look.picture import SPRITE, SpriteKind

_FAINTEST_OPACITY = 0.004  # About one part in 255.

_BUBBLE_PLACES = (0.5 + 0.1j, -0.25 + 0.52j, -0.44 - 0.3j, 0.2 - 0.6j, 0.5 + 0.42j)  # In girths.
_CELLS_PER_BUBBLE = 40
_BUBBLE_RADIANS_A_SECOND = 0.11
_SPIKE_RADIANS_A_SECOND = 0.5
_LEAST_SPECK_RADIUS_PIXELS = 1.2

_MOTE_COUNT = 110
_MOTE_TRAITS = np.random.default_rng(7).random((4, _MOTE_COUNT))  # Each is from 0 to 1.


def organs(figures: Records, nuclei: Points, palette: Palette, seconds: float) -> Records:
    """Return what floats in each figure, with its nucleus at the given place."""
    steps = hue_steps(figures["hue"])
    body = palette.ramps.body[steps]
    core = palette.ramps.core[steps]
    girth = _girth(figures)
    radius = _nucleus_radius(girth, figures["plumpness"])
    turn = _turn(figures, _SPIKE_RADIANS_A_SECOND * seconds)

    # The opacity of each part.
    whole = figures["weight"].clip(0, 1)
    caught = whole * figures["caught"]
    free = whole * (1 - figures["caught"])
    free = np.where(figures["is_ghost"], free * figures["plumpness"] ** 2, free)
    budding = free * abs(figures["bud"]).clip(0, 1)
    spiked = np.where(figures["marking"] == Marking.SPIKED, free, 0)
    crowned = np.where(figures["marking"] == Marking.CROWNED, free, 0)

    layers = [
        *_bubbles(figures, nuclei, body, free, seconds),
        sprites_of(SpriteKind.SPIKES, nuclei, 0.5 * girth + 1, body, spiked, turn),
        sprites_of(SpriteKind.SPIKES, nuclei, 1.15 * radius, core, crowned, turn),
        sprites_of(SpriteKind.NUCLEUS, nuclei, radius, core, free, figures["heading"]),
        sprites_of(SpriteKind.NUCLEUS, nuclei + figures["bud"], radius, core, budding),
        sprites_of(SpriteKind.CROSS, nuclei, radius, palette.ink, caught),
    ]
    return np.concatenate(layers, dtype=SPRITE)


def specks(figures: Records, nuclei: Points, palette: Palette, zoom: float) -> Records:
    """Return a dot for each figure, for when they are too far away to show more."""
    colours = palette.ramps.body[hue_steps(figures["hue"])]
    radii = np.maximum(_girth(figures), _LEAST_SPECK_RADIUS_PIXELS / zoom)
    opacities = figures["weight"].clip(0, 1) * (1 - 0.6 * figures["caught"])
    return sprites_of(SpriteKind.MOTE, nuclei, radii, colours, opacities)


def dust(view: View, base_point: complex, palette: Palette, seconds: float) -> Records:
    """Return motes that float between the eye and the world, and so stay as the view moves."""
    start_x, start_y, nearness, quirk = _MOTE_TRAITS
    drift = seconds * (0.002 + 0.005 * nearness)
    bobbing = 0.01 * np.sin(0.3 * seconds + 9 * quirk)
    # As shares of a box a little larger than the view, from its middle.
    across = (start_x + drift) % 1 - 0.5
    down = (start_y - 0.4 * drift + bobbing) % 1 - 0.5
    from_centre = across * 2.1 * view.reach.real + down * 2.1j * view.reach.imag
    places = from_centre + view.centre - base_point

    is_blurred = nearness > 0.87  # The nearest are large and faint, as if out of focus.
    pixels_at_1080 = np.where(is_blurred, 12 + 22 * quirk, 0.7 + 0.8 * quirk)
    radii = pixels_at_1080 * view.size[1] / 1080 / view.zoom
    opacities = np.where(is_blurred, 0.028, 0.2 * nearness + 0.05)
    return sprites_of(SpriteKind.MOTE, places, radii, palette.grid, opacities)


def _bubbles(
    figures: Records, nuclei: Points, colours: Floats, opacities: Reals, seconds: float
) -> list[Records]:
    """Return every figure's first bubble, then every second one, and so on.

    A larger body has more, and they show only while it is round enough to hold them.
    """
    orbit = _turn(figures, _BUBBLE_RADIANS_A_SECOND * seconds) * _girth(figures)
    room = figures["weight"] / _CELLS_PER_BUBBLE
    full_opacities = opacities * figures["roundness"]
    layers = []
    for index, place in enumerate(_BUBBLE_PLACES):
        centres = nuclei + orbit * place
        radius = 0.36 + 0.07 * (index % 3)
        grown = (room - index - 1).clip(0, 1)
        layers.append(
            sprites_of(SpriteKind.BUBBLE, centres, radius, colours, full_opacities * grown)
        )
    return layers


def _girth(figures: Records) -> Reals:
    """Return the radius that each figure would have as a disc."""
    area: Reals = figures["weight"]
    return np.sqrt(area / np.pi)


def _nucleus_radius(girth: Reals, plumpness: Reals) -> Reals:
    usual = (0.2 * girth).clip(0.62, 1.7)
    fitting: Reals = np.minimum(usual, 0.55 * girth)
    return fitting * (0.75 + 0.25 * plumpness)


def _turn(figures: Records, radians: float) -> Points:
    """Return a rotation for each figure. Each starts at an angle of its own."""
    angles = radians + figures["serial"]
    return np.asarray(np.exp(1j * angles))


def sprites_of(
    kind: SpriteKind,
    centres: Points,
    radii: ArrayLike,
    colours: ArrayLike,
    opacities: ArrayLike,
    headings: ArrayLike = 0j,
) -> Records:
    """Return a sprite at each centre, except for those that are too faint to see."""
    sprites = np.empty(len(centres), SPRITE)
    sprites["centre"] = centres
    sprites["radius"] = radii
    sprites["kind"] = kind.value
    sprites["colour"] = colours
    sprites["opacity"] = opacities
    sprites["heading"] = headings
    return sprites.compress(sprites["opacity"] > _FAINTEST_OPACITY)
