import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.creatures.strategies import STRATEGIES, Strategy
from engine.editing.bodies import drop, moves_from, shape
from engine.life.terrain import WALL
from engine.recipes.build import build
from engine.recipes.recipe import Flock, Recipe
from tests import oracles
from tests.worlds import DATA, empty, sketch, state_of

RING = (11, 6, 7, 8, 13, 18, 17, 16)  # Round the middle of a 5×5 board, clockwise from the left.
CELL_BY_CELL = ["random", "down", "up", "left", "right"]


def test_all_256_cases_on_squares():
    lines = (DATA / "square-moves.txt").read_text().splitlines()
    cases = dict(line.split() for line in lines if not line.startswith("#"))
    world = empty(size=(5, 5))
    assert len(cases) == 256

    for ring, targets in cases.items():
        world.creatures.habitat.owner[[12, *RING]] = [1, *(mark == "o" for mark in ring)]
        moves = sorted(RING.index(tile) for tile in moves_from(world, 12))
        assert ("".join(map(str, moves)) or "-") == targets, ring


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
def test_the_tables_of_legal_moves_match_the_rule_as_stated(tiling, edges):
    world, rng = empty(tiling, edges), np.random.default_rng(2)
    board, owner = world.board, world.creatures.habitat.owner
    for density in (0.3, 0.55, 0.8):
        owner[:] = (rng.random(len(owner)) < density) * rng.choice([1, 1, 1, 1, 2], len(owner))
        for tile in np.flatnonzero(owner).tolist():
            ring = oracles.contacts(board)[tile]
            legal = {to for to in ring if oracles.is_legal(board, owner, tile, to)}
            assert set(moves_from(world, tile).tolist()) == legal


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
@settings(max_examples=5)
@given(
    seed=st.integers(0, 10**6),
    strategy=st.sampled_from([*CELL_BY_CELL, "wander", "flee", "follow"]),
)
def test_creatures_stay_whole_and_keep_their_cells(tiling, edges, seed, strategy):
    world = empty(
        tiling, edges, seed=seed, flocks=(Flock(2, 25, strategy), Flock(2, 25), Flock(1, 1))
    )
    roster, rocks = world.creatures, np.random.default_rng(seed).random(len(world.life)) < 0.03
    world.set_terrain(rocks & (roster.owner == 0), WALL)
    start = roster.owner.copy()

    for _ in range(12):
        world.step(5)
        assert np.bincount(roster.owner)[1:].tolist() == [25, 25, 25, 25, 1]
        assert not roster.owner[world.terrain == WALL].any()
        for number in roster.numbers():
            assert (roster.owner[roster.body(number)] == number).all()
            assert oracles.is_whole(world.board, roster.body(number))
    assert (roster.owner != start).any()


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
@settings(max_examples=4)
@given(seed=st.integers(0, 10**6), size=st.integers(1, 6), strategy=st.sampled_from(CELL_BY_CELL))
def test_the_swallowed_never_escape(tiling, edges, seed, size, strategy):
    world = empty(tiling, edges, seed=seed)
    middle = world.board.middle * (
        edges == "wall" or tiling not in oracles.PERIODIC
    )  # Or the seam.
    tiles, ways = world.board.tiles_near(middle, 5.5)
    shape(world, tiles[abs(ways) > 3], Strategy.RANDOM)
    drop(world, middle, size, STRATEGIES[strategy])

    for _ in range(15):
        assert world.captures.captor[1:3].tolist() == [0, 1]
        world.step(10)
    assert oracles.is_enclosed(world.board, world.creatures.owner, 2, 1)


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
def test_captures_match_a_plain_flood(tiling, edges):
    rng, seen = np.random.default_rng(4), set()
    for density in (0.7, 0.8, 0.9, 0.95):
        world = empty(tiling, edges)
        shape(
            world,
            np.flatnonzero(rng.random(len(world.life)) < density).astype(np.int32),
            Strategy.FROZEN,
        )
        for tile in np.flatnonzero(world.creatures.owner == 0)[::3]:
            shape(world, np.array([tile], np.int32), Strategy.FROZEN)
        for number in world.creatures.numbers()[1:]:
            enclosed = oracles.is_enclosed(world.board, world.creatures.owner, number, 1)
            assert (world.captures.captor[number] == 1) == enclosed
            seen.add(enclosed)
    assert True in seen


@pytest.mark.parametrize(
    ("drawing", "edges", "captors"),
    [
        ("A A A\nA b A\nA A A", "wall", [0, 1]),
        (". A A\nA b A\nA A A", "wall", [0, 0]),
        ("A b A\nA A A", "wall", [0, 0]),
        ("A # A\nA b A\nA A A", "wall", [0, 0]),
        ("A A A A\n. b . .\nA A A A\nA . . .", "wrap", [0, 0]),
        ("A A A A\n. b . .\n. . . .\n. . . .", "wrap", [0, 0]),
        ("b A . A\nA A . A\n. . . .\nA A . A", "wrap", [0, 1]),
        ("A A A A A\nA B B B A\nA B c B A\nA B B B A\nA A A A A", "wall", [0, 1, 2]),
    ],
    ids=["loop", "corner", "edge", "rock", "tube", "belt", "seam", "nested"],
)
def test_who_has_swallowed_whom(drawing, edges, captors):
    assert sketch(drawing, edges).captures.captor[1 : 1 + len(captors)].tolist() == captors


@pytest.mark.parametrize(
    ("strategy", "heading"), [("down", 1j), ("up", -1j), ("left", -1), ("right", 1), ("frozen", 0)]
)
def test_a_strategy_goes_its_way_at_the_known_speed(strategy, heading):
    world = empty(size=(400, 400))
    drop(world, world.board.middle, 9, STRATEGIES[strategy])
    start = world.board.centres(world.creatures.body(1)).mean()

    world.step(400)

    moved = (world.board.centres(world.creatures.body(1)).mean() - start) / 400
    assert (moved * np.conj(heading or 1)).real == pytest.approx(0.37 * abs(heading), abs=0.06)


@pytest.mark.parametrize("tiling", ["square", "penrose"])
def test_the_same_seed_gives_the_same_run_however_it_is_stepped(tiling):
    flocks = (Flock(3, 20), Flock(2, 30, "graze"), Flock(1, 90, "hunt"))
    first, second, other = (
        build(Recipe(tiling, fill=0.3, flocks=flocks, seed=seed)) for seed in (7, 7, 8)
    )

    for world, spans in ((first, [60]), (second, [1] * 20 + [40]), (other, [60])):
        for span in spans:
            world.step(span)

    assert state_of(first) == state_of(second) != state_of(other)
