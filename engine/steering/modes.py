"""The four things that a steered body does: roam, open into a pen, shut it, and gulp."""

import cmath
import math

from engine.base.jit import helper, inlined
from engine.board.distances import capped, length, shortest, unit, way_to
from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy
from engine.steering.obstacles import obstacle_push
from engine.steering.state import SteeringState, body_of, girth, step_toward, way_to_body
from engine.steering.streaming import Target

# Speeds are in tiles a tick, and times in ticks.
_PEN_SPEED, _SHRINK_SPEED = 0.4, 0.27
_OPEN_TIME, _SHUT_TIME, _GIVE_UP_TIME = 15, 12, 42
_HALF_MOUTH = math.radians(60)
_SEAM_AREA = 20  # Smaller holes are flaws in the seam, not a shut pen.
_MARGIN = 2.0  # From obstacles.
_WOBBLE_RATE = 0.035
ENGULFING_ROOM = 2.6  # Between a quarry's skin and the middle of the ring that closes round it.


@inlined
def pen_radius(size: int) -> float:
    """As wide as leaves the shut ring over two cells thick."""
    return min(size / 15, 0.85 * math.sqrt(size))


@helper
def change_mode(creature: Creature, holes: int, eating: bool) -> None:
    mode = Mode.GULP if holes else Mode.ROAM
    if creature.captor == NOBODY:  # A captive must not make new loops.
        sealed = eating or holes > _SEAM_AREA
        may_open = creature.mode in (Mode.ROAM, Mode.OPEN) and not eating
        shutting = creature.mode == Mode.SHUT and creature.mode_ticks < _GIVE_UP_TIME
        if may_open and creature.wants_pen_open:
            mode = Mode.OPEN
        elif creature.mode == Mode.OPEN or (shutting and not sealed):
            mode = Mode.SHUT
    creature.mode_ticks = creature.mode_ticks + 1 if mode == creature.mode else 0
    creature.mode = mode


@helper
def next_target(state: SteeringState, creature: Creature, holes: int) -> Target:
    """Move the lead as the mode demands, and say what shape the body should take about it."""
    if creature.mode == Mode.ROAM:
        _roam(state, creature)
        wobble = min(1.1, 0.09 * math.sqrt(creature.mass))
        phase = state.tick * _WOBBLE_RATE + 2.4 * creature.serial
        return Target(creature.lead, 0.0, 1 + 0j, 1 + 0j, False, wobble, phase)
    if creature.mode == Mode.GULP:
        # The ring waits for its outermost hole: a loop left behind thins until it cannot move.
        creature.pen_radius -= _SHRINK_SPEED
        for index in range(holes):
            reach = length(way_to(state.placement, creature.lead, state.flood.holes[index]))
            creature.pen_radius = max(creature.pen_radius, reach)
        return Target(creature.lead, creature.pen_radius, 1 + 0j, 1 + 0j, False, 0.0, 0.0)
    herding = creature.strategy == Strategy.PLAYED and creature.quarry == NOBODY
    if herding:
        _hold_pen(state, creature)
    else:
        _engulf(state, creature)
    radius, gap = creature.pen_radius, 1.0
    if creature.mode == Mode.SHUT:
        gap = max(0.0, 1 - creature.mode_ticks / _SHUT_TIME)
    elif herding:
        radius *= min(1.0, 0.45 + 0.55 * creature.mode_ticks / _OPEN_TIME)
    tip = cmath.rect(1.0, _HALF_MOUTH * gap)
    return Target(creature.lead, radius, creature.facing, tip, gap < 0.5, 0.0, 0.0)


@helper
def _move_lead(state: SteeringState, creature: Creature, step: complex) -> None:
    lead = creature.lead + step
    creature.anchor = step_toward(state.habitat, state.placement, creature.anchor, lead)
    middle = (
        state.placement.columns * state.placement.across
        + state.placement.rows * state.placement.down
    ) / 2
    creature.lead = middle + shortest(state.placement, lead - middle)


@helper
def _roam(state: SteeringState, creature: Creature) -> None:
    """Slide along obstacles at full speed, and never get far ahead of the body."""
    step = creature.velocity
    step = length(step) * unit(step + obstacle_push(state, creature, creature.lead + step, _MARGIN))
    slack = way_to_body(state.placement, body_of(state, creature), creature.lead + step)
    leash = min(3.0, max(1.0, 0.42 * girth(creature.mass)))
    _move_lead(state, creature, step + slack - capped(slack, leash))


@helper
def _hold_pen(state: SteeringState, creature: Creature) -> None:
    """An open pen faces its sheepdog, and slides to where it has room to shut."""
    if creature.mode == Mode.OPEN:
        if creature.mode_ticks == 0:
            creature.pen_radius = pen_radius(creature.mass)
        to_sheepdog = shortest(state.placement, creature.sheepdog - creature.lead)
        creature.facing = unit(to_sheepdog + 1e-6)
        push = obstacle_push(state, creature, creature.lead, creature.pen_radius + _MARGIN)
        _move_lead(state, creature, capped(push, _PEN_SPEED))


@helper
def _engulf(state: SteeringState, creature: Creature) -> None:
    """A hunter's pen is just wide enough for its quarry, and follows it."""
    quarry: Creature = state.table[creature.quarry]
    if quarry.mass:
        way = shortest(state.placement, quarry.lead - creature.lead)
        if creature.mode == Mode.OPEN and creature.mode_ticks == 0:
            creature.pen_radius = girth(quarry.mass) + ENGULFING_ROOM
            creature.facing = unit(way)
        _move_lead(state, creature, capped(way, creature.pace + 0.12))
