"""Tim Hutton's Squirm rule, stated so that it needs no grid, as a table for each ring.

A cell may move to an empty tile in its ring if every cell of that ring that was joined to it by
edges, directly or through the others, is still joined to it afterwards.

So only the ring matters. Its tiles are numbered by *slot*, and a *mask* has one bit for each slot
that holds a cell of the same creature. Tiles whose rings are laid out alike share a *site*. A ring
has at most 12 slots, so every mask of every site is judged in advance, and a kernel looks it up.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Masks
from engine.board.board import Links


class Adhesion(NamedTuple):
    """What the rule says about each mask."""

    legal: Masks  # [site, mask]: a bit for each slot that the middle cell may move to.
    # [site, mask]: how many separate groups are joined to the middle, or 0 if the ring is full.
    # A tile with exactly one is *simple*: filling or emptying it makes no loop and no split.
    groups: Masks


@lru_cache(maxsize=8)
def adhesion_of(sites: tuple[Links, ...]) -> Adhesion:
    """Return the tables for a board's sites. The rows of shorter rings are padded with 0."""
    most_slots = max(map(len, sites)) - 1  # The first link of each is the middle tile's.
    shape = (len(sites), 1 << most_slots)
    tables = Adhesion(legal=np.zeros(shape, np.int16), groups=np.zeros(shape, np.int16))
    for site, links in enumerate(sites):
        legal, groups = _judge_ring(links)
        tables.legal[site, : len(legal)] = legal
        tables.groups[site, : len(groups)] = groups
    return tables


@cache
def _judge_ring(links: Links) -> tuple[Masks, Masks]:
    """Return one site's rows of `legal` and `groups`. All its masks are judged at once."""
    beside_middle, *beside_slots = links
    masks = np.arange(1 << len(beside_slots), dtype=np.int16)

    widened = masks.copy()  # [mask]: its slots, and those that share an edge with one.
    for slot, beside_slot in enumerate(beside_slots):
        widened[masks & (1 << slot) != 0] |= beside_slot
    joined_before = _joined(beside_middle, masks, widened)

    legal = np.zeros_like(masks)
    for slot, beside_slot in enumerate(beside_slots):
        is_empty = masks & (1 << slot) == 0
        joined_after = _joined(beside_slot, masks, widened)
        left_behind = joined_before & ~joined_after
        legal[is_empty & (left_behind == 0)] |= 1 << slot

    groups = np.zeros_like(masks)
    for slot in range(len(beside_slots)):
        group = _joined(1 << slot, joined_before, widened)
        lowest_bit = group & -group
        groups[lowest_bit == 1 << slot] += 1  # So each group is counted once.
    groups[-1] = 0  # The full ring.
    return legal, groups


def _joined(start_slots: int, masks: Masks, widened: Masks) -> Masks:
    """Return, for each mask, its cells that are in `start_slots` or joined to those by edges."""
    reached = masks & start_slots
    while True:
        wider = widened[reached] & masks
        if np.array_equal(wider, reached):
            return reached
        reached = wider
