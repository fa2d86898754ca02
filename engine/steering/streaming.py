"""Streaming: carrying cells from where they are least wanted to where they are most.

A spare cell travels over the body's surface, or through it by shifting the cells along its route,
front first. Every step of either kind is a legal move.
"""

import math
from typing import NamedTuple

from engine.base.arrays import Ints
from engine.base.jit import helper, inlined
from engine.board.board import Placement
from engine.board.distances import length, way_to
from engine.creatures.enclosure import find_holes
from engine.creatures.habitat import Habitat, is_simple, is_vacant, mask_at
from engine.creatures.record import NOBODY, Creature
from engine.life.terrain import WALL
from engine.steering.state import Search, SteeringState, body_of

_WAVES = (0.52 + 0j, -0.26 + 0.45j, -0.26 - 0.45j)  # Of the wobble: wavelengths of 12 tiles.


class Target(NamedTuple):
    """An arc for a body to lie along; with no radius, a point to gather at."""

    centre: complex
    radius: float
    facing: complex
    tip: complex  # The way to one end of the arc, turned so that `facing` is 1.
    may_close: bool
    wobble: float  # In tiles.
    phase: float


@helper
def _misfit(placement: Placement, target: Target, tile: int) -> float:
    way = way_to(placement, target.centre, tile)
    distance = length(way)
    if target.radius == 0:
        if target.wobble:
            for index, wave in enumerate(_WAVES):
                along = way.real * wave.real + way.imag * wave.imag
                distance += target.wobble * math.sin(along + target.phase * (1 + 0.37 * index))
        return distance
    way *= target.facing.conjugate()
    if way.real <= distance * target.tip.real:
        return abs(distance - target.radius)
    return length(complex(way.real, abs(way.imag)) - target.radius * target.tip)


@helper
def stream(state: SteeringState, creature: Creature, target: Target, cell_budget: int) -> None:
    """Carry up to `cell_budget` cells toward the target."""
    habitat, search, body = state.habitat, state.search, body_of(state, creature)
    for index, tile in enumerate(body):
        search.misfit[index] = _misfit(state.placement, target, tile)
    for _ in range(cell_budget):
        donor = _worst_spare(habitat, search, creature.number, body)
        if donor < 0:
            return
        search.misfit[donor] = -math.inf  # One turn each, so that a trapped cell holds nobody up.
        steps = _find_route(habitat, state.placement, search, creature.number, target, body[donor])
        goal = search.route[0]
        if steps and not (target.may_close and _would_choke(state, creature, donor, goal)):
            _follow_route(habitat, search, creature.number, steps)
            body[donor] = goal


@inlined
def _worst_spare(habitat: Habitat, search: Search, number: int, body: Ints) -> int:
    """The index of the worst-placed cell that can leave without splitting the body, or -1."""
    donor, worst = -1, -math.inf
    for index in range(len(body)):
        misfit = search.misfit[index]
        if misfit > worst and (is_simple(habitat, number, body[index]) or len(body) == 1):
            donor, worst = index, misfit
    return donor


@inlined
def _may_step(habitat: Habitat, number: int, tile: int, to: int) -> bool:
    """Whether the rule lets a cell step from `tile` to `to`, once `to` is vacant."""
    kind, bit = habitat.kind[tile], 0
    for slot in range(habitat.offsets.shape[1]):
        bit |= (tile + habitat.offsets[kind, slot] == to) << slot
    return bool(habitat.legal[habitat.site[kind], mask_at(habitat, number, tile) & ~bit] & bit)


@inlined
def _touches(habitat: Habitat, tile: int, other: int) -> bool:
    found = False
    for slot in range(habitat.offsets.shape[1]):
        found |= tile + habitat.offsets[habitat.kind[tile], slot] == other
    return found


