"""Growing new bodies, which start in one piece and without holes."""

import heapq
import math

import numpy as np

from engine.base.arrays import Ints
from engine.base.jit import kernel
from engine.board.board import Board
from engine.creatures.habitat import Habitat, is_simple, is_vacant
from engine.creatures.record import NOBODY

_UNBORN = -1  # Owns a body while it grows.
_ROUND, _SQUARE = 2.0, 200.0  # Exponents of the superellipse that a body fills.


def grow_disc(habitat: Habitat, seed: int, size: int) -> Ints:
    """A round body about the tile `seed`. It falls short of `size` if it is hemmed in."""
    return _grow(habitat, seed, size, 0j, (1 + 1j) * math.sqrt(size), _ROUND)


def grow_box(board: Board, habitat: Habitat, corner: complex, sides: complex) -> Ints:
    """A body with the place and area of a rectangle, whose exact shape it has on squares."""
    tiles, ways = board.tiles_near(corner + sides / 2, 2.0)
    if len(tiles) == 0:
        return tiles
    size = round(sides.real * sides.imag)
    return _grow(habitat, int(tiles[0]), size, complex(ways[0]), sides / 2, _SQUARE)


@kernel
def _grow(
    habitat: Habitat, seed: int, size: int, start: complex, radii: complex, exponent: float
) -> Ints:
    """Always add the simple tile that lies nearest to the middle, which is `start` from `seed`."""
    body, count = np.empty(size, np.int32), 0
    frontier = [(0.0, seed, start.real, start.imag)]
    while frontier and count < size:
        _, tile, x, y = heapq.heappop(frontier)
        if not is_vacant(habitat, tile) or (count and not is_simple(habitat, _UNBORN, tile)):
            continue
        habitat.owner[tile] = _UNBORN
        body[count] = tile
        count += 1
        kind = habitat.kind[tile]
        for slot in range(habitat.offsets.shape[1]):
            neighbour = tile + habitat.offsets[kind, slot]
            if not is_vacant(habitat, neighbour):
                continue
            way = complex(x, y) + habitat.steps[habitat.site[kind], slot]
            rank = abs(way.real / radii.real) ** exponent + abs(way.imag / radii.imag) ** exponent
            heapq.heappush(frontier, (rank, neighbour, way.real, way.imag))
    for index in range(count):
        habitat.owner[body[index]] = NOBODY
    return body[:count]
