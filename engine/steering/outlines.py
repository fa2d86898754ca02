"""The outline of a cruising body: long or round, lobed or smooth, and always swaying a little.

An outline is a circle and four *harmonics*, which go two, three, four and five times round it. Each
is a complex number: its length is a share of the radius, and its angle says where its bulges lie.
"""

import cmath
import math

from engine.base.jit import inlined
from engine.board.distances import length, unit
from engine.creatures.record import Creature
from engine.creatures.strategies import Strategy
from engine.steering.dividing import bud_handicap
from engine.steering.target import Outline

_LONGEST_STRETCH = 0.42  # The second harmonic of a creature whose `length` is 1.
_LOBE_DEPTH = 0.3
_SWAY = 0.09
_SWAY_RADIANS_A_TICK = 0.035
_SWAY_RADIANS_A_SERIAL = 2.4  # The golden angle, so that no two bodies sway in step.
_SWAY_SPEED_RATIO = -1.37  # Of the third harmonic to the second, so that they never repeat.
_ROUGH_SWAY_RATIO = 1.5
_TURNING_SHARE = 0.07  # Of the way to its velocity that a body's axis turns in a tick.
_STILL_SPEED = 0.01


@inlined
def turn_axis(creature: Creature) -> None:
    """Turn the body toward the way that it is going."""
    if length(creature.velocity) > _STILL_SPEED:
        creature.axis = unit(creature.axis + _TURNING_SHARE * unit(creature.velocity))


@inlined
def outline_of(creature: Creature, tick: int) -> Outline:
    """Return the outline of a cruising body. One that has a bud is two plain discs."""
    phase = tick * _SWAY_RADIANS_A_TICK + creature.serial * _SWAY_RADIANS_A_SERIAL
    phase %= 100 * math.tau  # Sines of large angles are slow.
    turn = creature.axis.conjugate()
    twice = turn * turn
    second = cmath.rect(_SWAY, phase) + _LONGEST_STRETCH * creature.length * twice
    third = cmath.rect(_SWAY, _SWAY_SPEED_RATIO * phase)
    fourth = fifth = 0j
    if creature.strategy != Strategy.NATIVE:  # A native's own shape must be plain to see.
        third *= _ROUGH_SWAY_RATIO
        fourth = cmath.rect(_SWAY, 1.74 * phase)
        fifth = cmath.rect(_SWAY / 2, -0.81 * phase)
    if creature.lobes == 3:
        third += _LOBE_DEPTH * twice * turn
    elif creature.lobes == 4:
        fourth = _LOBE_DEPTH * twice * twice
    elif creature.lobes == 5:
        fifth = _LOBE_DEPTH * twice * twice * turn
    return Outline((second, third, fourth, fifth), creature.bud, bud_handicap(creature))
