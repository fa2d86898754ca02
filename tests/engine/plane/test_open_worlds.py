"""Worlds on an open plane: how far they go, what they may take, and who lives on them."""

from dataclasses import replace

import numpy as np
import pytest

from engine.base.errors import InputError
from engine.board.blocks import Block, Box
from engine.board.tilings import Periodic
from engine.creatures.strategies import Strategy
from engine.editing import bodies, on_plane
from engine.editing.brushes import BrushKind
from engine.editing.on_plane import PlaneStroke, used_in_box
from engine.editing.reaching import cover, pointer_on_board
from engine.formats.saved import copy_of
from engine.life.terrain import WALL
from engine.plane import limits, room
from engine.plane.limits import LAST_TICK, PlaneFullError
from engine.recipes.build import build
from engine.recipes.recipe import Flock, Placed, Recipe
from game.content.patterns import known_patterns, patterns_of
from tests import oracles
from tests.planes import GLIDER, GUN, PENTOMINO, moved, places_in
from tests.worlds import opened, state_of

SHIPS = [
    each for each in known_patterns() if each.kind == "glider" and isinstance(each.tiling, Periodic)
]


def alone_on_a_plane(pattern):
    placed = (Placed(pattern, 0.5 + 0.5j),)
    return build(Recipe(pattern.tiling.name, str(pattern.rule), edges="open", placed=placed))


def blocks_travelled(world, pattern, periods):
    """So many periods' worth of a ship's travel. It must be a whole number of blocks."""
    across, down = np.ravel(world.board.motif.in_blocks(np.array([4 * pattern.travel])))
    assert (across, down) == pytest.approx((round(across), round(down)))
    return round(across) * periods // 4, round(down) * periods // 4


def test_the_shrimp_is_itself_and_in_its_place_after_48_trillion_generations():
    shrimp = patterns_of("cairo", "2,3/3,4,6")["shrimp"]
    world = alone_on_a_plane(shrimp)
    before = places_in(world)
    columns, rows = blocks_travelled(world, shrimp, periods=10**12)

    world.step(48 * 10**12)

    assert max(abs(columns), abs(rows)) >= 10**12
    assert places_in(world) == moved(before, columns, rows)


@pytest.mark.parametrize("ship", SHIPS, ids=lambda each: f"{each.tiling.name}-{each.name}")
def test_every_known_ship_is_in_its_place_after_any_number_of_periods(ship):
    world = alone_on_a_plane(ship)
    before = places_in(world)
    periods = 4 * (10**30 + 12345)

    world.step(ship.period * periods)

    assert places_in(world) == moved(before, *blocks_travelled(world, ship, periods))


@pytest.mark.parametrize(
    ("pattern", "ticks", "population"),
    [
        (PENTOMINO, 1103, 116),
        (PENTOMINO, 10**100 + 1, 116),
        (GUN, 30 * 10**40, 36 + 5 * 10**40),
        (GLIDER, LAST_TICK, 5),
        ("o!", 10**9, 0),
    ],
    ids=["pentomino", "pentomino for ever", "gun", "glider", "nothing"],
)
def test_a_population_is_exact_at_any_tick(pattern, ticks, population):
    world = opened(pattern)

    world.step(ticks)

    assert (world.tick, world.population, world.met_edge) == (ticks, population, False)


def test_a_tick_past_the_last_is_refused():
    world = opened(GLIDER)

    with pytest.raises(InputError, match=r"10\^1000"):
        world.step(LAST_TICK + 1)

    assert world.tick == 0


def test_slow_life_leaps_by_whole_generations():
    world, reference = opened(GLIDER), opened(GLIDER)
    world.life_every = 7

    for ticks in (3, 3, 7 * 10**20 + 2):
        world.step(ticks)
    reference.step(10**20 + 1)

    assert (world.tick, places_in(world)) == (7 * 10**20 + 8, places_in(reference))


class StopError(Exception):
    pass


