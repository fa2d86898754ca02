"""Where each steered strategy wants to go. Urges are summed, and 1 is top speed."""

import cmath
import math

from engine.base.arrays import Ints
from engine.base.jit import helper, inlined
from engine.base.rng import uniform
from engine.board.distances import capped, centre_of, length, shortest, unit
from engine.creatures.habitat import moves_cell_by_cell
from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy
from engine.steering.modes import ENGULFING_ROOM
from engine.steering.obstacles import obstacle_push
from engine.steering.state import SteeringState, body_of, girth, is_free, step_toward, way_to_body

_DOG_FEAR, _BODY_FEAR, _WALL_FEAR, _COHESION, _SEPARATION = 2.0, 2.5, 2.0, 0.45, 1.5
_FLOCK_RANGE, _WALL_RANGE, _CROWD_RANGE = 18.0, 8.0, 6.0
_LAG = 9  # Ticks that it takes to change course.
_RING_CELLS = 13  # That a hunter needs for each tile of its ring's radius.
_PATIENCE = 45  # Ticks for which a hunter keeps reaching round its quarry.
_ELBOW_ROOM = 4  # Between skins.
# As shares of its sense: how far off a hunter seeks prey, a grazer does, and either shuns a giant.
_KEEN, _IDLE, _WARY = 2.5, 0.45, 0.4


@inlined
def can_engulf(hunter: Creature, other: Creature) -> bool:
    return hunter.mass >= _RING_CELLS * (girth(other.mass) + ENGULFING_ROOM)


@helper
def sight_of(creature: Creature) -> float:
    """Return the farthest from its lead that another's skin can stir any of the urges below."""
    if creature.strategy == Strategy.FLEE:
        return max(creature.sense, _FLOCK_RANGE)
    keenness = _KEEN if creature.strategy == Strategy.HUNT else _IDLE
    return girth(creature.mass) + _ELBOW_ROOM + max(keenness, _WARY) * creature.sense


@helper
def decide(state: SteeringState, creature: Creature, neighbours: Ints) -> None:
    """Set the creature's velocity, and whether a hunter wants its pen open.

    The `neighbours` are the numbers of at least everybody within its sight.
    """
    if creature.strategy == Strategy.FOLLOW:
        creature.destination = state.pointer
    if creature.strategy in (Strategy.FOLLOW, Strategy.PLAYED):
        way = shortest(state.placement, creature.destination - creature.lead)
        creature.velocity = capped(way, creature.pace)
        return
    urge = _WALL_FEAR / _WALL_RANGE * obstacle_push(state, creature, creature.lead, _WALL_RANGE)
    if creature.strategy in (Strategy.HUNT, Strategy.GRAZE):
        urge += _hunt(state, creature, neighbours)
    if creature.strategy == Strategy.FLEE:
        fear = _fear(state, creature, neighbours)
        urge += fear + _flock(state, creature, neighbours) + 0.22 * _whim(state, creature)
    elif creature.quarry == NOBODY:
        urge += _keep_apart(state, creature, neighbours)
        urge += (
            _graze(state, creature)
            if creature.strategy == Strategy.GRAZE
            else _whim(state, creature)
        )
    creature.velocity += (creature.pace * capped(urge, 1.0) - creature.velocity) * (1 / _LAG)


@inlined
def _repulsion(away: complex, reach: float) -> complex:
    return unit(away) * max(0.0, 1 - length(away) / reach)


@helper
def _whim(state: SteeringState, creature: Creature) -> complex:
    """A heading that drifts, and that gives way to wherever the creature has been pushed."""
    heading = creature.facing + 0.1 * creature.velocity / creature.pace
    turn = math.tau if creature.facing == 0 else 0.3
    creature.facing = unit(heading + 1e-6) * cmath.rect(1.0, turn * (uniform(state.rng) - 0.5))
    return creature.facing


