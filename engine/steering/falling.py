"""Falling: a plump body as a soft ball, which bounces off walls and rolls down them.

Three habits keep fallers from jamming. One that has all but stopped looks for a way down, by the
nearest gap that it fits if there is one, and crawls toward that. While it is held up it goes soft,
so that it oozes through a neck which it would otherwise sit on. And of two that meet only the upper
gives way, so they queue, and never wedge each other.

A faller crawls for as long as it is at all soft. Its `destination` is then a little along its way.
"""

import cmath
import math

from engine.base.arrays import Ints
from engine.base.jit import helper, inlined
from engine.base.rng import uniform
from engine.board.distances import capped, length, shortest, unit
from engine.creatures.record import Creature
from engine.creatures.strategies import Strategy
from engine.life.terrain import WALL
from engine.steering.descents import way_down
from engine.steering.obstacles import obstacle_push
from engine.steering.state import SteeringState, girth, is_free, way_to_body

_GRAVITY = 0.009  # Tiles a tick, each tick.
_BOUNCE_SHARE = 0.25  # Of the speed at which it hits a wall.
_PARTING_SPEED = 0.08  # From whatever it is pressed a tile or more into.
_LEAST_FIRM_RADIUS_TILES = 1.0  # Or a small one could shoot through a thin wall.
_SOFT_RADIUS_TILES = 0.5
_BLOCKED_TILES = 0.9  # Its lead is farther than this from its body only if something is in the way.
_ELBOW_ROOM_TILES = 0.7  # Between skins. Bodies that are pressed together pin each other's cells.

_HELD_UP_SPEED = 0.2  # If it is slower, and lies on something, it softens.
_SOFTENING_TICKS = 16  # While its way is down,
_SLOW_SOFTENING_TICKS = 150  # and while that is sideways, perhaps over a gap that is too narrow.
_FIRMING_TICKS = 30
_DROPPING_SPEED = 0.25  # Until it is going down so fast, it keeps a little softness, and crawls.
_LEAST_CRAWLING_SOFTNESS = 0.01

_CRAWLING_SPEED = 0.35
_CRAWLING_GAIN = 0.03  # The most by which crawling changes its speed in a tick.
_SIDESTEP_TILES = 2.5  # By which it aims wide of whatever it is touching.
_ARRIVING_TICKS = 7  # It slows down within so many of being over its destination.

# One that is as soft as can be, and still held up, wriggles. A ragged wall has notches to catch in.
_WRIGGLE_CHANCE = 0.05  # In each tick.
_WRIGGLE_SPEED = 0.5

_TICKS_BETWEEN_LOOKS = 5
_TICKS_BETWEEN_LOOKS_AT_REST = 40  # A search that finds nothing takes longest.
_AT_REST_TILES = 0.5  # From its destination.


@helper
def fall(state: SteeringState, creature: Creature, neighbours: Ints) -> None:
    """Set a faller's velocity, and how soft it is."""
    unhindered = creature.velocity + _GRAVITY * 1j
    velocity = _off_other_fallers(state, creature, neighbours, unhindered)
    is_on_another = velocity != unhindered

    firm_radius = max(girth(creature.mass), _LEAST_FIRM_RADIUS_TILES)
    radius = firm_radius + creature.softness * (_SOFT_RADIUS_TILES - firm_radius)
    push = obstacle_push(state, creature, creature.lead + velocity, radius)
    is_grounded = push != 0
    to_body = _push_of_bodies(state, creature)
    if not is_grounded:
        push = to_body
        is_grounded = push != 0 and not is_on_another
    elif _is_in_a_wall(state, creature) and _along(push, to_body) < 0:
        push = to_body  # The wall would drive its lead on through, and pin its body.
    if push != 0:
        closing_speed = max(-_along(velocity, push), 0.0)
        velocity = _kept_from(velocity, push, _BOUNCE_SHARE * closing_speed)

    is_held_up = is_grounded and length(velocity) < _HELD_UP_SPEED
    way = 0j
    if is_held_up or creature.softness > 0:
        way = _way_to_destination(state, creature)
        if not is_on_another:  # Or it would balance there.
            velocity += _crawl(velocity.real, (way + _SIDESTEP_TILES * unit(push)).real)
    if is_held_up and creature.softness == 1 and uniform(state.rng) < _WRIGGLE_CHANCE:
        velocity = cmath.rect(_WRIGGLE_SPEED, math.tau * uniform(state.rng))
    creature.velocity = capped(velocity, creature.pace)

    if is_held_up:
        _soften(creature, way)
    elif is_on_another or length(velocity) >= _HELD_UP_SPEED:
        _firm_up(creature, is_on_another or velocity.imag > _DROPPING_SPEED)


