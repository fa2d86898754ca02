"""Noticing when a world has come to rest, or begun to repeat itself."""

from hashlib import sha256
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes
from engine.board.lattice import Lattice
from engine.creatures.strategies import STEERED
from engine.life import open_plane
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
    """Return a digest of all that decides the world's future, so that equal ones prove a cycle."""
    roster = world.creatures
    life, place = _life_and_its_place(world)
    # A steered body wobbles with the clock, so its world is never the same twice.
    steered = roster.strategies() & STEERED
    phase = world.tick if steered else world.tick % world.life_every
    digest = sha256(repr((place, phase)).encode())
    digest.update(np.packbits(life).data if world.rule.states == 2 else life.tobytes())
    digest.update(roster.cells.data)
    digest.update(world.rng.data)  # Creatures that return by luck are not in a cycle.
    return digest.digest()[:16]


def _life_and_its_place(world: World) -> tuple[Bytes, object]:
    """Return the tiles to compare, and where they lie. An open plane's board moves beneath them."""
    board = world.board
    if not (world.unbounded and isinstance(board, Lattice)) or world.creatures or world.fertile:
        return world.life, (world.origin, board.extent)
    box = open_plane.occupied(board, world.life)
    if box is None:
        return world.life[:0], None
    left, right, top, bottom = box
    life = board.grid(world.life)[top:bottom, :, left:right]
    x = left + round(world.origin.real / board.motif.across)
    y = top + round(world.origin.imag / board.motif.down.imag)
    return life, (x, y, life.shape)
