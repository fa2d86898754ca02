"""Cruising, outlines and dividing, against the Squirm rule as it is stated."""

import numpy as np
import pytest

from engine.board.distances import nearest_tile
from engine.creatures.strategies import Strategy
from engine.editing.bodies import drop
from engine.life.terrain import WALL
from engine.recipes.recipe import Flock
from engine.steering.dividing import BUDDING_TICKS, is_ready_to_part, part, start_bud
from tests import oracles
from tests.oracles import PERIODIC
from tests.worlds import empty


def ways_to_cells(world, number):
    centres = world.board.centres(world.creatures.body(number))
    return world.board.shortest(centres - world.board.mean_of(centres))


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
def test_every_move_is_legal(tiling, edges):
    world = empty(tiling, edges, flocks=(Flock(2, 30, "wander"), Flock(2, 7, "wander")))
    roster = world.creatures
    roster.table["lobes"] = 3
    rocks = np.random.default_rng(1).random(len(world.life)) < 0.02
    world.set_terrain(rocks & (roster.owner == 0), WALL)
    world.workspace.search = world.workspace.search._replace(journal=np.zeros(9000, np.int32))
    journal = world.workspace.search.journal
    move_count = 0
    for _ in range(40):
        owner = roster.owner.copy()
        journal[0] = 0
        world.step()
        for number, tile, to in journal[1 : 1 + 3 * journal[0]].reshape(-1, 3).tolist():
            assert (owner[tile], owner[to], world.terrain[to]) == (number, 0, 0)
            assert oracles.is_legal(world.board, owner, tile, to)
            owner[tile], owner[to] = 0, number
            move_count += 1
        assert (owner == roster.owner).all()
        assert not roster.table["mode"].any()
    assert move_count > 60


@pytest.mark.parametrize("tiling", PERIODIC)
def test_a_body_never_closes_round_a_rock(tiling):
    world = empty(tiling, "wrap", (30, 24))
    drop(world, world.board.middle, 60, Strategy.FOLLOW).pace = 0.3
    owner = world.creatures.owner
    rocks = np.random.default_rng(1).random(len(world.life)) < 0.03
    world.set_terrain(rocks & (owner == 0), WALL)
    rings = oracles.contacts(world.board)
    for _ in range(150):
        world.pointer = world.creatures[1].lead + 8 + 3j
        world.step()
        outside = set(np.flatnonzero(world.creatures.owner == 0).tolist())
        reached = [outside.pop()]
        for tile in reached:
            reached += outside & set(rings[tile])
            outside -= set(rings[tile])
        assert not outside


@pytest.mark.parametrize("tiling", PERIODIC)
def test_a_body_keeps_up_with_its_lead(tiling):
    world = empty(tiling, "wrap", (90, 60))
    drop(world, world.board.middle, 30, Strategy.WANDER)
    world.step(50)
    travelled = 0
    for _ in range(10):
        before = world.board.mean_of(world.board.centres(world.creatures.body(1)))
        world.step(20)
        after = world.board.mean_of(world.board.centres(world.creatures.body(1)))
        travelled += abs(world.board.shortest_way(after - before))

    assert travelled / 200 > 0.85 * world.creatures[1].pace


@pytest.mark.parametrize(
    ("form", "harmonic"), [({"length": 1.0}, 2), *(({"lobes": n}, n) for n in (3, 4, 5))]
)
def test_a_body_takes_its_own_shape(form, harmonic):
    def strengths(**traits):
        world = empty(edges="wrap", size=(90, 60))
        creature = drop(world, world.board.middle, 120, Strategy.WANDER)
        for name, value in traits.items():
            setattr(creature, name, value)
        total = 0
        for _ in range(8):
            world.step(25)
            angles = np.angle(ways_to_cells(world, 1))
            total = total + abs(np.exp(1j * np.arange(2, 6)[:, None] * angles).mean(axis=1))
        return total

    gains = strengths(**form) - strengths()

    assert gains.argmax() + 2 == harmonic
    assert gains.max() > 8 * 0.08


@pytest.mark.parametrize("tiling", [*PERIODIC, "penrose"])
@pytest.mark.parametrize("share", [0.25, 0.5])
def test_a_division_takes_time_has_a_waist_and_moves_no_cell_at_the_end(tiling, share):
    world = empty(tiling, "wrap", (40, 34))
    place = 0j if world.board.wraps else world.board.middle  # Across the seams, if there are any.
    parent = drop(world, place, 100, Strategy.WANDER)
    world.step(10)
    start_bud(parent, share)
    while not is_ready_to_part(parent):
        world.step()
    assert world.tick - 10 == pytest.approx(BUDDING_TICKS, abs=2)
    taken = world.creatures.owner != 0

    child = part(world.board, world.creatures, 1)

    roster = world.creatures
    assert ((roster.owner != 0) == taken).all()
    assert child.mass == pytest.approx(100 * share, abs=4)
    assert all(oracles.is_whole(world.board, roster.body(number)) for number in (1, 2))
    contacts = oracles.contacts(world.board)
    waist = [tile for tile in roster.body(2) if 1 in roster.owner[list(contacts[tile])]]
    assert len(waist) < 0.35 * child.mass


@pytest.mark.parametrize("tiling", PERIODIC)
def test_the_tile_found_for_a_point_is_within_a_step_or_two_of_it(tiling):
    board = empty(tiling, "wrap").board
    points = np.random.default_rng(1).uniform(-90, 90, (300, 2)) @ (1, 1j)

    tiles = np.array([nearest_tile(board.placement, point) for point in points], np.int32)

    assert abs(board.shortest(board.centres(tiles) - points)).max() < 2
    assert np.mean(tiles == board.tiles_at(points)) > 0.5
