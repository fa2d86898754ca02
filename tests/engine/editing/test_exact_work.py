"""Lines, boxes and fills; moving a selection; and the inspector."""

import cmath
import math
import random
from itertools import pairwise

import numpy as np
import pytest

from engine.base.errors import InputError
from engine.board.tilings import TILINGS
from engine.creatures.strategies import Strategy
from engine.editing import bodies, shapes
from engine.editing.brushes import BrushKind
from engine.editing.clip import Clip
from engine.editing.inspection import inspect
from engine.editing.moving import Mover
from engine.editing.vicinity import vicinity_of
from engine.formats.saved import copy_of
from engine.life.terrain import SEAT, WALL
from engine.recipes.build import build
from engine.recipes.recipe import Recipe
from tests.oracles import APERIODIC, PERIODIC
from tests.worlds import empty, shape_of, state_of

GROUNDS = [*((name, "wall") for name in TILINGS), *((name, "open") for name in PERIODIC)]
MIDDLE = 20 + 15j


def drawing(world):
    rows = world.life.reshape(world.board.rows, -1)
    return ["".join(".o"[state] for state in row) for row in rows]


def life_at(world, point):
    near = vicinity_of(world, point, point, reach=0)
    return near.life[near.board.tile_at(point - near.corner)]


def test_a_line_of_squares_has_one_to_each_column_and_a_box_is_hollow():
    world = empty(size=(12, 4))

    shapes.draw_line(world, BrushKind.LIFE, 0.5 + 0.5j, 5.5 + 2.5j)
    shapes.draw_box(world, BrushKind.LIFE, 11.5 + 3.5j, 7.5 + 0.5j)

    assert drawing(world) == ["oo.....ooooo", "..oo...o...o", "....oo.o...o", ".......ooooo"]


@pytest.mark.parametrize(("tiling", "edges"), GROUNDS)
def test_lines_of_wall_at_any_slope_hold_a_fill_in(tiling, edges):
    for turn in (0, 0.2, math.pi / 4):
        world = empty(tiling, edges, (40, 30))
        corners = [
            MIDDLE + 0.5 + 0.5j + cmath.rect(9.9, turn + side * math.pi / 2) for side in range(5)
        ]
        for start, end in pairwise(corners):
            shapes.draw_line(world, BrushKind.WALL, start, end)

        shapes.fill(world, BrushKind.LIFE, MIDDLE)

        assert 140 < world.population < 196
        assert (life_at(world, MIDDLE), life_at(world, MIDDLE + 14)) == (1, 0)


def test_a_fill_that_would_never_end_is_refused_and_changes_nothing(monkeypatch):
    monkeypatch.setattr(shapes, "_FILL_REACH_TILES", 30)
    world = empty(edges="open")
    before = state_of(world)

    with pytest.raises(InputError, match="not closed"):
        shapes.fill(world, BrushKind.WALL, MIDDLE)
    with pytest.raises(InputError, match="2,048 tiles across"):
        shapes.draw_line(world, BrushKind.LIFE, 0j, 1e12 + 0j)

    assert state_of(world) == before


def test_an_erasing_fill_takes_one_wall_and_leaves_another():
    world = empty()
    shapes.draw_line(world, BrushKind.WALL, 0.5 + 0.5j, 9.5 + 0.5j)
    shapes.draw_line(world, BrushKind.WALL, 0.5 + 5.5j, 3.5 + 5.5j)

    shapes.fill(world, BrushKind.ERASE, 3.5 + 0.5j)

    assert np.count_nonzero(world.terrain == WALL) == 4


def soup_in_a_box(tiling, edges):
    world = empty(tiling, edges, (40, 30))
    box = (MIDDLE - (3 + 2j), MIDDLE + (3 + 2j))
    shapes.draw_box(world, BrushKind.SOUP, box[0] + 0.1 + 0.1j, box[1] - 0.1 - 0.1j)
    return world, box


@pytest.mark.parametrize("edges", ["wrap", "open"])
@pytest.mark.parametrize("tiling", PERIODIC)
def test_a_selection_that_goes_there_and_back_leaves_what_it_passed_over(tiling, edges):
    world, box = soup_in_a_box(tiling, edges)
    shapes.draw_line(world, BrushKind.LIFE, MIDDLE + 9 - 4j, MIDDLE + 9 + 4j)
    before, mover, step = state_of(world), Mover(), world.board.tiling.a

    for way in (step, 8, -8, -step):
        box = mover.move(world, box, way).box
        assert (state_of(world) == before) == (way == -step)


@pytest.mark.parametrize("edges", ["wrap", "open"])
@pytest.mark.parametrize("tiling", PERIODIC)
def test_a_selection_that_is_turned_all_the_way_round_is_where_it_was(tiling, edges):
    world, box = soup_in_a_box(tiling, edges)
    before, shape, mover = state_of(world), shape_of(world), Mover()

    box = mover.transform(world, box, Clip.turned).box
    assert (shape_of(world) != shape, world.population) == (True, len(shape))
    for _ in range(11):
        box = mover.transform(world, box, Clip.turned).box

    assert state_of(world) == before


