"""A match on its own thread, played by the window's controls or by a bot."""

from collections import deque

from engine.swallow.bots import SkilledBot
from engine.swallow.inputs import Controls
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.match import Gulp, Match
from engine.world import World
from game.running.clock import Clock
from game.running.simulation import Simulation
from game.swallow.snapshot import MatchSnapshot

_GULPS_KEPT = 16  # Far more than can happen between two snapshots.


class MatchSimulation(Simulation):
    def __init__(self, match: Match, bot: SkilledBot | None = None) -> None:
        super().__init__(Clock(TICKS_A_SECOND))
        self.match = match
        self.bot = bot
        self._controls = Controls(complex(match.player.lead))
        # However brief a press or a fold was, it lasts until a tick has seen it.
        self._unseen_press = False
        self._unseen_fold = False
        self._gulps: deque[tuple[int, Gulp]] = deque(maxlen=_GULPS_KEPT)
        self._gulp_count = 0

    @property
    def world(self) -> World:
        return self.match.world

    def give(self, controls: Controls) -> None:
        """Take the player's latest controls, for the ticks to come."""
        if controls.held and not self._controls.held:
            self._unseen_press = True
        if controls.fold:
            self._unseen_fold = True
        self._controls = controls

    def step(self, ticks: int) -> None:
        for _ in range(ticks):
            for gulp in self.match.step(self._next_controls()):
                self._gulp_count += 1
                self._gulps.append((self._gulp_count, gulp))

    def lit_creatures(self) -> tuple[int, ...]:
        return tuple(self.match.penned())

    def read(self) -> MatchSnapshot:
        return MatchSnapshot.of(self.match, dict(self._gulps), paused=self.clock.paused)

    def _next_controls(self) -> Controls:
        if self.bot:
            return self.bot.act(self.match.observe)
        held = self._controls.held or self._unseen_press
        controls = Controls(self._controls.pointer, held, fold=self._unseen_fold)
        self._unseen_press = False
        self._unseen_fold = False
        return controls
