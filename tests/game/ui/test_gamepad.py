"""The real app, worked by SDL's virtual gamepads."""

import random
from unittest import mock

import pygame
import pytest
from pygame._sdl2 import controller
from slimgui import imgui

from engine.creatures.record import Mode
from engine.recipes.recipe import Recipe
from engine.swallow.descent.run import Run
from engine.swallow.descent.stages import offer
from engine.swallow.organs import Organ
from game.app.destinations import ToDescent, ToLevel, ToSandbox, ToTitle
from game.app.pacing import Pacer
from game.app.waking import WakeDetector
from game.content.levels import levels
from game.content.palette_tables import palette_names
from game.storage.descents import DescentLog
from game.storage.settings import SettingsFile
from game.ui.dialogs import Dialog, Menu, Option
from game.ui.settings_dialogs import SaverSettingsDialog, SettingsDialog
from tests.gamepad import VirtualGamepad


@pytest.fixture(autouse=True)
def _no_gamepads_at_first():
    """SDL stays loaded from test to test."""
    controller.quit()
    pygame.joystick.quit()
    yield
    controller.quit()
    pygame.joystick.quit()


@pytest.fixture
def pad(player):
    """One that is plugged in during a match."""
    player.go(ToLevel(levels()["first-catch"], 1))
    return VirtualGamepad(player)


def show(player, dialog):
    player.context.open(dialog)
    player.frames(3)


def show_numbers(player):
    """Open a menu of the numbers to 9, and return the list of those that get chosen."""
    chosen = []
    options = [Option(str(n), lambda n=n: chosen.append(n), closes=False) for n in range(10)]
    show(player, Menu("Numbers", options))
    return chosen


def body_of(player):
    return player.simulation.match.player.body


def test_one_that_is_there_from_the_start_works_the_title_but_does_not_delay_it(player):
    pad = VirtualGamepad(player)
    assert not controller.get_init()
    player.go(ToTitle())
    player.feel_gamepads(2)

    pad.press(*["dpad_down"] * 5, "a")
    assert player.dialog == "Settings"
    pad.press("b")
    assert player.dialog is None


def test_unplugging_pauses_and_another_carries_on(player, pad):
    pad.tilt(1)
    pad.hold("a")

    pad.unplug()
    assert player.dialog == "Paused"
    assert player.context.gamepads.tilt == 0

    VirtualGamepad(player).press("a")
    assert player.dialog is None


def test_either_of_two_works_after_the_other_has_gone(player, pad):
    second = VirtualGamepad(player)
    second.press("start")
    assert player.dialog == "Paused"

    pad.unplug()
    second.press("start")
    assert player.dialog is None


def test_one_that_has_gone_before_it_is_opened_is_ignored(player, pad):
    pygame.event.post(pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=7))
    pygame.event.post(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=9999))

    player.feel_gamepads()

    assert player.dialog is None


def test_the_stick_steers_the_body_which_stops_when_it_is_let_go(player, pad):
    start = complex(body_of(player).lead)

    pad.tilt(1)
    player.frames(12)
    pad.tilt(0.1 + 0.15j)
    player.frames(10)
    stopped = complex(body_of(player).lead)
    player.frames(10)

    assert (stopped - start).real > 5
    assert abs(body_of(player).lead - stopped) < 0.2


def test_the_trigger_opens_the_pen_and_b_folds_it_without_pausing(player, pad):
    pad.set_axis("triggerright", 1)
    player.feel_gamepads(4)
    assert body_of(player).mode == Mode.OPEN

    pad.press("b")

    assert body_of(player).mode != Mode.OPEN
    assert player.dialog is None


def test_the_press_that_resumes_does_not_open_the_pen(player, pad):
    pad.press("start")

    pad.hold("a")
    player.frames(5)

    assert player.dialog is None
    assert body_of(player).mode == Mode.ROAM


def test_what_is_held_in_the_game_does_not_work_a_dialog_that_opens(player, pad):
    pad.tilt(1j)
    pad.hold("a")

    chosen = show_numbers(player)
    player.frames(20)
    pad.release("a")
    assert chosen == []

    pad.press("a")
    assert chosen == [0]


def test_a_stick_held_since_one_dialog_does_not_work_the_next(player, pad):
    pad.press("start")
    pad.tilt(1j)
    pad.press("start")

    chosen = show_numbers(player)
    player.frames(20)
    pad.press("a")

    assert chosen == [0]


