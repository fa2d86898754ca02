"""How much danger the player is in, for warnings and for the music."""

import math

from engine.creatures.record import Mode
from engine.swallow.bots.foresight import seconds_until_life
from game.swallow.snapshot import MatchSnapshot

_WALL_TILES = 2  # That an open pen reaches beyond its radius.
_FELT_SECONDS = 3.0


def seconds_to_cut(snapshot: MatchSnapshot) -> float:
    """Return how soon Life may cut the player if it keeps its pen open, which may be never."""
    if snapshot.mode != Mode.OPEN or snapshot.toll == 0 or snapshot.over:
        return math.inf
    seen = snapshot.observation
    return seconds_until_life(seen, seen.home, seen.pen_radius + _WALL_TILES)


def danger_of(snapshot: MatchSnapshot) -> float:
    """Return a number from 0 for calm to 1 for the worst."""
    if snapshot.over:
        return 0.0
    if snapshot.stalked:
        return 1.0
    frailty = 0.55 if snapshot.is_near_death else 0.0
    looming = 0.8 * (1 - seconds_to_cut(snapshot) / _FELT_SECONDS)
    return max(frailty, looming)