@inlined
def _may_shift(habitat: Habitat, search: Search, number: int, tile: int, vacancy: int) -> bool:
    """Whether the chain behind `tile` can still advance once its front has filled `vacancy`."""
    habitat.owner[vacancy] = number
    allowed = True
    while tile != search.origin[tile]:
        if _touches(habitat, search.parent[tile], vacancy):  # The other links cannot tell.
            allowed &= _may_step(habitat, number, search.parent[tile], tile)
        tile = search.parent[tile]
    habitat.owner[vacancy] = NOBODY
    return allowed


@inlined
def _extend_search(habitat: Habitat, search: Search, number: int, tile: int, end: int) -> int:
    """Queue the tiles that a cell on `tile` could step to. Gives the queue's new end."""
    origin, kind = search.origin[tile], habitat.kind[tile]
    habitat.owner[origin] = number  # A chain moves front first, so its back is still in place.
    mask = mask_at(habitat, number, tile)
    for slot in range(habitat.offsets.shape[1]):
        to = tile + habitat.offsets[kind, slot]
        if (
            search.seen[to]
            or not habitat.legal[habitat.site[kind], mask & ~(1 << slot)] >> slot & 1
        ):
            continue
        own = habitat.owner[to] == number
        if own or (is_vacant(habitat, to) and _may_shift(habitat, search, number, tile, to)):
            search.seen[to], search.parent[to] = True, tile
            search.origin[to] = origin if own else to
            search.queue[end] = to
            end += 1
    habitat.owner[origin] = NOBODY
    return end


@helper
def _find_route(
    habitat: Habitat, placement: Placement, search: Search, number: int, target: Target, donor: int
) -> int:
    """Fill `search.route`, from the best vacancy back to the donor. Gives its number of steps."""
    habitat.owner[donor] = NOBODY
    search.seen[donor], search.origin[donor] = True, donor
    search.queue[0] = best = donor
    least = _misfit(placement, target, donor)
    alone = mask_at(habitat, number, donor) == 0
    start, end = 0, 1
    while start < end:
        tile = search.queue[start]
        start += 1
        if habitat.owner[tile] == NOBODY and tile != donor:
            simple = is_simple(habitat, number, tile)
            if simple | alone | target.may_close | search.in_hole[tile]:
                misfit = _misfit(placement, target, tile)
                if misfit < least:
                    best, least = tile, misfit
            if not simple:  # Pausing here on the way would close a loop.
                continue
        end = _extend_search(habitat, search, number, tile, end)
    for index in range(end):
        search.seen[search.queue[index]] = False
    habitat.owner[donor] = number
    search.route[0], steps = best, 0
    while search.route[steps] != donor:
        search.route[steps + 1] = search.parent[search.route[steps]]
        steps += 1
    return steps


@inlined
def _follow_route(habitat: Habitat, search: Search, number: int, back: int) -> None:
    """Pass the spare cell from vacancy to vacancy; the cells in between shift front first."""
    route, journal = search.route, search.journal
    for front in range(back - 1, -1, -1):
        if habitat.owner[route[front]] == NOBODY:
            for link in range(front, back):
                habitat.owner[route[link]], habitat.owner[route[link + 1]] = number, NOBODY
                at = 1 + 3 * journal[0]
                if at + 3 <= len(journal):
                    journal[at], journal[at + 1], journal[at + 2] = (
                        number,
                        route[link + 1],
                        route[link],
                    )
                    journal[0] += 1
            back = front


@helper
def _would_choke(state: SteeringState, creature: Creature, index: int, goal: int) -> bool:
    """Whether moving a cell to `goal` loops round a wall or a match. Loops never open again."""
    habitat, body, number = state.habitat, body_of(state, creature), creature.number
    donor, choked = body[index], False
    habitat.owner[donor] = NOBODY
    if not is_simple(habitat, number, goal):
        habitat.owner[goal], body[index] = number, goal
        for hole in range(find_holes(habitat, state.placement, state.flood, number, body)):
            tile = state.flood.holes[hole]
            inmate: Creature = state.table[habitat.owner[tile]]
            choked |= habitat.terrain[tile] == WALL or inmate.mass >= creature.mass
        habitat.owner[goal], body[index] = NOBODY, donor
    habitat.owner[donor] = number
    return choked
