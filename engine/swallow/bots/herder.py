"""The bot that plays as the game is meant to be played, as well as its `Skill` allows."""

import cmath
import math
from typing import NamedTuple

from engine.base.arrays import Points
from engine.board.distances import capped, unit
from engine.swallow.bots.bot import Bot, Limits, nearest, within
from engine.swallow.bots.foresight import seconds_until_life
from engine.swallow.inputs import Observation

_BODY_SPEED = 32  # Tiles a second, by which it reckons where it has got to.

# When it escapes, and how.
_THREAT_TILES = 24  # A bigger hunter any nearer than this is a threat,
_BOLD_SECONDS = 4  # except to a pen that is this new, and has had nothing in it yet.
_ESCAPE_TILES = 70  # How far ahead it looks,
_ESCAPE_BERTH_TILES = 26  # for a line that stays this far from the threat.
_RESOLVE = 0.3
_RESOLVE_TICKS = 45  # For which it keeps to one refuge,
_REFUGE_TILES = 6  # unless it gets so near.
_ESCAPE_TURNS = [cmath.rect(1, math.tau * index / 16) for index in range(16)]

# How it approaches. Lengths but the first are from the rim of its pen.
_FLOCK_TILES = 12  # Prey so near to one are its flock.
_HIDDEN_FLOCK_TILES = 30  # A flock behind a wall counts as so much farther off,
_GUARDED_FLOCK_TILES = 80  # one near a bigger hunter so much,
_CORNERED_FLOCK_TILES = 200  # and one with no room for a pen near it so much.
_STOPS_SHORT_TILES = 12
_OPENS_WITHIN_TILES = 20
_APPROACH_TURNS = [cmath.rect(1, math.radians(turn)) for turn in (0, 35, -35, 70, -70, 120, -120)]
_ROOM_SHARE = 0.9  # Of its pen's radius, that it wants clear of walls.
_SIGHT_BERTH_TILES = 1.5

# How it minds Life.
_LIFE_MARGIN_TILES = 3  # Beyond the rim, since the pen's wall is thick.
_LETS_GO_SECONDS = 0.4  # Before Life arrives.
_WANTS_SECONDS = 2.0  # Free of Life, to open a pen;
_PATIENCE_SECONDS = 8.0  # which falls to none in so long a wait.

# How it herds.
_BEHIND_RADIANS = 0.9  # The sheepdog drives only when it is so nearly behind the flock.
_CIRCLING_TILES = 15  # Until then it circles at this distance, so as not to scatter them,
_CIRCLING_RADIANS = 0.8  # and aims this far ahead.
_DRIVING_TILES = 7  # Behind the farthest of them.
_PENNED_DEPTH_TILES = 1

# When it stops herding.
_LEAST_HERDING_SECONDS = 0.8
_MOST_HERDING_SECONDS = 10
_STRAY_WAIT_SECONDS = 2.0  # For the rest of the flock, once the first is in.
_LATE_SECONDS = 1.2
_LOST_FLOCK_TILES = 40  # Beyond the rim.


class Skill(NamedTuple):
    """How well a bot herds. The defaults are those of one that makes no mistakes."""

    limits: Limits
    rest: float  # After a pen, in seconds, give or take a half.
    foresight: float = 1.0  # The share of the prey's motion that it allows for.
    circles: bool = True  # Whether it takes the sheepdog round the flock, rather than through it.
    timing: float = 0.0  # The standard deviation of its sense of when Life will come, in seconds.
    # The chance, for each pen, that it
    strays: float = 0.0  # picks any flock rather than the nearest;
    fumbles: float = 0.0  # lets go early or late;
    notices_poison: float = 1.0
    watches: float = 1.0  # and minds the hazard.


class _Attempt(NamedTuple):
    """How one pen will go, as it is settled beforehand by chance."""

    rest: float
    notices_poison: bool
    watches: bool
    misjudgement: float  # Of when Life will come.
    lets_go_early: bool
    lateness: float


