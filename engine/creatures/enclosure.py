"""Who has swallowed whom.

A creature's *holes* are the tiles from which a flood, crossing corners and everything but the
creature's own cells, never gets outside it. Walls do not help to enclose, and on a wrapped board
a region that wraps round is outside. Whoever is in a hole is swallowed.

To find them, a flood starts from each tile beside the body that no flood has yet reached. It is
outside as soon as it does one of these, and otherwise it has filled a hole:

- leaves the box that holds the body, which keeps the work in proportion to the body;
- comes to the edge of the board;
- meets an earlier flood that was outside;
- meets itself, having gone right round a wrapped board.
"""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Flags, Ints, Points, Records
from engine.base.jit import helper, kernel
from engine.board.board import Placement
from engine.board.distances import centre_of, length, way_to
from engine.creatures.habitat import Habitat
from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy

_UNSEEN, _FLOODING, _OUTSIDE, _HOLE = range(4)  # The marks that a tile can have.
_MARGIN_TILES = 4.0  # More than any step between neighbours.
_SAME_PLACE_TILES = 0.5  # Two ways to one tile differ by a rounding error, or by a whole board.


class Flood(NamedTuple):
    """Scratch space for floods. Only the parts that creatures visit ever take up memory."""

    mark: Ints  # [tile]: `_UNSEEN` between calls of `find_holes`.
    way: Points  # [tile]: from the creature's first cell, along the flood's own path.
    queue: Ints  # The tiles that have been marked, one flood after another.
    holes: Ints  # The tiles that `find_holes` last found.


class Captures(NamedTuple):
    """Who has swallowed whom, at one moment."""

    encloser: Ints  # [creature]: the innermost creature that encloses it, or NOBODY.
    hole_tiles: Ints  # The holes of every creature that has a captive.
    hole_owners: Ints  # For each of `hole_tiles`, the creature whose hole it is.


def flood_space(tile_count: int) -> Flood:
    return Flood(
        mark=np.zeros(tile_count, np.int32),
        way=np.zeros(tile_count, np.complex128),
        queue=np.zeros(tile_count, np.int32),
        holes=np.zeros(tile_count, np.int32),
    )


def find_captures(
    habitat: Habitat, placement: Placement, flood: Flood, table: Records, cells: Ints
) -> Captures:
    """Return who has swallowed whom, among the creatures of a roster's `table` and `cells`."""
    has_captive = _find_captors(habitat, placement, flood, table, cells)
    holes_of = {}
    for number in np.flatnonzero(has_captive).tolist():
        creature: Creature = table[number]
        body = cells[creature.first : creature.first + creature.mass]
        hole_count = find_holes(habitat, placement, flood, number, body)
        holes_of[number] = flood.holes[:hole_count].copy()

    encloser = np.zeros(len(table), np.int32)
    hole_tiles = [np.zeros(0, np.int32)]  # So that there is always something to concatenate.
    hole_owners = [np.zeros(0, np.int32)]
    # Of nested captors, the inner one encloses less, and is written last.
    for number in sorted(holes_of, key=lambda each: len(holes_of[each]), reverse=True):
        holes = holes_of[number]
        encloser[habitat.owner[holes]] = number
        hole_tiles.append(holes)
        hole_owners.append(np.full_like(holes, number))
    encloser[NOBODY] = NOBODY  # The empty tiles of the holes have written here.
    return Captures(encloser, np.concatenate(hole_tiles), np.concatenate(hole_owners))


@kernel
def _find_captors(
    habitat: Habitat, placement: Placement, flood: Flood, table: Records, cells: Ints
) -> Flags:
    """Return, for each creature, whether it has anybody in a hole."""
    has_captive = np.zeros(len(table), np.bool_)
    for number in range(1, len(table)):
        creature: Creature = table[number]
        if creature.strategy == Strategy.NATIVE and creature.mode == Mode.ROAM:
            continue  # One with a hole would be gulping.
        body = cells[creature.first : creature.first + creature.mass]
        hole_count = find_holes(habitat, placement, flood, number, body)
        for index in range(hole_count):
            if habitat.owner[flood.holes[index]] != NOBODY:
                has_captive[number] = True
    return has_captive


@kernel
def find_holes(
    habitat: Habitat, placement: Placement, flood: Flood, number: int, body: Ints
) -> int:
    """List the tiles of the creature's holes at the start of `flood.holes`, and return how many."""
    if len(body) == 0:
        return 0
    origin = centre_of(placement, body[0])
    low, high = _bounds(placement, body, origin)
    hole_count = 0
    end = 0  # Of the queue.
    for tile in body:
        for slot in range(habitat.offsets.shape[1]):
            source = tile + habitat.offsets[habitat.kind[tile], slot]
            if habitat.owner[source] == number or flood.mark[source] != _UNSEEN:
                continue
            start = end
            flood.mark[source] = _FLOODING
            flood.way[source] = way_to(placement, origin, source)
            flood.queue[start] = source
            end, verdict = _spread(habitat, flood, number, start, low, high)
            for index in range(start, end):
                flooded = flood.queue[index]
                flood.mark[flooded] = verdict
                if verdict == _HOLE:
                    flood.holes[hole_count] = flooded
                    hole_count += 1

    for index in range(end):
        flood.mark[flood.queue[index]] = _UNSEEN
    return hole_count


@helper
def _bounds(placement: Placement, body: Ints, origin: complex) -> tuple[complex, complex]:
    """Return the low and high corners, from `origin`, of a box that no hole reaches beyond."""
    left = right = top = bottom = 0.0
    for tile in body:
        way = way_to(placement, origin, tile)
        left = min(left, way.real)
        right = max(right, way.real)
        top = min(top, way.imag)
        bottom = max(bottom, way.imag)

    board_width = placement.columns * placement.across
    board_height = placement.rows * placement.down.imag
    may_span_width = 2 * (max(-left, right) + _MARGIN_TILES) > board_width
    may_span_height = 2 * (max(-top, bottom) + _MARGIN_TILES) > board_height
    if placement.wraps and (may_span_width or may_span_height):
        # The body may run right round the board, and then no box holds it.
        return complex(-np.inf, -np.inf), complex(np.inf, np.inf)
    return complex(left, top), complex(right, bottom)


@helper
def _spread(
    habitat: Habitat, flood: Flood, number: int, start: int, low: complex, high: complex
) -> tuple[int, int]:
    """Flood from `queue[start]`. Return the queue's new end, and `_OUTSIDE` or `_HOLE`."""
    end = start + 1
    while start < end:
        tile = flood.queue[start]
        start += 1
        here = flood.way[tile]
        if not (low.real <= here.real <= high.real and low.imag <= here.imag <= high.imag):
            return end, _OUTSIDE

        kind = habitat.kind[tile]
        for slot in range(habitat.offsets.shape[1]):
            step = habitat.steps[habitat.site[kind], slot]
            if step == 0:  # This ring is shorter than the longest.
                continue
            neighbour = tile + habitat.offsets[kind, slot]
            is_off_board = neighbour == tile
            if is_off_board or flood.mark[neighbour] == _OUTSIDE:
                return end, _OUTSIDE
            if habitat.owner[neighbour] == number:
                continue
            there = here + step
            if flood.mark[neighbour] == _UNSEEN:
                flood.mark[neighbour] = _FLOODING
                flood.way[neighbour] = there
                flood.queue[end] = neighbour
                end += 1
            elif length(flood.way[neighbour] - there) > _SAME_PLACE_TILES:
                return end, _OUTSIDE  # It has met itself round the board.
    return end, _HOLE
