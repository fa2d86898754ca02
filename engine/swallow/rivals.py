"""Rivals herd like the skilled bot, lunge at a smaller player, and run from a bigger one."""

from collections.abc import Callable

from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy
from engine.steering.state import girth
from engine.swallow.bots import SkilledBot
from engine.swallow.inputs import Controls, Observation
from engine.swallow.level import TICKS_A_SECOND

# In tiles a tick.
RIVAL_PACE = 22 / TICKS_A_SECOND
_FLEEING_PACE = 14 / TICKS_A_SECOND

# Gaps between its skin and the player's.
_STALKING_GAP_TILES = 16
_LUNGING_GAP_TILES = 2
_FLEEING_GAP_TILES = 26  # It also runs from a sheepdog that is this near to its middle.

# The course of a stalk.
_WARNING_TICKS = 50  # It stands still for these first, which is the player's chance.
_MOST_STALKING_TICKS = 190  # Unless it has lunged by then.
_MOST_LUNGING_TICKS = 40
_REST_TICKS = 420  # Before it may stalk again,
_PAUSE_SECONDS = 1.0  # and before it goes back to opening its pen for prey.


class Rival:
    """The mind of one rival. At each tick it stalks, or else is scared, or else herds."""

    def __init__(self, body: Creature, extent: complex, seed: int) -> None:
        self.number = int(body.number)
        self.swallowed = 0
        self._bot = SkilledBot(body.lead, extent, seed)
        self._ticks_stalked = 0
        self._ticks_to_rest = _REST_TICKS // 2

    @property
    def stalking(self) -> bool:
        """Whether it is coming for the player, or about to."""
        return self._ticks_stalked > 0

    def act(self, body: Creature, player: Creature, look: Callable[[], Observation]) -> Controls:
        """Return its controls for one tick, and set its body's strategy, pace and quarry."""
        herding = self._bot.act(look)  # The bot keeps watching, even while it is overruled.
        self._ticks_to_rest -= 1
        is_roaming = body.mode == Mode.ROAM
        if is_roaming:
            body.quarry = NOBODY
        body.strategy = Strategy.PLAYED
        body.pace = RIVAL_PACE

        gap = abs(player.lead - body.lead) - girth(player.mass) - girth(body.mass)
        may_stalk = body.mass > player.mass > 0 and self._ticks_to_rest <= 0
        notices_player = is_roaming and gap < _STALKING_GAP_TILES
        if may_stalk and (self.stalking or notices_player):
            return self._stalk(body, player, gap)
        self._ticks_stalked = 0

        if not _is_scared(body, player, gap):
            return herding
        if is_roaming:  # Or else it has a pen to shut first.
            body.strategy = Strategy.FLEE
            body.pace = _FLEEING_PACE
        return Controls(herding.pointer, held=False)

    def _stalk(self, body: Creature, player: Creature, gap: float) -> Controls:
        """Return the controls for a tick of a stalk: a warning, a chase, and then a lunge."""
        self._ticks_stalked += 1
        if self._is_stalk_over(body):
            self._ticks_stalked = 0
            self._ticks_to_rest = _REST_TICKS
            self._bot.let_go(_PAUSE_SECONDS)
            return Controls(player.lead, held=False)
        if self._ticks_stalked < _WARNING_TICKS:
            return Controls(body.lead)
        if gap < _LUNGING_GAP_TILES:
            body.quarry = player.number
        is_lunging = body.quarry != NOBODY
        return Controls(player.lead, held=is_lunging)

    def _is_stalk_over(self, body: Creature) -> bool:
        if body.mode == Mode.OPEN:
            return body.mode_ticks > _MOST_LUNGING_TICKS
        return self._ticks_stalked > _MOST_STALKING_TICKS


def _is_scared(body: Creature, player: Creature, gap: float) -> bool:
    """Return whether the player is bigger, and it or its sheepdog is near."""
    if body.mass >= player.mass:
        return False
    if gap < _FLEEING_GAP_TILES:
        return True
    return player.mode == Mode.OPEN and abs(player.sheepdog - body.lead) < _FLEEING_GAP_TILES
