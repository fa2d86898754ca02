import json
from dataclasses import replace

import numpy as np
import pytest

from engine.formats.export import world_as_layout
from engine.formats.seating import write_layout
from engine.recipes.build import build
from engine.recipes.recipe import Recipe
from engine.survey.cycles import CycleWatch
from game.storage.opening import open_file
from tests import oracles
from tests.worlds import DATA

ANSWERS = json.loads((DATA / "seats/answers.json").read_text())["layouts"]


def settle(world):
    watch = CycleWatch()
    while not watch.observe(world):
        world.step()
        assert world.tick < 500
    return watch.cycle


@pytest.mark.parametrize("name", ANSWERS)
@pytest.mark.parametrize(("part", "sight"), [("part1", "adjacent"), ("part2", "line")])
def test_the_answers(name, part, sight):
    world, answer = (
        build(replace(open_file(DATA / "seats" / name), sight=sight)),
        ANSWERS[name][part],
    )

    assert settle(world) == (answer["rounds"], answer.get("period", 1))
    assert world.population in answer.get("occupied_cycle", [answer.get("occupied")])


@pytest.mark.parametrize("sight", ["adjacent", "line"])
def test_generated_halls_match_the_puzzle_as_written(sight):
    world = build(Recipe(size=(23, 14), sight=sight, seed=3))
    rows = write_layout(world_as_layout(world)[0]).split()

    for _ in range(12):
        world.step()
        rows = oracles.next_seats(rows, sight)
        assert write_layout(world_as_layout(world)[0]).split() == rows


@pytest.mark.parametrize("tiling", ["hexagonal", "cairo", "penrose"])
def test_on_other_tilings_only_seats_are_ever_taken(tiling):
    world = build(Recipe(tiling, size=(30, 20), sight="line"))

    world.step(5)

    assert world.population > 0
    assert not np.any(world.life[world.terrain == 0])