def test_a_leap_that_is_stopped_again_and_again_is_whole_each_time_and_arrives():
    def stop(share):
        assert 0 <= share <= 1
        raise StopError

    world, last_tick, stops = opened(GUN), 30 * 10**12, []
    while world.tick < last_tick:
        with pytest.raises(StopError):
            world.step(last_tick - world.tick, stop)
        stops.append((world.tick, world.plane.digest()))

    assert len(stops) > 20
    for tick, digest in stops[::9] + stops[-1:]:
        unstopped = opened(GUN)
        unstopped.step(tick)
        assert unstopped.plane.digest() == digest


def test_with_little_memory_it_collects_garbage_and_still_agrees(monkeypatch):
    soup = Recipe(size=(64, 64), edges="open", seed=3)
    roomy = build(soup)
    roomy.step(10**5)
    monkeypatch.setattr(limits, "SPARSE_BYTES", 1000)
    monkeypatch.setattr(limits, "TREE_BYTES", 500_000)

    cramped = build(soup)
    cramped.step(10**5)

    assert cramped.plane._hashlife.collections > 1
    assert places_in(cramped) == places_in(roomy)


def test_a_pattern_that_outgrows_its_memory_is_told_so_and_stays_whole(monkeypatch):
    explosion = Recipe(rule="B2/S", size=(16, 16), edges="open")
    with monkeypatch.context() as patch:
        patch.setattr(limits, "SPARSE_BYTES", 2**17)
        patch.setattr(limits, "TREE_BYTES", 2**17)
        world = build(explosion)
        with pytest.raises(PlaneFullError, match=r"needs more than the .* MB"):
            world.step(10**6)
        stuck = state_of(world)
        with pytest.raises(PlaneFullError):
            world.step(10**6)
        assert state_of(world) == stuck

    roomy = build(explosion)
    roomy.step(world.tick)
    assert world.tick > 100
    assert state_of(roomy) == stuck


def test_hashlife_does_not_crawl_on_through_chaos_until_its_store_is_full(monkeypatch):
    monkeypatch.setattr(limits, "SPARSE_BYTES", 2**17)
    monkeypatch.setattr(limits, "TREE_BYTES", 2**21)
    world = build(Recipe(rule="B2/S", size=(16, 16), edges="open"))

    with pytest.raises(PlaneFullError):
        world.step(10**6)

    _, leaves = world.plane.tree().tiers()
    assert leaves.nbytes < limits.TREE_BYTES / 16


def test_the_store_never_grows_past_its_bound():
    store, most_bytes = room.empty_store(planes=3), 2**22
    while larger := room.with_room(store, len(store.nodes), len(store.leaves) // 3, most_bytes):
        larger.used[:] = len(larger.nodes), len(larger.leaves)
        store = larger

    assert most_bytes / 8 < sum(array.nbytes for array in store) <= most_bytes


@pytest.mark.parametrize("tiling", oracles.PERIODIC)
def test_a_plane_with_walls_and_creatures_runs_as_a_board_does_until_an_edge_matters(tiling):
    board = build(Recipe(tiling, size=(200, 200), edges="wall", fill=0))
    rng = np.random.default_rng(1)
    near, _ = board.board.tiles_near(board.board.middle, 15)
    board.set_terrain(near[rng.random(len(near)) < 0.05], WALL)
    board.set_life(near[board.terrain[near] != WALL][::3], 1)
    for way, strategy in ((5, Strategy.RANDOM), (-8j, Strategy.WANDER), (-9, Strategy.GRAZE)):
        bodies.drop(board, board.board.middle + way, 12, strategy)
    plane = copy_of(board)
    plane.open_out()

    for world in (board, plane):
        world.step(30)

    assert board.population > 0
    assert (plane.life == board.life).all()
    assert (plane.terrain == board.terrain).all()
    assert (plane.creatures.owner == board.creatures.owner).all()


def test_a_wall_far_from_the_board_stops_a_glider_in_mid_leap():
    world = opened(GLIDER)
    place = cover(world, 10**9 * (1 + 1j), radius=20)
    world.set_terrain(world.board.tiles_near(place, 8)[0], WALL)
    cover(world, 0j, radius=20)

    world.step(4 * 10**9 - 400)
    assert world.population == 5
    world.step(10**15)

    assert world.plane.box().width < 40


@pytest.mark.parametrize("tiling", ["square", "cairo"])
def test_a_creature_follows_the_pointer_far_beyond_its_first_board(tiling):
    world = build(Recipe(tiling, edges="open", fill=0, flocks=(Flock(1, 20, "follow"),)))
    first_box, goal = world.board_box, 300 - 200j

    for _ in range(150):
        world.pointer = pointer_on_board(world, goal)
        world.step(20)

    body = world.creatures.body(1)
    assert abs(world.board.centres(body).mean() + world.origin - goal) < 6
    assert len(body) == 20
    assert world.board_box.width < 2 * first_box.width


def test_creatures_too_far_apart_are_refused_and_nothing_changes():
    world = build(Recipe(edges="open", flocks=(Flock(1, 20),)))
    before = state_of(world)

    with pytest.raises(InputError, match="within 8192 tiles"):
        cover(world, 10**5, radius=5)

    assert state_of(world) == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tiling": "penrose"}, "a tiling that repeats"),
        ({"sight": "line"}, "seating hall"),
        ({"lagoon": True}, "lagoon"),
        ({"rule": "B02/S/C3"}, "B0 and more than two states"),
        ({"tiling": "snub-square", "rule": "B03/S9"}, "only some shapes of snub-square tile"),
    ],
)
def test_what_cannot_be_open_says_why(change, cause):
    with pytest.raises(InputError, match=cause):
        build(replace(Recipe(edges="open"), **change))


