"""The time between two frames, and how far things ease in it."""

import math
from typing import NamedTuple

from engine.base.jit import inlined


class FrameTime(NamedTuple):
    """How much time has passed since the last frame."""

    seconds: float
    ticks: float  # Smoothed, so that it need not be whole.
    speed: float  # Ticks a second; 0 when paused.
    stepped: bool  # Whether the world's tick has changed.


@inlined
def eased_share(seconds: float, lag_seconds: float) -> float:
    """Return what share of the way to its goal a value goes in `seconds`, if it lags so much."""
    return 1 - math.exp(-seconds / lag_seconds)


@inlined
def clamped(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
