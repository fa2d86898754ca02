"""Bots with no skill, to measure the others against."""

from engine.swallow.bots.bot import Bot, nearest
from engine.swallow.inputs import Observation

# The chances that the random bot takes at each look.
_MOVE_CHANCE = 0.06
_CLICK_CHANCE = 0.04

_CHASE_OPENS_TILES = 10  # The chase bot opens its pen with prey this near to the rim.
_CHASE_CLICK_SECONDS = 0.5
_SPAM_CLICK_SECONDS = 0.25  # Down or up.


class RandomBot(Bot):
    """Points and clicks at random."""

    def think(self, seen: Observation) -> None:
        if self._dice.chance(_MOVE_CHANCE):
            extent = seen.floor.extent
            x = self._dice.between(0, extent.real)
            y = self._dice.between(0, extent.imag)
            self._aim = complex(x, y)
        if self._dice.chance(_CLICK_CHANCE):
            self._click()


class ChaseBot(Bot):
    """Runs at the nearest prey, and clicks once it is near."""

    def think(self, seen: Observation) -> None:
        if len(seen.prey) == 0:
            return
        self._aim = nearest(seen.prey, seen.home)
        is_close = abs(self._aim - seen.home) < seen.pen_radius + _CHASE_OPENS_TILES
        if self._seconds_since_click > _CHASE_CLICK_SECONDS and (self._held or is_close):
            self._click()


class SpamBot(Bot):
    """Runs at the nearest prey, and clicks twice a second."""

    def think(self, seen: Observation) -> None:
        if seen.way_out is not None:
            self._aim = seen.way_out
            self._held = False
        elif len(seen.prey) > 0:
            self._aim = nearest(seen.prey, seen.home)
            if self._seconds_since_click >= _SPAM_CLICK_SECONDS:
                self._click()
