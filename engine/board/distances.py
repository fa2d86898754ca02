"""Points and distances on a board, for kernels. A *way* is a displacement."""

import math

import numpy as np

from engine.base.jit import inlined
from engine.board.board import Placement


@inlined
def length(vector: complex) -> float:
    """Return the length and a little more, so that it is always safe to divide by."""
    return math.sqrt(vector.real * vector.real + vector.imag * vector.imag) + 1e-9


@inlined
def squared_length(vector: complex) -> float:
    return vector.real * vector.real + vector.imag * vector.imag


@inlined
def unit(vector: complex) -> complex:
    """Return the vector scaled to a length of 1. Zero stays zero."""
    scale = 1 / length(vector)
    return complex(vector.real * scale, vector.imag * scale)


@inlined
def capped(vector: complex, limit: float) -> complex:
    """Return the vector, shortened to `limit` if it is longer."""
    return vector * min(1.0, limit / length(vector))


@inlined
def centre_of(placement: Placement, tile: int) -> complex:
    """Return a tile's centre. A *line* is the tiles of one site in one row of blocks."""
    sites = len(placement.centres)
    # Unsigned 32-bit division is the fastest kind.
    line = np.int64(np.uint32(tile) // np.uint32(placement.columns))
    row = np.int64(np.uint32(line) // np.uint32(sites))
    column = tile - line * placement.columns
    in_block = placement.centres[line - row * sites]
    x = in_block.real + column * placement.across + row * placement.down.real
    y = in_block.imag + row * placement.down.imag
    return complex(x, y)


@inlined
def shortest(placement: Placement, way: complex) -> complex:
    """Return the same displacement, across the seams if that is shorter."""
    if not placement.wraps:
        return way
    height = placement.rows * placement.down.imag
    laps_down = np.rint(way.imag / height)
    way -= laps_down * placement.rows * placement.down
    width = placement.columns * placement.across
    laps_across = np.rint(way.real / width)
    return complex(way.real - laps_across * width, way.imag)


@inlined
def way_to(placement: Placement, point: complex, tile: int) -> complex:
    """Return the displacement from `point` to the nearest copy of a tile's centre."""
    return shortest(placement, centre_of(placement, tile) - point)


@inlined
def nearest_tile(placement: Placement, point: complex) -> int:
    """Return the tile nearest to a point, of those in the block that the point lies in.

    Near the block's edge, that may be a neighbour of the truly nearest. An aperiodic board is one
    block, and so takes far longer.
    """
    row = math.floor(point.imag / placement.down.imag)
    column = math.floor((point.real - row * placement.down.real) / placement.across)
    if not placement.wraps:
        row = min(max(row, 0), placement.rows - 1)
        column = min(max(column, 0), placement.columns - 1)
    in_block = point - row * placement.down - column * placement.across
    nearest = 0
    least_distance = math.inf
    for site in range(len(placement.centres)):
        distance = squared_length(placement.centres[site] - in_block)
        if distance < least_distance:
            nearest = site
            least_distance = distance
    line = (row % placement.rows) * len(placement.centres) + nearest
    return line * placement.columns + column % placement.columns
