"""Making lone Life plain to see from far off, where it would be one faint pixel.

Whatever has little else round it gets a bright dot. If it is quite alone, it also gets a ring,
which nothing else in the picture has.
"""

import math

import numpy as np

from engine.base.arrays import Bytes, Longs, Reals

# Lit pixels of the sheet are counted in bins. A group lies within so many bins of its middle one,
# and its surroundings reach so many.
_BIN_PIXELS = 2
_GROUP_BINS = 1
_SURROUNDING_BINS = 6
_MOST_DOTTED_PIXELS = 9  # In those surroundings.

# In the screen's pixels.
_DOT_RADIUS = 2.2
_RINGED_DOT_RADIUS = 3.2
_RING_RADIUS = 9.0
_RING_WIDTH = 1.4
_RING_BRIGHTNESS = 170
_BEACON_REACH = math.ceil(_RING_RADIUS + _RING_WIDTH)  # No pixel of a sheet is smaller than one.


def light_beacons(sheet: Bytes, pixel_size: complex) -> None:
    """Draw them on a sheet of [y, x], whose pixels are each so many of the screen's."""
    ys, xs = np.divmod(np.flatnonzero(sheet > 0), sheet.shape[1])
    if len(ys) == 0:
        return
    bins = _Bins(ys, xs)
    in_group = bins.counts_round(_GROUP_BINS)
    in_surroundings = bins.counts_round(_SURROUNDING_BINS)
    is_alone = in_group == in_surroundings
    is_dotted = ~is_alone & (in_surroundings <= _MOST_DOTTED_PIXELS)

    middles = _middles(sheet, ys[is_alone], xs[is_alone])
    downs, rights = _steps_within(_BEACON_REACH)
    distances = abs(rights * pixel_size.real + 1j * downs * pixel_size.imag)
    softness = abs(pixel_size) / 2
    ring = np.clip(1 - abs(distances - _RING_RADIUS) / max(_RING_WIDTH, softness), 0, 1)
    ringed = 255 * _disc(distances, _RINGED_DOT_RADIUS, softness) + _RING_BRIGHTNESS * ring**2
    _stamp(sheet, *middles, ringed)
    _stamp(sheet, ys[is_dotted], xs[is_dotted], 255 * _disc(distances, _DOT_RADIUS, softness))


class _Bins:
    """Some pixels of a sheet, ready to be counted in any rectangle of bins."""

    def __init__(self, ys: Longs, xs: Longs) -> None:
        margin = _SURROUNDING_BINS + 1
        rows = ys // _BIN_PIXELS
        rows += margin - rows.min()
        columns = xs // _BIN_PIXELS
        columns += margin - columns.min()
        self._width = int(columns.max()) + margin
        height = int(rows.max()) + margin
        self._bins = rows * self._width + columns
        counts = np.bincount(self._bins, minlength=height * self._width).reshape(height, -1)
        along_rows = counts.cumsum(axis=1, dtype=np.int32)
        self._counts_up_to = along_rows.cumsum(axis=0, dtype=np.int32).ravel()

    def counts_round(self, reach: int) -> Longs:
        """Return for each pixel how many there are within so many bins of its own."""
        up_to = self._counts_up_to
        below = self._bins + reach * self._width
        above = self._bins - (reach + 1) * self._width
        to_the_right = up_to[below + reach] - up_to[above + reach]
        to_the_left = up_to[below - reach - 1] - up_to[above - reach - 1]
        return np.asarray(to_the_right - to_the_left)


def _middles(sheet: Bytes, ys: Longs, xs: Longs) -> tuple[Longs, Longs]:
    """Return the middle of the group of each of these pixels, which is the same for all of one."""
    downs, rights = _steps_within((_GROUP_BINS + 1) * _BIN_PIXELS)
    is_lit = sheet[_stepped(sheet, ys, xs, downs, rights)] > 0
    shares = is_lit / is_lit.sum(axis=1, keepdims=True)
    middle_ys, middle_xs = np.rint([ys + shares @ downs, xs + shares @ rights]).astype(np.int64)
    return middle_ys, middle_xs


def _disc(distances: Reals, radius: float, softness: float) -> Reals:
    return np.asarray(np.clip(0.5 + (radius - distances) / softness, 0, 1) ** 2)


def _stamp(sheet: Bytes, ys: Longs, xs: Longs, brightness: Reals) -> None:
    """Brighten the sheet round each of these pixels. `brightness` is by step of a beacon."""
    downs, rights = _steps_within(_BEACON_REACH)
    shows = brightness >= 1
    pixels = _stepped(sheet, ys, xs, downs[shows], rights[shows])
    np.maximum.at(sheet, pixels, brightness[shows].astype(np.uint8))


def _steps_within(reach: int) -> tuple[Longs, Longs]:
    """Return how far down and right each pixel of a square is from its middle."""
    downs, rights = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1)
    return downs, rights


def _stepped(
    sheet: Bytes, ys: Longs, xs: Longs, downs: Longs, rights: Longs
) -> tuple[Longs, Longs]:
    """Return rows and columns as [pixel, step], which stop at the sheet's edge."""
    rows = (ys[:, None] + downs).clip(0, sheet.shape[0] - 1)
    columns = (xs[:, None] + rights).clip(0, sheet.shape[1] - 1)
    return rows, columns
