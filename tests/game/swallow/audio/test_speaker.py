"""The speaker, on SDL's dummy device."""

import pygame
import pytest

from game.swallow.audio.device import open_device
from game.swallow.audio.music import Mood
from game.swallow.audio.sounds import NAMES
from game.swallow.audio.speaker import Speaker


def close_device():
    open_device.cache_clear()
    pygame.mixer.quit()


@pytest.fixture(autouse=True)
def fresh_device():
    close_device()
    yield
    close_device()


def playing(sounds):
    return [sound for sound in sounds.values() if sound.get_num_channels()]


def flood_with_music(speaker):
    for _ in range(200):
        speaker.play_music(Mood(1, 1), 0.3)


def test_the_volumes_are_separate_and_reach_what_is_playing():
    speaker = Speaker(seed=1)
    speaker.set_volumes(effects=1, music=1)
    speaker.play("win")
    speaker.play_music(Mood(0, 0), 0.02)

    speaker.set_volumes(effects=0.5, music=0)

    assert {sound.get_volume() for sound in playing(open_device().effects)} == {0.5}
    assert {sound.get_volume() for sound in playing(open_device().notes)} == {0}


def test_music_and_effects_keep_to_their_own_channels():
    speaker = Speaker(seed=1)
    device = open_device()

    speaker.play("win")
    assert not any(channel.get_busy() for channel in device.music_channels)
    flood_with_music(speaker)
    speaker.play("gulp", 99)

    assert playing(device.effects) == [device.effects["gulp", 10], device.effects["win", 1]]


def test_a_burst_of_one_sound_does_not_pile_up():
    speaker = Speaker(seed=1)

    for _ in range(10):
        speaker.play("win")

    assert open_device().effects["win", 1].get_num_channels() == 3


def test_stopping_ends_the_music_but_not_the_effects():
    speaker = Speaker(seed=1)
    speaker.play_music(Mood(0, 0), 0.02)
    speaker.play("gulp", 10)
    gulp = open_device().effects["gulp", 10]

    speaker.stop()

    assert gulp.get_num_channels() == 1
    while gulp.get_num_channels():  # It is longer than the fade, and far shorter than a chord.
        pygame.time.wait(20)
    assert not playing(open_device().notes)


def test_with_no_audio_it_plays_silently(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    speaker = Speaker()

    speaker.set_volumes(effects=1, music=1)
    for name in NAMES:
        speaker.play(name)
    flood_with_music(speaker)
    speaker.stop()

    assert open_device() is None
    assert capfd.readouterr().err == ""