@inlined
def _is_in_a_wall(state: SteeringState, creature: Creature) -> bool:
    return bool(state.habitat.terrain[creature.anchor] == WALL)


@inlined
def _along(velocity: complex, way: complex) -> float:
    return (velocity * unit(way).conjugate()).real


@inlined
def _kept_from(velocity: complex, push: complex, least_speed: float) -> complex:
    """Return a velocity that goes at least so fast along `push`, and faster if that is long."""
    least_speed += _PARTING_SPEED * min(length(push), 1.0)
    return velocity + max(least_speed - _along(velocity, push), 0.0) * unit(push)


@inlined
def _push_of_bodies(state: SteeringState, creature: Creature) -> complex:
    """Return the way back toward its body, if its lead has gone where that cannot follow; or 0."""
    body = state.cells[creature.first : creature.first + creature.mass]
    to_body = way_to_body(state.placement, body, creature.lead)
    return to_body - capped(to_body, _BLOCKED_TILES)


@inlined
def _off_other_fallers(
    state: SteeringState, creature: Creature, neighbours: Ints, velocity: complex
) -> complex:
    """Return a velocity that gains on none of the fallers that it lies on. They never kick it."""
    for number in neighbours:
        other: Creature = state.table[number]
        if other.strategy != Strategy.FALL or not is_free(other):
            continue
        away = shortest(state.placement, creature.lead - other.lead)
        overlap = girth(creature.mass) + girth(other.mass) + _ELBOW_ROOM_TILES - length(away)
        if overlap > 0 and away.imag < 0:
            least_speed = min(_along(other.velocity, away), 0.0)
            velocity = _kept_from(velocity, overlap * unit(away), least_speed)
    return velocity


@helper
def _way_to_destination(state: SteeringState, creature: Creature) -> complex:
    """Return the way to where it is crawling, after another look for a way down if one is due."""
    way = shortest(state.placement, creature.destination - creature.lead)
    is_at_rest = length(way) < _AT_REST_TILES
    period = _TICKS_BETWEEN_LOOKS_AT_REST if is_at_rest else _TICKS_BETWEEN_LOOKS
    if creature.softness == 0 or (state.tick + creature.number) % period == 0:
        way = way_down(state, creature)
        creature.destination = creature.lead + way
    return way


@inlined
def _crawl(speed: float, distance: float) -> float:
    """Return the change in its speed to the right, given how far to the right it wants to go."""
    wanted = distance / _ARRIVING_TICKS
    if abs(wanted) > _CRAWLING_SPEED:
        if speed / wanted > 0 and abs(speed) > _CRAWLING_SPEED:
            return 0.0  # It is rolling there anyway.
        wanted *= _CRAWLING_SPEED / abs(wanted)
    return min(max(wanted - speed, -_CRAWLING_GAIN), _CRAWLING_GAIN)


@inlined
def _soften(creature: Creature, way: complex) -> None:
    """Soften one that is held up on this way. With nowhere to go, it keeps its shape."""
    if length(way) < _AT_REST_TILES:
        creature.softness = max(creature.softness, _LEAST_CRAWLING_SOFTNESS)
        return
    ticks = _SOFTENING_TICKS if way.imag > abs(way.real) else _SLOW_SOFTENING_TICKS
    creature.softness = min(creature.softness + 1 / ticks, 1.0)


@inlined
def _firm_up(creature: Creature, may_stop_crawling: bool) -> None:
    least = 0.0 if may_stop_crawling else min(creature.softness, _LEAST_CRAWLING_SOFTNESS)
    creature.softness = max(creature.softness - 1 / _FIRMING_TICKS, least)
