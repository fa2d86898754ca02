"""The prey in an arena: who is still free, and the flocks that replace those who are not."""

import cmath
import math
from collections import Counter

import numpy as np

from engine.creatures.record import NOBODY
from engine.creatures.strategies import Strategy
from engine.swallow.arena import Arena
from engine.swallow.dice import Dice
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.prey import PREY_KINDS, TOXIC, PreyKind

# Where a flock may arrive.
_CLEARANCE_TILES = 9  # From walls and edges.
_GAP_FROM_PREY_TILES = 14
_GAP_FROM_HUNTER_SHARE = 0.28  # Of the board's width.

_FIRST_STOCKING_TRIES = 200
_LEAST_SHYNESS = 0.5  # By the last of those, since rivals may leave little room.
_FLOCK_RADIUS_TILES = 4.5  # Its members arrive in a ring.
_HUE_SPREAD = 0.04  # From the smallest prey of a kind to the largest.


class Stock:
    """Keeps up the `wanted` number of each kind of prey, by name."""

    def __init__(self, arena: Arena, wanted: dict[str, int], seed: int) -> None:
        self.wanted = wanted
        self._arena = arena
        self._dice = Dice(seed, "stock")
        self._spots = arena.floor.spots(_CLEARANCE_TILES)
        self._kinds: dict[int, str] = {}  # Of those who are free, by number.
        for shyness in np.linspace(1, _LEAST_SHYNESS, _FIRST_STOCKING_TRIES).tolist():
            self.restock(shyness)

    @property
    def everybody(self) -> list[int]:
        """The numbers of all the free prey."""
        return list(self._kinds)

    def free(self, *, toxic: bool) -> list[int]:
        """Return the numbers of the free prey that are toxic, or of the rest."""
        return [number for number, kind in self._kinds.items() if (kind == TOXIC) == toxic]

    def take_caught(self) -> list[tuple[int, str]]:
        """Strike off whoever has just been swallowed, and return the captor and kind of each."""
        captors = self._arena.world.creatures.table["captor"].tolist()
        caught = [number for number in self._kinds if captors[number] != NOBODY]
        return [(captors[number], self._kinds.pop(number)) for number in caught]

    def restock(self, shyness: float = 1.0) -> None:
        """Try to add one flock of a kind that has run short.

        It keeps `shyness` times its usual distance from the hunters.
        """
        present = Counter(self._kinds.values())
        for name, wanted in self.wanted.items():
            kind = PREY_KINDS[name]
            if wanted - present[name] < kind.flock:
                continue
            spot = complex(self._spots[self._dice.index(len(self._spots))])
            if self._is_lonely(spot, shyness):
                for number in self._spawn_flock(kind, spot):
                    self._kinds[number] = name
                return

    def _is_lonely(self, spot: complex, shyness: float) -> bool:
        world = self._arena.world
        table = world.creatures.table
        living = table[table["mass"] > 0]
        is_prey = np.isin(living["number"], self.everybody)
        gap_from_hunter = shyness * _GAP_FROM_HUNTER_SHARE * world.board.extent.real
        gaps = np.where(is_prey, _GAP_FROM_PREY_TILES, gap_from_hunter)
        return bool((abs(living["lead"] - spot) > gaps).all())

    def _spawn_flock(self, kind: PreyKind, point: complex) -> list[int]:
        """Add a flock round the point. Return the numbers of those for whom there was room."""
        radius = _FLOCK_RADIUS_TILES if kind.flock > 1 else 0.0
        numbers = []
        for index, luck in enumerate(self._dice.shares(kind.flock)):
            size = round(np.interp(luck, (0, 1), kind.cells))
            place = point + cmath.rect(radius, math.tau * index / kind.flock)
            prey = self._arena.spawn(place, size, Strategy.FLEE, room=size)
            if prey is None:
                continue
            prey.pace = kind.speed / TICKS_A_SECOND
            prey.sense = kind.sense
            prey.marking = kind.marking
            prey.hue = (kind.hue + _HUE_SPREAD * (luck - 0.5)) % 1
            numbers.append(int(prey.number))
        return numbers
