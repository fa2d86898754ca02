"""When each frame begins."""

import math
import time
from collections.abc import Callable

_LONGEST_FRAME = 0.25  # Seconds. Waking from the machine's sleep drops the rest.
_HEADROOM = 1.02  # A display may be this much faster than the whole number that it reports.
_GOOD_PHASE = 0.1  # The share of a refresh after which a capped frame should begin.
_PULL = 0.05  # The share of the way to that by which each frame moves.
_REST_SECONDS = 0.25  # Between looks at a still scene, for whatever a background job has changed.
_LOOK_EVERY = 0.01  # Seconds between looks for input, during a long wait.
_LONG_WAIT = 0.07  # Seconds. A shorter one is not cut short by input.


class Pacer:
    """Keeps frames to a rate without fighting vsync.

    Each frame is due one period after the last was due, rather than after it began, so sleeping a
    little too long does not add up. And at the display's rate the period is a little short. Then
    with vsync the flip does all the waiting, and without it frames still do not run away.
    """

    def __init__(self, refresh_rate: float, has_input: Callable[[], bool]) -> None:
        self._has_input = has_input
        self._refresh_rate = refresh_rate
        self._began = time.perf_counter()
        self._due = self._began

    def wait(self, frame_cap: float) -> float:
        """Wait for the next frame, and return the seconds since the last. A cap of 0 is none."""
        now = time.perf_counter()
        if 0 < frame_cap < self._refresh_rate:
            period = 1 / frame_cap
            period -= _PULL * self._lateness(self._due + period, flipped=now)
        else:
            period = 1 / (_HEADROOM * self._refresh_rate)
        self._due = max(self._due + period, now - period)  # At most one frame is made up for.
        if period < _LONG_WAIT:
            _sleep_until(self._due)
        elif self._input_comes_before(self._due):  # Even at a frame a second, a key works at once.
            self._due = time.perf_counter()
        return min(self._begin_frame(), max(_LONGEST_FRAME, 2 * period))

    def rest(self) -> float:
        """Wait for input, or for a good while, and return the seconds that the next frame is for.

        Input gets one ordinary frame, so that whatever it sets moving does not start with a jump.
        """
        woken = self._input_comes_before(time.perf_counter() + _REST_SECONDS)
        seconds = self._begin_frame()
        self._due = self._began
        if woken:
            return 1 / self._refresh_rate
        return min(seconds, _LONGEST_FRAME)

    def _input_comes_before(self, moment: float) -> bool:
        """Sleep until then, or until there is an event. Return whether there is one."""
        while not self._has_input():
            now = time.perf_counter()
            if now >= moment:
                return False
            _sleep_until(min(moment, now + _LOOK_EVERY))
        return True

    def _lateness(self, moment: float, flipped: float) -> float:
        """Return by how many seconds a moment follows the nearest good time to begin a frame.

        That is just after a refresh, and with vsync a flip returns at one. A frame that began late
        in a refresh would sometimes be ready for the next, and sometimes not.
        """
        refresh = 1 / self._refresh_rate
        return math.remainder(moment - flipped - _GOOD_PHASE * refresh, refresh)

    def _begin_frame(self) -> float:
        """Return the seconds since the last frame began."""
        last = self._began
        self._began = time.perf_counter()
        return self._began - last


def _sleep_until(moment: float) -> None:
    seconds = moment - time.perf_counter()
    if seconds > 0:
        time.sleep(seconds)
