"""The real loop against a simulated display and clock: no frame is missed, and idle is idle."""

import math
import random
from unittest import mock

import numpy as np
import pygame
import pytest

from engine.recipes.recipe import Recipe
from game.app import loop, pacing
from game.app.destinations import ToLevel, ToSandbox
from game.content.levels import levels


class Display:
    """Stands in for `time`, the event queue and the window's flip. Every sleep is a little long."""

    def __init__(self, rate, *, vsync):
        self.now = 0.0
        self.flips = []  # When each frame was shown.
        self.frames = []  # The seconds that each was told had passed.
        self.events = []  # Each with the time at which it happens.
        self._period = 1 / rate
        self._vsync = vsync
        self._rng = random.Random(0)

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds + self._rng.uniform(0.0002, 0.001)

    def get(self):
        due = [event for time, event in self.events if time <= self.now]
        self.events = self.events[len(due) :]
        return due

    def flip(self):
        self.now += self._rng.uniform(0.1, 0.6) * self._period  # The frame's own work.
        if self._vsync:
            self.now = math.ceil(self.now / self._period) * self._period
        self.flips.append(self.now)


@pytest.fixture
def run(player, monkeypatch):
    """Runs the app's own loop for so many of a display's seconds."""

    def run(display, seconds, reported_rate=60, frame=player.app.frame):
        def noted_frame(passed, events):
            display.frames.append(passed)
            player.context.wants_to_quit = display.now > seconds
            return frame(passed, events)

        player.window.refresh_rate = reported_rate
        player.window.flip = display.flip
        monkeypatch.setattr(pacing, "time", display)
        monkeypatch.setattr(pygame.event, "get", display.get)
        monkeypatch.setattr(loop, "gc", mock.Mock())
        monkeypatch.setattr(player.app, "frame", noted_frame)
        player.app.run()

    player.window.resize((320, 180))
    player.go(ToSandbox(Recipe(size=(32, 18))))
    return run


def always_new(seconds, events):
    return True


def key(name):
    return pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=0, scancode=0)


@pytest.mark.parametrize(("rate", "reported"), [(60, 60), (59.94, 60), (144, 144), (143.86, 143)])
def test_with_vsync_every_refresh_gets_a_frame(run, rate, reported):
    display = Display(rate, vsync=True)

    run(display, 30, reported, always_new)

    assert set(np.rint(np.diff(display.flips) * rate)) == {1}


@pytest.mark.parametrize("rate", [60, 144])
def test_without_vsync_frames_keep_to_the_displays_rate(run, rate):
    display = Display(rate, vsync=False)

    run(display, 10, rate, always_new)

    assert len(display.flips) / 10 == pytest.approx(rate, rel=0.03)


@pytest.mark.parametrize("phase", [0, 0.25, 0.5, 0.75])
@pytest.mark.parametrize(("rate", "cap"), [(60, 30), (59.94, 30), (60, 20), (60, 60), (144, 72)])
def test_a_cap_that_divides_the_displays_rate_gives_even_frames(run, player, rate, cap, phase):
    display = Display(rate, vsync=True)
    display.now = phase / rate
    player.app.scene.frame_cap = cap

    run(display, 40, round(rate), always_new)

    after_a_second = display.flips[cap:]
    assert set(np.rint(np.diff(after_a_second) * rate)) == {round(rate / cap)}


@pytest.mark.parametrize("vsync", [False, True])
@pytest.mark.parametrize(("rate", "cap"), [(60, 30), (60, 45), (60, 2), (144, 30)])
def test_any_cap_is_met(run, player, rate, cap, vsync):
    display = Display(rate, vsync=vsync)
    player.app.scene.frame_cap = cap

    run(display, 10, rate, always_new)

    assert 1 / np.diff(display.flips).mean() == pytest.approx(cap, rel=0.02)
    assert sum(display.frames) == pytest.approx(display.flips[-1], rel=0.01)


STILL_SCENES = {
    "a paused sandbox": (ToSandbox(Recipe(size=(32, 18))), "space"),
    "Swallow's pause menu": (ToLevel(levels()["leviathan"], 1), "p"),
}


@pytest.mark.parametrize("scene", STILL_SCENES)
def test_a_still_scene_draws_nothing_until_a_key_wakes_it_at_once(run, player, scene):
    destination, pause = STILL_SCENES[scene]
    player.go(destination)
    display = Display(60, vsync=True)
    display.events = [(0.1, key(pause)), (20.1, key(pause))]

    run(display, 21)

    flips = np.array(display.flips)
    assert not any((flips > 2.5) & (flips < 20.1))
    assert flips[flips > 20.1][0] < 20.1 + 2 / 60
    assert sum(flips > 20.1) > 45
    assert len(display.frames) < 60 * 4 + 5 * 18
    assert max(display.frames[-sum(flips > 20.1) :]) < 0.03  # So that nothing jumps.


@pytest.mark.parametrize("change", ["a notice", "uncovering", "a screenshot", "a job"])
def test_whatever_changes_a_still_scene_is_drawn(paused, change):
    paused.frames(20, seconds=0.1)
    assert not paused.app.frame(0.1, [])
    events = []

    if change == "a notice":
        paused.context.notices.tell("From another thread")
    elif change == "uncovering":
        events = [pygame.Event(pygame.WINDOWEXPOSED)]
    elif change == "a screenshot":
        paused.context.capture.ask_for_screenshot()
    else:
        paused.runner.do(lambda simulation: simulation.step(1))

    assert paused.app.frame(0.1, events)


def test_a_resting_sandbox_still_autosaves(paused):
    paused.drag(300 + 225j)
    paused.frames(20, seconds=0.1)
    keeper = paused.simulation.document.keeper
    keeper.autosave.path = None
    keeper._due_at = 0

    assert not paused.app.frame(0.1, [])

    assert keeper.file


def test_a_preview_leaves_a_still_picture_as_it_was(paused):
    paused.press("tab")
    paused.drag(300 + 225j)
    paused.frames(20, seconds=0.1)
    before = paused.pixels()[:60, 200:500]

    paused.press("ctrl+r")
    paused.until(lambda: paused.context.dialogs[-1]._previews.ready)
    paused.frames(5)

    assert np.array_equal(paused.pixels()[:60, 200:500], before)
