"""One tick for every steered creature: first they all make up their minds, and then they move.

The two halves are separate kernels, so that a first launch can compile them side by side.
"""

from engine.base.jit import helper, kernel
from engine.board.distances import centre_of
from engine.creatures.habitat import is_steered, moves_cell_by_cell
from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy
from engine.steering.digestion import swallow
from engine.steering.grazing import feed
from engine.steering.instincts import decide, notice_range
from engine.steering.modes import change_mode, next_target
from engine.steering.neighbourhoods import districts_of, neighbours_at
from engine.steering.rescue import update_strain
from engine.steering.state import SteeringState, girth
from engine.steering.streaming import stream

# Roaming makes no loops, but a body may have had some before it was steered.
_TICKS_BETWEEN_HOLE_CHECKS = 16

# How many cells may travel in a tick. A pen must change shape quickly, so it hurries.
_HURRIED_PACE = 0.5  # Above this, a roaming body hurries too.
_HURRIED_BASE_CELLS = 8
_MASS_PER_HURRIED_CELL = 16  # A body sends one more cell for every this many that it has.
_ROAMING_EXTRA_CELLS = 2  # On top of those that it needs to keep up with its lead.
_FLEEING_EXTRA_CELLS = 1


def steer(state: SteeringState) -> None:
    make_up_minds(state)
    move_bodies(state)


def steer_alone(state: SteeringState, number: int) -> None:
    """Steer one creature, with all the others frozen for the moment."""
    strategies = state.table["strategy"]
    before = strategies.copy()
    strategies[:] = Strategy.FROZEN
    strategies[number] = before[number]
    steer(state)
    strategies[:] = before


@kernel
def make_up_minds(state: SteeringState) -> None:
    """Feed the grazers, and give every steered creature its velocity. No steered lead moves yet."""
    crowd_size = 0
    grazer_count = 0
    longest_range = 0.0
    for number in range(1, len(state.table)):
        creature: Creature = state.table[number]
        if creature.mass == 0:
            continue
        crowd_size += 1
        if creature.strategy == Strategy.GRAZE:
            grazer_count += 1
        if moves_cell_by_cell(creature):  # Others need to know where it is.
            creature.lead = centre_of(state.placement, state.cells[creature.first])
        if is_steered(creature):
            longest_range = max(longest_range, notice_range(creature))

    districts = districts_of(state, longest_range)
    for number in range(1, len(state.table)):
        creature = state.table[number]
        if creature.mass == 0 or not is_steered(creature):
            continue
        if creature.strategy == Strategy.GRAZE and creature.captor == NOBODY:
            feed(state, creature, grazer_count)
        neighbours = neighbours_at(districts, state.placement, creature.lead)
        decide(state, creature, neighbours, crowd_size)


@kernel
def move_bodies(state: SteeringState) -> None:
    """Let each steered creature in turn digest, move its lead, and stream after it."""
    holes = state.search.holes
    in_hole = state.search.in_hole
    for number in range(1, len(state.table)):
        creature: Creature = state.table[number]
        if creature.mass == 0 or not is_steered(creature):
            continue

        hole_count = 0
        has_captive = False
        is_check_due = (state.tick + number) % _TICKS_BETWEEN_HOLE_CHECKS == 0
        if creature.mode in (Mode.SHUT, Mode.GULP) or is_check_due:
            hole_count, has_captive = swallow(state, creature)
        change_mode(creature, hole_count, has_captive)
        target = next_target(state, creature, hole_count)

        for index in range(hole_count):  # Streaming floods again, so it needs a list of its own.
            holes[index] = state.flood.holes[index]
            in_hole[holes[index]] = True
        stream(state, creature, target, _cell_budget(creature))
        for index in range(hole_count):
            in_hole[holes[index]] = False

        update_strain(state, creature)


@helper
def _cell_budget(creature: Creature) -> int:
    """Return how many of the creature's cells may travel in one tick."""
    if creature.mode != Mode.ROAM or creature.pace > _HURRIED_PACE:
        return _HURRIED_BASE_CELLS + creature.mass // _MASS_PER_HURRIED_CELL
    width = 2 * girth(creature.mass)
    tiles_swept = int(width * creature.pace)  # Each needs a cell brought from the back.
    if creature.strategy == Strategy.FLEE:
        return tiles_swept + _FLEEING_EXTRA_CELLS
    return tiles_swept + _ROAMING_EXTRA_CELLS
