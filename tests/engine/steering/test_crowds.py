"""Large crowds give the answers of small ones, for work in proportion. Benchmarks time them."""

import copy
from dataclasses import replace
from unittest import mock

import numpy as np
import pytest

from engine.base.errors import InputError
from engine.board.board import Board
from engine.board.distances import centre_of
from engine.creatures.record import NOBODY, Mode
from engine.creatures.strategies import CELL_BY_CELL, STEERED, Strategy
from engine.editing import bodies
from engine.recipes import build as building
from engine.recipes.build import build
from engine.recipes.recipe import Flock, Recipe
from engine.steering.grazing import feed
from engine.steering.instincts import decide
from engine.steering.neighbourhoods import districts_of, neighbours_at
from engine.steering.steer import make_up_minds
from tests.worlds import empty

HUNTERS = Flock(5, 110, "hunt")
CROWD = (
    Flock(50, 9, "flee"),
    Flock(8, 70, "graze"),
    Flock(8, 30, "wander"),
    Flock(3, 40, "random"),
    Flock(2, 60, "frozen"),
)
BOARDS = {
    "wrapped": Recipe("square", size=(170, 120)),
    "walled": Recipe("cairo", size=(170, 120), edges="wall"),
    "slanted": Recipe(rule="B2/S35H:T130,150"),
    "narrow": Recipe("triangular", size=(30, 500)),
}


def make_up_minds_slowly(state, roster):
    """Do what `make_up_minds` does, in plain Python and with everybody looking at everybody."""
    creatures = [roster[number] for number in roster.numbers()]
    everybody = np.arange(1, len(state.table))
    for creature in creatures:
        if creature.strategy in CELL_BY_CELL:
            creature.lead = centre_of(state.placement, state.cells[creature.first])
    grazers = [creature for creature in creatures if creature.strategy == Strategy.GRAZE]
    for creature in creatures:
        if creature.strategy == Strategy.GRAZE and creature.captor == NOBODY:
            feed(state, creature, len(grazers))
        if creature.strategy in STEERED:
            decide(state, creature, everybody, len(creatures))


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("with_hunters", [True, False])
def test_looking_only_at_neighbours_decides_as_looking_at_everybody_does(board, with_hunters):
    flocks = (HUNTERS, *CROWD) if with_hunters else CROWD
    world = build(replace(BOARDS[board], flocks=flocks, fill=0.1))
    long_and_thin, _ = world.board.tiles_within(9j, 28 + 11j)
    bodies.add_on_tiles(world, long_and_thin, Strategy.RANDOM)
    world.step(45)
    near, _ = world.board.tiles_near(world.board.middle, 20)
    vacant = near[world.creatures.owner[near] == NOBODY]
    player = bodies.drop(world, world.board.centres(vacant)[0], 20, Strategy.PLAYED)
    player.mode = Mode.OPEN
    player.sheepdog = world.creatures[20].lead + 3  # Far from the player.
    slow = copy.deepcopy(world)

    make_up_minds(world.steering_state())
    with np.errstate(over="ignore"):
        make_up_minds_slowly(slow.steering_state(), slow.creatures)

    table = world.creatures.table
    expected = slow.creatures.table
    assert table["velocity"] == pytest.approx(expected["velocity"], abs=1e-9)
    assert (table["quarry"] == expected["quarry"]).all()
    assert table["quarry"].any() == with_hunters


def test_a_creature_has_no_more_neighbours_in_a_crowd_ten_times_the_size():
    def mean_neighbours(count, side):
        world = build(Recipe(size=(side, side), flocks=(Flock(count, 4, "flee"),)))
        state = world.steering_state()
        leads = world.creatures.table["lead"][1 : count + 1]
        districts = districts_of(state, sight=20.0)
        return np.mean([len(neighbours_at(districts, state.placement, lead)) for lead in leads])

    in_small_crowd = mean_neighbours(count=100, side=160)
    in_large_crowd = mean_neighbours(count=1000, side=506)  # As many to the tile.

    assert in_large_crowd < 1.3 * in_small_crowd < 30


def test_a_body_that_cannot_fit_is_given_up_after_a_few_tries():
    with (
        mock.patch.object(building, "grow_disc", wraps=building.grow_disc) as grow,
        pytest.raises(InputError, match="only 0 of 1"),
    ):
        build(Recipe(size=(60, 60), flocks=(Flock(1, 3600),)))

    assert grow.call_count < 10


def test_the_knife_looks_at_its_line_and_the_bodies_on_it_but_not_the_board_around():
    world = empty(size=(2048, 2048))
    bodies.drop(world, 1024 + 1024j, 100, Strategy.RANDOM)

    with mock.patch.object(Board, "tiles_near", side_effect=AssertionError("the board around")):
        bodies.cut(world, 0j, 2048 + 2048j)

    assert len(world.creatures) == 2
