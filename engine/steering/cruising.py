"""Cruising: a quick way of streaming, for a plump body that is roaming.

`engine.steering.streaming` searches the whole body for each cell that it moves. A plump body seldom
needs that. It lists its *shore*, the vacant tiles that touch it, and pulls a straight chain of
cells through itself from the donor to the best of them. Only if that chain is blocked does it
search. Every step of a chain is a legal move, as it is in a route.
"""

import numpy as np

from engine.base.arrays import Ints
from engine.base.jit import inlined
from engine.board.board import Placement
from engine.board.distances import centre_of, squared_length, way_to
from engine.creatures.habitat import Habitat, is_simple
from engine.creatures.record import NOBODY
from engine.life.terrain import WALL
from engine.steering.routes import find_route, follow_route, may_step, note_move
from engine.steering.state import Search
from engine.steering.streaming import HAD_ITS_TURN, NO_DONOR, choose_donor
from engine.steering.target import Target, misfit_to_outline

_Index = np.uint32  # numba checks signed indices for being negative, which takes time.

_NO_TILE = -1
_LEAST_GAIN_TILES = 0.25  # A cell stays, unless it can fit the target better by this much.


@inlined
def cruise(
    habitat: Habitat,
    placement: Placement,
    search: Search,
    number: int,
    body: Ints,
    target: Target,
    cell_budget: int,
) -> None:
    """Carry up to `cell_budget` cells of the body toward the target."""
    shore_count = _survey(habitat, placement, search, body, target)
    for _ in range(cell_budget):
        donor = choose_donor(habitat, search, number, body)
        if donor == NO_DONOR:
            return
        start = body[donor]
        worth_going = search.misfits[donor] - _LEAST_GAIN_TILES
        search.misfits[donor] = HAD_ITS_TURN
        goal = _best_shore(habitat, search, number, start, shore_count, worth_going)
        if goal == _NO_TILE:
            return  # The other donors are better placed still, so they would all stay too.
        if _pull_chain(habitat, placement, search.journal, number, start, goal):
            body[donor] = goal
        else:
            step_count = find_route(habitat, placement, search, number, target, start)
            follow_route(habitat, search, number, step_count)
            body[donor] = search.route[0]


@inlined
def _survey(
    habitat: Habitat, placement: Placement, search: Search, body: Ints, target: Target
) -> int:
    """Note the misfit of each cell, and of each tile of the shore. Return how many those are."""
    count = 0
    for index in range(len(body)):
        tile = body[index]
        kind = _Index(habitat.kind[tile])
        way = way_to(placement, target.centre, tile)
        search.misfits[index] = misfit_to_outline(target.outline, way)
        for slot in range(habitat.offsets.shape[1]):
            beside = _Index(tile + habitat.offsets[kind, slot])
            if habitat.owner[beside] != NOBODY or search.seen[beside]:
                continue
            if habitat.terrain[beside] != WALL:
                search.seen[beside] = True
                search.shore[count] = beside
                way_beside = way + habitat.steps[habitat.site[kind], slot]
                search.shore_misfits[count] = misfit_to_outline(target.outline, way_beside)
                count += 1

    for index in range(count):
        search.seen[search.shore[index]] = False
    return count


@inlined
def _best_shore(
    habitat: Habitat, search: Search, number: int, start: int, shore_count: int, misfit: float
) -> int:
    """Return the best tile for the cell on `start`, or `_NO_TILE` if none beats this misfit."""
    habitat.owner[start] = NOBODY
    best = _NO_TILE
    for index in range(shore_count):
        tile = search.shore[index]
        is_better = search.shore_misfits[index] < misfit
        if is_better and habitat.owner[tile] == NOBODY and is_simple(habitat, number, tile):
            best = tile
            misfit = search.shore_misfits[index]
    habitat.owner[start] = number
    return best


@inlined
def _pull_chain(
    habitat: Habitat, placement: Placement, journal: Ints, number: int, start: int, goal: int
) -> bool:
    """Fill `goal` and empty `start`, and return True; or change nothing, and return False.

    A cell steps to the goal, another into the gap that it leaves, and so on back to the start.
    """
    moves_before = journal[0]
    to_start = way_to(placement, centre_of(placement, goal), start)
    gap = goal
    while gap != start:
        kind = habitat.kind[gap]
        follower = _NO_TILE
        least_distance = squared_length(to_start) - 1e-6
        step = 0j
        for slot in range(habitat.offsets.shape[1]):
            tile = gap + habitat.offsets[kind, slot]
            to_tile = habitat.steps[habitat.site[kind], slot]
            distance = squared_length(to_start - to_tile)
            is_nearer = distance < least_distance and habitat.owner[tile] == number
            if is_nearer and may_step(habitat, number, tile, gap):
                follower = tile
                least_distance = distance
                step = to_tile
        habitat.owner[gap] = number
        if follower == _NO_TILE:
            habitat.owner[goal] = NOBODY
            journal[0] = moves_before
            return False
        habitat.owner[follower] = NOBODY
        note_move(journal, number, follower, gap)
        gap = follower
        to_start -= step
    return True
