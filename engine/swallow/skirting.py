"""How a roaming hunter gets past another. Two that pushed head-on would only wrap each other."""

import cmath
import math

from engine.board.distances import unit
from engine.creatures.record import Creature, Mode
from engine.steering.state import girth
from engine.swallow.floors.plan import FloorPlan

_TURNS_WITHIN_TILES = 6  # Of the other's skin.
_WALL_BERTH_TILES = 2


def way_past(body: Creature, other: Creature, floor: FloorPlan) -> complex:
    """Return where a body should head: its destination, or aside if the other is in the way.

    A destination on the other is kept, so that one hunter can still run at another.
    """
    goal = complex(body.destination)
    here = complex(body.lead)
    berth = girth(body.mass) + girth(other.mass)
    to_other = complex(other.lead) - here
    is_plump = other.mode in (Mode.ROAM, Mode.GULP)
    is_near = abs(to_other) < berth + _TURNS_WITHIN_TILES
    is_goal_clear = abs(goal - other.lead) > berth
    if not (is_plump and is_near and is_goal_clear):
        return goal

    bearing = cmath.phase((goal - here) * to_other.conjugate())  # The goal's, from the other's.
    clear_bearing = math.asin(berth / max(abs(to_other), berth))
    if abs(bearing) >= clear_bearing or abs(goal - here) < abs(to_other):
        return goal

    nearer_turn = math.copysign(clear_bearing, bearing)
    for turn in (nearer_turn, -nearer_turn):
        aside = here + unit(to_other) * cmath.rect(berth, turn)
        if floor.sees(here, aside, _WALL_BERTH_TILES):
            return aside
    return goal
