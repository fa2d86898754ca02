"""What all hazards share: announcing, sowing, wiping, and being eaten."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints, Points
from engine.board.symmetry import symmetries_of
from engine.life.terrain import WALL
from engine.swallow.arena import Arena
from engine.swallow.dice import Dice
from engine.swallow.hazard_kind import HazardKind
from engine.swallow.hazards.seeds import Seed, seed_near
from engine.swallow.inputs import Danger, Front
from engine.swallow.level import TICKS_A_SECOND

WHOLE_BITE_CELLS = 2  # For a ship or a mine.
TRIES = 16  # At finding a place for a threat.

_FIRST_SECONDS = 2.0  # Before the first is announced.
_TICKS_BETWEEN_WIPES = 6


class Target(NamedTuple):
    """What a hazard is aimed at."""

    at: complex
    open_seconds: float  # For which the player's pen has been open.


@dataclass
class Threat:
    """A disc of Life, from its announcement to its end. Times are the arena's."""

    at: complex  # Where it is, or will start.
    velocity: complex  # In tiles a second.
    starts: float
    ends: float
    seed: Ints | None  # Its tiles, until they have been sown.


class Hazard(ABC):
    """The Life of one level. A subclass says where each threat comes."""

    tiles_per_cell = 0  # That a shut body must eat for a cell; 0 if a touch takes a whole threat.
    stings = False  # Whether it wears down any body that touches it, rather than cutting a pen.

    def __init__(self, kind: HazardKind, arena: Arena, seed: int) -> None:
        self.kind = kind
        self.threats: list[Threat] = []
        self._arena = arena
        self._dice = Dice(seed, "hazard")
        self._turns = symmetries_of(arena.world.board.tiling)
        self._seconds_to_next = _FIRST_SECONDS
        arena.world.life_every = TICKS_A_SECOND // kind.generations

    @abstractmethod
    def _launch(self, target: Target) -> list[Threat]:
        """Return the next threats to announce. With none, it is asked again at the next tick."""

    def step(self, target: Target, pace: float) -> list[Threat]:
        """Let a tick pass, at `pace` times the usual rate of launches. Return what is announced."""
        self._advance_threats()
        if self._arena.world.tick % _TICKS_BETWEEN_WIPES == 0:
            self._tidy()
        self._seconds_to_next -= pace / TICKS_A_SECOND
        if self._seconds_to_next > 0:
            return []
        announced = self._launch(target)
        if announced:
            self._seconds_to_next = self.kind.every
            self.threats += announced
        return announced

    def dangers(self) -> tuple[Danger, ...]:
        now = self._arena.seconds
        return tuple(
            Danger(each.at, each.velocity, self.kind.radius, each.starts - now, each.ends - now)
            for each in self.threats
        )

    def front(self) -> Front | None:
        """Return its Life, if that keeps to none of its `dangers`."""
        if self.kind.kept:
            return None
        life = self._arena.world.life
        centres = self._arena.centres
        return Front(centres[life == 1], centres[life > 1], self.kind.speed)

    def live_near(self, point: complex, radius: float) -> Points:
        """Return the live tiles' centres that are within a disc."""
        alive: Points = self._arena.centres[self._arena.world.life == 1]
        return alive[abs(alive - point) < radius]

    def bite(self, tiles: Ints) -> float:
        """Let a shut body eat these live tiles, and return the cells that it is worth."""
        if self.tiles_per_cell:
            self._arena.world.set_life(tiles, 0)
            return len(tiles) / self.tiles_per_cell
        self.wipe(complex(self._arena.centres[tiles[0]]), 0)
        return WHOLE_BITE_CELLS

    def spend(self, wound: complex) -> None:
        """End whatever has just made a cut."""
        self.wipe(wound, self.kind.radius if self.tiles_per_cell else 0)

    def wipe(self, point: complex, radius: float) -> None:
        """Kill the Life in a disc, and the whole of any threat that reaches into it."""
        now = self._arena.seconds
        for threat in self.threats:
            if threat.starts <= now and abs(threat.at - point) < radius + self.kind.kept:
                threat.ends = now
        self._arena.world.set_life(abs(self._arena.centres - point) <= radius, 0)
        self._tidy()

    def _announced(self, seed: Seed, velocity: complex, seconds: float) -> Threat:
        """Return a threat that will start after the usual warning, and last so long."""
        starts = self._arena.seconds + self.kind.warning
        return Threat(seed.middle, velocity, starts, starts + seconds, seed.tiles)

    def _seed_near(self, point: complex) -> Seed:
        """Return the seed, turned at random."""
        return seed_near(self.kind, self._arena.world.board, point, self._dice.pick(self._turns))

    def _spot_near(self, target: Target, clearance: float) -> complex | None:
        """Return a place at the usual distance and in plain view, if one is soon found."""
        floor = self._arena.floor
        for _ in range(TRIES):
            spot = target.at + self._dice.way() * self._dice.between(*self.kind.distance)
            if floor.clearance(spot) >= clearance and floor.sees(spot, target.at):
                return spot
        return None

    def _advance_threats(self) -> None:
        world = self._arena.world
        now = self._arena.seconds
        for threat in self.threats:
            if threat.starts > now:
                continue
            if threat.seed is None:
                threat.at += threat.velocity / TICKS_A_SECOND
            else:
                world.set_life(threat.seed[world.terrain[threat.seed] != WALL], 1)
                threat.seed = None

    def _tidy(self) -> None:
        """Forget the threats that are over or have died out, and wipe the Life that has strayed."""
        now = self._arena.seconds
        self.threats = [each for each in self.threats if each.seed is not None or each.ends > now]
        if not self.kind.kept:
            return
        sown = [each for each in self.threats if each.seed is None]
        middles = np.array([each.at for each in sown], complex)
        tiles = np.flatnonzero(self._arena.world.life)
        is_held = abs(self._arena.centres[tiles, None] - middles) < self.kind.kept  # [tile, threat]
        self._arena.world.set_life(tiles[~is_held.any(axis=1)].astype(np.int32), 0)
        for threat, has_life in zip(sown, is_held.any(axis=0), strict=True):
            if not has_life:
                threat.ends = now
