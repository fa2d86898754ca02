"""Which tiles walls keep apart, so that nobody searches far for a way that is not there."""

import numpy as np

from engine.base.arrays import Ints
from engine.base.jit import kernel
from engine.creatures.habitat import Habitat
from engine.life.terrain import WALL

_MOST_TILES = 2**20  # Flooding more would slow down every stroke of a wall brush.


def regions_of(habitat: Habitat) -> Ints:
    """Return a number for each tile. No path joins two tiles whose numbers differ.

    On a very large board they are all 0.
    """
    regions = np.zeros(len(habitat.terrain), np.int32)
    if len(regions) <= _MOST_TILES:
        _number_regions(habitat, regions, np.zeros_like(regions))
    return regions


@kernel
def _number_regions(habitat: Habitat, regions: Ints, queue: Ints) -> None:
    """Flood out from each tile that has no number yet, and give all that it reaches a new one."""
    count = 0
    for start in range(len(regions)):
        if regions[start] != 0 or habitat.terrain[start] == WALL:
            continue
        count += 1
        regions[start] = count
        queue[0] = start
        head = 0
        end = 1
        while head < end:
            tile = queue[head]
            head += 1
            for slot in range(habitat.offsets.shape[1]):
                neighbour = tile + habitat.offsets[habitat.kind[tile], slot]
                if regions[neighbour] == 0 and habitat.terrain[neighbour] != WALL:
                    regions[neighbour] = count
                    queue[end] = neighbour
                    end += 1
