"""What the sounds are like, on a laptop above all."""

import pytest

from game.swallow.audio.sounds import NAMES, highest_count, waveform
from game.swallow.audio.synthesis import loudness, mix
from tests.listening import share_above, share_on_laptop, spectrum, through_laptop

EVERY_SOUND = [(name, count) for name in NAMES for count in range(1, highest_count(name) + 1)]


@pytest.mark.parametrize(("name", "count"), EVERY_SOUND)
def test_a_sound_carries_on_a_laptop(name, count):
    wave = waveform(name, count)

    assert share_on_laptop(wave) > 0.8
    assert -28 < loudness(through_laptop(wave)) < -17


@pytest.mark.parametrize(("name", "count"), EVERY_SOUND)
def test_a_sound_is_not_shrill_and_does_not_click(name, count):
    wave = waveform(name, count)

    assert share_above(4000, wave) < 0.05
    assert share_above(10_000, wave) < 1e-6  # A click reaches every frequency.
    assert abs(wave[[0, -1]]).max() < 1e-4


@pytest.mark.parametrize(
    "names",
    [
        ("shut", "gulp", "door", "win"),
        ("cut", "shock", "heartbeat", "warning"),
        ("cut", "gulp", "lose"),
    ],
)
def test_sounds_that_come_together_leave_room_for_the_music(names):
    together = mix([waveform(name, highest_count(name)) for name in names])

    assert abs(together).max() < 0.9


def test_each_prey_penned_sounds_higher():
    spectra = [spectrum(waveform("penned", count)) for count in range(1, 11)]
    peaks = [hertz[abs(strengths).argmax()] for hertz, strengths in spectra]

    assert peaks == sorted(set(peaks))


def test_a_gulp_of_six_is_louder_and_longer():
    five = waveform("gulp", 5)
    six = waveform("gulp", 6)

    assert loudness(through_laptop(six)) > loudness(through_laptop(five)) + 2
    assert len(six) > 1.5 * len(five)
