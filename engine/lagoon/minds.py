"""Where a native wants to go. An *urge* is a way, in which a length of 1 asks for top speed.

A grazer makes for Life of its own colour, keeps with its kin or shuns them, and runs from a hunter
that is after it or near it. A hunter prowls, or stalks its quarry. Everybody keeps a little apart.
"""

import cmath
import math

from engine.base.arrays import Ints
from engine.base.jit import borrowing, inlined, kernel
from engine.base.rng import uniform
from engine.board.distances import capped, length, nearest_tile, shortest, squared_length, unit
from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy
from engine.lagoon.books import appetite
from engine.lagoon.chase import (
    HUNTING_RANGE_TILES,
    choose_quarry,
    could_eat,
    count_down,
    follow_hunt,
    stalking_urge,
)
from engine.lagoon.genes import is_hunter
from engine.lagoon.records import Gene
from engine.lagoon.state import BEAT_TICKS, Ecology, Native, belongs
from engine.steering.neighbourhoods import districts_of, neighbours_at
from engine.steering.obstacles import obstacle_push
from engine.steering.state import SteeringState, girth, is_free

_EASING_SHARE = 0.35  # Of the way to the velocity that it wants, each time that it thinks.

# How strong each urge is, at its strongest.
_FOOD_URGE = 0.8
_PROWLING_URGE = 0.55
_FEAR_URGE = 1.8
_SHEEPDOG_URGE = 3.0
_KEEP_APART_URGE = 0.32  # For each tile of overlap.
_HERD_URGE = 0.5
_OBSTACLE_URGE = 0.3  # For each tile of overlap.

_KEEP_APART_TILES = 4.5  # Between skins.
_OBSTACLE_RANGE_TILES = 7.0
SHEEPDOG_RANGE_TILES = 20.0
_WARY_SIGHT_SHARE = 0.4  # So near, it shies from a hunter that is not after it.
_WHIM_RADIANS = 0.7  # The range of a random turn.
_GLANCES_A_TILE = 0.7  # Of its sight.
_WORTHWHILE_APPETITE = 0.4
_ARRIVED_TILES = 1.5


@kernel
def think(state: SteeringState, ecology: Ecology) -> None:
    """Take a beat's step in every hunt, and let half of the natives choose a velocity."""
    districts = districts_of(state, HUNTING_RANGE_TILES)
    beat = state.tick // BEAT_TICKS
    for number in range(1, len(state.table)):
        creature: Creature = state.table[number]
        native: Native = ecology.natives[number]
        if not belongs(native, creature) or creature.strategy != Strategy.NATIVE:
            continue
        count_down(creature, native)
        if native.stalk_ticks > 0:
            follow_hunt(state, ecology, creature)
        if creature.captor != NOBODY or creature.mode != Mode.ROAM:
            creature.velocity = 0j
        elif (beat + number) % 2 == 0 and native.dash_ticks == 0:
            neighbours = neighbours_at(districts, state.placement, creature.lead)
            choose_quarry(state, ecology, creature, neighbours)
            urge = _sum_of_urges(state, ecology, creature, neighbours)
            wanted = creature.pace * capped(urge, 1.0)
            creature.velocity += _EASING_SHARE * (wanted - creature.velocity)


@borrowing
def _sum_of_urges(
    state: SteeringState, ecology: Ecology, creature: Creature, neighbours: Ints
) -> complex:
    native: Native = ecology.natives[creature.number]
    urge = _OBSTACLE_URGE * obstacle_push(state, creature, creature.lead, _OBSTACLE_RANGE_TILES)
    if creature.bud != 0:
        return urge - 0.5 * unit(creature.bud)
    if native.stalk_ticks > 0:
        return urge + stalking_urge(state, creature, native)

    turn = cmath.rect(1.0, _WHIM_RADIANS * (uniform(state.rng) - 0.5))
    creature.facing = unit(creature.facing + creature.velocity + 1e-6) * turn
    if is_hunter(native.genome):
        urge += _PROWLING_URGE * creature.facing
    else:
        urge += _FOOD_URGE * _way_to_food(state, ecology, creature)
    return urge + _social_urge(state, ecology, creature, neighbours)


@inlined
def _way_to_food(state: SteeringState, ecology: Ecology, creature: Creature) -> complex:
    """Return the way, of length 1, to the nearest food that a few glances find; or else ahead."""
    way = shortest(state.placement, creature.destination - creature.lead)
    least_distance = length(way)
    if not _ARRIVED_TILES < least_distance < creature.sense:
        least_distance = math.inf
        way = creature.facing
    for _ in range(int(_GLANCES_A_TILE * creature.sense)):
        glance = complex(2 * uniform(state.rng) - 1, 2 * uniform(state.rng) - 1)
        glance = creature.sense * (0.7 * glance + 0.3 * creature.facing)
        tile = nearest_tile(state.placement, creature.lead + glance)
        if state.life[tile] == 0 or length(glance) > least_distance:
            continue
        if appetite(creature, ecology.tint[tile]) > _WORTHWHILE_APPETITE:
            way = glance
            least_distance = length(glance)
            creature.destination = creature.lead + glance
    creature.facing = unit(way)
    return creature.facing


@inlined
def _social_urge(
    state: SteeringState, ecology: Ecology, creature: Creature, neighbours: Ints
) -> complex:
    """Return the urge to keep apart from everybody, to flee hunters, and to join or shun kin."""
    native: Native = ecology.natives[creature.number]
    own_girth = girth(creature.mass)
    urge = 0j
    to_kin = 0j
    kin_count = 0
    for number in neighbours:
        other: Creature = state.table[number]
        is_herding = other.strategy == Strategy.PLAYED and other.mode == Mode.OPEN
        if is_herding:
            away = shortest(state.placement, creature.lead - other.sheepdog)
            urge += _SHEEPDOG_URGE * unit(away) * max(0.0, 1 - length(away) / SHEEPDOG_RANGE_TILES)
            continue
        way = shortest(state.placement, other.lead - creature.lead)
        is_far = squared_length(way) > HUNTING_RANGE_TILES**2
        if is_far or number == creature.number or not is_free(other):
            continue

        gap = length(way) - own_girth - girth(other.mass)
        if gap < _KEEP_APART_TILES:
            urge -= _KEEP_APART_URGE * (_KEEP_APART_TILES - gap) * unit(way)
        other_native: Native = ecology.natives[number]
        if gap > creature.sense or not belongs(other_native, other):
            continue
        if other_native.species == native.species:
            to_kin += unit(way)
            kin_count += 1
        elif could_eat(other, other_native, creature):
            reach = creature.sense
            if other.quarry != creature.number:
                reach *= _WARY_SIGHT_SHARE
            urge -= _FEAR_URGE * unit(way) * min(max(1 - gap / reach, 0.0), 1.0)

    liking = 2 * float(native.genome[Gene.HERD.value]) - 1
    if is_hunter(native.genome):
        liking = -1.0  # Each wants its own ground.
    return urge + to_kin * (_HERD_URGE * liking / max(kin_count, 1))
