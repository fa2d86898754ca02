from dataclasses import replace
from unittest import mock

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from engine.base.errors import InputError
from engine.board.lattice import Lattice
from engine.board.tilings import TILINGS
from engine.editing.reaching import cover
from engine.life import bands
from engine.life.layers import EVERY_TILE
from engine.life.rules import Rule
from engine.life.step import next_generation, rule_table
from engine.life.terrain import FLOOR, WALL
from engine.recipes.build import build
from engine.recipes.recipe import Placed, Recipe
from engine.survey.cycles import CycleWatch
from game.content.patterns import known_patterns, patterns_of
from tests import oracles
from tests.worlds import empty, opened

UP_TO_8 = frozenset(range(9))
REPEATING = [each for each in known_patterns() if each.kind in ("still", "oscillator", "glider")]


def random_rule(rng, tiling, states=2, edges_only=False):
    most = tiling.edge_count if edges_only else tiling.ring_size
    birth, survival = (frozenset(np.flatnonzero(rng.random(most + 1) < 0.4).tolist()) for _ in "BS")
    return Rule(birth, survival, states, edges_only)


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
def test_life_matches_a_count_made_from_the_polygons(tiling, edges):
    world, rng = empty(tiling, edges), np.random.default_rng(5)
    for states, edges_only in ((2, False), (2, True), (3, False), (9, False)):
        world.set_rule(random_rule(rng, world.board.tiling, states, edges_only))
        walls = rng.random(len(world.life)) < 0.05
        world.set_terrain(EVERY_TILE, np.where(walls, WALL, FLOOR))
        world.set_life(EVERY_TILE, rng.integers(0, states, len(world.life)))
        world.set_life(walls, 0)
        for _ in range(3):
            expected = oracles.next_life(world.board, world.rule, world.life, world.terrain)
            world.step()
            assert (world.life == expected).all()


@pytest.mark.parametrize("tiling", oracles.PERIODIC)
@given(
    columns=st.integers(1, 40),
    rows=st.integers(1, 12) | st.integers(60, 70) | st.integers(120, 200),
    wraps=st.booleans(),
    generations=st.integers(0, 6),
    seed=st.integers(0, 999),
)
def test_bands_match_the_plain_kernel(tiling, columns, rows, wraps, generations, seed):
    try:
        board = Lattice(
            TILINGS[tiling], columns, rows, wraps, tiling == "hexagonal" and seed % 2 == 1
        )
    except InputError:
        assume(False)
    rng = np.random.default_rng(seed)
    rule = random_rule(rng, board.tiling, edges_only=tiling == "square" and seed % 3 == 0)
    if seed % 5 < 2:  # The bands have a quicker way for rules that count no higher than 8.
        rule = replace(rule, birth=rule.birth & UP_TO_8, survival=rule.survival & UP_TO_8)
    states = rng.integers(0, 2, board.tile_count, np.uint8)
    fast, floor = np.zeros_like(states), np.zeros_like(states)

    with mock.patch.multiple(bands, THREADS=1 + seed % 4, TILES_PER_THREAD=1):
        bands.advance(board, rule, states, fast, generations)

    for _ in range(generations):
        before, runs = states.copy(), board.edge_runs if rule.edges_only else board.runs
        next_generation(runs, rule_table(rule, rule), floor, before, states)
    assert (fast == states).all()


@pytest.mark.parametrize(
    "pattern", REPEATING, ids=lambda each: f"{each.tiling.name}-{each.rule}-{each.name}"
)
@pytest.mark.parametrize("at", [0.5 + 0.5j, 0j], ids=["middle", "seam"])
def test_known_patterns_have_their_period_and_displacement(pattern, at):
    recipe = Recipe(
        pattern.tiling.name, str(pattern.rule), (64, 56), "wrap", placed=(Placed(pattern, at),)
    )
    world = build(recipe)
    board, first = world.board, np.flatnonzero(world.life).astype(np.int32)
    moved = np.sort(board.tiles_at(board.centres(first) + pattern.travel))

    for tick in range(1, pattern.period + 1):
        world.step()
        assert np.array_equal(np.flatnonzero(world.life), moved) == (tick == pattern.period)


def test_the_shrimp_has_period_48():
    shrimp = patterns_of("cairo", "2,3/3,4,6")["shrimp"]

    assert (shrimp.period, shrimp.displacement) == (48, (3, -3))


@pytest.mark.parametrize(
    ("tiling", "name", "tick", "population"),
    [
        ("rhombille", "4-cell explosion", 400, 2156),
        ("square", "Gosper glider gun", 90, 51),
        ("square", "diehard", 130, 0),
    ],
)
def test_growing_patterns_reach_their_populations(tiling, name, tick, population):
    pattern = patterns_of(tiling, "B3/S23")[name]
    world = build(Recipe(tiling, size=(400, 400), placed=(Placed(pattern, 0.5 + 0.5j),)))

    world.step(tick)

    assert world.population == population


def test_a_cycle_is_seen_from_its_first_tick_even_as_the_board_moves_beneath_it():
    world, watch = opened("3o!"), CycleWatch()
    watch.observe(world)
    cover(world, -200j, 1)

    for _ in range(2):
        world.step()
        watch.observe(world)

    assert watch.cycle == (0, 2)


def test_slow_life_is_not_taken_for_settled_between_its_generations():
    world, watch = opened("3o!"), CycleWatch()
    world.life_every = 6

    while not watch.observe(world):
        world.step()

    assert watch.cycle == (0, 12)


def test_meeting_the_end_of_a_strip_is_noticed():
    world = opened("x = 5, y = 4, rule = B3/S23:T0,12\nbo2bo$o$o3bo$4o!")

    world.step(8000)
    assert not world.met_edge

    world.step(400)
    assert world.met_edge


@pytest.mark.parametrize("tiling", oracles.APERIODIC)
@pytest.mark.parametrize("seed", range(3))
def test_the_aperiodic_default_rules_stay_lively(tiling, seed):
    world = build(Recipe(tiling, seed=seed))
    world.step(1500)
    before = world.life.copy()

    world.step(120)

    assert 0.05 < np.mean(before != world.life) < 0.6
