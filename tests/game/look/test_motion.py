"""Nothing shivers, pops or flickers."""

import numpy as np
import pytest

from engine.creatures.strategies import Strategy
from engine.editing.bodies import cut, drop
from engine.recipes.build import build
from engine.recipes.recipe import Flock, Recipe
from game.content.palettes import palette_named
from game.look.artist import Artist
from game.look.camera import View
from game.look.picture import SpriteKind, Style
from game.render.offscreen import headless
from tests.lagoons import bare_lagoon, genome, settle, small_lagoon
from tests.watching import outline_shiver, shivers
from tests.worlds import empty

STYLE = Style(palette_named("abyss"), veil=0)


class Film:
    """Frames of a world at 60 a second."""

    def __init__(self, world, speed=20, zoom=12, style=STYLE):
        self.world = world
        self.speed = speed
        self.style = style
        self.view = View(world.board.middle, zoom, (320, 240))
        self._artist = Artist()
        self._frames = 0
        self.picture(frames=30)

    def picture(self, frames=1):
        for _ in range(frames):
            self._frames += 1
            self.world.step(self._frames % (60 // self.speed) == 0)
            picture = self._artist.paint(self.world, self.view, self.style, 1 / 60, self.speed)
        return picture

    def pixels(self, frames=1):
        return headless().draw(self.picture(frames)).astype(float)

    def lit_area(self, frames=1):
        return np.count_nonzero(self.pixels(frames).max(axis=2) > 90)


@pytest.mark.parametrize(
    ("make", "speed"),
    [
        (lambda: build(Recipe(flocks=(Flock(3, 30, "wander"), Flock(1, 130, "wander")))), 20),
        (lambda: build(Recipe("hexagonal", flocks=(Flock(20, 14, "flee"),))), 40),
        (small_lagoon, 24),
    ],
    ids=["wanderers", "shoal", "natives"],
)
def test_a_cruising_body_changes_velocity_by_under_a_tenth_from_frame_to_frame(make, speed):
    changes = shivers(make(), speed, frames=270)

    assert len(changes["jelly"]) > 300
    assert np.percentile(changes["jelly"], 90) < 0.1
    assert np.mean(changes["nucleus"]) < 0.1


def test_the_jelly_that_is_handed_to_the_renderer_moves_as_smoothly():
    world = empty(edges="wrap", size=(60, 45))
    drop(world, 20 + 22j, 40, Strategy.FOLLOW).pace = 0.2
    world.pointer = 48 + 22j
    film = Film(world, zoom=9)
    film.picture(frames=30)
    middles = []
    for _ in range(100):
        patches = film.picture().patches
        weights = patches["field"].clip(0).sum(axis=1)
        middles.append(np.average(patches["top_left"], weights=weights))

    velocities = np.diff(middles)

    assert abs(np.diff(velocities)).mean() < 0.1 * abs(velocities).mean()


@pytest.mark.parametrize("cells", [9, 40])
def test_the_outline_that_is_handed_to_the_renderer_moves_as_smoothly(cells):
    assert outline_shiver("square", cells) < 0.1


def test_a_death_dissolves_though_a_newborn_takes_its_number():
    world = empty(size=(40, 30))
    drop(world, world.board.middle, 80, Strategy.WANDER).pace = 0.001
    film = Film(world)
    film.picture(frames=2)  # So that the next frame has a tick.
    alive = np.count_nonzero(headless().draw(film.picture(frames=3)).max(axis=2) > 90)
    world.creatures.remove(1)
    assert drop(world, 1 + 1j, 1, Strategy.FROZEN).number == 1

    areas = [film.lit_area(frames=10) / alive for _ in range(12)]

    assert areas[1] > 0.5
    assert areas[-1] < 0.1
    assert np.diff([1, *areas]).min() > -0.4


def test_what_is_erased_while_paused_leaves_no_ghost():
    world = empty(size=(40, 30))
    drop(world, world.board.middle, 80, Strategy.WANDER)
    artist = Artist()
    view = View(world.board.middle, 12, (320, 240))
    artist.paint_settled(world, view, STYLE)
    world.creatures.remove(1)

    assert len(artist.paint(world, view, STYLE, 0.15, speed=0).patches) == 0


def test_a_body_that_is_parted_does_not_blink():
    world = empty(size=(40, 30))
    drop(world, world.board.middle, 120, Strategy.WANDER).pace = 0.001
    film = Film(world)
    whole = film.lit_area()
    cut(world, 20 + 0j, 20 + 30j)

    assert min(film.lit_area() for _ in range(8)) > 0.85 * whole


def test_a_tile_blooms_and_fades_over_several_frames():
    world = empty(size=(20, 15), rule="B/S012345678")
    film = Film(world, speed=6, zoom=40)
    tile = world.board.tile_at(world.board.middle)
    bare = film.pixels().sum()

    world.set_life([tile], 1)
    rise = np.array([film.pixels().sum() - bare for _ in range(30)])
    world.set_life([tile], 0)
    fall = np.array([film.pixels().sum() - bare for _ in range(30)])

    assert rise[0] < 0.25 * rise.max()
    assert abs(np.diff([*rise, *fall])).max() < 0.25 * rise.max()
    assert fall[-1] < 0.6 * rise.max()


def test_spikes_stand_on_the_membrane_by_degree():
    def thorns(spikes):
        world = bare_lagoon()
        (number,) = settle(world, genome(size=0.5, spikes=spikes, pace=0), world.board.middle)
        picture = Film(world).picture()
        places = picture.thorns["centre"] + picture.base_point - world.creatures[number].lead
        return picture.thorns["radius"], abs(places) / np.sqrt(world.creatures[number].mass / np.pi)

    (none, _), (short, _), (long, girths_out) = (thorns(each) for each in (0.05, 0.4, 0.9))

    assert 0 == len(none) < len(short) < len(long)
    assert 1.5 * short.max() < long.min()
    assert 0.9 < girths_out.min() < girths_out.max() < 1.9


def test_a_lagoon_shows_its_springs_its_cysts_and_the_colours_of_its_life():
    world = small_lagoon()
    world.step(60)
    view = View.covering(world.board, (640, 360))

    picture = Artist().paint_settled(world, view, STYLE)

    kinds = picture.floor["kind"].tolist()
    assert kinds.count(SpriteKind.SPRING) >= 5
    assert kinds.count(SpriteKind.CYST) >= len(world.lagoon.cyst_bed.cysts) > 0
    colours = picture.mosaic[0].instances["colour"]
    assert set(colours.argmax(axis=1).tolist()) == {0, 1, 2}


@pytest.mark.parametrize("palette", ["abyss", "paper"])
def test_a_lean_picture_has_the_same_bodies(palette):
    def bodies(**more):
        world = empty(size=(40, 30))
        drop(world, world.board.middle, 90, Strategy.WANDER)
        pixels = Film(world, style=Style(palette_named(palette), veil=0, **more)).pixels()
        return abs(pixels - pixels[0, 160]).max(axis=2) > 45

    full, lean = bodies(), bodies(low_power=True, lean=True)

    assert (full & lean).sum() > 0.8 * (full | lean).sum() > 5000


def test_from_afar_a_lean_body_has_fewer_patches_and_the_same_outline(monkeypatch):
    def seen():
        world = empty(size=(60, 44))
        drop(world, world.board.middle + 1, 90, Strategy.WANDER)
        film = Film(world, zoom=6, style=Style(STYLE.palette, veil=0, low_power=True, lean=True))
        picture = film.picture()
        return len(picture.patches), headless().draw(picture).max(axis=2) > 70

    few, coarse = seen()
    monkeypatch.setattr("game.look.creatures._FINE_PATCH_ZOOM", 0)
    many, fine = seen()

    assert few < 0.4 * many
    assert (coarse & fine).sum() > 0.95 * (coarse | fine).sum() > 2500


@pytest.mark.parametrize(
    ("low_power", "zoom", "size", "is_lean"),
    [
        (True, 7, (1920, 1080), True),
        (True, 20, (1920, 1080), False),
        (True, 5, (1280, 720), False),
        (False, 7, (1920, 1080), False),
    ],
)
def test_a_lagoon_from_afar_is_lean_only_on_a_large_screen_in_software(
    low_power, zoom, size, is_lean
):
    style = Style(palette_named("abyss"), low_power=low_power)

    picture = Artist().paint(small_lagoon(), View(0j, zoom, size), style, 1 / 60, 24)

    assert picture.lean == is_lean
