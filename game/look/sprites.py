"""The small round things: nuclei, bubbles, markings and dust."""

import numpy as np
from numpy.typing import ArrayLike

from engine.base.arrays import Floats, Points, Records
from engine.creatures.record import Marking
from game.content.palettes import STEPS, Palette
from game.look.camera import View
from game.look.picture import BUBBLE, CROSS, MOTE, NUCLEUS, SPIKES, SPRITE_FLOATS

_BUBBLES = np.array([0.5 + 0.1j, -0.25 + 0.52j, -0.44 - 0.3j, 0.2 - 0.6j, 0.5 + 0.42j])
_CELLS_TO_A_BUBBLE = 40
_MOTES = np.random.default_rng(7).random((4, 110))


def _sprites(
    kind: int,
    places: Points,
    radii: ArrayLike,
    colours: ArrayLike,
    opacities: ArrayLike,
    headings: ArrayLike = 0j,
) -> Floats:
    out = np.empty((len(places), SPRITE_FLOATS), np.float32)
    out[:, 0], out[:, 1], out[:, 2], out[:, 3] = places.real, places.imag, radii, kind
    out[:, 4:7], out[:, 7] = colours, opacities
    out[:, 8], out[:, 9] = np.asarray(headings).real, np.asarray(headings).imag
    return out[out[:, 7] > 0.004]


def organs(figures: Records, nuclei: Points, palette: Palette, seconds: float) -> Floats:
    """For each figure, with its nucleus at the given place."""
    hues = (figures["hue"] * STEPS).astype(int) % STEPS
    body, core = palette.ramps.body[hues], palette.ramps.core[hues]
    weight, caught, marking = figures["weight"], figures["caught"], figures["marking"]
    girth = np.sqrt(weight / np.pi)
    radius = np.minimum((0.2 * girth).clip(0.62, 1.7), 0.55 * girth) * (
        0.75 + 0.25 * figures["plump"]
    )
    there = weight.clip(0, 1)
    free = there * (1 - caught)
    turn = np.exp(1j * (0.5 * seconds + figures["serial"]))
    # Bubbles show only while the body is round enough to hold them.
    round_body = figures["roundness"]
    orbit = np.exp(1j * (0.11 * seconds + figures["serial"])) * girth
    bubbles = [
        _sprites(
            BUBBLE,
            nuclei + orbit * place,
            0.36 + 0.07 * (index % 3),
            body,
            free * round_body * (weight / _CELLS_TO_A_BUBBLE - index - 1).clip(0, 1),
        )
        for index, place in enumerate(_BUBBLES)
    ]
    return np.concatenate(
        [
            *bubbles,
            _sprites(
                SPIKES, nuclei, 0.5 * girth + 1, body, free * (marking == Marking.SPIKED), turn
            ),
            _sprites(
                SPIKES, nuclei, 1.15 * radius, core, free * (marking == Marking.CROWNED), turn
            ),
            _sprites(NUCLEUS, nuclei, radius, core, free, figures["heading"]),
            _sprites(CROSS, nuclei, radius, palette.ink, there * caught),
        ]
    )


def specks(figures: Records, nuclei: Points, palette: Palette, zoom: float) -> Floats:
    """Creatures from so far away that each is just a nucleus."""
    colours = palette.ramps.body[(figures["hue"] * STEPS).astype(int) % STEPS]
    radii = np.maximum(np.sqrt(figures["weight"] / np.pi), 1.2 / zoom)
    return _sprites(
        MOTE, nuclei, radii, colours, figures["weight"].clip(0, 1) * (1 - 0.6 * figures["caught"])
    )


def dust(view: View, origin: complex, palette: Palette, seconds: float) -> Floats:
    """It floats between the eye and the world, so it stays about as the view moves."""
    x, y, depth, phase = _MOTES
    drift = seconds * (0.002 + 0.005 * depth)
    across, down = (x + drift) % 1, (y - 0.4 * drift + 0.01 * np.sin(0.3 * seconds + 9 * phase)) % 1
    places = (across - 0.5) * 2.1 * view.reach.real + (down - 0.5) * 2.1j * view.reach.imag
    near = depth > 0.87
    pixels = np.where(near, 12 + 22 * phase, 0.7 + 0.8 * phase) * view.size[1] / 1080
    opacity = np.where(near, 0.028, 0.2 * depth + 0.05)
    return _sprites(MOTE, places + view.centre - origin, pixels / view.zoom, palette.grid, opacity)
