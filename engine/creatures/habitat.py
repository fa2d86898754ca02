"""The board as a creature's cell sees it, and the questions that every creature kernel asks."""

from typing import NamedTuple

from engine.base.arrays import Bytes, Ints, Masks, Points
from engine.base.jit import inlined
from engine.board.board import Board
from engine.creatures.adhesion import adhesion_of
from engine.creatures.record import NOBODY, Creature
from engine.creatures.strategies import CELL_BY_CELL, STEERED
from engine.life.terrain import WALL

# Kernels cannot look in a set.
_CELL_BY_CELL = tuple(CELL_BY_CELL)
_STEERED = tuple(STEERED)


class Habitat(NamedTuple):
    """A `Graph`, its `Adhesion` and two layers, in one flat bundle."""

    kind: Ints
    offsets: Ints
    site: Ints
    present: Ints
    steps: Points
    legal: Masks
    groups: Masks
    terrain: Bytes  # [tile]
    owner: Ints  # [tile]: a creature, or NOBODY.


def habitat_of(board: Board, terrain: Bytes, owner: Ints) -> Habitat:
    return Habitat(*board.graph, *adhesion_of(board.links), terrain, owner)


@inlined
def is_steered(creature: Creature) -> bool:
    return creature.strategy in _STEERED


@inlined
def moves_cell_by_cell(creature: Creature) -> bool:
    return creature.strategy in _CELL_BY_CELL


@inlined
def is_vacant(habitat: Habitat, tile: int) -> bool:
    return bool((habitat.owner[tile] == NOBODY) & (habitat.terrain[tile] != WALL))


@inlined
def mask_at(habitat: Habitat, creature: int, tile: int) -> int:
    """A bit for each slot of the tile's ring that holds one of the creature's cells."""
    kind, mask = habitat.kind[tile], 0
    for slot in range(habitat.offsets.shape[1]):
        mask |= (habitat.owner[tile + habitat.offsets[kind, slot]] == creature) << slot
    return int(mask & habitat.present[kind])


@inlined
def is_simple(habitat: Habitat, creature: int, tile: int) -> bool:
    """Whether the creature can gain or lose this tile without making a loop or a split."""
    site = habitat.site[habitat.kind[tile]]
    return bool(habitat.groups[site, mask_at(habitat, creature, tile)] == 1)


@inlined
def legal_moves(habitat: Habitat, creature: int, tile: int) -> int:
    """A bit for each slot that the cell on `tile` may move to."""
    kind, vacant = habitat.kind[tile], 0
    for slot in range(habitat.offsets.shape[1]):
        vacant |= is_vacant(habitat, tile + habitat.offsets[kind, slot]) << slot
    return int(habitat.legal[habitat.site[kind], mask_at(habitat, creature, tile)] & vacant)