class Herder(Bot):
    """Opens short of a flock, takes the sheepdog round behind it and drives it in.

    At each look it does one of three things: it escapes, it approaches, or it herds.
    """

    def __init__(self, seed: int, skill: Skill) -> None:
        super().__init__(seed, skill.limits)
        self._skill = skill
        self._attempt = self._next_attempt()
        self._flock_at: complex | None = None  # Of the flock that it is after.
        self._runs_until = 0  # The tick when it will think again about where to run.
        self._opened_at = 0j  # Where it reckons that its pen is, until it sees it.
        self._first_penned_at: float | None = None  # These are in seconds since the pen opened.
        self._done_at: float | None = None

    def think(self, seen: Observation) -> None:
        threats = within(seen.threats, seen.home, _THREAT_TILES)
        if len(seen.stalkers) > 0:
            self._escape(seen, complex(seen.stalkers[0]))
        elif len(threats) > 0 and not self._is_bold:
            self._escape(seen, complex(threats[0]))
        elif self._held and self._must_stop(seen):
            self._let_go(seen)
        elif self._held:
            self._herd(seen, self._flock(seen))
        elif seen.way_out is not None:
            self._aim = seen.way_out
        elif len(seen.prey) > 0:
            self._approach(seen, complex(self._flock(seen).mean()))

    def rest(self, seconds: float) -> None:
        """Let go of the button, and wait so much longer than usual before the next pen."""
        self._held = False
        self._seconds_since_click = -seconds

    def _next_attempt(self) -> _Attempt:
        dice, skill = self._dice, self._skill
        fumbles = dice.chance(skill.fumbles)
        is_early = dice.chance(0.5)
        return _Attempt(
            rest=skill.rest * dice.between(0.5, 1.5),
            notices_poison=dice.chance(skill.notices_poison),
            watches=dice.chance(skill.watches),
            misjudgement=dice.scatter(skill.timing).real,
            lets_go_early=fumbles and is_early,
            lateness=_LATE_SECONDS if fumbles and not is_early else 0.0,
        )

    def _flock(self, seen: Observation) -> Points:
        """Return where the members of its flock are by now. After a pen, it picks a new one."""
        prey = seen.prey + self._skill.foresight * self._limits.lag * seen.drift
        if self._flock_at is None:
            self._flock_at = self._pick_prey(seen, prey.tolist())
        flock = within(prey, nearest(prey, self._flock_at), _FLOCK_TILES)
        self._flock_at = complex(flock.mean())
        return flock

    def _pick_prey(self, seen: Observation, prey: list[complex]) -> complex:
        def remoteness(place: complex) -> float:
            distance = abs(place - seen.home)
            if not seen.floor.sees(seen.home, place):
                distance += _HIDDEN_FLOCK_TILES
            if len(within(seen.threats, place, 2 * _THREAT_TILES)) > 0:
                distance += _GUARDED_FLOCK_TILES
            if not _spots_for_pen(seen, seen.home, place):
                distance += _CORNERED_FLOCK_TILES
            return distance

        if self._dice.chance(self._skill.strays):
            return self._dice.pick(prey)
        return min(prey, key=remoteness)

    def _reckoned_place(self, seen: Observation) -> complex:
        """Return where it has got to by now, if it is roaming."""
        return seen.home + capped(self._pointer - seen.home, _BODY_SPEED * self._limits.lag)

    def _seconds_safe(self, seen: Observation, place: complex) -> float:
        """Return for how long from now it thinks that a pen there will not be cut."""
        if not self._attempt.watches:
            return math.inf
        seconds = seconds_until_life(seen, place, seen.pen_radius + _LIFE_MARGIN_TILES)
        return seconds - self._limits.lag + self._attempt.misjudgement

    # Escaping.

    @property
    def _is_bold(self) -> bool:
        """Whether it has only just opened its pen, and will stay for a first catch."""
        is_new = self._seconds_since_click < _BOLD_SECONDS
        return self._held and is_new and self._first_penned_at is None

    def _escape(self, seen: Observation, threat: complex) -> None:
        """Let go of any pen, and run."""
        if self._held:
            self._let_go(seen)
        self._flock_at = None
        here = self._reckoned_place(seen)
        is_nearly_there = abs(self._aim - here) < _REFUGE_TILES
        if is_nearly_there or self._ticks > self._runs_until:
            self._aim = _refuge(seen, here, threat, heading=unit(self._aim - here))
            self._runs_until = self._ticks + _RESOLVE_TICKS

    # Approaching.

    def _approach(self, seen: Observation, flock: complex) -> None:
        """Head for a good place just short of the flock, and open the pen once it is in one."""
        here = self._reckoned_place(seen)
        waited = self._seconds_since_click - self._attempt.rest
        wanted_seconds = _WANTS_SECONDS * min(1, 1 - waited / _PATIENCE_SECONDS)
        wanted_seconds = max(wanted_seconds, _LETS_GO_SECONDS + 0.2)

        roomy = _spots_for_pen(seen, here, flock)
        safe = (spot for spot in roomy if self._seconds_safe(seen, spot) > wanted_seconds)
        if not roomy:
            self._aim = nearest(seen.floor.spots(seen.pen_radius), here)
            self._flock_at = None
        elif (spot := next(safe, None)) is not None:
            self._aim = spot
        else:
            self._aim = _food_near(seen, roomy[0])

        is_near = abs(here - flock) < seen.pen_radius + _OPENS_WITHIN_TILES
        is_ready = waited > 0 and seen.roaming and is_near and _has_room(seen, here, flock)
        if is_ready and self._seconds_safe(seen, here) > wanted_seconds:
            self._open(here)

    def _open(self, here: complex) -> None:
        self._opened_at = here
        self._first_penned_at = None
        self._done_at = None
        self._click()

    # Herding.

    def _must_stop(self, seen: Observation) -> bool:
        """Return whether Life is about to arrive, or the pen has gone, or no prey are left."""
        has_seen_it_open = self._seconds_since_click > self._limits.lag + 0.3
        if len(seen.prey) == 0 or (has_seen_it_open and not seen.is_open):
            return True
        place = seen.home if seen.is_open else self._opened_at
        return self._seconds_safe(seen, place) < _LETS_GO_SECONDS

    def _herd(self, seen: Observation, flock: Points) -> None:
        """Drive the flock's strays into the open pen, until it is time to shut it."""
        now = self._seconds_since_click
        strays = flock[abs(flock - seen.home) >= seen.pen_radius - _PENNED_DEPTH_TILES]
        if seen.penned.catch and now > _LEAST_HERDING_SECONDS:
            if self._first_penned_at is None:
                self._first_penned_at = now
            has_waited = now > self._first_penned_at + _STRAY_WAIT_SECONDS
            is_done = len(strays) == 0 or has_waited or self._attempt.lets_go_early
            if is_done and self._done_at is None:
                self._done_at = now + self._attempt.lateness

        is_time = self._done_at is not None and now >= self._done_at
        if is_time or (now > _LEAST_HERDING_SECONDS and self._is_hopeless(seen, flock)):
            self._let_go(seen)
        else:
            self._drive(strays if len(strays) > 0 else flock, seen.home)

    def _is_hopeless(self, seen: Observation, flock: Points) -> bool:
        """Return whether the flock has got away or is taking too long, or the pen cannot shut."""
        if self._seconds_since_click > _MOST_HERDING_SECONDS or seen.penned.blocked_at is not None:
            return True
        middle = complex(flock.mean())
        is_far = abs(middle - seen.home) > seen.pen_radius + _LOST_FLOCK_TILES
        return is_far or not seen.floor.sees(seen.home, nearest(flock, seen.home))

    def _drive(self, prey: Points, home: complex) -> None:
        """Take the sheepdog round behind the prey, and from there push them toward home."""
        middle = complex(prey.mean())
        behind = unit(middle - home + 1e-6)  # It has a direction even if they are right at home.
        angle_off = cmath.phase((self._pointer - middle) / behind)
        if self._skill.circles and abs(angle_off) > _BEHIND_RADIANS:
            next_angle = angle_off - math.copysign(_CIRCLING_RADIANS, angle_off)
            self._aim = middle + behind * cmath.rect(_CIRCLING_TILES, next_angle)
        else:
            farthest = abs(prey - home).max()
            self._aim = home + behind * (farthest + _DRIVING_TILES)

    def _let_go(self, seen: Observation) -> None:
        """Let go of the button. If it sees poison in the pen, it folds that instead."""
        self._folding = seen.penned.poison > 0 and self._attempt.notices_poison
        self._click()
        self._flock_at = None
        self._attempt = self._next_attempt()


