"""The title on a first launch, when no kernel is compiled yet, and on any other."""

from unittest import mock

import numpy as np
import pygame
import pytest
from numba.core.dispatcher import Dispatcher

from engine.life.rules import parse_rule
from game.app.destinations import ToSaverSettings, ToTitle
from game.compiling.workers import CREATURES, CRUISING, LIFE, STEERING, CompileWorkers
from game.sandbox.scene import Sandbox
from game.saver.scene import Saver
from game.title.early_life import EarlyLife
from game.title.scene import Title
from tests.worlds import DATA, empty

RIGHT = np.s_[:, 450:]  # Of the window, clear of the menu.


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("game.title.backdrop.any_seed", lambda: 1)


@pytest.fixture
def compiled(monkeypatch):
    """The warm-ups that count as done: none, to begin with."""
    done = set()
    monkeypatch.setattr(CompileWorkers, "have", lambda workers, kernels: done.issuperset(kernels))
    return done


def lit(player, area):
    return np.mean(player.pixels()[area].max(axis=2) > 120)


def test_the_menu_works_over_moving_life_without_calling_a_kernel(player, compiled, monkeypatch):
    monkeypatch.setattr(Dispatcher, "__call__", mock.Mock(side_effect=AssertionError))
    player.go(ToTitle())
    player.frames(15)
    before = player.pixels().astype(int)

    player.frames(10)
    assert np.mean(abs(player.pixels() - before)[RIGHT] > 40) > 0.01
    player.click("##Settings")

    assert player.dialog == "Settings"
    assert not player.runners


@pytest.mark.parametrize("kernels", [(), STEERING], ids=["first launch", "warm"])
def test_the_pointer_leaves_a_trail_of_life(player, compiled, kernels):
    compiled.update(kernels)
    player.go(ToTitle())
    player.frames(15)
    if kernels:
        player.runner.do(lambda simulation: simulation.clock.toggle_pause())
        player.runner.do(lambda match: match.world.set_life(match.world.board.all_tiles(), 0))
    else:
        life = player.app.scene._backdrop._shown
        life._clock.toggle_pause()
        life.states[:] = 0
    player.frames(10)
    along, elsewhere = np.s_[290:310, 450:750], np.s_[340:360, 450:750]
    before = lit(player, along), lit(player, elsewhere)

    player.move(450 + 300j)
    player.move(750 + 300j)
    player.frames(10)

    assert lit(player, along) > before[0] + 0.1
    assert lit(player, elsewhere) < before[1] + 0.01


def test_creatures_join_the_life_on_screen_when_their_kernels_arrive(player, compiled):
    player.go(ToTitle())
    title = player.app.scene
    early_life = title._backdrop._shown
    compiled.update(CREATURES)
    player.frames(5)
    assert not player.runners

    compiled.update(STEERING)
    player.until(lambda: player.runners)

    assert player.app.scene is title
    assert np.array_equal(player.world.life, early_life.states)
    player.frames(3)
    assert len(player.app.picture.patches) > 100


@pytest.mark.parametrize("gives_up", [False, True])
def test_a_choice_that_needs_kernels_waits_over_the_living_title(player, compiled, gives_up):
    player.go(ToTitle())
    player.click("##Sandbox")
    picture = player.app.picture
    player.frames(3)
    assert player.dialog == "Getting ready"
    assert player.app.picture is not picture

    if gives_up:
        player.press("escape")
    compiled.update(CRUISING)
    player.frames(3)

    assert isinstance(player.app.scene, Title if gives_up else Sandbox)


def test_a_choice_waits_only_for_its_own_kernels(player, compiled):
    player.go(ToTitle())
    player.click("##Screensaver")
    player.press("return")
    assert (player.dialog, player.window.fullscreen) == ("Getting ready", False)

    compiled.update(LIFE)
    player.frames(3)

    assert isinstance(player.app.scene, Saver)
    assert player.window.fullscreen


@pytest.mark.parametrize(("name", "scene"), [("torus.rle", Sandbox), ("bad_truncated.rle", Title)])
def test_a_dropped_file_opens_or_is_explained_on_the_title(player, name, scene):
    player.go(ToTitle())

    player.send(pygame.DROPFILE, file=str(DATA / "patterns" / name))
    player.frames(3)

    assert isinstance(player.app.scene, scene)
    assert (name in player.told) == (scene is Title)


@pytest.mark.parametrize(("tiling", "rule"), [("hexagonal", "B24/S246/C3"), ("square", "B3/S23")])
def test_early_life_runs_as_the_engine_does(tiling, rule):
    world = empty(tiling, fill=0.3, rule=rule)
    early_life = EarlyLife(world.board, parse_rule(rule).rule, np.random.default_rng(0))
    early_life.states[:] = world.life

    for _ in range(12):
        world.step()
        early_life.step()

    assert world.population
    assert np.array_equal(early_life.states, world.life)


def test_the_menu_still_works_in_a_window_too_low_for_it(player):
    player.window.resize((640, 40))
    player.go(ToTitle())
    player.frames(3)

    player.press("down", "down", "return")
    player.frames(3)

    assert isinstance(player.app.scene, Sandbox)


def test_the_savers_settings_alone_come_back_after_a_show_and_end_when_closed(player, compiled):
    compiled.update(LIFE)
    player.go(ToSaverSettings())
    player.press("return")
    assert isinstance(player.app.scene, Saver)

    player.press("a")
    assert (player.dialog, player.context.wants_to_quit) == ("Screensaver", False)

    player.press("escape")
    assert player.context.wants_to_quit
