"""An open herding pen: how wide it is, and which way its mouth faces.

A body cannot be cut, so a pen's mouth can only be where the gap between its two arms already is.
A mouth that jumped to the back of the pen would leave the old wall across it as a thread. So the
mouth turns only as fast as the arm ahead of it draws back. A ragged body would leave threads too,
so one that has just had a pen gathers itself before it opens another.
"""

import cmath
import math

from engine.base.arrays import Ints
from engine.base.jit import helper, inlined
from engine.board.board import Placement
from engine.board.distances import length, shortest, unit, way_to
from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy
from engine.steering.obstacles import obstacle_push
from engine.steering.state import SteeringState, body_of

OPENING_TICKS = 15  # For a pen to reach its whole radius.
GATHERING_TICKS = 12  # Between one pen and the next.
PEN_CLEARANCE_TILES = 2.0  # From the middle of a pen's wall to any obstacle.

_CELLS_PER_RADIUS = 15
_WIDEST_SHARE = 0.85  # Of the square root of the mass.
_TIGHTEST_SHARE = 0.72  # Of its usual radius: a pen shrinks so far to fit among walls,
_TIGHTEST_TILES = 6.0  # but to no less than this.
_RESIZING_SPEED = 0.15

_MOST_TURN_RADIANS = math.radians(6)  # In a tick.
_AIMLESS_TILES = 0.5  # A sheepdog this near to the middle of the pen shows no way.

# The nearest cell to a way out of the pen, as the cosine of the angle between them.
_FREE_TO_TURN = math.cos(math.radians(27))
_BLOCKED = math.cos(math.radians(14))

# Where a pen should have no cells: to each side of the line out of its mouth, and in its hollow.
_LANE_TILES = 2.0
_LANE_SHARE = 0.3  # Of its radius, if that is less.
_ARC_RADIANS = math.radians(240)
_RAGGEDNESS_TILES = 3.0  # That the inside of its wall is allowed.


@inlined
def is_herding(creature: Creature) -> bool:
    """Return whether its pen is the wide sort that waits for prey, rather than going after one."""
    return creature.strategy == Strategy.PLAYED and creature.quarry == NOBODY


@inlined
def herding_radius(mass: int) -> float:
    """Return the radius of a herding pen: as wide as leaves its shut wall over two cells thick."""
    return min(mass / _CELLS_PER_RADIUS, _WIDEST_SHARE * math.sqrt(mass))


@helper
def fit_pen(state: SteeringState, creature: Creature) -> complex:
    """Size the pen to its body and the room that it has. Return the way to more room, or 0."""
    usual = herding_radius(creature.mass)
    push = obstacle_push(state, creature, creature.lead, usual + PEN_CLEARANCE_TILES)
    fitting = max(usual - length(push), _TIGHTEST_SHARE * usual, min(usual, _TIGHTEST_TILES))
    if creature.mode_ticks == 0:
        creature.pen_radius = fitting
    else:
        change = fitting - creature.pen_radius
        creature.pen_radius += min(max(change, -_RESIZING_SPEED), _RESIZING_SPEED)
    return push


@helper
def turn_mouth(state: SteeringState, creature: Creature) -> None:
    """Turn the pen's mouth toward its sheepdog, as far as its arms allow in this tick."""
    placement = state.placement
    body = body_of(state, creature)
    to_sheepdog = shortest(placement, creature.sheepdog - creature.lead)
    if length(to_sheepdog) < _AIMLESS_TILES:
        to_sheepdog = creature.facing if creature.facing != 0 else 1 + 0j
    if creature.mode_ticks == 0:
        creature.facing = unit(to_sheepdog)

    crowding_now = _crowding(placement, body, creature.lead, creature.facing)
    if crowding_now > _BLOCKED:  # The mouth has yet to open.
        return

    wanted = cmath.phase(to_sheepdog * creature.facing.conjugate())
    turn = min(max(wanted, -_MOST_TURN_RADIANS), _MOST_TURN_RADIANS)
    turned = unit(creature.facing * cmath.rect(1.0, turn))
    if _crowding(placement, body, creature.lead, turned) <= max(crowding_now, _FREE_TO_TURN):
        creature.facing = turned


@inlined
def is_tangled(placement: Placement, creature: Creature, body: Ints) -> bool:
    """Return whether a pen that should be open by now has a thread across its mouth or its hollow.

    That can happen when it opens with prey caught up in its body.
    """
    has_opened = creature.mode == Mode.OPEN and creature.mode_ticks >= OPENING_TICKS
    if not (has_opened and is_herding(creature)):
        return False
    radius = creature.pen_radius
    lane = min(_LANE_TILES, _LANE_SHARE * radius)
    half_wall = creature.mass / (2 * _ARC_RADIANS * radius)
    hollow = radius - half_wall - _RAGGEDNESS_TILES
    for tile in body:
        way = way_to(placement, creature.lead, tile) * creature.facing.conjugate()
        is_in_lane = way.real > 0 and abs(way.imag) < lane
        if is_in_lane or length(way) < hollow:
            return True
    return False


@helper
def _crowding(placement: Placement, body: Ints, middle: complex, way: complex) -> float:
    """Return the cosine of the least angle between a way out from the middle and any cell."""
    most = -1.0
    for tile in body:
        to_cell = unit(way_to(placement, middle, tile))
        most = max(most, to_cell.real * way.real + to_cell.imag * way.imag)
    return most
