"""One tick for every steered creature."""

from engine.base.jit import helper, kernel
from engine.board.distances import centre_of, length, way_to
from engine.creatures.record import GULP, NOBODY, OPEN, ROAM, SHUT, Creature
from engine.creatures.strategies import FLEE, FROZEN, GRAZE
from engine.steering.digestion import swallow
from engine.steering.grazing import feed
from engine.steering.instincts import decide, sight_of
from engine.steering.modes import change_mode, next_target
from engine.steering.neighbourhoods import districts_of, neighbours_at
from engine.steering.state import Pond, body_of, girth
from engine.steering.streaming import stream

_LOOP_CHECKS = 16  # Roaming makes no loops, but a body may have had some before it was steered.


def steer(pond: Pond) -> None:
    make_up_minds(pond)
    move_bodies(pond)


@kernel
def make_up_minds(pond: Pond) -> None:
    grazers = 0
    sight = 0.0
    for number in range(1, len(pond.table)):
        creature: Creature = pond.table[number]
        grazers += creature.mass > 0 and creature.strategy == GRAZE
        if creature.mass and creature.strategy < FROZEN:  # Others need to know where it is.
            creature.lead = centre_of(pond.layout, pond.cells[creature.first])
        if creature.mass and creature.strategy > FROZEN:
            sight = max(sight, sight_of(creature))
    districts = districts_of(pond, sight)
    for number in range(1, len(pond.table)):
        creature = pond.table[number]
        if creature.mass and creature.strategy > FROZEN:
            if creature.strategy == GRAZE and creature.captor == NOBODY:
                feed(pond, creature, grazers)
            decide(pond, creature, neighbours_at(districts, pond.layout, creature.lead))


@kernel
def move_bodies(pond: Pond) -> None:
    in_hole, listed = pond.search.in_hole, pond.search.holes
    for number in range(1, len(pond.table)):
        creature: Creature = pond.table[number]
        if creature.mass == 0 or creature.strategy <= FROZEN:
            continue
        holes, eating = 0, False
        if creature.mode in (SHUT, GULP) or (pond.tick + number) % _LOOP_CHECKS == 0:
            holes, eating = swallow(pond, creature)
        change_mode(creature, holes, eating)
        target = next_target(pond, creature, holes)
        for index in range(holes):  # Streaming floods again, so it needs a list of its own.
            listed[index] = pond.flood.holes[index]
            in_hole[listed[index]] = True
        stream(pond, creature, target, _routes(creature))
        for index in range(holes):
            in_hole[listed[index]] = False
        _feel_strain(pond, creature)


@helper
def _routes(creature: Creature) -> int:
    """How many cells may travel in one tick."""
    if creature.mode != ROAM or creature.pace > 0.5:
        return 8 + creature.mass // 16
    needed = 2 * girth(creature.mass) * creature.pace
    return int(needed) + (1 if creature.strategy == FLEE else 2)


@helper
def _feel_strain(pond: Pond, creature: Creature) -> None:
    """Count the ticks for which a meal has lasted, or one cell has lain far behind."""
    if creature.mode == GULP:
        creature.strain = creature.age
        return
    reach = 5 + 1.7 * girth(creature.mass) + creature.radius * (creature.mode in (OPEN, SHUT))
    behind = length(way_to(pond.layout, creature.lead, creature.straggler)) > reach
    if behind and pond.habitat.owner[creature.straggler] == creature.number:
        creature.strain += 2
        return
    creature.strain = 0
    for tile in body_of(pond, creature):
        distance = length(way_to(pond.layout, creature.lead, tile))
        if distance > reach:
            creature.straggler, reach = tile, distance
