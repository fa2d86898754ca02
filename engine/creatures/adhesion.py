"""Tim Hutton's Squirm rule, stated so that it needs no grid, as a table for each ring.

A cell may move to an empty tile in its ring if every cell of that ring that was joined to it by
edges, directly or through the others, is still joined to it afterwards.

A *mask* has one bit for each slot of a ring that holds a cell of the same creature.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Ints
from engine.board.motif import Motif, Neighbour


class Adhesion(NamedTuple):
    legal: Ints  # [site, mask]: a bit for each slot that the middle cell may move to.
    # [site, mask]: how many separate groups are joined to the middle, or 0 if the ring is full.
    # A tile with exactly one is *simple*: filling or emptying it makes no loop and no split.
    groups: Ints


def _edge_bits(motif: Motif, ring: tuple[Neighbour, ...], tile: Neighbour) -> int:
    """The slots of `ring` that share an edge with `tile`."""
    touching = {
        (other.site, tile.right + other.right, tile.down + other.down)
        for other in motif.rings[tile.site]
        if other.shares_edge
    }
    return sum(1 << slot for slot, other in enumerate(ring) if other[:3] in touching)


def _joined(seeds: int, masks: Ints, links: list[int]) -> Ints:
    """For each mask, its cells that `seeds` reach across edges."""
    reached = masks & seeds
    while True:
        before = reached.copy()
        for slot, link in enumerate(links):
            reached |= (reached >> slot & 1) * link & masks
        if np.array_equal(reached, before):
            return reached


def _judge(motif: Motif, site: int) -> tuple[Ints, Ints]:
    ring = motif.rings[site]
    links = [_edge_bits(motif, ring, other) for other in ring]
    masks = np.arange(1 << len(ring), dtype=np.int32)
    joined = _joined(_edge_bits(motif, ring, Neighbour(site, 0, 0, True)), masks, links)
    legal, groups = np.zeros_like(masks), np.zeros_like(masks)
    for slot, link in enumerate(links):
        bit = 1 << slot
        left_behind = joined & ~_joined(link, masks, links)
        legal[(masks & bit == 0) & (left_behind == 0)] |= bit
        group = _joined(bit, joined, links)
        groups += group & -group == bit  # Each group is counted at its lowest slot.
    groups[-1] = 0
    return legal, groups


@cache
def adhesion_of(motif: Motif) -> Adhesion:
    legal, groups = zip(*(_judge(motif, site) for site in range(len(motif.rings))), strict=True)
    return Adhesion(np.array(legal), np.array(groups))
