from unittest import mock

import pygame
import pytest

from engine.creatures.record import Mode
from engine.swallow.bots.roll import BOTS
from engine.swallow.observing import observe
from game.app.destinations import ToLevel
from game.content.levels import levels
from game.look.camera import View
from game.storage.progress import Achievements
from game.swallow.audio.music import Mood
from game.swallow.audio.speaker import Speaker
from game.swallow.overlay.coach import Coach
from game.swallow.overlay.prompts import MOUSE
from game.swallow.snapshot import MatchSnapshot
from tests.arenas import add_prey, stage, with_pen_open
from tests.bots import hold


@pytest.fixture
def playing(player):
    player.go(ToLevel(levels()["first-catch"], 1))
    return player


def test_the_first_level_is_won_by_mouse_and_the_win_is_saved(playing):
    match = playing.simulation.match
    bot, held = BOTS["skilled"](1), False
    while not playing.dialog:
        pointer, wanted, *_ = [bot.act(lambda: observe(match)) for _ in range(2)][-1]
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
    player = playing.simulation.match.player.body
    start = complex(player.lead)

    playing.hold("d")
    playing.frames(12)
    playing.hold("space")
    playing.frames(3)

    assert (player.lead - start).real > 8
    assert playing.simulation.match.player.body.mode == Mode.OPEN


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


def test_the_volumes_follow_the_settings_and_the_music_follows_danger(playing, monkeypatch):
    heard = {}
    monkeypatch.setattr(Speaker, "set_volumes", lambda _, *levels: heard.update(volumes=levels))
    monkeypatch.setattr(Speaker, "play_music", lambda _, mood, seconds: heard.update(mood=mood))
    playing.context.settings.music_volume = 0.2
    playing.frames()
    assert heard == {"volumes": (0.8, 0.2), "mood": Mood(depth=0, danger=0)}

    playing.simulation.match.player.lose(80, "")
    playing.press("m")
    assert heard["volumes"] == (0, 0)
    assert heard["mood"].danger > 0.5


def test_the_coach_waits_for_the_flock_before_it_says_to_let_go():
    match = stage()
    sheepdog = with_pen_open(match)
    coach = Coach(mock.MagicMock(em=16), View(0j, 8, (1280, 720)), time=0, hand=MOUSE)

    def advice():
        hold(match, 1, sheepdog, held=True)
        snapshot = MatchSnapshot.of(match, {}, paused=False)
        return coach._advise(snapshot, snapshot.observation.prey).words

    add_prey(match, 6)
    assert advice().startswith("Let go")
    add_prey(match, 15)
    assert advice().startswith("Bring in the rest")
