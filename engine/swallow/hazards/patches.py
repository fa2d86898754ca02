"""Hazards that are sown in one place, and stay there, spread from it, or drift."""

import math

import numpy as np

from engine.base.arrays import Ints
from engine.board.distances import unit
from engine.life.layers import EVERY_TILE
from engine.life.rules import SOUP_FILL
from engine.swallow.hazards.hazard import Hazard, Target, Threat
from engine.swallow.hazards.seeds import Seed
from engine.swallow.level import TICKS_A_SECOND

_MOST_CREEP_SHARE = 0.14  # Of the tiles. With more alive, creep all but stands still.
_STILL_TICKS_A_GENERATION = 600
_FEWEST_NETTLES_SHARE = 0.02  # With fewer alive, more are sown.
_STORM_SECONDS = 22
_WAVE_ROOM_TILES = 8  # A wave that began nearer to another would break it into spirals.


class Mines(Hazard):
    """Oscillators that stay until they are eaten, or until they are the oldest of too many."""

    def _launch(self, target: Target) -> list[Threat]:
        spot = self._spot_near(target, clearance=self.kind.radius + 1)
        if spot is None or any(abs(spot - mine.at) < 2 * self.kind.radius for mine in self.threats):
            return []
        if len(self.threats) >= self.kind.most:
            self.threats[0].ends = self._arena.seconds
        return [self._announced(self._seed_near(spot), 0j, math.inf)]


class Storms(Hazard):
    """Discs of seething Life that drift after the target. Walls break them up."""

    tiles_per_cell = 150

    def step(self, target: Target, pace: float) -> list[Threat]:
        for storm in self.threats:
            storm.velocity = self.kind.speed * unit(target.at - storm.at)
        return super().step(target, pace)

    def _launch(self, target: Target) -> list[Threat]:
        spot = self._spot_near(target, clearance=self.kind.radius)
        if spot is None or len(self.threats) >= self.kind.most:
            return []
        return [self._announced(self._seed_near(spot), 0j, _STORM_SECONDS)]


class Creep(Hazard):
    """Spores that grow into a carpet."""

    tiles_per_cell = 150

    def _launch(self, target: Target) -> list[Threat]:
        spot = self._spot_near(target, clearance=self.kind.radius)
        if spot is None:
            return []
        return [self._announced(self._seed_near(spot), 0j, seconds=0)]

    def _tidy(self) -> None:
        super()._tidy()
        world = self._arena.world
        if world.population > _MOST_CREEP_SHARE * world.board.tile_count:
            world.life_every = _STILL_TICKS_A_GENERATION
        else:
            world.life_every = TICKS_A_SECOND // self.kind.generations


class Waves(Hazard):
    """Rings that sweep the whole arena. A wave with a hole in it never ends, so none is made."""

    tiles_per_cell = 600

    def _launch(self, target: Target) -> list[Threat]:
        spot = self._spot_near(target, clearance=self.kind.radius)
        if spot is None:
            return []
        on_its_way = _WAVE_ROOM_TILES + self.kind.speed * self.kind.warning
        if len(self.live_near(spot, on_its_way)) > 0:
            return []
        return [self._announced(self._seed_near(spot), 0j, seconds=0)]

    def bite(self, tiles: Ints) -> float:
        return len(tiles) / self._arena.world.life_every / self.tiles_per_cell

    def spend(self, wound: complex) -> None:
        """Let the wave roll on."""

    def wipe(self, point: complex, radius: float) -> None:
        """End every wave, if one reaches into the disc."""
        if len(self.live_near(point, radius)) > 0:
            self._arena.world.set_life(EVERY_TILE, 0)


class Nettles(Hazard):
    """Patches of soup, sown whenever they run low."""

    tiles_per_cell = 4
    stings = True

    def _launch(self, target: Target) -> list[Threat]:
        world = self._arena.world
        if world.population >= _FEWEST_NETTLES_SHARE * world.board.tile_count:
            return []
        spot = self._spot_near(target, clearance=self.kind.radius)
        if spot is None:
            return []
        tiles = self._seed_near(spot).tiles
        soup = np.compress(self._dice.shares(len(tiles)) < SOUP_FILL, tiles)
        return [self._announced(Seed(soup, spot), 0j, seconds=0)]