def _refuge(seen: Observation, here: complex, threat: complex, heading: complex) -> complex:
    """Return the end of a long run through open water that keeps well away from the threat.

    It favours its present `heading`, since dithering would get it caught.
    """
    best = here
    best_score = -math.inf
    for way in _ESCAPE_TURNS:
        run = seen.floor.run_from(here, way, min(4, seen.floor.clearance(here) - 1), _ESCAPE_TILES)
        along = min(max(((threat - here) / way).real, 0), run)
        berth = min(abs(here + along * way - threat), _ESCAPE_BERTH_TILES)
        score = run + 4 * berth + abs(here + run * way - threat) / 2
        score += _RESOLVE * run * (way * heading.conjugate()).real
        if score > best_score:
            best = here + run * way
            best_score = score
    return best


def _spots_for_pen(seen: Observation, here: complex, flock: complex) -> list[complex]:
    """Return the places round a flock where a pen could take it, the handiest first."""
    stand_off = unit(here - flock + 1e-6) * (seen.pen_radius + _STOPS_SHORT_TILES)
    spots = [flock + stand_off * turn for turn in _APPROACH_TURNS]
    return [spot for spot in spots if _has_room(seen, spot, flock)]


def _has_room(seen: Observation, spot: complex, flock: complex) -> bool:
    """Return whether a pen fits at a spot, with open water between it and the flock."""
    if seen.floor.clearance(spot) < _ROOM_SHARE * seen.pen_radius:
        return False
    berth = min(_SIGHT_BERTH_TILES, seen.floor.clearance(flock) - 1)
    return seen.floor.sees(spot, flock, max(berth, 0))


def _food_near(seen: Observation, spot: complex) -> complex:
    """Return the Life to eat, so as to make a spot safe, or the spot if it is best to wait."""
    if seen.front is not None and len(seen.front.dying) == 0 and len(seen.front.alive) > 0:
        return nearest(seen.front.alive, spot)
    started = [danger.at for danger in seen.dangers if danger.starts_in < 0]
    return min(started, key=lambda at: abs(at - spot), default=spot)
