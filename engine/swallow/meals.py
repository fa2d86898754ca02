"""What a gulp is worth."""

from dataclasses import dataclass

from engine.swallow.events import Gulp
from engine.swallow.hunter import Hunter
from engine.swallow.organs import Organ

POISON_CELLS = 12  # Lost to one toxic prey.

_POINTS_PER_CELL = 6  # Where a body grows by its gulps.
_SIEVED_WORTH = 2  # In prey.


@dataclass
class Meal:
    """Those whom one hunter has caught with one pen."""

    prey: int = 0
    toxic: int = 0
    rivals: int = 0
    shards: int = 0
    shard_cells: float = 0.0


def credit(hunter: Hunter, place: int, meal: Meal, *, grows: bool, gambled: bool) -> Gulp:
    """Add a meal to the score of the hunter at this place in the match, and return the gulp.

    If it `grows` by its gulps, the points give it cells.
    """
    count = meal.prey + meal.rivals
    harmful = meal.toxic
    if Organ.SIEVE in hunter.powers:
        count += _SIEVED_WORTH * meal.toxic
        harmful = 0
    doubled = gambled and count > 0
    points = 2 * count**2 if doubled else count**2

    hunter.tally.swallowed += count
    hunter.tally.score += points
    hunter.tally.best_gulp = max(hunter.tally.best_gulp, count)
    hunter.tally.rivals += meal.rivals
    hunter.tally.toxic += meal.toxic

    poison = POISON_CELLS * harmful
    if poison:
        hunter.lose(poison, "You were poisoned")
    growth = points / _POINTS_PER_CELL if grows else 0.0
    cells = hunter.gain(growth + meal.shard_cells) - poison
    at = complex(hunter.body.lead)
    return Gulp(place, at, count, harmful, meal.rivals, meal.shards, points, cells, doubled)
