"""The Squirm rule and enclosure, against their slow versions, and what they promise."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.creatures.record import NOBODY
from engine.creatures.strategies import STRATEGIES, Strategy
from engine.editing.bodies import add_on_tiles, drop, moves_from
from engine.life.terrain import WALL
from engine.recipes.build import build
from engine.recipes.recipe import Flock, Recipe
from tests import oracles
from tests.worlds import DATA, empty, sketch, state_of

MIDDLE = 12  # Of a 5×5 board.
RING = (11, 6, 7, 8, 13, 18, 17, 16)  # Round it, clockwise from the left.
CELL_BY_CELL = ["random", "down", "up", "left", "right"]


def test_all_256_cases_on_squares():
    lines = (DATA / "square-moves.txt").read_text().splitlines()
    cases = dict(line.split() for line in lines if not line.startswith("#"))
    world = empty(size=(5, 5))
    owner = world.creatures.habitat.owner
    owner[MIDDLE] = 1
    assert len(cases) == 256

    for marks, expected in cases.items():
        for tile, mark in zip(RING, marks, strict=True):
            owner[tile] = 1 if mark == "o" else NOBODY
        slots = sorted(RING.index(tile) for tile in moves_from(world, MIDDLE))
        written = "".join(map(str, slots)) or "-"
        assert written == expected, marks


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
def test_the_tables_of_legal_moves_match_the_rule_as_stated(tiling, edges):
    world = empty(tiling, edges)
    board = world.board
    owner = world.creatures.habitat.owner
    rng = np.random.default_rng(2)
    for density in (0.3, 0.55, 0.8):
        is_taken = rng.random(len(owner)) < density
        mostly_the_first = rng.choice([1, 1, 1, 1, 2], len(owner))
        owner[:] = np.where(is_taken, mostly_the_first, NOBODY)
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
    flocks = (Flock(2, 25, strategy), Flock(2, 25), Flock(1, 1))
    world = empty(tiling, edges, seed=seed, flocks=flocks)
    roster = world.creatures
    rocks = np.random.default_rng(seed).random(len(world.life)) < 0.03
    world.set_terrain(rocks & (roster.owner == NOBODY), WALL)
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
    centre = 0j if edges == "wrap" else world.board.middle  # Across the seams, if there are any.
    tiles, ways = world.board.tiles_near(centre, 5.5)
    add_on_tiles(world, tiles[abs(ways) > 3], Strategy.RANDOM)
    drop(world, centre, size, STRATEGIES[strategy])

    for _ in range(15):
        assert world.captures.encloser[1:3].tolist() == [NOBODY, 1]
        world.step(10)
    assert oracles.is_enclosed(world.board, world.creatures.owner, 2, 1)


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
def test_captures_match_a_plain_flood(tiling, edges):
    rng = np.random.default_rng(4)
    verdicts = set()
    for density in (0.7, 0.8, 0.9, 0.95):
        world = empty(tiling, edges)
        is_taken = rng.random(len(world.life)) < density
        add_on_tiles(world, np.flatnonzero(is_taken).astype(np.int32), Strategy.FROZEN)
        for tile in np.flatnonzero(world.creatures.owner == NOBODY)[::3]:
            add_on_tiles(world, np.array([tile], np.int32), Strategy.FROZEN)
        for number in world.creatures.numbers()[1:]:
            enclosed = oracles.is_enclosed(world.board, world.creatures.owner, number, 1)
            assert (world.captures.encloser[number] == 1) == enclosed
            verdicts.add(enclosed)
    assert True in verdicts


# Each case has its edges, a drawing, and the captor of each creature in turn.
ENCLOSURES = {
    "loop": (
        "wall",
        """
        A A A
        A b A
        A A A
        """,
        [NOBODY, 1],
    ),
    "corner": (
        "wall",
        """
        . A A
        A b A
        A A A
        """,
        [NOBODY, NOBODY],
    ),
    "edge": (
        "wall",
        """
        A b A
        A A A
        """,
        [NOBODY, NOBODY],
    ),
    "rock": (
        "wall",
        """
        A # A
        A b A
        A A A
        """,
        [NOBODY, NOBODY],
    ),
    "tube": (
        "wrap",
        """
        A A A A
        . b . .
        A A A A
        A . . .
        """,
        [NOBODY, NOBODY],
    ),
    "belt": (
        "wrap",
        """
        A A A A
        . b . .
        . . . .
        . . . .
        """,
        [NOBODY, NOBODY],
    ),
    "seam": (
        "wrap",
        """
        b A . A
        A A . A
        . . . .
        A A . A
        """,
        [NOBODY, 1],
    ),
    "nested": (
        "wall",
        """
        A A A A A
        A B B B A
        A B c B A
        A B B B A
        A A A A A
        """,
        [NOBODY, 1, 2],
    ),
}


@pytest.mark.parametrize("case", ENCLOSURES)
def test_who_has_swallowed_whom(case):
    edges, drawing, captors = ENCLOSURES[case]
    world = sketch(drawing, edges)

    assert world.captures.encloser[1 : 1 + len(captors)].tolist() == captors


@pytest.mark.parametrize(
    ("strategy", "heading"), [("down", 1j), ("up", -1j), ("left", -1), ("right", 1), ("frozen", 0)]
)
def test_a_strategy_goes_its_way_at_the_known_speed(strategy, heading):
    world = empty(size=(400, 400))
    drop(world, world.board.middle, 9, STRATEGIES[strategy])
    start = world.board.centres(world.creatures.body(1)).mean()

    world.step(400)

    end = world.board.centres(world.creatures.body(1)).mean()
    velocity = (end - start) / 400
    axis = heading or 1  # Any will do for a frozen creature.
    speed = (velocity * np.conj(axis)).real
    assert speed == pytest.approx(0.37 * abs(heading), abs=0.06)


@pytest.mark.parametrize("tiling", ["square", "penrose"])
def test_the_same_seed_gives_the_same_run_however_it_is_stepped(tiling):
    flocks = (Flock(3, 20), Flock(2, 30, "graze"), Flock(1, 90, "hunt"))

    def run(seed, spans):
        world = build(Recipe(tiling, fill=0.3, flocks=flocks, seed=seed))
        for ticks in spans:
            world.step(ticks)
        return state_of(world)

    at_once = run(seed=7, spans=[60])

    assert run(seed=7, spans=[1] * 20 + [40]) == at_once
    assert run(seed=8, spans=[60]) != at_once