def test_a_press_in_the_same_frame_as_start_does_not_resume(player, pad):
    pad.set_button("a", down=True)
    pad.hold("start")
    player.frames(3)

    assert player.dialog == "Paused"


def test_a_trembling_stick_moves_once_and_a_held_one_repeats(player, pad):
    chosen = show_numbers(player)

    for share in (0.7, 0.55, 0.7, 0):
        pad.tilt(share * 1j)
    pad.press("a")
    pad.tilt(1j)
    player.frames(20)
    pad.tilt(0)
    pad.press("a")

    assert chosen[0] == 1
    assert chosen[1] > 3


def test_the_level_picker_is_a_grid(player, pad):
    pad.press("start", "dpad_down", "dpad_down", "a")

    pad.press("dpad_right", "dpad_down", "a")

    assert player.simulation.match.level.name == list(levels())[7]


def test_b_leaves_a_drop_down_before_its_dialog(player, pad):
    settings = player.context.settings
    show(player, SettingsDialog(settings, player.app.scene.palette_choice))

    pad.press("a", "dpad_down", "a")
    pad.press("a", "dpad_down", "b")

    assert settings.palette == palette_names()[1]
    assert player.dialog == "Settings"


def test_b_leaves_a_slider_before_its_dialog(player, pad):
    settings = player.context.settings
    show(player, SaverSettingsDialog(settings, pytest.fail))

    pad.press("dpad_down", "a", "dpad_right", "b")

    assert settings.saver_seconds > 40
    assert player.dialog == "Screensaver"


def test_the_volumes_and_switches_work_by_gamepad_and_keyboard_and_are_saved(player, pad):
    show(player, SettingsDialog(player.context.settings, player.app.scene.palette_choice))

    pad.press("dpad_down", "dpad_down", *["dpad_right"] * 5)
    player.press("down", "left")
    pad.press(*["dpad_down"] * 3, "a", "dpad_down", "dpad_down", "a")

    saved = SettingsFile(pytest.fail).settings
    assert (saved.effects_volume, saved.music_volume) == (1, 0.45)
    assert saved.reduced_motion
    assert saved.press_to_toggle


def test_the_right_stick_scrolls_a_long_dialog(player, pad):
    class Long(Dialog):
        title = "Long"

        def lay_out(self, theme):
            imgui.text("line\n" * 80)
            self.scroll = imgui.get_scroll_y()

    dialog = Long()
    show(player, dialog)

    pad.set_axis("righty", 1)
    player.feel_gamepads(10)

    assert dialog.scroll > 50


def test_start_brings_up_the_sandboxs_menu(player, pad):
    player.go(ToSandbox(Recipe(size=(32, 18))))

    pad.press("start")

    assert player.dialog


def test_drift_does_not_wake_a_resting_loop_but_a_press_does(player, pad):
    pacer = Pacer(60, player.app.events.has_any)
    rng = random.Random(1)

    def drift(_seconds):
        for axis in ("leftx", "lefty", "righty"):
            pad.set_axis(axis, rng.uniform(-0.3, 0.3))

    with mock.patch("game.app.pacing.time.sleep", drift):
        assert pacer.rest() > 0.2
    pad.set_button("start", down=True)
    assert pacer.rest() == 1 / 60
    player.feel_gamepads()
    assert player.dialog == "Paused"


def test_a_screensaver_ends_for_a_press_but_not_for_drift_or_plugging(player, pad):
    wake = mock.Mock()
    player.app.scene.wake_detector = WakeDetector(wake)

    pad.tilt(0.3 - 0.2j)
    VirtualGamepad(player).unplug()
    assert not wake.called

    pad.press("a")
    assert wake.called


def test_it_chooses_an_organ_while_the_match_waits(player):
    choosing = Run(seed=1, depth=3, choosing=True, organs=(Organ.GUT,), cells=200)
    player.go(ToDescent(choosing))
    pad = VirtualGamepad(player)
    player.until(lambda: player.dialog == "Grow an organ")
    player.frames(3)
    assert player.world.tick == 0

    pad.press("dpad_right", "a")

    (run,) = DescentLog(pytest.fail).unfinished
    assert (run.organs[1], run.cells) == (offer(choosing)[1], 160)
