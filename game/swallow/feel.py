"""How a match hits back: time held for a moment, and a view that swells, jolts and plunges."""

import cmath
import math
from dataclasses import replace

from engine.swallow.events import PLAYER, Cut, Event, Gulp
from game.look.camera import View

BIG_GULP = 6  # Prey.
PLUNGE_SECONDS = 0.9
ARRIVAL_SECONDS = 0.7

_HOLD_SECONDS = 0.12
_HELD_SPEED = 0.08  # Of the usual.

_SWELL_SECONDS = 0.55
_SWELL_SHARE = 0.05

_JOLT_SECONDS = 0.35
_JOLT_TILES = 1.3
_JOLT_RADIANS_A_SECOND = 55

_PLUNGE_ZOOM = 9.0
_ARRIVAL_ZOOM = 0.45


def is_big_gulp(event: Event) -> bool:
    if not isinstance(event, Gulp) or event.hunter != PLAYER:
        return False
    return event.prey >= BIG_GULP or event.rivals > 0


class Feel:
    """It runs on the window's time, in seconds, which a hold does not slow."""

    def __init__(self, *, arriving: bool) -> None:
        """One that is `arriving` starts by falling into the arena from above."""
        self._time = 0.0
        self._held_at = -math.inf
        self._swelled_at = -math.inf
        self._jolted_at = -math.inf
        self._arrived_at = 0.0 if arriving else -math.inf
        self._plunged_at = math.inf
        self._focus = 0j  # Of a swell or a plunge.

    @property
    def speed(self) -> float:
        """How fast the match should run, against its usual speed."""
        return _HELD_SPEED if self._time - self._held_at < _HOLD_SECONDS else 1.0

    @property
    def pain(self) -> float:
        """From 1 at the moment of a cut, to 0 soon after."""
        return _left_of(self._time - self._jolted_at, 2 * _JOLT_SECONDS)

    @property
    def falling(self) -> float:
        """How fast the water rushes past, from 0 to 1."""
        return max(self._plunged, _left_of(self._time - self._arrived_at, ARRIVAL_SECONDS))

    def pass_time(self, seconds: float) -> None:
        self._time += seconds

    def answer(self, event: Event) -> None:
        if isinstance(event, Gulp) and is_big_gulp(event):
            self._held_at = self._time
            self._swelled_at = self._time
            self._focus = event.at
        elif isinstance(event, Cut) and event.hunter == PLAYER:
            self._held_at = self._time
            self._jolted_at = self._time

    def plunge(self, into: complex) -> None:
        self._plunged_at = self._time
        self._focus = into

    def moved(self, view: View) -> View:
        """Return the view as it is at this moment. At rest, that is the very same one."""
        if self._plunged:
            zoomed = _zoomed(view, self._focus, _PLUNGE_ZOOM ** (self._plunged**2))
            return zoomed.shifted(self._plunged**2 * (self._focus - zoomed.centre))
        if height := _left_of(self._time - self._arrived_at, ARRIVAL_SECONDS):
            return _zoomed(view, view.centre, _ARRIVAL_ZOOM ** (height**3))
        if swell := _left_of(self._time - self._swelled_at, _SWELL_SECONDS):
            view = _zoomed(view, self._focus, 1 + _SWELL_SHARE * math.sin(math.pi * swell**2))
        if jolt := _left_of(self._time - self._jolted_at, _JOLT_SECONDS):
            angle = _JOLT_RADIANS_A_SECOND * (self._time - self._jolted_at)
            view = view.shifted(cmath.rect(_JOLT_TILES * jolt**2, angle))
        return view

    @property
    def _plunged(self) -> float:
        """The share of the plunge that is done."""
        return min(max((self._time - self._plunged_at) / PLUNGE_SECONDS, 0.0), 1.0)


def _left_of(age: float, seconds: float) -> float:
    """Return the share that is left of something that lasts so long."""
    return max(0.0, 1 - age / seconds)


def _zoomed(view: View, fixed: complex, factor: float) -> View:
    """Return the view zoomed about a point of the world, which stays where it is on screen."""
    return replace(view, zoom=view.zoom * factor, centre=fixed + (view.centre - fixed) / factor)
