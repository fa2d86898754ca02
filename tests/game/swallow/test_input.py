import pygame
import pytest

from game.storage.settings import Settings
from game.swallow.input import Body, PlayerInput
from game.ui.gamepad import PAD_DOWN, PAD_UP, Button

HOME = 100 + 100j
ROAMING = Body(HOME, pen_radius=10, pen_is_open=False)
OPEN = Body(HOME, pen_radius=10, pen_is_open=True)


def pad(button):
    return pygame.Event(PAD_DOWN, button=button), pygame.Event(PAD_UP, button=button)


# The press and the release of each thing that opens the pen.
OPENERS = {
    "mouse": (
        pygame.Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT),
        pygame.Event(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT),
    ),
    "Space": (
        pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_SPACE),
        pygame.Event(pygame.KEYUP, scancode=pygame.KSCAN_SPACE),
    ),
    "A": pad(Button.A),
    "trigger": pad(Button.RIGHT_TRIGGER),
}


def new_input(**settings):
    return PlayerInput(HOME, 200 + 200j, Settings(**settings))


def held_after_each(player_input, *events):
    held = []
    for event in events:
        player_input.handle(event, HOME)
        held.append(player_input.take().held)
    return held


@pytest.mark.parametrize("opener", OPENERS)
def test_the_pen_is_open_while_a_button_is_held(opener):
    assert held_after_each(new_input(), *OPENERS[opener] * 2) == [True, False, True, False]


@pytest.mark.parametrize("opener", OPENERS)
def test_with_the_toggle_one_press_opens_and_the_next_shuts(opener):
    held = held_after_each(new_input(press_to_toggle=True), *OPENERS[opener] * 3)

    assert held == [True, True, False, False, True, True]


@pytest.mark.parametrize("reset", ["fold", "let_go", "pen_was_closed"])
def test_once_the_pen_has_gone_the_next_press_opens_it(reset):
    player_input = new_input(press_to_toggle=True)
    held_after_each(player_input, *OPENERS["A"])

    getattr(player_input, reset)()

    assert not player_input.take().held
    assert held_after_each(player_input, *OPENERS["A"]) == [True, True]


@pytest.mark.parametrize("button", [Button.B, Button.X])
def test_b_and_x_fold_once(button):
    player_input = new_input()

    player_input.handle(pygame.Event(PAD_DOWN, button=button), HOME)

    assert [player_input.take().fold for _ in range(2)] == [True, False]


def test_the_stick_leads_a_roaming_body_and_then_parks_it():
    player_input = new_input()

    player_input.steer(0, 0.5j, ROAMING, 0.1)
    assert player_input.pointer == HOME + 7j

    player_input.steer(0, 0, ROAMING._replace(at=HOME + 2j), 0.1)
    player_input.steer(0, 0, ROAMING._replace(at=HOME + 3j), 0.1)
    assert player_input.pointer == HOME + 2j


def test_the_sheepdog_runs_as_fast_as_the_tilt_and_the_body_does_not_follow_it_after():
    player_input = new_input()
    press, release = OPENERS["A"]
    player_input.handle(press, HOME)

    for tilt in (1, 0.5j, 0):
        player_input.steer(0, tilt, OPEN, 0.1)
    assert player_input.pointer == pytest.approx(HOME + 6 + 3j)

    player_input.handle(release, HOME)
    player_input.steer(0, 0, ROAMING, 0.1)
    assert player_input.pointer == HOME


@pytest.mark.parametrize(("heading", "tilt"), [(1, 0), (0, 1)])
def test_keys_and_stick_keep_the_sheepdog_on_its_leash(heading, tilt):
    player_input = new_input()
    held_after_each(player_input, OPENERS["A"][0])

    player_input.steer(heading, tilt, OPEN, 2)

    assert player_input.pointer == pytest.approx(HOME + 40)


def test_the_device_is_the_last_one_used_but_a_worn_stick_does_not_count():
    player_input = new_input()

    player_input.steer(1, 0, ROAMING, 0.1)
    assert player_input.device == "keyboard"
    player_input.steer(0, 1, ROAMING, 0.1)
    assert player_input.device == "gamepad"
    player_input.handle(pygame.Event(pygame.MOUSEMOTION), 5 + 5j)
    player_input.steer(0, 0.1, OPEN, 0.1)
    assert (player_input.device, player_input.pointer) == ("mouse", 5 + 5j)
