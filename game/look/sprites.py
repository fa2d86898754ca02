"""Plain dots: dust, and creatures from afar. Each comes as `SPRITE` instances."""

import numpy as np
from numpy.typing import ArrayLike

from engine.base.arrays import Points, Reals, Records
from game.content.palettes import Palette
from game.look.camera import View
from game.look.figures import hue_steps
from game.look.picture import SPRITE, SpriteKind

FAINTEST_OPACITY = 0.004  # About one part in 255.

_LEAST_SPECK_RADIUS_PIXELS = 1.2

_MOTE_COUNT = 110
_MOTE_TRAITS = np.random.default_rng(7).random((4, _MOTE_COUNT))  # Each is from 0 to 1.


def specks(figures: Records, nuclei: Points, palette: Palette, zoom: float) -> Records:
    """Return a dot for each figure, for when they are too far away to show more."""
    colours = palette.ramps.body[hue_steps(figures["hue"])]
    radii = np.maximum(_girth(figures), _LEAST_SPECK_RADIUS_PIXELS / zoom)
    opacities = figures["weight"].clip(0, 1) * (1 - 0.6 * figures["caught"])
    return _motes(nuclei, radii, colours, opacities)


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
    return _motes(places, radii, palette.grid, opacities)


def _girth(figures: Records) -> Reals:
    """Return the radius that each figure would have as a disc."""
    area: Reals = figures["weight"]
    return np.sqrt(area / np.pi)


def _motes(centres: Points, radii: ArrayLike, colours: ArrayLike, opacities: ArrayLike) -> Records:
    """Return a plain dot at each centre, except for those that are too faint to see."""
    sprites = np.zeros(len(centres), SPRITE)
    sprites["centre"] = centres
    sprites["radius"] = radii
    sprites["kind"] = SpriteKind.MOTE.value
    sprites["colour"] = colours
    sprites["opacity"] = opacities
    return sprites.compress(sprites["opacity"] > FAINTEST_OPACITY)
