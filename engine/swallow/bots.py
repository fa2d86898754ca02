"""Scripted players. They use a player's controls, see the world 200 ms late, and aim shakily."""

import cmath
import math
from collections import deque
from collections.abc import Callable

from engine.base.arrays import Points
from engine.base.rng import draws, seeded
from engine.board.distances import capped, unit
from engine.swallow.inputs import Controls, Observation
from engine.swallow.level import TICKS_A_SECOND

_THINK_EVERY = 6  # Ticks.
_LAG = 0.2  # Seconds.
_HAND_SPEED = 80 / TICKS_A_SECOND


class Bot:
    """This one is idle."""

    def __init__(self, start: complex, extent: complex, seed: int) -> None:
        self.pointer = self.goal = start
        self.held = False
        self.waited = 0.0  # Seconds since the button last changed.
        self._extent = extent
        self._rng = seeded(seed ^ 0x5EED)
        self._cancelling = False
        self._tremor = 0j
        self._ticks = 0
        self._sights: deque[Observation] = deque(
            maxlen=1 + round(_LAG * TICKS_A_SECOND / _THINK_EVERY)
        )

    def act(self, look: Callable[[], Observation]) -> Controls:
        """The controls for one tick."""
        self._cancelling = False
        if self._ticks % _THINK_EVERY == 0:
            self._sights.append(look())
            self._tremor = 0.7 * self._tremor + complex(*(3.5 * (draws(self._rng, 2) - 0.5)))
            if len(self._sights) == self._sights.maxlen:
                self.think(self._sights[0])
        self._ticks += 1
        self.waited += 1 / TICKS_A_SECOND
        moved = self.pointer + capped((self.goal + self._tremor - self.pointer) / 4, _HAND_SPEED)
        self.pointer = complex(
            min(max(moved.real, 0), self._extent.real), min(max(moved.imag, 0), self._extent.imag)
        )
        return Controls(self.pointer, self.held, self._cancelling)

    def click(self) -> None:
        self.held, self.waited = not self.held, 0.0

    def think(self, observation: Observation) -> None:
        """Choose a goal for the pointer, and click or not."""


class RandomBot(Bot):
    def think(self, observation: Observation) -> None:
        move, click, x, y = draws(self._rng, 4)
        if move < 0.12:
            self.goal = complex(x * self._extent.real, y * self._extent.imag)
        if click < 0.08:
            self.click()


class ChaseBot(Bot):
    """Runs at the nearest prey and clicks."""

    def think(self, observation: Observation) -> None:
        if len(observation.prey):
            self.goal = complex(observation.prey[abs(observation.prey - observation.home).argmin()])
            close = abs(self.goal - observation.home) < observation.pen_radius + 10
            if self.waited > 0.5 and (self.held or close):
                self.click()


class SkilledBot(Bot):
    """Opens short of the nearest flock, takes the sheepdog round behind it and drives it in."""

    _penned_at: float | None = None

    def think(self, observation: Observation) -> None:
        near = observation.threats[abs(observation.threats - observation.home) < 24]
        if len(observation.stalkers):
            self._escape(observation, complex(observation.stalkers[0]))
            self._cancelling = True
        elif len(near) and not (self.held and self._penned_at is None and self.waited < 4):
            self._escape(observation, complex(near[0]))
        elif len(observation.prey):
            prey = observation.prey + _LAG * observation.drift
            flock = prey[abs(prey - prey[abs(prey - observation.home).argmin()]) < 12]
            if self.held:
                self._herd(observation, prey, flock)
            else:
                self._approach(observation, complex(flock.mean()))

    def _release(self, observation: Observation) -> None:
        self._cancelling = bool(
            (abs(observation.toxic - observation.home) < observation.pen_radius + 3).any()
        )
        self.click()

    def _escape(self, observation: Observation, threat: complex) -> None:
        if self.held:
            self._release(observation)
        away, inward = unit(observation.home - threat), unit(self._extent / 2 - observation.home)
        sideways = 1j * away * math.copysign(1, (inward * away.conjugate()).imag)
        self.goal = observation.home + 30 * unit(away + 0.6 * inward + 0.6 * sideways)

    def _approach(self, observation: Observation, flock: complex) -> None:
        self.goal = flock + unit(observation.home - flock) * (observation.pen_radius + 12)
        if (
            observation.roaming
            and self.waited > 0.5
            and abs(flock - observation.home) < observation.pen_radius + 20
        ):
            self._penned_at = None
            self.click()

    def _herd(self, observation: Observation, prey: Points, flock: Points) -> None:
        home, inner = observation.home, observation.pen_radius - 2
        strays = flock[abs(flock - home) >= inner]
        penned = abs(prey - home).min() < inner
        if penned and self._penned_at is None:
            self._penned_at = self.waited
        done = penned and (len(strays) == 0 or self.waited > (self._penned_at or 0) + 1.5)
        hopeless = abs(flock.mean() - home) > observation.pen_radius + 45 or self.waited > 10
        if self.waited > 0.6 and (done or hopeless):
            self._release(observation)
            return
        flock = strays if len(strays) else flock
        middle = complex(flock.mean())
        behind = unit(middle - home + 1e-6)
        error = cmath.phase((self.pointer - middle) / behind)
        if abs(error) > 0.9:  # Circle wide, or the sheepdog scatters them.
            self.goal = middle + behind * cmath.rect(15, error - math.copysign(0.8, error))
        else:
            self.goal = home + behind * (abs(flock - home).max() + 6)


BOTS: dict[str, type[Bot]] = {
    "skilled": SkilledBot,
    "chase": ChaseBot,
    "random": RandomBot,
    "idle": Bot,
}
