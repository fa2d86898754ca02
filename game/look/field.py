"""A creature's drops, blurred into a *field* whose contour at 0 is its membrane.

The field is sampled at whole-number points, whatever the tiling, into an array [y, x, channel].
It is positive inside the creature. The *haze* is a wider blur of the same drops: 0 far outside
the creature, 0.5 on a straight flank, and 1 deep inside.
"""

import math

import numpy as np

from engine.base.arrays import Floats
from engine.base.jit import helper, inlined
from game.look.figures import Drops, Figure

# The channels. Each blur has three in a row: its value, and its slopes across and down.
VALUE, SLOPE_X, SLOPE_Y = range(3)
HAZE, HAZE_SLOPE_X, HAZE_SLOPE_Y = range(3, 6)
_CHANNEL_COUNT = 6

_Index = np.uint32  # numba checks signed indices for being negative, which takes time.

# In tiles.
_FINE_RADIUS = 1.6
_HAZE_RADIUS = 3.6
_MARGIN = 1.5  # Round the drops' centres.


@inlined
def sampled_box(
    figure: Figure, drops: Drops, view_low: complex, view_high: complex
) -> tuple[complex, complex]:
    """Return whole-number corners round the part of the figure's jelly that is in view."""
    left = top = math.inf
    right = bottom = -math.inf
    for drop in range(figure.start, figure.end):
        if drops.weight[drop] <= 0:
            continue
        place = drops.place[drop] + figure.glide
        left = min(left, place.real)
        right = max(right, place.real)
        top = min(top, place.imag)
        bottom = max(bottom, place.imag)
    if left > right:  # It is all wake.
        return 0j, 0j
    left = np.floor(max(left, view_low.real) - _MARGIN)
    top = np.floor(max(top, view_low.imag) - _MARGIN)
    right = np.ceil(min(right, view_high.real) + _MARGIN)
    bottom = np.ceil(min(bottom, view_high.imag) + _MARGIN)
    return complex(left, top), complex(right, bottom)


@helper
def sample_field(figure: Figure, drops: Drops, low: complex, width: int, height: int) -> Floats:
    """Return the figure's field, with its first sample at `low`."""
    field = np.zeros((height, width, _CHANNEL_COUNT), np.float32)
    for drop in range(figure.start, figure.end):
        weight = drops.weight[drop]
        if weight > 0:
            place = drops.place[drop] + figure.glide - low
            _add_bump(field, VALUE, place, _FINE_RADIUS, weight)
            _add_bump(field, HAZE, place, _HAZE_RADIUS, weight)
    _blend_in_haze(field, figure.plumpness)
    return field


@inlined
def value_near(field: Floats, x: int, y: int, place: complex) -> float:
    """Return the field at a place, from the value and slopes of the sample nearest to it."""
    across = field[y, x, SLOPE_X] * (place.real - x)
    down = field[y, x, SLOPE_Y] * (place.imag - y)
    return float(field[y, x, VALUE] + across + down)


@inlined
def _add_bump(field: Floats, blur: int, place: complex, radius: float, weight: float) -> None:
    """Add (1 - d²/r²)³, scaled so that a solid body sums to 1. `blur` is its first channel."""
    inverse_square = 1 / radius**2
    peak = weight * (4 / math.pi * inverse_square)
    left = max(0, math.ceil(place.real - radius))
    top = max(0, math.ceil(place.imag - radius))
    right = min(field.shape[1], int(place.real + radius) + 1)
    bottom = min(field.shape[0], int(place.imag + radius) + 1)
    for y in range(top, bottom):
        down = y - place.imag
        row_nearness = 1 - down * down * inverse_square
        row = _Index(y)
        for x in range(left, right):
            across = x - place.real
            nearness = max(0.0, row_nearness - across * across * inverse_square)
            height = peak * nearness * nearness
            slope = -6 * inverse_square * height
            field[row, _Index(x), _Index(blur + VALUE)] += np.float32(height * nearness)
            field[row, _Index(x), _Index(blur + SLOPE_X)] += np.float32(slope * across)
            field[row, _Index(x), _Index(blur + SLOPE_Y)] += np.float32(slope * down)


@inlined
def _blend_in_haze(field: Floats, plumpness: float) -> None:
    """Iron the steps out of a plump body, and lower the field so that the membrane lies at 0."""
    haze_share = 0.66 * plumpness
    membrane_level = 0.4 - 0.07 * plumpness
    for y in range(field.shape[0]):
        for x in range(field.shape[1]):
            for channel in range(VALUE, HAZE):
                difference = field[y, x, HAZE + channel] - field[y, x, channel]
                field[y, x, channel] += haze_share * difference
            field[y, x, VALUE] -= membrane_level
