"""Fallers get down by any way that there is, and stay put where there is none."""

import pytest

from engine.creatures.strategies import Strategy
from engine.editing import bodies
from engine.recipes.apparatus import Apparatus, Wall
from tests.toys import run_toy
from tests.worlds import empty

SIZE = (64, 72)
FUNNEL = (Wall(((4, 18), (29, 40)), 2), Wall(((60, 18), (35, 40)), 2))  # Its neck is 4 wide.


def among(walls, tiling="square"):
    return empty(tiling, size=SIZE, apparatus=Apparatus(SIZE, walls, ()))


def cells_in(world):
    return world.board.centres(world.creatures.all_cells())


def poured_into_a_funnel(strategy, tiling):
    world = among(FUNNEL, tiling)
    for place in (20 + 6j, 32 + 6j, 44 + 6j, 26 + 16j, 38 + 16j):
        bodies.drop(world, place, 40, strategy)
    world.step(1000)
    return cells_in(world)


@pytest.mark.parametrize("tiling", ["square", "cairo", "sphinx"])
def test_five_fallers_all_get_through_a_funnel(tiling):
    cells = poured_into_a_funnel(Strategy.FALL, tiling)

    assert len(cells) == 200
    assert cells.imag.min() > 42


def test_that_funnel_is_one_in_which_down_creatures_jam():
    assert poured_into_a_funnel(Strategy.DOWN, "cairo").imag.min() < 38


@pytest.mark.parametrize("is_frozen", [False, True], ids=["wall", "frozen"])
def test_a_faller_crawls_off_a_level_shelf_by_its_nearer_end(is_frozen):
    shelf = (Wall(((12, 20), (52, 20)), 4),)
    world = among(() if is_frozen else shelf)
    if is_frozen:
        tiles = among(shelf).terrain.nonzero()[0].astype("int32")
        world.creatures.add(tiles, Strategy.FROZEN)
    number = bodies.drop(world, 24 + 8j, 20, Strategy.FALL).number

    world.step(400)

    assert world.creatures[number].lead.imag > 65
    assert world.creatures[number].lead.real < 24


@pytest.mark.parametrize("cells", [1, 2, 30])
def test_a_faller_comes_to_rest_in_a_cup_with_thin_walls(cells):
    world = among((Wall(((20.5, 50), (20.5, 60.5), (44.5, 60.5), (44.5, 50)), 1),))
    bodies.drop(world, 32 + 5j, cells, Strategy.FALL)

    world.step(400)

    assert 50 < cells_in(world).imag.min() <= cells_in(world).imag.max() < 60
    assert abs(world.creatures[1].velocity) < 0.1


def test_a_faller_that_is_pressed_into_a_ragged_shelf_comes_out_again():
    account = run_toy("sorter", [2600], tiling="hat")

    assert account.longest_stay < 900
