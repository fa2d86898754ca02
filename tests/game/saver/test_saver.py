import gc
import weakref
from itertools import islice, pairwise

import numpy as np
import pygame
import pytest

from game import cli
from game.app.destinations import ToSaver
from game.app.show_options import ShowOptions
from game.app.waking import WakeDetector
from game.compiling.workers import CRUISING, LAGOON, LIFE
from game.content.scenes import scene_tables
from game.desktop.windows import from_scr_switches
from game.sandbox.scene import Sandbox
from game.saver.playlist import Cue, cues
from game.saver.showing import Showing
from tests.worlds import state_of

SCENES = tuple(scene_tables())
FPS = 15
LIGHT = np.linspace(0, 1, 256, dtype=np.float32) ** 2.2  # Of each byte of a colour.


def blocks(pixels):
    """Relative luminance of each ninth of the screen."""
    light = LIGHT[pixels] @ np.float32([0.2126, 0.7152, 0.0722])
    return light.reshape(3, len(light) // 3, 3, -1).mean(axis=(1, 3))


def flashes(levels):
    """WCAG's count for one second: pairs of opposing changes of a tenth or more."""
    turns, extreme, rising = 0, levels[0], None
    for level in levels:
        if abs(level - extreme) >= 0.1 and rising != (level > extreme):
            turns, extreme, rising = turns + 1, level, level > extreme
        elif rising is not None and rising == (level > extreme):
            extreme = level
    return turns // 2


def test_the_flash_counter_counts():
    assert (flashes([0, 0.3] * 8), flashes(np.linspace(0, 1, 16))) == (7, 0)


@pytest.mark.parametrize("part", range(3))
def test_the_show_is_never_blank_frozen_or_strobing(player, part):
    player.window.resize((384, 216))
    options = ShowOptions(
        SCENES[1 + part :: 2] if part < 2 else ("lagoon", "conway"), seconds=4, seed=part
    )
    player.go(ToSaver(options, WakeDetector(None)))
    saver, frames = player.app.scene, []
    while saver.changes < len(options.scenes):
        player.frames(seconds=1 / FPS)
        frames.append(player.pixels())
        assert np.mean(frames[-1].max(axis=2) > 90) > 0.004, player.runner.latest.readout.cue
        if len(frames) > FPS // 2:
            assert np.mean(abs(frames[-1].astype(int) - frames[-FPS // 2]) > 24) > 0.003, (
                player.runner.latest.readout.cue
            )

    levels = np.array([blocks(frame).ravel() for frame in frames])
    assert (
        max(flashes(block[at : at + FPS]) for block in levels.T for at in range(0, len(frames), 5))
        <= 1
    )


@pytest.mark.parametrize(
    "name", [name for name in SCENES if name not in ("lagoon", "seats", "hunt")]
)
def test_a_long_scene_stays_alive_by_itself(name):
    showing = Showing(Cue(name, "abyss", 1), ShowOptions(SCENES, seconds=90), (1280, 720))
    world = showing.world

    for _ in range(30):
        before = world.life + world.creatures.owner
        showing.step(3 * round(showing.clock.speed))
        assert np.count_nonzero(world.life + world.creatures.owner != before) > 10
        assert not showing.read().is_over


def test_a_scene_that_has_settled_ends():
    showing = Showing(Cue("seats", "abyss", 1), ShowOptions(SCENES), (640, 360))

    showing.step(400)

    assert showing.read().is_over


def test_the_show_lets_go_of_a_world_that_it_has_left(player):
    player.go(ToSaver(ShowOptions(("conway", "cairo"), seconds=1), WakeDetector(None)))
    first_world = weakref.ref(player.world)

    player.until(lambda: player.app.scene.changes == 2)
    player.forget_old_runners()
    gc.collect()

    assert first_world() is None


def test_every_scene_comes_before_any_comes_again():
    others = tuple(name for name in SCENES if name != "lagoon")
    order = list(islice(cues(ShowOptions(others, seed=3)), 40 * len(others)))

    assert {cue.name for cue in order[len(others) : 2 * len(others)]} == set(others)
    assert all(first.name != second.name for first, second in pairwise(order))
    assert len({cue.palette for cue in order}) >= 3


@pytest.mark.parametrize(
    ("steps", "wakes"),
    [([2, -2] * 200, False), ([0.2] * 400, False), ([4] * 15, True), ([60], True)],
    ids=["jitter", "creep", "movement", "jump"],
)
def test_only_a_real_movement_wakes(steps, wakes):
    woken = []
    detector = WakeDetector(lambda: woken.append(True))
    detector.pass_time(1)

    for x, step in zip(np.cumsum(steps), steps, strict=True):
        detector.handle(pygame.Event(pygame.MOUSEMOTION, pos=(x, 5), rel=(step, 0)))
        detector.pass_time(1 / 60)

    assert woken == [True] * wakes


@pytest.mark.parametrize(("key", "wakes"), [("a", True), ("escape", True), ("tab", False)])
def test_a_key_wakes_but_tab_takes_the_world_along(player, key, wakes):
    player.go(ToSaver(ShowOptions(("cairo",)), WakeDetector(player.context.quit)))
    player.runner.do(lambda showing: showing.clock.toggle_pause())
    on_screen = state_of(player.world)

    press = pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=0, scancode=0)
    player.frames(2, press, seconds=0)

    assert player.context.wants_to_quit == wakes
    assert isinstance(player.app.scene, Sandbox) != wakes
    assert state_of(player.world) == on_screen


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("/s", "--guard"),
        ("/S", "--guard"),
        ("/p 1234", "--window-id 1234"),
        ("/P:1234", "--window-id 1234"),
        ("/c", "settings"),
        ("/C:99", "settings"),
        ("-c 99", "settings"),
        ("--root", "--root"),
    ],
)
def test_windows_arguments(given, meant):
    assert from_scr_switches(["saver", *given.split()]) == ["saver", *meant.split()]


def test_a_preview_needs_its_window(capsys):
    assert cli.main(["saver", "/p"]) == 2
    assert "window's id" in capsys.readouterr().err


def test_tab_is_not_lost_to_a_change_of_scene(player):
    player.go(ToSaver(ShowOptions(("cairo",)), WakeDetector(player.context.quit)))
    saver = player.app.scene
    saver._prepare_next()
    saver._next.result()

    player.press("tab")

    assert isinstance(player.app.scene, Sandbox)


@pytest.mark.parametrize(
    ("scenes", "kernels"), [(SCENES, LIFE), (("lagoon", "hunt"), CRUISING), (("lagoon",), LAGOON)]
)
def test_a_show_waits_for_no_more_kernels_than_it_must(scenes, kernels):
    assert ShowOptions(scenes).opening_kernels() == kernels
