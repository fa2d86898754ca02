"""Who has swallowed whom.

A creature's *holes* are the tiles from which a flood, crossing corners and everything but the
creature's own cells, never gets outside it. Walls do not help to enclose, and on a wrapped board
a region that wraps round is outside. Whoever is in a hole is swallowed.
"""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints, Points, Records
from engine.base.jit import helper, kernel
from engine.board.board import Placement
from engine.board.distances import centre_of, length, way_to
from engine.creatures.habitat import Habitat
from engine.creatures.record import NOBODY

_UNSEEN, _FLOODING, _OUTSIDE, _HOLE = range(4)
_MARGIN = 4.0  # More than any step between neighbours.


class Flood(NamedTuple):
    """Scratch space, by tile. Only the parts that creatures visit ever take up memory."""

    mark: Ints  # `_UNSEEN` between floods.
    way: Points  # From the creature's first cell, along the flood's own path.
    queue: Ints
    holes: Ints  # The result of `find_holes`.


class Captures(NamedTuple):
    captor: Ints  # [creature]: the innermost creature that encloses it, or NOBODY.
    hole_tiles: Ints  # The holes of every creature that has a captive,
    hole_owners: Ints  # and whose they are.


def flood_space(tile_count: int) -> Flood:
    mark, queue, holes = (np.zeros(tile_count, np.int32) for _ in range(3))
    return Flood(mark, np.zeros(tile_count, np.complex128), queue, holes)


def find_captures(
    habitat: Habitat, placement: Placement, flood: Flood, table: Records, cells: Ints
) -> Captures:
    captor = np.zeros(len(table), np.int32)
    tiles, owners = [np.zeros(0, np.int32)], [np.zeros(0, np.int32)]
    holders = _find_holders(habitat, placement, flood, table, cells)
    holes = {}
    for holder in np.flatnonzero(holders).tolist():
        first = table[holder]["first"]
        body = cells[first : first + table[holder]["mass"]]
        holes[holder] = flood.holes[: find_holes(habitat, placement, flood, holder, body)].copy()
    # Of nested captors, the inner one encloses less, and is written last.
    for holder in sorted(holes, key=lambda holder: -len(holes[holder])):
        captor[habitat.owner[holes[holder]]] = holder
        tiles.append(holes[holder])
        owners.append(np.full_like(holes[holder], holder))
    captor[NOBODY] = NOBODY
    return Captures(captor, np.concatenate(tiles), np.concatenate(owners))


@kernel
def _find_holders(
    habitat: Habitat, placement: Placement, flood: Flood, table: Records, cells: Ints
) -> Ints:
    """[creature]: 1 if it has anybody in a hole."""
    holders = np.zeros(len(table), np.int32)
    for creature in range(1, len(table)):
        first = table[creature]["first"]
        body = cells[first : first + table[creature]["mass"]]
        for index in range(find_holes(habitat, placement, flood, creature, body)):
            holders[creature] |= habitat.owner[flood.holes[index]] != NOBODY
    return holders


@kernel
def find_holes(
    habitat: Habitat, placement: Placement, flood: Flood, creature: int, body: Ints
) -> int:
    """List the creature's holes at the start of `flood.holes`, and say how many tiles they have."""
    if len(body) == 0:
        return 0
    origin = centre_of(placement, body[0])
    low, high = _bounds(placement, body, origin)
    end = found = 0
    for cell in body:
        for slot in range(habitat.offsets.shape[1]):
            shore = cell + habitat.offsets[habitat.kind[cell], slot]
            if habitat.owner[shore] == creature or flood.mark[shore] != _UNSEEN:
                continue
            start = end
            flood.mark[shore] = _FLOODING
            flood.way[shore] = way_to(placement, origin, shore)
            flood.queue[start] = shore
            end, verdict = _spread(habitat, flood, creature, start, low, high)
            for index in range(start, end):
                flood.mark[flood.queue[index]] = verdict
                if verdict == _HOLE:
                    flood.holes[found] = flood.queue[index]
                    found += 1
    for index in range(end):
        flood.mark[flood.queue[index]] = _UNSEEN
    return found


@helper
def _bounds(placement: Placement, body: Ints, origin: complex) -> tuple[complex, complex]:
    """A box, measured from `origin`, that no hole reaches beyond."""
    left = right = top = bottom = 0.0
    for cell in body:
        way = way_to(placement, origin, cell)
        left, right = min(left, way.real), max(right, way.real)
        top, bottom = min(top, way.imag), max(bottom, way.imag)
    wide = 2 * (max(-left, right) + _MARGIN) > placement.columns * placement.across
    tall = 2 * (max(-top, bottom) + _MARGIN) > placement.rows * placement.down.imag
    if placement.wraps and (wide or tall):  # The body may run right round the board.
        return complex(-np.inf, -np.inf), complex(np.inf, np.inf)
    return complex(left, top), complex(right, bottom)


@helper
def _spread(
    habitat: Habitat, flood: Flood, creature: int, start: int, low: complex, high: complex
) -> tuple[int, int]:
    """Flood from `queue[start]` until it gets out or is full. Gives the queue's end and which."""
    end = start + 1
    while start < end:
        tile = flood.queue[start]
        start += 1
        here, kind = flood.way[tile], habitat.kind[tile]
        if not (low.real <= here.real <= high.real and low.imag <= here.imag <= high.imag):
            return end, _OUTSIDE
        for slot in range(habitat.offsets.shape[1]):
            other = tile + habitat.offsets[kind, slot]
            step = habitat.steps[habitat.site[kind], slot]
            if step == 0:  # This ring is shorter than the longest.
                continue
            if other == tile or flood.mark[other] == _OUTSIDE:
                return end, _OUTSIDE
            if habitat.owner[other] == creature:
                continue
            there = here + step
            if flood.mark[other] == _UNSEEN:
                flood.mark[other] = _FLOODING
                flood.way[other] = there
                flood.queue[end] = other
                end += 1
            elif length(flood.way[other] - there) > 0.5:  # It has met itself round the board.
                return end, _OUTSIDE
    return end, _HOLE
