"""Shards: what is left of a cut arm. They swim off as prey, and wither if nobody swallows them."""

from dataclasses import dataclass

from engine.base.arrays import Points
from engine.board.distances import unit
from engine.creatures.record import NOBODY
from engine.creatures.strategies import Strategy
from engine.steering.state import girth
from engine.swallow import flesh
from engine.swallow.arena import Arena
from engine.swallow.level import TICKS_A_SECOND

_COUNT = 2  # From one cut.
_SHARE_OF_TOLL = 0.25  # That each is worth.
_MOST_CELLS = 16
_SPEED = 8 / TICKS_A_SECOND
_BOLT_SPEED = 0.5  # As it leaves the wound.
_SECONDS = 12
_TICKS_PER_WITHERED_CELL = 3

_HOMING_AFTER_SECONDS = 1.0
_HOMING_SPEED = 20 / TICKS_A_SECOND
_REJOINING_TILES = 6  # Beyond a plump owner's skin: outside its bow wave, and the rim of its pen.


@dataclass
class Shard:
    owner: int  # The number of the hunter that it was cut from.
    worth: float  # In cells.
    born: float
    homing: bool


class Shards:
    def __init__(self, arena: Arena) -> None:
        self.free: dict[int, Shard] = {}  # By number.
        self._arena = arena

    def add(self, owner: int, arm: Points, toll: int, *, homing: bool) -> None:
        """Make shards where the cells of an arm were. One that finds no room is lost."""
        hunter = self._arena.world.creatures[owner]
        middle = complex(hunter.lead)
        hue = float(hunter.hue)
        size = min(len(arm) // _COUNT, _MOST_CELLS)
        if size == 0:
            return
        for index in range(_COUNT):
            for place in arm[index * len(arm) // _COUNT :].tolist():
                body = self._arena.spawn(place, size, Strategy.FLEE, room=size)
                if body is not None:
                    body.hue = hue
                    body.pace = _SPEED
                    body.velocity = _BOLT_SPEED * unit(place - middle)
                    shard = Shard(owner, _SHARE_OF_TOLL * toll, self._arena.seconds, homing)
                    self.free[int(body.number)] = shard
                    break

    def take_caught(self) -> list[tuple[int, float]]:
        """Strike off those that are swallowed or home. Return each one's taker and worth."""
        roster = self._arena.world.creatures
        caught = []
        for number, shard in list(self.free.items()):
            captor = int(roster[number].captor)
            if captor != NOBODY:
                caught.append((captor, self.free.pop(number).worth))
            elif self._is_home(number, shard):
                roster.remove(number)
                caught.append((shard.owner, self.free.pop(number).worth))
        return caught

    def step(self) -> None:
        """Let the homing ones swim home for a tick, and the old ones wither."""
        world = self._arena.world
        for number, shard in list(self.free.items()):
            body = world.creatures[number]
            if self._is_homing(shard):
                body.lead += _HOMING_SPEED * unit(world.creatures[shard.owner].lead - body.lead)
                body.velocity = 0
            is_old = self._arena.seconds > shard.born + _SECONDS
            is_due = is_old and world.tick % _TICKS_PER_WITHERED_CELL == 0
            if is_due and not flesh.shed_one_cell(world, number):
                world.creatures.remove(number)
                del self.free[number]

    def _is_homing(self, shard: Shard) -> bool:
        return shard.homing and self._arena.seconds > shard.born + _HOMING_AFTER_SECONDS

    def _is_home(self, number: int, shard: Shard) -> bool:
        roster = self._arena.world.creatures
        owner = roster[shard.owner]
        distance = abs(roster[number].lead - owner.lead)
        return self._is_homing(shard) and bool(distance < girth(owner.mass) + _REJOINING_TILES)
