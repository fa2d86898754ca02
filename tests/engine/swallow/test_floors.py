"""Drawn and generated floors."""

from itertools import combinations

import numpy as np
import pytest

from engine.swallow.floors.caves import cave_floor
from engine.swallow.floors.drawn import drawn_floor
from engine.swallow.floors.rasters import FARTHEST_TILES, distances_to, pixel_centres
from engine.swallow.match import Match
from game.content.levels import depth_levels, levels
from tests.arenas import faults_of

EXTENT = 160 + 90j


def test_distances_are_those_that_measuring_every_pair_gives():
    marked = np.random.default_rng(1).random((30, 70)) < 0.002
    centres = pixel_centres(70 + 30j)

    slow = abs(centres[..., None] - centres[marked]).min(axis=-1).clip(0, FARTHEST_TILES)

    assert distances_to(marked, edge_counts=False) == pytest.approx(slow, abs=1e-4)


def test_a_crack_is_filled_and_so_is_a_cave_that_cannot_be_reached():
    floor = drawn_floor("P....#... .....#... .....#...", 90 + 30j)

    assert not floor.walls[15, 5:45].any()
    assert floor.walls[:, 55:].all()
    assert floor.sees(5 + 15j, 40 + 15j)
    assert not floor.sees(5 + 15j, 80 + 15j)


@pytest.mark.parametrize("level", depth_levels(), ids=lambda level: level.name)
def test_in_generated_caves_the_door_and_all_prey_can_be_reached(level):
    """A sample: the benchmarks try a thousand."""
    assert [faults_of(Match(level, seed)) for seed in range(3)] == [[], [], []]


@pytest.mark.parametrize("name", levels())
def test_on_a_drawn_floor_all_prey_can_be_reached(name):
    assert faults_of(Match(levels()[name], 0)) == []


def test_the_check_notices_a_door_that_is_walled_up():
    match = Match(depth_levels()[0], 0)
    match.arena.floor.door.plug[:] = False

    assert faults_of(match) == ["the door cannot be reached"]


def test_a_seed_fixes_the_caves():
    style = depth_levels()[2].floor
    first, again, other = (cave_floor(style, EXTENT, seed, with_door=True) for seed in (1, 1, 2))

    assert (first.walls == again.walls).all()
    assert (first.walls != other.walls).mean() > 0.03


def test_no_two_levels_have_like_floors():
    floors = {name: drawn_floor(level.floor, EXTENT).walls for name, level in levels().items()}

    for first, second in combinations(floors.values(), 2):
        assert (first & second).sum() < 0.7 * (first | second).sum()
