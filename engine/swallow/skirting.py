"""How a roaming hunter gets past another. Two that pushed head-on would only wrap each other."""

import cmath
import math

from engine.board.distances import unit
from engine.creatures.record import Creature, Mode
from engine.steering.state import girth
from engine.swallow.arena import Arena

_TURNS_WITHIN_TILES = 6  # Of the other's skin.
_WALL_BERTH_TILES = 2


def way_past(arena: Arena, body: Creature, other: Creature, *, gives_way: bool) -> complex:
    """Return where a body should head: its destination, or aside if the other is in the way.

    With a wall on each side, a body that `gives_way` backs off, and one that does not pushes on.
    """
    goal = complex(body.destination)
    berth = girth(body.mass) + girth(other.mass)
    is_near = abs(other.lead - body.lead) < berth + _TURNS_WITHIN_TILES
    is_pen = other.mode in (Mode.OPEN, Mode.SHUT)  # Which may be entered.
    if is_pen or not is_near:
        return goal

    # Not their leads: when two bodies are tangled, each lead may be in the other.
    here = arena.middle_of(body.number)
    to_other = arena.middle_of(other.number) - here
    turn_to_goal = cmath.phase((goal - here) * to_other.conjugate())
    turn_to_miss = _turn_to_miss(abs(to_other), berth)
    stops_short = abs(goal - here) < abs(to_other) - girth(other.mass)
    if stops_short or abs(turn_to_goal) >= turn_to_miss:
        return goal

    ahead = berth * unit(to_other)
    nearer_turn = math.copysign(turn_to_miss, turn_to_goal)
    for turn in (nearer_turn, -nearer_turn):
        aside = here + ahead * cmath.rect(1, turn)
        if arena.floor.sees(here, aside, _WALL_BERTH_TILES):
            return aside
    return here - ahead if gives_way else goal


def _turn_to_miss(distance: float, berth: float) -> float:
    """Return how far to turn from facing the other, in radians, so as to miss it.

    That is a right angle when they touch, and up to a half turn as they are pressed together.
    """
    if distance > berth:
        return math.asin(berth / distance)
    return math.pi - math.asin(distance / berth)
