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

# Every bot's eyes and hand.
_TICKS_PER_LOOK = 6
_LAG_SECONDS = 0.2
_LAG_LOOKS = round(_LAG_SECONDS * TICKS_A_SECOND / _TICKS_PER_LOOK)
_HAND_TILES_A_TICK = 80 / TICKS_A_SECOND  # At the most.
_HAND_EASING = 0.25  # The share of the way to its aim that the pointer goes in a tick.
_TREMOR_TILES = 3.5  # The range of the jolt that the aim gets at each look.
_TREMOR_KEPT = 0.7  # From one look to the next.
_CLICK_GAP_SECONDS = 0.5  # The least that a bot with a purpose leaves between clicks.
_SEED_MASK = 0x5EED  # So that a bot's luck is not that of a world with the same seed.

# The chances that the random bot takes at each look.
_MOVE_CHANCE = 0.12
_CLICK_CHANCE = 0.08

_CHASE_OPENS_TILES = 10  # The chase bot opens its pen with prey this near to the rim.


class Bot:
    """The eyes and hand that every bot has. With no `think` of its own, it is the idle bot."""

    def __init__(self, start: complex, extent: complex, seed: int) -> None:
        self._extent = extent  # Of the board.
        self._rng = seeded(seed ^ _SEED_MASK)
        self._ticks = 0
        self._observations: deque[Observation] = deque(maxlen=1 + _LAG_LOOKS)  # Oldest first.

        self._pointer = start
        self._aim = start  # Where it wants the pointer to be.
        self._tremor = 0j
        self._held = False
        self._seconds_since_click = 0.0
        self._folding = False  # For this tick only.

    def act(self, look: Callable[[], Observation]) -> Controls:
        """Return the controls for one tick. It calls `look` only every few ticks."""
        self._folding = False
        if self._ticks % _TICKS_PER_LOOK == 0:
            self._observations.append(look())
            self._tremble()
            if len(self._observations) > _LAG_LOOKS:
                self.think(self._observations[0])
        self._ticks += 1
        self._seconds_since_click += 1 / TICKS_A_SECOND
        self._move_pointer()
        return Controls(self._pointer, self._held, self._folding)

    def think(self, observation: Observation) -> None:
        """Choose an aim for the pointer, and click or not."""

    def let_go(self, pause_seconds: float) -> None:
        """Let go of the button, and wait so much longer than usual before the next click."""
        self._held = False
        self._seconds_since_click = -pause_seconds

    def _click(self) -> None:
        """Press the button, or let go of it if it is held."""
        self._held = not self._held
        self._seconds_since_click = 0.0

    @property
    def _may_click(self) -> bool:
        return self._seconds_since_click > _CLICK_GAP_SECONDS

    def _tremble(self) -> None:
        across, down = _TREMOR_TILES * (draws(self._rng, 2) - 0.5)
        self._tremor = _TREMOR_KEPT * self._tremor + complex(across, down)

    def _move_pointer(self) -> None:
        """Move the pointer toward its aim, as fast as a hand can, and keep it on the board."""
        way = self._aim + self._tremor - self._pointer
        moved = self._pointer + capped(way * _HAND_EASING, _HAND_TILES_A_TICK)
        x = min(max(moved.real, 0), self._extent.real)
        y = min(max(moved.imag, 0), self._extent.imag)
        self._pointer = complex(x, y)


class RandomBot(Bot):
    """Points and clicks at random."""

    def think(self, observation: Observation) -> None:
        move_luck, click_luck, across, down = draws(self._rng, 4)
        if move_luck < _MOVE_CHANCE:
            self._aim = complex(across * self._extent.real, down * self._extent.imag)
        if click_luck < _CLICK_CHANCE:
            self._click()


class ChaseBot(Bot):
    """Runs at the nearest prey and clicks."""

    def think(self, observation: Observation) -> None:
        if len(observation.prey) == 0:
            return
        self._aim = _nearest(observation.prey, observation.home)
        is_close = abs(self._aim - observation.home) < observation.pen_radius + _CHASE_OPENS_TILES
        if self._may_click and (self._held or is_close):
            self._click()


# When the skilled bot escapes, and how.
_THREAT_TILES = 24  # A bigger hunter any nearer than this is a threat,
_BOLD_SECONDS = 4  # except to a pen that is this new, and has had nothing in it yet.
_ESCAPE_TILES = 30  # How far ahead it aims.
_ESCAPE_BEND = 0.6  # The pull toward the board's middle, and sideways, against 1 for straight away.

# How it approaches. The last two are measured from the rim of its pen.
_FLOCK_TILES = 12  # Prey so near to the nearest one are its flock.
_STOPS_SHORT_TILES = 12
_OPENS_WITHIN_TILES = 20

# How it herds.
_PENNED_DEPTH_TILES = 2  # Prey are in the pen once they are this far inside its rim.
_BEHIND_RADIANS = 0.9  # The sheepdog drives only when it is so nearly behind the flock.
_CIRCLING_TILES = 15  # Until then it circles at this distance, so as not to scatter them,
_CIRCLING_RADIANS = 0.8  # and aims this far ahead.
_DRIVING_TILES = 6  # Behind the farthest of them.

