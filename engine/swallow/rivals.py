"""Rivals herd like the skilled bot, lunge at a smaller player, and run from a bigger one."""

from collections.abc import Callable

from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy
from engine.steering.state import girth
from engine.swallow.bots import SkilledBot
from engine.swallow.inputs import Controls, Observation
from engine.swallow.level import TICKS_A_SECOND

RIVAL_PACE = 22 / TICKS_A_SECOND
_FLEEING_PACE = 14 / TICKS_A_SECOND
_NOTICE = 16  # The gap between skins at which a rival starts to stalk,
_PANIC = 26  # and the distance, from the player or its sheepdog, at which it runs.
_WARNING, _STALK, _REACH, _REST = 50, 190, 40, 420  # Ticks.


class Rival:
    def __init__(self, body: Creature, extent: complex, seed: int) -> None:
        self.number = int(body.number)
        self.swallowed = 0
        self._bot = SkilledBot(body.lead, extent, seed)
        self._stalked = 0
        self._rest = _REST // 2

    @property
    def stalking(self) -> bool:
        return self._stalked > 0

    def act(self, body: Creature, player: Creature, look: Callable[[], Observation]) -> Controls:
        controls = self._bot.act(look)
        self._rest -= 1
        if body.mode == Mode.ROAM:
            body.quarry = NOBODY
        gap = abs(player.lead - body.lead) - girth(player.mass) - girth(body.mass)
        if body.mass > player.mass > 0 and self._rest <= 0:
            if self.stalking or (gap < _NOTICE and body.mode == Mode.ROAM):
                body.strategy, body.pace = Strategy.PLAYED, RIVAL_PACE
                return self._stalk(body, player, gap)
        else:
            self._stalked = 0
        dogged = player.mode == Mode.OPEN and abs(player.sheepdog - body.lead) < _PANIC
        scared = body.mass < player.mass and (dogged or gap < _PANIC)
        fleeing = scared and body.mode == Mode.ROAM
        body.strategy, body.pace = (
            (Strategy.FLEE, _FLEEING_PACE) if fleeing else (Strategy.PLAYED, RIVAL_PACE)
        )
        return Controls(controls.pointer) if scared else controls

    def _stalk(self, body: Creature, player: Creature, gap: float) -> Controls:
        self._stalked += 1
        over = body.mode_ticks > _REACH if body.mode == Mode.OPEN else self._stalked > _STALK
        if over:
            self._stalked, self._rest = 0, _REST
            self._bot.held, self._bot.waited = False, -1.0
        elif self._stalked < _WARNING:  # It gathers itself first, which is the player's chance.
            return Controls(body.lead)
        elif gap < 2:
            body.quarry = player.number
        return Controls(player.lead, held=body.quarry != NOBODY and not over)