@pytest.mark.parametrize("edges", ["wrap", "open"])
def test_a_creature_that_is_mostly_selected_moves_whole_and_is_the_same_one(edges):
    world = empty("cairo", edges, (40, 30))
    bodies.drop(world, MIDDLE, 30, Strategy.GRAZE).energy = 7.0
    way = 5 * world.board.tiling.a
    before = world.board.centres(world.creatures.body(1)) + world.origin

    Mover().move(world, (MIDDLE - (1.5 + 5j), MIDDLE + (5 + 5j)), way)

    after = world.board.centres(world.creatures.body(1)) + world.origin
    assert (world.creatures.numbers(), world.creatures[1].energy) == ([1], 7.0)
    assert after == pytest.approx(before + way)


def test_a_selection_passes_through_a_creature_and_leaves_it_whole():
    world, box = soup_in_a_box("square", "wrap")
    bodies.drop(world, MIDDLE + 10, 80, Strategy.WANDER)
    shape, body, mover = shape_of(world), world.creatures.body(1).copy(), Mover()

    for _ in range(15):
        box = mover.move(world, box, 1).box

    assert (shape_of(world), world.creatures.all_cells().tolist()) == (shape, body.tolist())


def test_tiles_that_are_turned_onto_one_another_are_counted():
    world = empty(edges="wrap", size=(12, 4))
    shapes.draw_line(world, BrushKind.LIFE, 0.5 + 0.5j, 9.5 + 0.5j)

    moved = Mover().transform(world, (0j, 11 + 1j), Clip.turned)

    assert (moved.lost, world.population) == (6, 4)


def test_a_pasted_creature_keeps_its_colour_and_genes():
    world = empty(size=(40, 30))
    creature = bodies.drop(world, MIDDLE, 20, Strategy.GRAZE)
    creature.hue, creature.sense = 0.123, 11.0

    Clip.of_box(world, MIDDLE - (5 + 5j), MIDDLE + (5 + 5j)).put_down(world, MIDDLE + 12)

    pasted = world.creatures[2]
    assert (pasted.mass, pasted.hue, pasted.sense) == (20, 0.123, 11.0)


INSPECTED = [
    *(Recipe(tiling, size=(16, 12), edges=edges) for tiling, edges in GROUNDS),
    *(Recipe(rule=rule, size=(16, 12)) for rule in ("B2/S345/C4", "B2-a/S12k", "B13/S012V")),
    Recipe(rule="B2o/S2m34H", size=(16, 12), edges="wall"),
    Recipe(rule="B2-a3/S23", size=(16, 12), edges="open"),
    Recipe(size=(16, 12), sight="line"),
    Recipe(size=(16, 12), sight="adjacent"),
]


@pytest.mark.parametrize("recipe", INSPECTED)
def test_the_inspector_foretells_what_the_engine_does(recipe):
    world, rng = build(recipe), random.Random(1)
    if not world.sight:
        shapes.draw_line(world, BrushKind.WALL, 2 + 2j, 6 + 3j)
        shapes.draw_line(world, BrushKind.SEAT, 2 + 8j, 9 + 8j)
    world.step(2)
    later = copy_of(world)
    later.step()
    points = [complex(rng.uniform(0.7, 15), rng.uniform(0.7, 11)) for _ in range(50)]

    found = {point: each for point in points if (each := inspect(world, point))}

    assert len(found) > 40
    assert {point: each.next_state for point, each in found.items()} == {
        point: life_at(later, point) for point in found
    }
    assert len({each.next_state for each in found.values()}) > 1


@pytest.mark.parametrize("rule", ["B03/S23", "B013/S238"])
@pytest.mark.parametrize("tick", [2, 3])
def test_the_inspector_tells_the_truth_about_a_plane_whose_background_is_alive(rule, tick):
    world = build(Recipe(rule=rule, size=(8, 8), edges="open"))
    world.step(tick)
    later = copy_of(world)
    later.step()
    points = [complex(x + 0.5, 3.5) for x in range(-8, 16)]

    assert [inspect(world, point).next_state for point in points] == [
        inspect(later, point).state for point in points
    ]


def test_a_ring_across_a_seam_is_drawn_beside_its_tile():
    world = empty(edges="wrap")
    world.set_terrain(np.array([0]), SEAT)

    found = inspect(world, 0.5 + 0.5j)

    assert (len(found.ring), abs(found.ring.mean(axis=1) - (0.5 + 0.5j)).max() < 1.5) == (8, True)


@pytest.mark.parametrize("tiling", APERIODIC)
def test_what_floats_over_tiles_that_never_repeat_leaves_nothing_behind(tiling):
    world = empty(tiling, size=(40, 30))
    carried, _ = world.board.tiles_near(MIDDLE, 3)
    world.set_life(carried, 1)
    bystanders, _ = world.board.tiles_near(MIDDLE + 7, 2)
    world.set_terrain(bystanders, SEAT)
    mover = Mover()
    box = (MIDDLE - 3.1 - 3.1j, MIDDLE + 3.1 + 3.1j)

    for way in (1, 2, 2, 2, 1j, -3, -3, -3 - 1j, -2):
        box = mover.move(world, box, way).box
        box, lost = mover.transform(world, box, Clip.turned)
        assert world.population == len(carried) - lost

    assert set(np.flatnonzero(world.terrain)) == set(bystanders)
