"""The lagoon's part of the show, and the stories of the other scenes."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pygame
import pytest
from msgspec import structs

from engine.formats.saved import write_saved
from engine.lagoon.records import Tally
from engine.recipes.build import build
from engine.recipes.recipe import Flock, Recipe
from game.app.destinations import ToSaver
from game.app.show_options import ShowOptions
from game.app.waking import WakeDetector
from game.compiling.workers import LIFE, CompileWorkers
from game.content.scenes import scene_tables
from game.saver.captions import Captions
from game.saver.creature_stories import Tides
from game.saver.director import Director
from game.saver.playlist import Cue, cues, kernels_for_scene
from game.saver.rig import Rig, Shot
from game.saver.showing import Showing
from game.saver.subjects import Birth, Hunt
from game.storage.folders import data_folder
from game.visit.scene import Visit
from tests.lagoons import small_lagoon
from tests.watching import chosen_hunts
from tests.worlds import empty, opened

SCENES = tuple(scene_tables())
SIZE = (1280, 720)


def kept_lagoon():
    return opened((data_folder() / "lagoon.squirm").read_bytes())


def test_the_show_opens_on_the_lagoon_and_returns_to_it_every_other_time():
    names = [cue.name for cue in islice(cues(ShowOptions(SCENES)), 60)]

    assert set(names[::2]) == {"lagoon"}
    assert "lagoon" not in names[1::2]


def test_on_a_first_launch_it_shows_life_until_the_lagoon_is_compiled(player, monkeypatch):
    monkeypatch.setattr(CompileWorkers, "have", lambda _self, kernels: kernels == LIFE)

    player.go(ToSaver(ShowOptions(SCENES), WakeDetector(None)))

    assert kernels_for_scene(player.runner.latest.readout.cue.name) == LIFE


def test_the_lagoon_carries_on_from_scene_to_scene_and_from_show_to_show(player):
    options = ShowOptions(("lagoon", "conway"), seconds=1)
    player.window.resize((320, 180))
    player.go(ToSaver(options, WakeDetector(None)))
    world = player.world
    player.until(lambda: player.app.scene.changes == 2)
    assert player.world is world
    player.leave()
    assert write_saved(kept_lagoon()) == write_saved(world)

    player.go(ToSaver(replace(options, seed=5), WakeDetector(None)))

    assert player.world.lagoon.seed == world.lagoon.seed
    assert player.world.tick >= world.tick > 24


@pytest.mark.parametrize("can_write", [True, False])
def test_tab_visits_the_lagoon_that_is_on_show(player, monkeypatch, can_write):
    if not can_write:
        monkeypatch.setenv("XDG_DATA_HOME", "/dev/null/nowhere")
    player.go(ToSaver(ShowOptions(("lagoon",)), WakeDetector(player.context.quit)))
    player.frames(20)
    shown = player.world

    player.frames(3, pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0, scancode=0), seconds=0)

    assert isinstance(player.app.scene, Visit)
    assert write_saved(player.world) == write_saved(shown)
    assert ("not kept" in player.told) != can_write


def test_a_scene_waits_a_little_for_a_hunt_to_end(player, monkeypatch):
    monkeypatch.setattr(Director, "tend", lambda director: setattr(director, "is_gripping", True))
    player.window.resize((320, 180))
    player.go(ToSaver(ShowOptions(("lagoon", "conway"), seconds=4), WakeDetector(None)))
    world = player.world

    player.until(lambda: player.app.scene.changes == 1)

    assert 5 * 24 < world.tick < 9 * 24


def test_both_scenes_move_during_a_fade(player, monkeypatch):
    fading = []
    player.go(ToSaver(ShowOptions(("conway", "cairo"), seconds=3), WakeDetector(None)))
    old_world = player.world
    monkeypatch.setattr(player.window.screen, "store_for_fade", fading.append)
    player.until(lambda: player.app.scene.changes == 1)
    ticks = (old_world.tick, player.world.tick)

    player.frames(25)

    assert old_world.tick > ticks[0]
    assert player.world.tick > ticks[1]
    assert len({picture.view for picture in fading if picture.board == old_world.board}) > 20


@pytest.mark.parametrize(
    ("size", "asked", "cap"), [((1600, 900), 30, 20), ((1600, 900), 60, 60), (SIZE, 30, 30)]
)
def test_a_large_show_in_software_is_lean_and_slower_unless_more_is_asked(player, size, asked, cap):
    player.window.resize(size)

    player.go(ToSaver(ShowOptions(("conway",), fps=asked), WakeDetector(None)))

    assert player.app.scene.frame_cap == cap
    assert player.app.picture.lean == (size != SIZE)


def test_the_hunts_that_it_chooses_end_well_inside_the_frame():
    places = np.array(chosen_hunts(seed=1, showings=4))

    assert len(places) >= 4
    assert max(abs(places.real).max(), abs(places.imag).max()) < 0.6


def test_the_director_only_watches_and_its_captions_are_true():
    world, unwatched = small_lagoon(1), small_lagoon(1)
    director = Director(world, world.lagoon, seed=1, reported=set())
    names = {each.name for each in world.lagoon.tree.species.values()}
    told = set()
    for _ in range(1500):
        tallies = world.lagoon.tallies.copy()
        caption = director.shot().caption
        world.step(3)
        director.tend()
        if (new := director.shot().caption) == caption:
            continue
        told.add(type(director.subject))
        changes = world.lagoon.tallies - tallies
        assert "species" in new or names & set(new.replace(",", "").split())
        for words, tally in (("swallowed", Tally.KILLS), ("Spikes", Tally.REPULSES)):
            assert words not in new or changes[tally]
        assert "It divides" not in new or changes[Tally.BIRTHS]

    unwatched.step(world.tick)
    assert {Hunt, Birth} < told
    assert write_saved(world) == write_saved(unwatched)


def test_the_last_of_a_kind_is_news_once_and_its_cysts_are_not_forgotten():
    world = small_lagoon()
    lagoon = world.lagoon
    numbers = lagoon.numbers()
    last, *others = numbers[lagoon.natives["species"][numbers] == 2]
    for number in others:
        world.creatures.remove(number)
    species = lagoon.tree.species[2] = structs.replace(lagoon.tree.species[2], most=30)

    assert Director(world, lagoon, 0, set()).shot().caption.endswith("lie in cysts")
    lagoon.cyst_bed.cysts.clear()
    reported = set()
    shot, next_time = (Director(world, lagoon, 0, reported).shot() for _ in range(2))

    assert shot.caption.startswith(f"The last {species.name}, of 30")
    assert next_time.caption.startswith("A herd")
    assert shot.centre == world.creatures[last].lead


def test_the_camera_eases_the_short_way_round_and_draws_back_to_travel():
    board = empty(edges="wrap", size=(300, 160)).board
    rig = Rig(board, Shot(20 + 80j, 40))
    views = []
    for _ in range(400):
        rig.move(Shot(240 + 80j, 40), 1 / 60, speed=24)
        views.append(rig.view(SIZE))

    steps = np.diff([view.centre for view in views])
    assert views[-1].centre == pytest.approx(-60 + 80j, abs=0.2)
    assert abs(steps[0]) < 0.02 * abs(steps).max()
    assert min(view.zoom for view in views) < 0.6 * views[-1].zoom


def test_a_caption_fades_before_the_next_and_does_not_stay():
    captions = Captions(0)
    opacities = {"one": [], "two": []}
    for frame in range(600):
        captions.pass_time(1 / 30, "one" if frame < 90 else "two")
        opacities[captions.words].append(captions._opacity)

    for track in opacities.values():
        assert (track[0] < 0.1, max(track), track[-1]) == (True, 1, 0)


def showing_of(name, seed=1):
    showing = Showing(Cue(name, "abyss", seed), ShowOptions(SCENES), SIZE)
    return showing, round(showing.clock.speed)


@pytest.mark.parametrize("name", [name for name in SCENES if scene_tables()[name].story == "bloom"])
def test_a_bloom_starts_small_spreads_and_draws_back_with_the_camera(name):
    showing, second = showing_of(name)
    spreads, widths = [], []
    for seconds in (1, 25, 14):
        showing.step(seconds * second)
        live = np.flatnonzero(showing.world.life).astype(np.int32)
        shot = showing.read().shot
        spreads.append(abs(showing.world.board.centres(live) - shot.centre).mean())
        widths.append(shot.width)

    assert spreads[1] > 1.3 * max(spreads[0], spreads[2])
    assert widths[1] > 1.5 * max(widths[0], widths[2])


@pytest.mark.parametrize("name", ["spaceships", "shrimps", "hex-gliders"])
def test_the_camera_travels_with_a_flotilla(name):
    showing, second = showing_of(name)
    start = showing.read().shot.centre

    showing.step(17 * second)

    board, centre = showing.world.board, showing.read().shot.centre
    live = np.flatnonzero(showing.world.life).astype(np.int32)
    assert abs(centre - start) > 4
    assert abs(board.shortest(board.centres(live) - centre).mean()) < 5


def test_the_giant_swallows_a_faller_in_most_showings():
    def swallows(seed):
        showing, second = showing_of("faller", seed)
        for _ in range(40):
            showing.step(second)
            if "Swallowed" in showing.read().shot.caption:
                return showing.world.captures.encloser.any()
        return False

    assert sum(map(swallows, range(8))) >= 7


@pytest.mark.parametrize("seed", range(3))
def test_pouring_never_ends_stuck(seed):
    showing, second = showing_of("pouring", seed)
    moved = []
    for _ in range(30):
        before = showing.world.creatures.owner.copy()
        showing.step(4 * second)
        moved.append(np.mean((showing.world.creatures.owner != before)[before > 0]))

    assert min(moved) > 0.3


def test_the_tide_turns_when_creatures_jam():
    world = build(Recipe(size=(30, 30), edges="wall", flocks=(Flock(4, 14, "down"),)))
    tides = Tides(world, arc_ticks=1000, title="")
    depths = []
    for _ in range(300):
        world.step(tides.stride)
        tides.tend()
        depths.append(tides.middle_of(tides.star).imag)

    assert np.ptp(depths[150:]) > 15
