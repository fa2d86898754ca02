"""Bloom: the light of live tiles and creatures, gathered coarsely and blurred onto the ground."""

import math
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Floats
from engine.base.jit import inlined, kernel
from game.look.camera import View
from game.look.picture import Sheet

_BORDER = 5
_FINEST, _THRIFTY = 10, 24  # Pixels to a sample.
_CEILING = 0.5


class Light(NamedTuple):
    samples: Floats  # [y, x, rgb]
    corner: complex  # Of the first sample, from the picture's origin.
    density: float  # Samples to a tile's width.


def darkness(view: View, origin: complex, *, low_power: bool) -> Light:
    """The samples are fixed to the world, so that light does not swim as the view moves."""
    spacing = 2.0 ** max(0, math.ceil(math.log2((_THRIFTY if low_power else _FINEST) / view.zoom)))
    left, top = (math.floor(at / spacing) - _BORDER for at in (view.low.real, view.low.imag))
    width, height = (int(side / view.zoom / spacing) + 2 * _BORDER + 2 for side in view.size)
    corner = complex(left, top) * spacing - origin
    return Light(np.zeros((height, width, 3), np.float32), corner, 1 / spacing)


@inlined
def shine(light: Light, place: complex, colours: Floats, step: int, amount: float) -> None:
    x = (place.real - light.corner.real) * light.density
    y = (place.imag - light.corner.imag) * light.density
    if (x >= 0) & (y >= 0) & (x < light.samples.shape[1] - 1) & (y < light.samples.shape[0] - 1):
        column, row = int(x), int(y)
        right, down = x - column, y - row
        for channel in range(3):
            share = amount * light.density**2 * colours[step, channel]
            light.samples[row, column, channel] += share * (1 - right) * (1 - down)
            light.samples[row, column + 1, channel] += share * right * (1 - down)
            light.samples[row + 1, column, channel] += share * (1 - right) * down
            light.samples[row + 1, column + 1, channel] += share * right * down


def bloom(light: Light, origin: complex, strength: float) -> Sheet:
    height, width, _ = light.samples.shape
    pixels = np.zeros((height, width, 4), np.uint8)
    flat = light.samples.ravel() * np.float32(strength)
    _blur(flat, np.zeros_like(flat), 3 * width, pixels.ravel())
    corner = origin + light.corner - (0.5 + 0.5j) / light.density
    return Sheet(pixels, corner, width / light.density, 1j * height / light.density)


@kernel
def _blur(samples: Floats, spare: Floats, line: int, pixels: Bytes) -> None:
    """Spill round the ends of lines lands in the border, which is out of view."""
    for stride in (3, line):
        count = len(samples) - 4 * stride
        taps = [samples[tap * stride : tap * stride + count] for tap in range(5)]
        first, second, middle, fourth, last = taps[0], taps[1], taps[2], taps[3], taps[4]
        out = spare[2 * stride :]
        for at in range(count):
            outer, inner = first[at] + last[at], second[at] + fourth[at]
            out[at] = 0.11 * outer + 0.24 * inner + 0.3 * middle[at]
        samples, spare = spare, samples
    for pixel in range(len(samples) // 3):
        for channel in range(3):
            value = samples[3 * pixel + channel]
            pixels[4 * pixel + channel] = 255 * _CEILING * value / (value + 0.7)