def test_a_new_rule_keeps_the_plane_and_its_walls_but_not_the_states_that_it_lacks():
    world = opened("#CXRLE Pos=1000000000000,1\nx = 4, y = 1, rule = /2/4\nABCA!")
    world.set_terrain([0], WALL)

    world.set_rule(oracles.rule("B2/S/C3"))

    assert [(x - 10**12, state) for x, _, _, state in places_in(world)] == [(0, 1), (1, 2), (3, 1)]
    assert world.terrain[0] == WALL


def test_a_new_rule_still_holds_after_the_first_wall():
    world = opened("2o!")
    world.set_rule(oracles.rule("B/S1"))

    PlaneStroke(world, BrushKind.WALL).sweep(20, 20, radius=1)
    world.step(5)

    assert (world.bare, world.population) == (False, 2)


def test_an_edit_too_far_off_for_the_stepper_lands_and_runs():
    world = opened(GLIDER)
    world.anchor = Block(2**70, 0)

    PlaneStroke(world, BrushKind.LIFE).sweep(0.5 + 0.5j, 2.5 + 0.5j, radius=0.1)
    world.step(1)

    around = Box.at(Block(2**70, -1), 3, 3)
    assert world.plane.grid(around)[:, 0].tolist() == [[0, 1, 0]] * 3
    assert world.population == 5 + 3


def test_a_stroke_that_is_held_stays_alive():
    world = build(Recipe(rule="B/S", edges="open", fill=0))
    stroke = PlaneStroke(world, BrushKind.LIFE)
    stroke.sweep(0j, 9 + 4j, radius=2)
    drawn = places_in(world)

    world.step(1)
    assert world.population == 0
    stroke.hold()

    assert places_in(world) == drawn != []


def test_a_stroke_of_soup_sows_each_tile_once():
    world = build(Recipe(edges="open", fill=0))
    stroke = PlaneStroke(world, BrushKind.SOUP)
    stroke.sweep(0j, 20, radius=4)
    sown = places_in(world)

    stroke.sweep(20, 0j, radius=4)

    assert places_in(world) == sown != []


def test_a_selection_of_too_many_tiles_is_refused(monkeypatch):
    world = opened(GUN)
    monkeypatch.setattr(on_plane, "MOST_TILES", 36)
    assert len(used_in_box(world, -99 - 99j, 99 + 99j).sites) == 36

    monkeypatch.setattr(on_plane, "MOST_TILES", 35)
    with pytest.raises(InputError, match="at most 35 tiles"):
        used_in_box(world, -99 - 99j, 99 + 99j)
