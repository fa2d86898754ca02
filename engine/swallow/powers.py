"""What a hunter's organs do in a match. With none, every answer here is the ordinary one."""

import cmath
from collections.abc import Collection

import numpy as np

from engine.base.arrays import Points
from engine.board.distances import unit
from engine.creatures.record import Creature
from engine.swallow.arena import Arena
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.organs import Organ

LURE_TILES = 14  # Beyond the rim.
_LURE_SPEED = 3 / TICKS_A_SECOND
_SIEVE_TILES = 45  # Beyond the rim.
_SIEVE_SPEED = 12 / TICKS_A_SECOND
_FOOT_SPEED = 4 / TICKS_A_SECOND
_FOOT_REST_TILES = 6  # It rests while the sheepdog is no farther beyond the rim.

_PUP_ASIDE_TILES = 13  # From the line between the pen and the sheepdog.
_PUP_FORWARD_SHARE = 0.8  # Of the way along that line.
PUP_REACH_TILES = 14
_PUP_SPEED = 16 / TICKS_A_SECOND  # Toward the pen, of a prey that it is right upon.

_GUT_SHARE = 3
_HIDE_SHARE = 0.7
_GAMBLER_SHARE = 1.25
GAMBLE_TILES = 9  # From the rim to the nearest Life.

FANG_TILES = 6
_FANG_SECONDS = 6
_HUSK_SECONDS = 8
SHOCK_PREY = 4
SHOCK_TILES = 45


class Powers:
    def __init__(self, organs: Collection[Organ] = ()) -> None:
        self.organs = tuple(organs)
        self.has_reflex_left = Organ.REFLEX in organs
        self._fang_ready_at = 0.0
        self._husk: complex | None = None
        self._husk_gone_at = 0.0

    def __contains__(self, organ: Organ) -> bool:
        return organ in self.organs

    @property
    def appetite(self) -> int:
        """How many times as much as usual Life feeds it, by the bite and in all."""
        return _GUT_SHARE if Organ.GUT in self else 1

    def toll(self, usual: int) -> int:
        """Return the cells that a cut costs it."""
        toll = float(usual)
        if Organ.HIDE in self:
            toll *= _HIDE_SHARE
        if Organ.GAMBLER in self:
            toll *= _GAMBLER_SHARE
        return round(toll)

    def is_fang_ready(self, seconds: float) -> bool:
        return Organ.FANG in self and seconds >= self._fang_ready_at

    def use_fang(self, seconds: float) -> None:
        self._fang_ready_at = seconds + _FANG_SECONDS

    def leave_husk(self, at: complex, seconds: float) -> None:
        if Organ.HUSK in self:
            self._husk = at
            self._husk_gone_at = seconds + _HUSK_SECONDS

    def husk(self, seconds: float) -> complex | None:
        """Return where its husk lies, if it has one now."""
        return self._husk if seconds < self._husk_gone_at else None

    def pups(self, hunter: Creature) -> tuple[complex, ...]:
        """Return where its pups run while its pen is open."""
        if Organ.PUPS not in self:
            return ()
        to_sheepdog = complex(hunter.sheepdog - hunter.lead)
        middle = complex(hunter.lead) + _PUP_FORWARD_SHARE * to_sheepdog
        aside = _PUP_ASIDE_TILES * 1j * cmath.rect(1, cmath.phase(to_sheepdog))
        return middle + aside, middle - aside

    def work_open_pen(
        self, arena: Arena, hunter: Creature, prey: list[int], toxic: list[int]
    ) -> None:
        """Let the organs that help with herding work for one tick."""
        leads = arena.world.creatures.table["lead"]
        if Organ.LURE in self:
            leads[prey] += _LURE_SPEED * _pulls(hunter, leads[prey], LURE_TILES)
        if Organ.SIEVE in self:
            in_view = [number for number in toxic if arena.floor.sees(hunter.lead, leads[number])]
            leads[in_view] += _SIEVE_SPEED * _pulls(hunter, leads[in_view], _SIEVE_TILES)
        for pup in self.pups(hunter):
            nearness = np.maximum(0, 1 - abs(leads[prey] - pup) / PUP_REACH_TILES)
            leads[prey] += _PUP_SPEED * nearness * _units(hunter.lead - leads[prey])
        to_sheepdog = complex(hunter.sheepdog - hunter.lead)
        if Organ.FOOT in self and abs(to_sheepdog) > hunter.pen_radius + _FOOT_REST_TILES:
            hunter.lead += _FOOT_SPEED * unit(to_sheepdog)


def _pulls(hunter: Creature, places: Points, reach: float) -> Points:
    """Return a unit step toward the pen for each place within `reach` of its rim, or else 0."""
    ways = hunter.lead - places
    is_near = abs(ways) < hunter.pen_radius + reach
    return np.where(is_near, _units(ways), 0)


def _units(ways: Points) -> Points:
    return np.asarray(ways / (abs(ways) + 1e-9))
