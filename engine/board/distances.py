"""Points and distances on a board, for kernels."""

import math

import numpy as np

from engine.base.jit import inlined
from engine.board.board import Layout


@inlined
def length(vector: complex) -> float:
    """Never quite zero, so it is safe to divide by."""
    return math.sqrt(vector.real * vector.real + vector.imag * vector.imag) + 1e-9


@inlined
def unit(vector: complex) -> complex:
    scale = 1 / length(vector)
    return complex(vector.real * scale, vector.imag * scale)


@inlined
def capped(vector: complex, limit: float) -> complex:
    return vector * min(1.0, limit / length(vector))


@inlined
def centre_of(layout: Layout, tile: int) -> complex:
    line = np.int64(np.uint32(tile) // np.uint32(layout.columns))
    row = np.int64(np.uint32(line) // np.uint32(len(layout.centres)))
    centre = layout.centres[line - row * len(layout.centres)]
    x = centre.real + (tile - line * layout.columns) * layout.across + row * layout.down.real
    return complex(x, centre.imag + row * layout.down.imag)


@inlined
def shortest(layout: Layout, way: complex) -> complex:
    """The same displacement, across the seams if that is shorter."""
    if not layout.wraps:
        return way
    way -= np.rint(way.imag / (layout.rows * layout.down.imag)) * layout.rows * layout.down
    width = layout.columns * layout.across
    return complex(way.real - np.rint(way.real / width) * width, way.imag)


@inlined
def way_to(layout: Layout, point: complex, tile: int) -> complex:
    """From `point` to the nearest copy of a tile's centre."""
    return shortest(layout, centre_of(layout, tile) - point)
