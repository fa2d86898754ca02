import numpy as np
import pygame
import pytest

from engine.creatures.record import Mode
from engine.swallow.bots import SkilledBot
from game.app.destinations import ToLevel
from game.content.levels import levels
from game.storage.progress import Achievements
from game.swallow import sounds


@pytest.fixture
def playing(player):
    player.go(ToLevel(levels()["first-catch"], 1))
    return player


def test_the_first_level_is_won_by_mouse_and_the_win_is_saved(playing):
    match = playing.simulation.match
    bot, held = SkilledBot(match.player.lead, match.world.board.extent, 1), False
    while not playing.dialog:
        pointer, wanted, _ = [bot.act(match.observe) for _ in range(2)][-1]
        if wanted != held:
            playing.button(down=(held := wanted))
        else:
            playing.move(playing.app.picture.view.to_screen(pointer))

    assert playing.dialog == "First catch: done!"
    assert Achievements(pytest.fail).best("first-catch").stars == 3
    playing.frames(2)
    playing.press("return")
    assert playing.simulation.match.level.name == "mouthful"


def test_it_plays_by_keyboard(playing):
    player = playing.simulation.match.player
    start = complex(player.lead)

    playing.hold("d")
    playing.frames(12)
    playing.hold("space")
    playing.frames(3)

    assert (player.lead - start).real > 8
    assert playing.simulation.match.player.mode == Mode.OPEN


def test_losing_focus_pauses_and_retry_is_one_key(playing):
    match = playing.simulation.match
    playing.send(pygame.WINDOWFOCUSLOST)
    tick = match.world.tick

    playing.frames(5)
    assert (playing.dialog, match.world.tick) == ("Paused", tick)
    playing.press("r")
    assert playing.dialog is None
    assert playing.simulation.match is not match


def test_the_slower_speed_is_slower(playing):
    playing.context.settings.slow_game, world = True, playing.simulation.match.world
    before = world.tick

    playing.frames(30)

    assert world.tick - before == pytest.approx(39, abs=2)


@pytest.mark.parametrize(
    "name", ["open", "shut", "penned", "gulp", "poison", "danger", "win", "lose"]
)
def test_sounds_are_audible_and_do_not_click(name):
    wave = sounds.waveform(name, 4)

    assert 0.05 < abs(wave).max() < 1
    assert abs(wave[[0, -1]]).max() < 0.01
    assert abs(np.diff(wave)).max() < 0.2


def test_with_no_audio_it_plays_silently(monkeypatch):
    pygame.mixer.quit()
    sounds.audible.cache_clear()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")

    sounds.play("gulp")

    assert not sounds.audible()
