"""A match on its own thread, played by the window's controls or by a bot."""

from collections import deque
from functools import partial

from engine.swallow.bots.playing import Source
from engine.swallow.bots.rivals import RivalMinds
from engine.swallow.events import Event
from engine.swallow.inputs import Controls
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.match import Match
from engine.swallow.observing import observe, penned_by
from engine.world import World
from game.running.clock import Clock
from game.running.simulation import Simulation
from game.swallow.feel import is_big_gulp
from game.swallow.snapshot import MatchSnapshot

_EVENTS_KEPT = 128  # Far more than can happen between two snapshots.
_SWELL_TICKS = 24  # For which the player is lit up, once it has a big catch.


class MatchSimulation(Simulation):
    def __init__(self, match: Match, bot: Source | None = None) -> None:
        super().__init__(Clock(TICKS_A_SECOND))
        self.match = match
        self.bot = bot
        self._rivals = RivalMinds(match)
        self._controls = Controls(complex(match.player.body.lead))
        # However brief a press or a fold was, it lasts until a tick has seen it.
        self._unseen_press = False
        self._unseen_fold = False
        self._events: deque[tuple[int, Event]] = deque(maxlen=_EVENTS_KEPT)
        self._event_count = 0
        self._swollen_until = 0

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
            for event in self.match.step(self._rivals.against(self._next_controls())):
                self._event_count += 1
                self._events.append((self._event_count, event))
                if is_big_gulp(event):
                    self._swollen_until = self.world.tick + _SWELL_TICKS

    def lit_creatures(self) -> tuple[int, ...]:
        player = self.match.player
        if self.world.tick < self._swollen_until:
            return (player.number,)
        return penned_by(self.match, player).catch if player.is_free else ()

    def read(self) -> MatchSnapshot:
        return MatchSnapshot.of(self.match, dict(self._events), paused=self.clock.paused)

    def _next_controls(self) -> Controls:
        if self.bot:
            return self.bot.act(partial(observe, self.match))
        held = self._controls.held or self._unseen_press
        controls = Controls(self._controls.pointer, held, fold=self._unseen_fold)
        self._unseen_press = False
        self._unseen_fold = False
        return controls