# When it stops herding.
_LEAST_HERDING_SECONDS = 0.6
_MOST_HERDING_SECONDS = 10
_STRAY_WAIT_SECONDS = 1.5  # For the rest of the flock, once the first is in.
_LOST_FLOCK_TILES = 45  # Beyond the rim.
_POISON_MARGIN_TILES = 3  # With toxic prey this near to the rim, it folds the pen instead.


class SkilledBot(Bot):
    """Opens short of the nearest flock, takes the sheepdog round behind it and drives it in.

    At each look it does one of three things: it escapes, it approaches, or it herds.
    """

    def __init__(self, start: complex, extent: complex, seed: int) -> None:
        super().__init__(start, extent, seed)
        self._first_penned_at: float | None = None  # In seconds since the pen opened.

    def think(self, observation: Observation) -> None:
        threats = _within(observation.threats, observation.home, _THREAT_TILES)
        if len(observation.stalkers) > 0:
            self._escape(observation, complex(observation.stalkers[0]))
            self._folding = True  # There is no time to shut a pen.
        elif len(threats) > 0 and not self._is_bold:
            self._escape(observation, complex(threats[0]))
        elif len(observation.prey) > 0:
            prey = observation.prey + _LAG_SECONDS * observation.drift  # Where they are by now.
            flock = _within(prey, _nearest(prey, observation.home), _FLOCK_TILES)
            if self._held:
                self._herd(observation, prey, flock)
            else:
                self._approach(observation, complex(flock.mean()))

    @property
    def _is_bold(self) -> bool:
        """Whether it has only just opened its pen, and will stay for a first catch."""
        is_new = self._seconds_since_click < _BOLD_SECONDS
        return self._held and is_new and self._first_penned_at is None

    def _escape(self, observation: Observation, threat: complex) -> None:
        """Run from the threat, bending toward the board's middle so as not to be cornered."""
        if self._held:
            self._shut_pen(observation)
        away = unit(observation.home - threat)
        inward = unit(self._extent / 2 - observation.home)
        side_of_middle = math.copysign(1, (inward * away.conjugate()).imag)
        sideways = 1j * away * side_of_middle
        heading = unit(away + _ESCAPE_BEND * inward + _ESCAPE_BEND * sideways)
        self._aim = observation.home + _ESCAPE_TILES * heading

    def _approach(self, observation: Observation, flock_middle: complex) -> None:
        """Head for a place just short of the flock, and open the pen once it is near."""
        from_flock = observation.home - flock_middle
        self._aim = flock_middle + unit(from_flock) * (observation.pen_radius + _STOPS_SHORT_TILES)
        is_near = abs(from_flock) < observation.pen_radius + _OPENS_WITHIN_TILES
        if is_near and observation.roaming and self._may_click:
            self._first_penned_at = None
            self._click()

    def _herd(self, observation: Observation, prey: Points, flock: Points) -> None:
        """Drive the flock's strays into the open pen, until it is time to shut it."""
        home = observation.home
        inner_radius = observation.pen_radius - _PENNED_DEPTH_TILES
        strays = flock[abs(flock - home) >= inner_radius]

        is_done = False
        if abs(prey - home).min() < inner_radius:
            if self._first_penned_at is None:
                self._first_penned_at = self._seconds_since_click
            has_waited = self._seconds_since_click > self._first_penned_at + _STRAY_WAIT_SECONDS
            is_done = len(strays) == 0 or has_waited

        may_stop = self._seconds_since_click > _LEAST_HERDING_SECONDS
        if may_stop and (is_done or self._is_hopeless(observation, flock)):
            self._shut_pen(observation)
        elif len(strays) > 0:
            self._drive(strays, home)
        else:
            self._drive(flock, home)

    def _is_hopeless(self, observation: Observation, flock: Points) -> bool:
        """Return whether the flock has got away, or is taking too long to come in."""
        if self._seconds_since_click > _MOST_HERDING_SECONDS:
            return True
        distance = abs(flock.mean() - observation.home)
        return bool(distance > observation.pen_radius + _LOST_FLOCK_TILES)

    def _drive(self, prey: Points, home: complex) -> None:
        """Take the sheepdog round behind the prey, and from there push them toward home."""
        middle = complex(prey.mean())
        behind = unit(middle - home + 1e-6)  # It has a direction even if they are right at home.
        angle_off = cmath.phase((self._pointer - middle) / behind)
        if abs(angle_off) > _BEHIND_RADIANS:
            next_angle = angle_off - math.copysign(_CIRCLING_RADIANS, angle_off)
            self._aim = middle + behind * cmath.rect(_CIRCLING_TILES, next_angle)
        else:
            farthest = abs(prey - home).max()
            self._aim = home + behind * (farthest + _DRIVING_TILES)

    def _shut_pen(self, observation: Observation) -> None:
        """Let go of the button. If that might swallow poison, fold the pen away instead."""
        reach = observation.pen_radius + _POISON_MARGIN_TILES
        poison = _within(observation.toxic, observation.home, reach)
        self._folding = len(poison) > 0
        self._click()


def _nearest(points: Points, to: complex) -> complex:
    return complex(points[abs(points - to).argmin()])


def _within(points: Points, middle: complex, radius: float) -> Points:
    """Return those of the points that are less than `radius` from `middle`."""
    return points[abs(points - middle) < radius]


BOTS: dict[str, type[Bot]] = {
    "skilled": SkilledBot,
    "chase": ChaseBot,
    "random": RandomBot,
    "idle": Bot,
}
