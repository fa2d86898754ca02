"""Bloom: the light of live tiles and creatures, gathered coarsely and blurred onto the ground."""

import math
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Floats
from engine.base.jit import helper, inlined, kernel
from game.look.camera import View
from game.look.picture import Sheet

_BORDER_SAMPLES = 5  # Beyond each side of the view.
# The least distance between samples.
_SPACING_PIXELS = 10
_LOW_POWER_SPACING_PIXELS = 24

_BRIGHTEST = 0.5  # Of white. However much light gathers, it only tends to this,
_HALF_WAY_LIGHT = 0.7  # and with so much it is half way there.


class Light(NamedTuple):
    """The light that has been gathered for one picture."""

    samples: Floats  # [y, x, rgb]
    corner: complex  # Where the first sample lies, from the picture's base point.
    density: float  # Samples to a tile's width.


def darkness(view: View, base_point: complex, *, low_power: bool) -> Light:
    """Return samples for the view, with no light in them yet.

    They are fixed to the world, a power of two tiles apart, so that light does not swim as the
    view moves.
    """
    least_pixels = _LOW_POWER_SPACING_PIXELS if low_power else _SPACING_PIXELS
    doublings = max(0, math.ceil(math.log2(least_pixels / view.zoom)))
    spacing = 2.0**doublings

    left = math.floor(view.low.real / spacing) - _BORDER_SAMPLES
    top = math.floor(view.low.imag / spacing) - _BORDER_SAMPLES
    corner = complex(left, top) * spacing - base_point

    extra = 2 * _BORDER_SAMPLES + 2  # Rounding down loses up to a sample at each end.
    width = int(view.size[0] / view.zoom / spacing) + extra
    height = int(view.size[1] / view.zoom / spacing) + extra
    return Light(np.zeros((height, width, 3), np.float32), corner, 1 / spacing)


@inlined
def shine(light: Light, place: complex, ramp: Floats, step: int, amount: float) -> None:
    """Share light in the colour `ramp[step]` between the four samples round a place."""
    height, width, _ = light.samples.shape
    x = (place.real - light.corner.real) * light.density
    y = (place.imag - light.corner.imag) * light.density
    if (x >= 0) & (y >= 0) & (x < width - 1) & (y < height - 1):  # One branch, for speed.
        column = int(x)
        row = int(y)
        right = x - column
        down = y - row
        for channel in range(3):
            share = amount * light.density**2 * ramp[step, channel]
            light.samples[row, column, channel] += share * (1 - right) * (1 - down)
            light.samples[row, column + 1, channel] += share * right * (1 - down)
            light.samples[row + 1, column, channel] += share * (1 - right) * down
            light.samples[row + 1, column + 1, channel] += share * right * down


def bloom(light: Light, base_point: complex, strength: float) -> Sheet:
    """Return the gathered light, blurred, as a sheet with a pixel centred on each sample."""
    height, width, _ = light.samples.shape
    values = light.samples.ravel() * np.float32(strength)
    pixels = np.zeros((height, width, 4), np.uint8)
    _blur_into_pixels(values, np.zeros_like(values), width, pixels.ravel())
    corner = base_point + light.corner - (0.5 + 0.5j) / light.density
    return Sheet(pixels, corner, width / light.density, 1j * height / light.density)


@kernel
def _blur_into_pixels(values: Floats, spare: Floats, width: int, pixels: Bytes) -> None:
    """Blur flattened [y, x, rgb] values across and down, and write them as flattened rgba."""
    _blur(values, 3, spare)
    _blur(spare, 3 * width, values)
    for pixel in range(len(values) // 3):
        for channel in range(3):
            value = values[3 * pixel + channel]
            pixels[4 * pixel + channel] = 255 * _BRIGHTEST * value / (value + _HALF_WAY_LIGHT)


@helper
def _blur(values: Floats, stride: int, out: Floats) -> None:
    """Mix each value with the two before it and the two after it, `stride` apart.

    What spills round the ends of lines lands in the border, which is out of view.
    """
    # Slices, rather than sums of indices, let the compiler vectorise the loop.
    second = values[stride:]
    middle = values[2 * stride :]
    fourth = values[3 * stride :]
    fifth = values[4 * stride :]
    blurred = out[2 * stride :]
    for index in range(len(fifth)):
        outer = values[index] + fifth[index]
        inner = second[index] + fourth[index]
        blurred[index] = 0.11 * outer + 0.24 * inner + 0.3 * middle[index]
