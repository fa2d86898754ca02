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

    A destination on the other is kept, so that one hunter can still run at another. With a wall
    on each side, a body that `gives_way` backs off, and one that does not pushes on.
    """
    goal = complex(body.destination)
    berth = girth(body.mass) + girth(other.mass)
    is_plump = other.mode in (Mode.ROAM, Mode.GULP)
    is_near = abs(other.lead - body.lead) < berth + _TURNS_WITHIN_TILES
    is_goal_clear = abs(goal - other.lead) > berth
    if not (is_plump and is_near and is_goal_clear):
        return goal

    here = _middle(arena, body)
    to_other = _middle(arena, other) - here
    bearing = cmath.phase((goal - here) * to_other.conjugate())  # The goal's, from the other's.
    clear_bearing = _clear_bearing(abs(to_other), berth)
    if abs(bearing) >= clear_bearing or abs(goal - here) < abs(to_other):
        return goal

    ahead = berth * unit(to_other)
    nearer_turn = math.copysign(clear_bearing, bearing)
    for turn in (nearer_turn, -nearer_turn):
        aside = here + ahead * cmath.rect(1, turn)
        if arena.floor.sees(here, aside, _WALL_BERTH_TILES):
            return aside
    return here - ahead if gives_way else goal


def _clear_bearing(distance: float, berth: float) -> float:
    """Return how far to turn from the other, so as to miss it. One that is pressed draws back."""
    if distance > berth:
        return math.asin(berth / distance)
    return math.pi - math.asin(distance / berth)


def _middle(arena: Arena, body: Creature) -> complex:
    """Return the mean of its cells. When two bodies are tangled, each lead may be in the other."""
    return complex(arena.centres[arena.world.creatures.body(body.number)].mean())
