"""The board as a creature's cell sees it, and the questions that every creature kernel asks.

The tile in a slot of a ring is `tile + offsets[kind[tile], slot]`. Where a slot has no tile, its
offset is 0, so it gives the tile itself.

The loops over a ring are the hottest in the engine. They gather bits by arithmetic, since a branch
there would often be mispredicted.
"""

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
    """A board, the rule and two layers, in one flat bundle."""

    # As in `engine.board.board.Graph`.
    kind: Ints
    offsets: Ints
    site: Ints
    present: Ints
    steps: Points

    # As in `engine.creatures.adhesion.Adhesion`.
    legal: Masks
    groups: Masks

    terrain: Bytes  # [tile]
    owner: Ints  # [tile]: a creature's number, or NOBODY.


def habitat_of(board: Board, terrain: Bytes, owner: Ints) -> Habitat:
    """Return a habitat that shares these two layers, and so sees every change to them."""
    adhesion = adhesion_of(board.links)
    return Habitat(**board.graph._asdict(), **adhesion._asdict(), terrain=terrain, owner=owner)


@inlined
def is_steered(creature: Creature) -> bool:
    return creature.strategy in _STEERED


@inlined
def moves_cell_by_cell(creature: Creature) -> bool:
    return creature.strategy in _CELL_BY_CELL


@inlined
def is_vacant(habitat: Habitat, tile: int) -> bool:
    """Return whether the tile has neither a cell nor a wall. Life is never in the way."""
    return bool((habitat.owner[tile] == NOBODY) & (habitat.terrain[tile] != WALL))


@inlined
def mask_at(habitat: Habitat, number: int, tile: int) -> int:
    """Return a bit for each slot of the tile's ring that holds one of this creature's cells."""
    kind = habitat.kind[tile]
    mask = 0
    for slot in range(habitat.offsets.shape[1]):
        neighbour = tile + habitat.offsets[kind, slot]
        mask |= (habitat.owner[neighbour] == number) << slot
    return int(mask & habitat.present[kind])


@inlined
def is_simple(habitat: Habitat, number: int, tile: int) -> bool:
    """Return whether the creature can gain or lose this tile without making a loop or a split."""
    site = habitat.site[habitat.kind[tile]]
    mask = mask_at(habitat, number, tile)
    return bool(habitat.groups[site, mask] == 1)


@inlined
def legal_moves(habitat: Habitat, number: int, tile: int) -> int:
    """Return a bit for each slot that the creature's cell on `tile` may move to."""
    kind = habitat.kind[tile]
    vacant = 0
    for slot in range(habitat.offsets.shape[1]):
        neighbour = tile + habitat.offsets[kind, slot]
        vacant |= is_vacant(habitat, neighbour) << slot
    mask = mask_at(habitat, number, tile)
    return int(habitat.legal[habitat.site[kind], mask] & vacant)
