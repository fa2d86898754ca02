"""Dividing. A body grows a *bud* behind it, swims on until only a waist joins them, and parts.

All but the parting is done by legal moves, and even that moves no cell.
"""

import math

import numpy as np

from engine.base.arrays import Flags, Ints
from engine.base.jit import helper, inlined, kernel
from engine.board.board import Board
from engine.board.distances import length, unit
from engine.creatures.habitat import Habitat
from engine.creatures.record import Creature
from engine.creatures.roster import Roster
from engine.creatures.strategies import Strategy
from engine.steering.state import girth

BUDDING_TICKS = 40
_WAIST_TILES = 1.4  # Between the skins of the two parts, by the time that they part.
_FIRST_BUD_TILES = 0.01  # A bud that is any way off at all has begun.
_PARENTS_SHARE, _KEPT, _BUD = -1, -2, -3  # These own a body's cells while it is being parted.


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
    body = roster.body(number)
    from_lead = board.shortest(board.centres(body) - parent.lead)
    toward_bud = (from_lead * parent.bud.conjugate()).real
    front_first = body[np.argsort(toward_bud, kind="stable")]
    kept_count = len(body) - round(parent.bud_share * len(body))
    is_bud = _pick_bud(roster.habitat, number, front_first, kept_count)
    parent.bud = 0j
    parent.mode_ticks = 0
    if not is_bud.any():
        return None
    roster.set_body(number, front_first[~is_bud])
    return roster.add(front_first[is_bud], Strategy(parent.strategy), room)


@kernel
def _pick_bud(habitat: Habitat, number: int, body: Ints, kept_count: int) -> Flags:
    """Return which tiles go to the bud: all but about the first `kept_count`.

    The parent keeps those of its share that are joined to its first. The bud takes whatever else is
    joined to the last. Any scraps hang from the parent, and stay. So both are in one piece.
    """
    for index in range(kept_count):
        habitat.owner[body[index]] = _PARENTS_SHARE
    _flood(habitat, body[0], _PARENTS_SHARE, _KEPT)
    for tile in body:
        if habitat.owner[tile] != _KEPT:
            habitat.owner[tile] = number
    _flood(habitat, body[-1], number, _BUD)

    is_bud = np.zeros(len(body), np.bool_)
    for index, tile in enumerate(body):
        is_bud[index] = habitat.owner[tile] == _BUD
        habitat.owner[tile] = number
    return is_bud


@helper
def _flood(habitat: Habitat, start: int, old_owner: int, new_owner: int) -> None:
    """Give a new owner to the old one's tiles that are joined to `start` by edges."""
    waiting = [np.int64(start)]
    while waiting:
        tile = waiting.pop()
        if habitat.owner[tile] != old_owner:
            continue
        habitat.owner[tile] = new_owner
        kind = habitat.kind[tile]
        for slot in range(habitat.offsets.shape[1]):
            shares_edge = habitat.groups[habitat.site[kind], 1 << slot] == 1
            if shares_edge:
                waiting.append(np.int64(tile + habitat.offsets[kind, slot]))
