"""Points and distances on a board, for kernels."""

import math

import numpy as np

from engine.base.jit import inlined
from engine.board.board import Placement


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
def centre_of(placement: Placement, tile: int) -> complex:
    line = np.int64(np.uint32(tile) // np.uint32(placement.columns))
    row = np.int64(np.uint32(line) // np.uint32(len(placement.centres)))
    centre = placement.centres[line - row * len(placement.centres)]
    x = (
        centre.real
        + (tile - line * placement.columns) * placement.across
        + row * placement.down.real
    )
    return complex(x, centre.imag + row * placement.down.imag)


@inlined
def shortest(placement: Placement, way: complex) -> complex:
    """The same displacement, across the seams if that is shorter."""
    if not placement.wraps:
        return way
    way -= (
        np.rint(way.imag / (placement.rows * placement.down.imag)) * placement.rows * placement.down
    )
    width = placement.columns * placement.across
    return complex(way.real - np.rint(way.real / width) * width, way.imag)


@inlined
def way_to(placement: Placement, point: complex, tile: int) -> complex:
    """From `point` to the nearest copy of a tile's centre."""
    return shortest(placement, centre_of(placement, tile) - point)
