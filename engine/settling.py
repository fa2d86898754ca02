"""Noticing when a world has come to rest, or begun to repeat itself."""

from hashlib import sha256
from typing import NamedTuple

import numpy as np

from engine.world import World


class Cycle(NamedTuple):
    tick: int  # The first tick of the cycle.
    period: int  # 1 for a world that no longer changes.


class CycleWatch:
    """Show it a world after every tick. With a `memory`, it misses longer periods than that."""

    def __init__(self, memory: int | None = None) -> None:
        self._memory = memory
        self._seen: dict[bytes, int] = {}
        self.cycle: Cycle | None = None

    def observe(self, world: World) -> Cycle | None:
        if self.cycle is None:
            first = self._seen.setdefault(_fingerprint(world), world.tick)
            if first != world.tick:
                self.cycle = Cycle(first, world.tick - first)
            elif self._memory and len(self._seen) > self._memory:
                del self._seen[next(iter(self._seen))]
        return self.cycle


def _fingerprint(world: World) -> bytes:
    """Covers the random state too: creatures that return by luck are not in a cycle."""
    life = np.packbits(world.life) if world.rule.states == 2 else world.life
    digest = sha256(life.data)
    where = np.array([world.origin, world.board.extent])  # An open plane's board follows gliders.
    for part in (world.creatures.cells, world.chance, where):
        digest.update(part.data)
    return digest.digest()[:16]
