"""Chance, in the forms that Swallow asks for."""

import cmath
import math
from collections.abc import Sequence
from typing import TypeVar
from zlib import crc32

from engine.base.arrays import Reals
from engine.base.rng import draws, seeded

_Thing = TypeVar("_Thing")
_PURPOSE_BITS = 32


class Dice:
    """A stream of luck. Each `purpose` has its own, so that using one disturbs no other."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._rng = seeded(seed ^ (crc32(purpose.encode()) << _PURPOSE_BITS))

    def shares(self, count: int) -> Reals:
        """Return so many numbers from 0 up to 1."""
        return draws(self._rng, count)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * float(self.shares(1)[0])

    def chance(self, probability: float) -> bool:
        return self.between(0, 1) < probability

    def index(self, count: int) -> int:
        """Return a whole number from 0 to `count` - 1."""
        return int(self.between(0, count))

    def pick(self, things: Sequence[_Thing]) -> _Thing:
        return things[self.index(len(things))]

    def way(self) -> complex:
        """Return a way of length 1."""
        return cmath.rect(1, self.between(0, math.tau))

    def scatter(self, deviation: float) -> complex:
        """Return a way whose two parts are each normal, with this standard deviation."""
        return self.way() * deviation * math.sqrt(-2 * math.log(1 - self.between(0, 1)))
