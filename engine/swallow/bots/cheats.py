"""Bots that try to get by without herding properly. They mind hazards as any herder does."""

from engine.base.arrays import Points
from engine.board.distances import unit
from engine.swallow.bots.herder import Herder
from engine.swallow.inputs import Observation

_RAM_PAST_TILES = 11
_RAM_OPENS_TILES = 8  # From the rim to the flock.
_RAM_HOLDS_SECONDS = 0.9
_SAFE_SECONDS = 1.0
_CAMP_CLEARANCE_TILES = 18
_AT_CAMP_TILES = 5


class Rammer(Herder):
    """Runs at a flock, points past it, and holds for a moment."""

    def _approach(self, seen: Observation, flock: complex) -> None:
        self._aim = flock + _RAM_PAST_TILES * unit(flock - seen.home)
        is_near = abs(flock - seen.home) < seen.pen_radius + _RAM_OPENS_TILES
        is_rested = self._seconds_since_click > self._attempt.rest and seen.roaming
        if is_near and is_rested and self._seconds_safe(seen, seen.home) > _SAFE_SECONDS:
            self._open(seen.home)

    def _herd(self, seen: Observation, flock: Points) -> None:
        middle = complex(flock.mean())
        self._aim = middle + _RAM_PAST_TILES * unit(middle - seen.home)
        if self._seconds_since_click > _RAM_HOLDS_SECONDS:
            self._let_go(seen)


class Camper(Herder):
    """Stays in the open water nearest to the middle, and herds whatever comes within reach."""

    def _approach(self, seen: Observation, flock: complex) -> None:
        spots = seen.floor.spots(_CAMP_CLEARANCE_TILES)
        self._aim = complex(spots[abs(spots - seen.floor.extent / 2).argmin()])
        self._flock_at = None
        is_at_camp = abs(self._aim - seen.home) < _AT_CAMP_TILES
        is_rested = self._seconds_since_click > self._attempt.rest and seen.roaming
        if is_at_camp and is_rested and self._seconds_safe(seen, seen.home) > _SAFE_SECONDS:
            self._open(seen.home)
