from dataclasses import replace

import numpy as np
import pytest

from engine.board import geometry
from engine.board.tilings import TILINGS, define
from engine.creatures.strategies import Strategy
from engine.editing.bodies import add_on_tiles, drop
from engine.recipes.build import build
from engine.recipes.recipe import Flock, Recipe
from game.content.palette_tables import palette_names
from game.content.palettes import palette_named
from game.look.artist import Artist
from game.look.camera import View
from game.look.picture import Style
from game.render.offscreen import headless
from game.render.tile_meshes import EYE_RADIUS
from tests.worlds import empty

SIZE = (480, 360)
ABYSS = palette_named("abyss")


def drawn(world, style, view=None):
    view = view or View.of_board(world.board, SIZE)
    return headless().draw(Artist().paint_settled(world, view, style)) / 255, view


def at(pixels, view, points):
    places = (np.asarray(points) - view.low) * view.zoom
    return pixels[places.imag.astype(int), places.real.astype(int)]


def inner_tiles(board):
    return board.tiles_within(1 + 1j, board.extent - (1 + 1j))[0]


def well_inside_tiles(board, view, pixels=2):
    """Return random points that are so many pixels from any edge or eye, and the tile at each."""
    xs, ys = np.random.default_rng(1).random((2, 8000))
    points = 1 + 1j + xs * (board.extent.real - 2) + 1j * ys * (board.extent.imag - 2)
    tiles = board.tiles_at(points)
    ways = points - board.centres(tiles)
    depths = np.array([geometry.depth(outline, ways) for outline in board.outlines])
    depths = depths[board.shapes(tiles), np.arange(len(tiles))]
    is_clear = np.minimum(depths, abs(abs(ways) - EYE_RADIUS)) > pixels / view.zoom
    return points[is_clear], tiles[is_clear]


@pytest.mark.parametrize("tiling", TILINGS)
def test_the_plain_view_has_the_right_tile_in_the_right_colour(tiling):
    world = empty(tiling, fill=0.4)
    hue = drop(world, world.board.middle, 30, Strategy.FROZEN).hue
    pixels, view = drawn(world, Style(ABYSS, plain=True))
    points, tiles = well_inside_tiles(world.board, view)
    owned, alive = world.creatures.owner[tiles] != 0, world.life[tiles] == 1
    expected = np.where(owned[:, None], ABYSS.body_colour(hue), ABYSS.ramps.age[0])

    colours = at(pixels, view, points)

    assert len(points) > 1000
    assert abs(colours - expected)[owned | alive].max() < 0.03
    assert colours[~owned & ~alive].max() < 0.3


@pytest.mark.parametrize("plain", [False, True])
def test_any_simple_polygon_is_drawn_and_so_are_mixed_shapes(plain, monkeypatch):
    comb = (0, 5, 5 + 3j, 4 + 3j, 4 + 1j, 3 + 1j, 3 + 3j, 2 + 3j, 2 + 1j, 1 + 1j, 1 + 3j, 3j)
    slots = [(left + 1j, left + 1 + 1j, left + 1 + 3j, left + 3j) for left in (1, 3)]
    tiling = define("combs", "B3/S2", ring_size=12, edge_count=8, a=5, b=3j, shapes=[comb, *slots])
    monkeypatch.setitem(TILINGS, tiling.name, tiling)
    world = empty(tiling.name, size=(12, 9), fill=0.5)
    pixels, view = drawn(world, Style(ABYSS, plain=plain))
    points, tiles = well_inside_tiles(world.board, view, pixels=4)

    brightness = at(pixels, view, points).sum(axis=1)

    is_alive = world.life[tiles] == 1
    assert set(world.board.shapes(tiles[is_alive])) == {0, 1, 2}
    assert brightness[is_alive].min() > brightness[~is_alive].max()


@pytest.mark.parametrize("tiling", ["hat", "spectre"])
@pytest.mark.parametrize("flat", [False, True])
def test_the_odd_ones_alone_have_an_eye(tiling, flat):
    world = empty(tiling, size=(12, 9), fill=1, rule="B/S01234567")
    view = View.of_board(world.board, SIZE)
    picture = Artist().paint_settled(world, view, Style(ABYSS))
    pixels = headless().draw(replace(picture, flat_tiles=flat)) / 255
    tiles = inner_tiles(world.board)
    centres = world.board.centres(tiles)

    in_middle = at(pixels, view, centres).sum(axis=1)
    on_circle = at(pixels, view, centres + EYE_RADIUS).sum(axis=1)

    is_odd = np.isin(world.board.shapes(tiles), world.board.tiling.odd_shapes)
    assert is_odd.any()
    assert ((on_circle < 0.7 * in_middle) == is_odd).all()


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("palette", palette_names())
def test_in_the_full_look_live_tiles_stand_out_and_dead_ones_do_not(tiling, palette):
    world, style = empty(tiling, fill=0.2), Style(palette_named(palette))
    pixels, view = drawn(world, style)
    tiles = inner_tiles(world.board)

    contrast = abs(at(pixels, view, world.board.centres(tiles)) - style.palette.ground[1]).max(
        axis=1
    )

    assert contrast[world.life[tiles] == 1].min() > contrast[world.life[tiles] == 0].max()


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("low_power", [False, True])
def test_a_creature_has_its_colour_a_membrane_and_a_nucleus(tiling, low_power):
    world = empty(tiling)
    world.creatures[drop(world, world.board.middle, 100, Strategy.FROZEN).number].hue = 0.05
    pixels, view = drawn(world, Style(ABYSS, low_power=low_power))
    middle = world.board.centres(world.creatures.body(1)).mean()
    rays = at(
        pixels, view, middle + np.arange(0, 8, 0.04)[:, None] * np.exp(1j * np.arange(8))
    ).sum(axis=2)

    nucleus, flesh, membrane, outside = (
        rays[:30].max(),
        rays[80],
        rays[100:175].max(axis=0),
        rays[-1],
    )
    assert nucleus > 2.4
    assert (membrane > flesh + 0.3).all()
    assert (flesh > outside).all()
    assert at(pixels, view, middle + 4).argmax() == np.argmax(ABYSS.body_colour(0.05))


