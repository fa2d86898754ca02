"""One tick for every steered creature."""

from engine.base.jit import helper, kernel
from engine.board.distances import centre_of, length, way_to
from engine.creatures.habitat import is_steered, moves_cell_by_cell
from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy
from engine.steering.digestion import swallow
from engine.steering.grazing import feed
from engine.steering.instincts import decide, sight_of
from engine.steering.modes import change_mode, next_target
from engine.steering.neighbourhoods import districts_of, neighbours_at
from engine.steering.state import SteeringState, body_of, girth
from engine.steering.streaming import stream

_LOOP_CHECKS = 16  # Roaming makes no loops, but a body may have had some before it was steered.
_HURRIED_PACE = 0.5  # Tiles a tick, above which a roaming body streams as fast as a pen does.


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
    grazers = 0
    sight = 0.0
    for number in range(1, len(state.table)):
        creature: Creature = state.table[number]
        grazers += creature.mass > 0 and creature.strategy == Strategy.GRAZE
        if creature.mass and moves_cell_by_cell(creature):  # Others need to know where it is.
            creature.lead = centre_of(state.placement, state.cells[creature.first])
        if creature.mass and is_steered(creature):
            sight = max(sight, sight_of(creature))
    districts = districts_of(state, sight)
    for number in range(1, len(state.table)):
        creature = state.table[number]
        if creature.mass and is_steered(creature):
            if creature.strategy == Strategy.GRAZE and creature.captor == NOBODY:
                feed(state, creature, grazers)
            decide(state, creature, neighbours_at(districts, state.placement, creature.lead))


@kernel
def move_bodies(state: SteeringState) -> None:
    in_hole, listed = state.search.in_hole, state.search.holes
    for number in range(1, len(state.table)):
        creature: Creature = state.table[number]
        if creature.mass == 0 or not is_steered(creature):
            continue
        holes, eating = 0, False
        if creature.mode in (Mode.SHUT, Mode.GULP) or (state.tick + number) % _LOOP_CHECKS == 0:
            holes, eating = swallow(state, creature)
        change_mode(creature, holes, eating)
        target = next_target(state, creature, holes)
        for index in range(holes):  # Streaming floods again, so it needs a list of its own.
            listed[index] = state.flood.holes[index]
            in_hole[listed[index]] = True
        stream(state, creature, target, _routes(creature))
        for index in range(holes):
            in_hole[listed[index]] = False
        _feel_strain(state, creature)


@helper
def _routes(creature: Creature) -> int:
    """How many cells may travel in one tick."""
    if creature.mode != Mode.ROAM or creature.pace > _HURRIED_PACE:
        return 8 + creature.mass // 16
    needed = 2 * girth(creature.mass) * creature.pace
    return int(needed) + (1 if creature.strategy == Strategy.FLEE else 2)


@helper
def _feel_strain(state: SteeringState, creature: Creature) -> None:
    """Count the ticks for which a meal has lasted, or one cell has lain far behind."""
    if creature.mode == Mode.GULP:
        creature.strain = creature.mode_ticks
        return
    reach = 5 + 1.7 * girth(creature.mass)
    if creature.mode in (Mode.OPEN, Mode.SHUT):
        reach += creature.pen_radius
    behind = length(way_to(state.placement, creature.lead, creature.straggler)) > reach
    if behind and state.habitat.owner[creature.straggler] == creature.number:
        creature.strain += 2
        return
    creature.strain = 0
    for tile in body_of(state, creature):
        distance = length(way_to(state.placement, creature.lead, tile))
        if distance > reach:
            creature.straggler, reach = tile, distance
