"""Growing new bodies, which start in one piece and without holes.

A body grows from one tile, always by the vacant neighbour that is nearest to its middle, so it
flows round whatever is in its way. It takes only simple tiles, so it never closes a loop.

"Nearest" is by |x / a| ** n + |y / b| ** n, whose contours are superellipses: round if n is 2, and
all but rectangular if n is large.
"""

import heapq
import math

import numpy as np

from engine.base.arrays import Ints
from engine.base.jit import kernel
from engine.board.board import Board
from engine.creatures.habitat import Habitat, is_simple, is_vacant
from engine.creatures.record import NOBODY

_UNBORN = -1  # Owns a body while it grows.
_DISC_EXPONENT = 2.0
_BOX_EXPONENT = 200.0
_FIRST_WITHIN_TILES = 2.0  # How far from the middle of a box its first tile may be.


def grow_disc(habitat: Habitat, first_tile: int, size: int) -> Ints:
    """Return the tiles of a round body about `first_tile`, fewer than `size` if it is hemmed in.

    They are left vacant.
    """
    radii = (1 + 1j) * math.sqrt(size)
    return _grow(habitat, first_tile, size, 0j, radii, _DISC_EXPONENT)


def grow_box(board: Board, habitat: Habitat, corner: complex, sides: complex) -> Ints:
    """Return the tiles of a body with the place and area of a rectangle. They are left vacant.

    On squares it has the rectangle's exact shape.
    """
    middle = corner + sides / 2
    tiles, ways = board.tiles_near(middle, _FIRST_WITHIN_TILES)
    if len(tiles) == 0:
        return tiles
    size = round(sides.real * sides.imag)
    return _grow(habitat, int(tiles[0]), size, complex(ways[0]), sides / 2, _BOX_EXPONENT)


@kernel
def _grow(
    habitat: Habitat,
    first_tile: int,
    size: int,
    way_to_first: complex,
    radii: complex,
    exponent: float,
) -> Ints:
    """Return up to `size` tiles that fill a superellipse. Ways are measured from its middle."""
    body = np.empty(size, np.int32)
    mass = 0
    # A heap of (remoteness, tile, x, y). Complex numbers have no order, so the way is in two parts.
    frontier = [(0.0, first_tile, way_to_first.real, way_to_first.imag)]
    while frontier and mass < size:
        _, tile, x, y = heapq.heappop(frontier)
        if not is_vacant(habitat, tile):
            continue
        if mass > 0 and not is_simple(habitat, _UNBORN, tile):
            continue
        habitat.owner[tile] = _UNBORN
        body[mass] = tile
        mass += 1

        kind = habitat.kind[tile]
        for slot in range(habitat.offsets.shape[1]):
            neighbour = tile + habitat.offsets[kind, slot]
            if is_vacant(habitat, neighbour):
                way = complex(x, y) + habitat.steps[habitat.site[kind], slot]
                across = abs(way.real / radii.real)
                down = abs(way.imag / radii.imag)
                remoteness = across**exponent + down**exponent
                heapq.heappush(frontier, (remoteness, neighbour, way.real, way.imag))

    for index in range(mass):
        habitat.owner[body[index]] = NOBODY
    return body[:mass]