def test_swallowed_prey_differs_in_more_than_hue():
    def prey(*, swallowed):
        world = empty()
        drop(world, 12 + 9j, 25, Strategy.FROZEN)
        tiles, ways = world.board.tiles_near(12.5 + 9.5j, 8)
        add_on_tiles(world, tiles[(abs(ways) > 6) & (swallowed | (ways.real < 4))], Strategy.FROZEN)
        return drawn(world, Style(ABYSS))[0][140:240, 200:300].mean(axis=2)

    assert np.corrcoef(prey(swallowed=True).ravel(), prey(swallowed=False).ravel())[0, 1] < 0.8


@pytest.mark.parametrize("tiling", ["square", "triangular", "penrose"])
@pytest.mark.parametrize("zoom", [0.6, 2.2])
def test_from_afar_life_shows_where_it_is(tiling, zoom):
    world = empty(tiling, size=(200, 150))
    world.set_life(world.board.tiles_near(50 + 40j, 25)[0], 1)

    pixels, view = drawn(world, Style(ABYSS), View(world.board.middle, zoom, SIZE))

    inside, *outside = at(pixels, view, [50 + 40j, 150 + 40j, 50 + 110j]).max(axis=1)
    assert inside > 0.7
    assert max(outside) < 0.3


def test_a_vast_soup_does_not_shimmer_as_the_view_creeps():
    world, artist = build(Recipe(size=(2048, 2048))), Artist()
    views = (View.of_board(world.board, SIZE).shifted(0.3 * step) for step in range(3))

    frames = [
        headless().draw(artist.paint(world, view, Style(ABYSS), 0.1, 0))[20:-20, 80:-80]
        for view in views
    ]

    assert abs(np.diff(np.array(frames, int), axis=0)).mean() < 1.5


@pytest.mark.parametrize("strategy", ["random", "wander"])
def test_nuclei_glide(strategy):
    world, artist = (
        build(Recipe(size=(60, 40), edges="wall", flocks=(Flock(1, 80, strategy),))),
        Artist(),
    )
    view, places = View.of_board(world.board, SIZE), []
    for frame in range(300):
        world.step(frame % 4 == 0)
        organs = artist.paint(world, view, Style(ABYSS), 1 / 60, 15).organs
        places.append(complex(organs["centre"][-1]))

    assert 0 < abs(np.diff(places)).max() < 0.5


def test_a_blinking_hall_does_not_strobe():
    world, artist = build(Recipe(size=(40, 30), sight="adjacent")), Artist()
    view, levels = View.of_board(world.board, (160, 120)), []
    for frame in range(60):
        world.step(frame % 3 == 2)
        levels.append(
            headless().draw(artist.paint(world, view, Style(ABYSS), 1 / 30, 10)).mean() / 255
        )

    assert np.ptp(levels[-12:]) < 0.06


def colour_after_looking_away(ticks):
    """Return a young block's colour, before and after it is out of view for so many ticks."""
    world = empty(size=(200, 150))
    world.set_life(world.board.tiles_near(20 + 20j, 0.9)[0], 1)
    at_block = View(20 + 20j, 20, SIZE)
    elsewhere = View(150 + 100j, 20, SIZE)
    artist = Artist()
    style = Style(ABYSS)

    before = headless().draw(artist.paint_settled(world, at_block, style))
    artist.paint_settled(world, elsewhere, style)
    world.step(ticks)
    artist.paint_settled(world, elsewhere, style)
    after = headless().draw(artist.paint_settled(world, at_block, style))

    tile = [20.5 + 20.5j]
    return at(before, at_block, tile) / 255, at(after, at_block, tile) / 255


def test_life_keeps_its_age_while_a_paused_view_looks_away():
    before, after = colour_after_looking_away(ticks=0)

    assert abs(after - before).max() < 0.03


def test_life_that_ran_unseen_is_drawn_as_old():
    before, after = colour_after_looking_away(ticks=1)

    assert abs(after - before).max() > 0.3
