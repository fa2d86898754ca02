"""Streaming: carrying cells from where they are least wanted to where they are most.

A few times each tick, a body picks a *donor*: of the cells that it can spare without splitting, the
one that is farthest from its target. The donor travels to the best vacant tile that it can reach,
if that is better than where it is. So a blob that follows its lead loses cells at the back and
gains them at the front. `engine.steering.routes` gets them there by legal moves.
"""

import math

from engine.base.arrays import Ints
from engine.base.jit import helper, inlined
from engine.board.board import Placement
from engine.creatures.enclosure import find_holes
from engine.creatures.habitat import Habitat, is_simple, is_vacant
from engine.creatures.record import NOBODY, Creature
from engine.life.terrain import WALL
from engine.steering.routes import find_route, follow_route
from engine.steering.state import Search, SteeringState, body_of
from engine.steering.target import Target, misfit_of

NO_DONOR = -1
HAD_ITS_TURN = -math.inf  # In place of a cell's misfit.


@helper
def stream(state: SteeringState, creature: Creature, target: Target, cell_budget: int) -> None:
    """Carry up to `cell_budget` cells toward the target."""
    habitat = state.habitat
    search = state.search
    number = creature.number
    body = body_of(state, creature)
    for index, tile in enumerate(body):
        search.misfits[index] = misfit_of(state.placement, target, tile)

    for _ in range(cell_budget):
        donor = choose_donor(habitat, search, number, body)
        if donor == NO_DONOR:
            return
        misfit = search.misfits[donor]
        search.misfits[donor] = HAD_ITS_TURN  # So that a trapped cell holds nobody up.
        step_count = find_route(habitat, state.placement, search, number, target, body[donor])
        if step_count == 0:
            if not _has_better_vacancy(habitat, state.placement, target, body, misfit):
                return  # The other donors are better placed still, so they would all stay too.
            continue
        goal = search.route[0]
        if target.may_close and _would_choke(state, creature, donor, goal):
            continue
        follow_route(habitat, search, number, step_count)
        body[donor] = goal  # Cells are all alike, so only the two ends of the route have changed.


@inlined
def choose_donor(habitat: Habitat, search: Search, number: int, body: Ints) -> int:
    """Return the index in `body` of the worst-placed cell that can leave, or `NO_DONOR`."""
    donor = NO_DONOR
    worst_misfit = HAD_ITS_TURN
    for index in range(len(body)):
        misfit = search.misfits[index]
        if misfit > worst_misfit and (is_simple(habitat, number, body[index]) or len(body) == 1):
            donor = index
            worst_misfit = misfit
    return donor


@inlined
def _has_better_vacancy(
    habitat: Habitat, placement: Placement, target: Target, body: Ints, misfit: float
) -> bool:
    """Return whether any vacant tile that touches the body has a lower misfit than this."""
    for tile in body:
        for slot in range(habitat.offsets.shape[1]):
            beside = tile + habitat.offsets[habitat.kind[tile], slot]
            if is_vacant(habitat, beside) and misfit_of(placement, target, beside) < misfit:
                return True
    return False


@helper
def _would_choke(state: SteeringState, creature: Creature, donor: int, goal: int) -> bool:
    """Return whether moving the donor to `goal` closes a loop round what cannot be digested.

    That is a wall, or a creature at least as big as this one. Loops never open again, so the move
    is tried first, and taken back.
    """
    habitat = state.habitat
    number = creature.number
    body = body_of(state, creature)
    start = body[donor]
    chokes = False

    habitat.owner[start] = NOBODY
    if not is_simple(habitat, number, goal):
        habitat.owner[goal] = number
        body[donor] = goal
        hole_count = find_holes(habitat, state.placement, state.flood, number, body)
        for index in range(hole_count):
            tile = state.flood.holes[index]
            occupant: Creature = state.table[habitat.owner[tile]]  # NOBODY's row has no mass.
            if habitat.terrain[tile] == WALL or occupant.mass >= creature.mass:
                chokes = True
        habitat.owner[goal] = NOBODY
        body[donor] = start
    habitat.owner[start] = number
    return chokes
