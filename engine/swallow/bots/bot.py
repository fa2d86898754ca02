"""The eyes and hand that every bot has."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from engine.base.arrays import Points
from engine.board.distances import capped
from engine.swallow.dice import Dice
from engine.swallow.inputs import Controls, Observation
from engine.swallow.level import TICKS_A_SECOND

Look = Callable[[], Observation]

_TICKS_PER_LOOK = 3
_HAND_EASING = 0.2  # The share of the way to its aim that the pointer goes in a tick.
_TREMOR_KEPT = 0.85  # From one look to the next.


class Limits(NamedTuple):
    lag: float  # How late it sees the world, in seconds.
    tremor: float  # The standard deviation of its aim, in tiles.
    speed: float  # The most that its pointer moves, in tiles a second.


QUICK = Limits(lag=0.2, tremor=1.2, speed=80)


class Bot:
    """With no `think` of its own, this is the idle bot."""

    def __init__(self, seed: int, limits: Limits = QUICK) -> None:
        self._dice = Dice(seed, "bot")
        self._limits = limits
        self._ticks = 0
        looks_behind = round(limits.lag * TICKS_A_SECOND / _TICKS_PER_LOOK)
        self._observations: deque[Observation] = deque(maxlen=1 + looks_behind)  # Oldest first.

        self._pointer = 0j
        self._aim = 0j  # Where it wants the pointer to be.
        self._tremor = 0j
        self._held = False
        self._seconds_since_click = 0.0
        self._folding = False  # For this tick only.

    def act(self, look: Look) -> Controls:
        """Return the controls for one tick. It calls `look` only every few ticks."""
        self._folding = False
        if self._ticks % _TICKS_PER_LOOK == 0:
            self._take_in(look())
        self._ticks += 1
        self._seconds_since_click += 1 / TICKS_A_SECOND
        self._move_pointer()
        return Controls(self._pointer, self._held, self._folding)

    def think(self, seen: Observation) -> None:
        """Choose an aim for the pointer, and click or not."""

    def _click(self) -> None:
        """Press the button, or let go of it if it is held."""
        self._held = not self._held
        self._seconds_since_click = 0.0

    def _take_in(self, observation: Observation) -> None:
        if not self._observations:
            self._pointer = observation.home
            self._aim = observation.home
        self._observations.append(observation)
        jolt = self._dice.scatter(self._limits.tremor * math.sqrt(1 - _TREMOR_KEPT**2))
        self._tremor = _TREMOR_KEPT * self._tremor + jolt
        if len(self._observations) == self._observations.maxlen:
            self.think(self._observations[0])

    def _move_pointer(self) -> None:
        """Move the pointer toward its aim, as fast as a hand can, and keep it on the board."""
        way = self._aim + self._tremor - self._pointer
        moved = self._pointer + capped(way * _HAND_EASING, self._limits.speed / TICKS_A_SECOND)
        extent = self._observations[0].floor.extent
        x = min(max(moved.real, 0), extent.real)
        y = min(max(moved.imag, 0), extent.imag)
        self._pointer = complex(x, y)


def nearest(points: Points, to: complex) -> complex:
    return complex(points[abs(points - to).argmin()])


def within(points: Points, middle: complex, radius: float) -> Points:
    """Return those of the points that are less than `radius` from `middle`."""
    return points[abs(points - middle) < radius]
