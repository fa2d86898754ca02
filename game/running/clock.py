"""A fixed tick, whatever the frame rate."""

import math

FLAT_OUT = 1e9
_BUDGET = 0.012  # Seconds of stepping in one frame, unless a single tick takes longer.


class Clock:
    """Ticks that there is no time for are dropped, never saved up."""

    def __init__(self, speed: float) -> None:
        self.speed = speed  # Ticks a second.
        self.paused = False
        self.rate = 0.0  # What the speed has really been of late.
        self._owed = 0.0
        self._most = 16.0

    def due(self, seconds: float) -> int:
        if self.paused:
            return 0
        owed = min(self._owed + seconds * self.speed, 2.0**40) if seconds else self._owed
        ticks = int(min(owed + 1e-9, self._most))
        self._owed = min(owed - ticks, 0.999)
        self.rate += min(1.0, 2 * seconds) * (ticks / max(seconds, 1e-6) - self.rate)
        return ticks

    def spent(self, ticks: int, seconds: float, frame: float) -> None:
        """So many ticks took so long. Where frames are slow anyway, ticks may take longer."""
        budget = min(max(_BUDGET, frame / 2), 0.1)
        if seconds > budget:
            self._most = max(1.0, self._most / 2, ticks * budget / seconds) if ticks else self._most
        elif ticks == int(self._most):
            self._most *= min(2.0, math.sqrt(budget / max(seconds, 1e-6)))

    @property
    def pace(self) -> float:
        """The speed to draw for."""
        return 0.0 if self.paused else min(self.speed, max(2 * self.rate, 60))
