"""Steered creatures find their way round walls."""

import heapq

import numpy as np
import pytest

from engine.board.tilings import TILINGS
from engine.creatures.growing import grow_disc
from engine.creatures.record import NO_DETOUR, NOBODY
from engine.creatures.strategies import Strategy
from engine.formats.saved import write_saved
from engine.life.layers import EVERY_TILE
from engine.life.terrain import FLOOR, WALL
from engine.steering import detours
from engine.steering.obstacles import wall_distance
from tests.worlds import empty, opened, state_of

# Each letter is 4 tiles square. The creature starts at S, and its goal is G.
CUP = """
    ................
    ................
    ................
    ....######......
    .........#......
    ......S..#...G..
    .........#......
    ....######......
    ................
    ................
    ................
"""
MAZE = """
    ....#.......#...
    .S..#.......#.G.
    ....#.......#...
    ....#...#...#...
    ....#...#...#...
    ....#...#...#...
    ....#...#...#...
    ........#.......
    ........#.......
    ........#.......
"""
BOX = """
    ...........#....
    ...........#....
    ..S........#..G.
    ...........#....
    ...........#....
"""


def scene(drawing, tiling="square", strategy=Strategy.FOLLOW, cells=60, edges="wall"):
    """Return a world with those walls and the pointer on G, and a creature on S."""
    letters = np.array([list(row) for row in drawing.split()])
    rows, columns = letters.shape
    world = empty(tiling, edges, size=(4 * columns, 4 * rows))
    centres = world.board.centres(world.board.all_tiles())
    ys = (centres.imag // 4).astype(int).clip(0, rows - 1)
    xs = (centres.real // 4).astype(int).clip(0, columns - 1)
    world.set_terrain(letters[ys, xs] == "#", WALL)
    start, world.pointer = (complex(centres[letters[ys, xs] == each].mean()) for each in "SG")
    return world, add(world, start, cells, strategy)


def add(world, at, cells, strategy):
    tiles = grow_disc(world.creatures.habitat, world.board.tile_at(at), cells)
    return int(world.creatures.add(tiles, strategy).number)


def middle_of(world, number):
    return world.board.centres(world.creatures.body(number)).mean()


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("drawing", [CUP, MAZE], ids=["cup", "maze"])
def test_a_follower_gets_round_concave_walls(drawing, tiling):
    world, number = scene(drawing, tiling)

    world.step(300)

    assert abs(middle_of(world, number) - world.pointer) < 3


def test_it_does_so_when_it_is_led_by_hand_in_a_paused_world():
    world, number = scene(CUP)

    for _ in range(250):
        world.step_alone(number)

    assert abs(middle_of(world, number) - world.pointer) < 3


def test_a_hunter_goes_round_a_wall_to_its_quarry():
    world, hunter = scene(CUP, strategy=Strategy.HUNT, cells=80)
    prey = add(world, world.pointer, 8, Strategy.FOLLOW)

    for _ in range(500):
        world.step()
        if world.creatures[prey].captor != NOBODY:
            break

    assert world.creatures[prey].captor == hunter


def test_with_no_way_through_it_gets_as_near_as_it_can():
    world, number = scene(BOX)

    world.step(150)

    assert 36 < middle_of(world, number).real < 44


@pytest.mark.parametrize("tiling", ["square", "sphinx", "penrose"])
def test_two_tiles_are_in_one_region_only_if_a_path_joins_them(tiling):
    world, number = scene(BOX, tiling)
    start = int(world.creatures[number].anchor)
    for _ in range(2):
        state = world.steering_state()

        together = np.flatnonzero(state.region == state.region[start])

        assert set(together) == set(cheapest_costs(state, start))
        world.set_terrain(EVERY_TILE, FLOOR)


def test_on_a_wrapped_board_the_way_may_be_over_the_seam():
    world, number = scene(BOX.replace("..S......", "......S.."), edges="wrap")

    world.step(200)

    assert abs(middle_of(world, number) - world.pointer) < 3


def test_a_world_that_is_saved_in_mid_detour_runs_on_exactly():
    world, number = scene(MAZE)
    world.step(43)
    assert world.creatures[number].detour != NO_DETOUR

    twin = opened(write_saved(world))
    twin.step(30)
    world.step(30)

    assert state_of(twin) == state_of(world)


def cheapest_costs(state, start):
    """Dijkstra's search over every tile, with the kernel's own price for each step."""
    habitat = state.habitat
    costs = {}
    frontier = [(0.0, start)]
    while frontier:
        cost, tile = heapq.heappop(frontier)
        if tile in costs:
            continue
        costs[tile] = cost
        kind = habitat.kind[tile]
        for offset, step in zip(
            habitat.offsets[kind], habitat.steps[habitat.site[kind]], strict=True
        ):
            to = int(tile + offset)
            if habitat.terrain[to] != WALL and to not in costs:
                price = detours._cost_of_a_tile(
                    wall_distance(state.placement, state.nearest_wall, to)
                )
                heapq.heappush(frontier, (cost + abs(step) * price, to))
    return costs


@pytest.mark.parametrize("tiling", ["square", "cairo"])
def test_the_search_finds_the_cheapest_path(tiling):
    world, number = scene(CUP, tiling)
    state = world.steering_state()
    start = int(world.creatures[number].anchor)

    last = int(detours._search(state, start, world.pointer, 10**6))

    assert abs(world.board.centres(np.array([last]))[0] - world.pointer) < 2
    assert state.search.costs[last] == pytest.approx(cheapest_costs(state, start)[last])
    assert not state.search.seen.any()
