"""Hazards that fly in straight lanes, which end short of a wall."""

from typing import NamedTuple

from engine.board.distances import unit
from engine.swallow.arena import Arena
from engine.swallow.hazard_kind import HazardKind
from engine.swallow.hazards.hazard import TRIES, Hazard, Target, Threat
from engine.swallow.hazards.seeds import Seed, seed_near, turned

_BERTH_TILES = 4  # That a lane keeps from walls.
_LONGEST_LANE_TILES = 200
_NEAREST_LAUNCH_TILES = 20  # From its target, where walls allow no more.

_DART_WAIT_SECONDS = 2.0
_ROAD_COUNT = 3
_SHIPS_PER_NEW_ROAD = 8
_QUARTER_TURNS = (1, 1j, -1, -1j)


class _Lane(NamedTuple):
    seed: Seed
    velocity: complex


class Ships(Hazard):
    """One ship at a time, aimed at the target."""

    def _launch(self, target: Target) -> list[Threat]:
        lane = self._lane_past(target)
        return [self._ship(lane)] if lane else []

    def _lane_past(self, target: Target) -> _Lane | None:
        """Return a lane that passes the target, if one is soon found."""
        floor = self._arena.floor
        for _ in range(TRIES):
            turn = self._dice.pick(self._turns)
            velocity = turned(self.kind.velocity, turn)
            aim = target.at + self._dice.scatter(self.kind.spread)
            wanted = self._dice.between(*self.kind.distance)
            run_up = floor.run_from(aim, -unit(velocity), _BERTH_TILES + 2, wanted)
            start = aim - run_up * unit(velocity)
            if run_up > 0 and abs(start - target.at) >= _NEAREST_LAUNCH_TILES:
                return _Lane(seed_near(self.kind, self._arena.world.board, start, turn), velocity)
        return None

    def _ship(self, lane: _Lane) -> Threat:
        way = unit(lane.velocity)
        tiles = self._arena.floor.run_from(lane.seed.middle, way, _BERTH_TILES, _LONGEST_LANE_TILES)
        return self._announced(lane.seed, lane.velocity, tiles / self.kind.speed)


class Darts(Ships):
    """Fast ships, which come only for a pen that has been open for a while."""

    def _launch(self, target: Target) -> list[Threat]:
        if target.open_seconds < _DART_WAIT_SECONDS:
            return []
        return super()._launch(target)


class Traffic(Ships):
    """Ships that take a few roads by turns. Now and then the oldest road moves to the target."""

    def __init__(self, kind: HazardKind, arena: Arena, seed: int) -> None:
        super().__init__(kind, arena, seed)
        self._roads: list[_Lane] = []
        self._ship_count = 0

    def _launch(self, target: Target) -> list[Threat]:
        is_change_due = self._ship_count % _SHIPS_PER_NEW_ROAD == 0
        if is_change_due or len(self._roads) < _ROAD_COUNT:
            self._move_road(target)
        if not self._roads:
            return []
        self._ship_count += 1
        return [self._ship(self._roads[self._ship_count % len(self._roads)])]

    def _move_road(self, target: Target) -> None:
        road = self._lane_past(target)
        if road is None:
            return
        if len(self._roads) < _ROAD_COUNT:
            self._roads.append(road)
        else:  # In the oldest one's place, so that the others keep their beat.
            self._roads[self._ship_count // _SHIPS_PER_NEW_ROAD % _ROAD_COUNT] = road


class Bursts(Ships):
    """A seed that becomes four ships, which fly apart."""

    def _launch(self, target: Target) -> list[Threat]:
        spot = self._spot_near(target, clearance=2 * _BERTH_TILES)
        if spot is None:
            return []
        seed = self._seed_near(spot)
        velocity = complex(*self.kind.velocity)
        return [self._ship(_Lane(seed, velocity * turn)) for turn in _QUARTER_TURNS]
