"""No legal move opens a loop, on any tiling that Squirm has."""

import cmath
import math

import pytest

from engine.board.boards import board_for
from engine.board.tilings import TILINGS, define
from engine.creatures.adhesion import adhesion_of
from tests import oracles

MIDDLE_TILES = 8


def touching(start, among, contacts):
    """Return those of `among` that can be reached from `start`, across corners too."""
    reached = [start]
    for tile in reached:
        reached += [other for other in contacts[tile] if other in among and other not in reached]
    return set(reached)


def leaks_of(board, tile):
    """Yield, for each legal move of a cell here, whether it joins free tiles that were apart.

    Only rings in which all of the creature's cells are joined to the middle one are tried.
    """
    contacts = oracles.contacts(board)
    kind = board.graph.kind[tile]
    ring = [tile + offset for offset in board.graph.offsets[kind].tolist() if offset]
    legal = adhesion_of(board.links).legal[board.graph.site[kind]]
    for mask in range(1, 1 << len(ring)):
        own = {other for slot, other in enumerate(ring) if mask >> slot & 1}
        if not legal[mask] or oracles.joined(board, tile, own) != own:
            continue
        free = set(ring) - own
        for slot, target in enumerate(ring):
            left_free = free - {target}  # These will all touch the tile that the cell has left.
            if legal[mask] >> slot & 1 and left_free:
                yield not left_free <= touching(min(left_free), free, contacts)


def leaks_on(tiling):
    board = board_for(tiling, 24, 18, wraps=False)
    tiles, _ = board.tiles_near(board.middle, 4)
    return [leak for tile in tiles[:MIDDLE_TILES].tolist() for leak in leaks_of(board, tile)]


@pytest.mark.parametrize("tiling", TILINGS)
def test_no_legal_move_lets_anything_through(tiling):
    leaks = leaks_on(TILINGS[tiling])

    assert len(leaks) > 100
    assert not any(leaks)


def test_on_dodecagons_and_triangles_some_do():
    radius = 1 / math.cos(math.tau / 24)
    big = [cmath.rect(radius, math.tau * (turn + 0.5) / 12) for turn in range(12)]
    small = [
        (big[at + 1], big[at], big[at] + (big[at + 1] - big[at]) * cmath.rect(1, -math.tau / 6))
        for at in (0, 2)
    ]
    b = cmath.rect(2, math.tau / 6)
    tiling = define("3.12.12", "B3/S2", ring_size=12, edge_count=12, a=2, b=b, shapes=[big, *small])

    assert any(leaks_on(tiling))
