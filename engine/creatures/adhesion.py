"""Tim Hutton's Squirm rule, stated so that it needs no grid, as a table for each ring.

A cell may move to an empty tile in its ring if every cell of that ring that was joined to it by
edges, directly or through the others, is still joined to it afterwards.

A *mask* has one bit for each slot of a ring that holds a cell of the same creature.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Masks
from engine.board.board import Links


class Adhesion(NamedTuple):
    legal: Masks  # [site, mask]: a bit for each slot that the middle cell may move to.
    # [site, mask]: how many separate groups are joined to the middle, or 0 if the ring is full.
    # A tile with exactly one is *simple*: filling or emptying it makes no loop and no split.
    groups: Masks


def _joined(seeds: int, masks: Masks, reach: Masks) -> Masks:
    """For each mask, its cells that `seeds` reach across edges."""
    reached = masks & seeds
    while not np.array_equal(wider := reach[reached] & masks, reached):
        reached = wider
    return reached


@cache
def _judge(links: Links) -> tuple[Masks, Masks]:
    middle, *ring = links
    masks = np.arange(1 << len(ring), dtype=np.int16)
    reach = masks.copy()  # [mask]: its slots, and those that share an edge with one.
    for slot, link in enumerate(ring):
        reach |= (masks >> slot & 1) * link
    joined = _joined(middle, masks, reach)
    legal, groups = np.zeros_like(masks), np.zeros_like(masks)
    for slot, link in enumerate(ring):
        bit = 1 << slot
        left_behind = joined & ~_joined(link, masks, reach)
        legal[(masks & bit == 0) & (left_behind == 0)] |= bit
        group = _joined(bit, joined, reach)
        groups += group & -group == bit  # Each group is counted at its lowest slot.
    groups[-1] = 0
    return legal, groups


@lru_cache(maxsize=8)
def adhesion_of(sites: tuple[Links, ...]) -> Adhesion:
    legal, groups = np.zeros((2, len(sites), 1 << max(map(len, sites)) - 1), np.int16)
    for site, links in enumerate(sites):
        masks = slice(1 << len(links) - 1)
        legal[site, masks], groups[site, masks] = _judge(links)
    return Adhesion(legal, groups)