@helper
def _fear(state: SteeringState, creature: Creature, neighbours: Ints) -> complex:
    """Of anybody much bigger; or, while a pen is open, of its sheepdog instead."""
    urge = 0j
    for number in neighbours:
        other: Creature = state.table[number]
        if other.strategy == Strategy.PLAYED and other.mass and other.mode == Mode.OPEN:
            away = shortest(state.placement, creature.lead - other.sheepdog)
            urge += _DOG_FEAR * _repulsion(away, creature.sense)
        elif other.mass > creature.mass * (1 if other.strategy == Strategy.PLAYED else 2):
            if other.strategy in (Strategy.FLEE, Strategy.FROZEN):
                continue
            apart = length(shortest(state.placement, other.lead - creature.lead))
            if apart < creature.sense + 2 * girth(other.mass) or moves_cell_by_cell(other):
                way = way_to_body(state.placement, body_of(state, other), creature.lead)
                urge += _BODY_FEAR * _repulsion(-way, creature.sense)
    return urge


@helper
def _flock(state: SteeringState, creature: Creature, neighbours: Ints) -> complex:
    """Toward its own kind, and out of the way of all who flee."""
    toward, apart, mates = 0j, 0j, 0
    for number in neighbours:
        other: Creature = state.table[number]
        if number != creature.number and other.strategy == Strategy.FLEE and is_free(other):
            way = shortest(state.placement, other.lead - creature.lead)
            apart -= _repulsion(way, _CROWD_RANGE)
            if length(way) < _FLOCK_RANGE and other.marking == creature.marking:
                toward, mates = toward + way, mates + 1
    return toward * (_COHESION / max(length(toward), _CROWD_RANGE * mates)) + _SEPARATION * apart


@helper
def _keep_apart(state: SteeringState, creature: Creature, neighbours: Ints) -> complex:
    urge = 0j
    for number in neighbours:
        other: Creature = state.table[number]
        if number != creature.number and other.mass and other.strategy != Strategy.FROZEN:
            away = shortest(state.placement, creature.lead - other.lead)
            room = girth(creature.mass) + girth(other.mass) + _ELBOW_ROOM
            if can_engulf(other, creature):
                room += _WARY * creature.sense
            urge += 4 * _repulsion(away, room)
    return urge


@helper
def _hunt(state: SteeringState, creature: Creature, neighbours: Ints) -> complex:
    """Chase the nearest creature that is small enough, and reach round it once it is close."""
    if creature.mode != Mode.ROAM:
        quarry: Creature = state.table[creature.quarry]
        gap = length(shortest(state.placement, quarry.lead - creature.lead))
        settled = gap < 1.5 and creature.mode_ticks > 12
        if settled or not is_free(quarry) or creature.mode_ticks >= _PATIENCE:
            creature.wants_pen_open = False
        return 0j
    keen = creature.strategy == Strategy.HUNT
    creature.quarry, toward = NOBODY, 0j
    if creature.mode_ticks <= (40 if keen else 150):  # It is still resting.
        creature.wants_pen_open = False
        return 0j
    nearest = (_KEEN if keen else _IDLE) * creature.sense
    for number in neighbours:
        other: Creature = state.table[number]
        stranger = keen or abs((other.hue - creature.hue + 0.5) % 1 - 0.5) > 0.03
        if (
            is_free(other)
            and other.strategy != Strategy.FROZEN
            and stranger
            and can_engulf(creature, other)
        ):
            way = shortest(state.placement, other.lead - creature.lead)
            gap = length(way) - girth(creature.mass) - girth(other.mass)
            if gap < nearest and number != creature.number:
                creature.quarry, toward, nearest = number, unit(way), gap
    creature.wants_pen_open = creature.quarry != NOBODY and nearest < 3
    return 1.5 * toward


@helper
def _graze(state: SteeringState, creature: Creature) -> complex:
    """Glance along one line each tick, and head for the nearest Life seen."""
    way = shortest(state.placement, creature.destination - creature.lead)
    if not 1.5 < length(way) < creature.sense:
        way = 2 * creature.sense * _whim(state, creature)
    glance = creature.lead + cmath.rect(creature.sense, math.tau * uniform(state.rng))
    tile = creature.anchor
    for _ in range(int(min(creature.sense, length(way)))):
        tile = step_toward(state.habitat, state.placement, tile, glance)
        if state.life[tile]:
            creature.destination = centre_of(state.placement, tile)
            break
    return unit(way)
