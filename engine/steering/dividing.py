"""Dividing. A body grows a *bud* behind it, swims on until only a waist joins them, and parts.

All but the parting is done by legal moves, and even that moves no cell.
"""

import math

import numpy as np

from engine.base.arrays import Ints
from engine.base.jit import inlined, kernel
from engine.board.board import Board, Placement
from engine.board.distances import length, unit, way_to
from engine.creatures.habitat import Habitat, is_simple
from engine.creatures.record import Creature
from engine.creatures.roster import Roster
from engine.creatures.strategies import Strategy
from engine.steering.state import girth

BUDDING_TICKS = 40
_WAIST_TILES = 1.4  # Between the skins of the two parts, by the time that they part.
_FIRST_BUD_TILES = 0.01  # A bud that is any way off at all has begun.
_UNBORN = -1  # Owns the bud's cells while they are being picked.


@inlined
def start_bud(creature: Creature, share: float) -> None:
    """Begin a bud, which will take this share of the creature's cells."""
    ahead = creature.velocity if creature.velocity != 0 else 1 + 0j
    creature.bud = -_FIRST_BUD_TILES * unit(ahead)
    creature.bud_share = share


@inlined
def grow_bud(creature: Creature) -> None:
    """Move the creature's bud away from its lead, by a tick's worth."""
    creature.bud += unit(creature.bud) * (_parting_distance(creature) / BUDDING_TICKS)


@inlined
def is_ready_to_part(creature: Creature) -> bool:
    """Return whether the creature has a bud, and only a waist still joins them."""
    return creature.bud != 0 and length(creature.bud) >= _parting_distance(creature)


@inlined
def bud_handicap(creature: Creature) -> float:
    """Return by how much the bud's radius will fall short of its parent's."""
    whole = girth(creature.mass)
    return whole * (math.sqrt(1 - creature.bud_share) - math.sqrt(creature.bud_share))


@inlined
def _parting_distance(creature: Creature) -> float:
    whole = girth(creature.mass)
    radii = whole * (math.sqrt(1 - creature.bud_share) + math.sqrt(creature.bud_share))
    return radii + _WAIST_TILES


def part(board: Board, roster: Roster, number: int, room: int = 0) -> Creature | None:
    """Make the creature's bud a creature of the same strategy, and return that.

    A body that has no cell to spare only loses its bud. Either way it starts roaming afresh.
    """
    parent = roster[number]
    body = roster.body(number).copy()
    size = round(parent.bud_share * len(body))
    count = _pick_bud(roster.habitat, board.placement, number, body, parent.lead + parent.bud, size)
    parent.bud = 0j
    parent.mode_ticks = 0
    if count == 0:
        return None
    roster.set_body(number, body[count:])
    return roster.add(body[:count], Strategy(parent.strategy), room)


@kernel
def _pick_bud(
    habitat: Habitat, placement: Placement, number: int, body: Ints, middle: complex, size: int
) -> int:
    """Bring up to `size` tiles near `middle` to the front of `body`, and return how many.

    They are taken one at a time, so that they and the rest each stay in one piece.
    """
    count = 0
    while count < min(size, len(body) - 1):
        nearest = -1
        least_distance = np.inf
        for index in range(count, len(body)):
            tile = body[index]
            distance = length(way_to(placement, middle, tile))
            if distance >= least_distance or not is_simple(habitat, number, tile):
                continue
            if count == 0 or is_simple(habitat, _UNBORN, tile):
                nearest = index
                least_distance = distance
        if nearest < 0:
            break
        body[count], body[nearest] = body[nearest], body[count]
        habitat.owner[body[count]] = _UNBORN
        count += 1

    for index in range(count):
        habitat.owner[body[index]] = number
    return count
