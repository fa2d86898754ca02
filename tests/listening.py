"""Hears Swallow's audio without a device: music rendered offline, and a laptop's speaker."""

from functools import cache

import numpy as np

from game.swallow.audio.instruments import note_waveform
from game.swallow.audio.music import Composer
from game.swallow.audio.synthesis import SAMPLES_A_SECOND, samples_in

FRAME_SECONDS = 1 / 60
_note_waveform = cache(note_waveform)


def score(mood, seconds, composer=None):
    """Return the notes of so many seconds in one mood, each with the time at which it starts."""
    composer = composer or Composer(seed=1)
    return [
        (frame * FRAME_SECONDS, note)
        for frame in range(round(seconds / FRAME_SECONDS))
        for note in composer.advance(mood, FRAME_SECONDS)
    ]


def rendered(timed_notes):
    """Return the wave of a score, until its last note has died away."""
    total = np.zeros(samples_in(timed_notes[-1][0] + 8))
    for seconds, note in timed_notes:
        wave = _note_waveform(note.instrument, note.pitch)
        start = samples_in(seconds)
        total[start : start + len(wave)] += note.strength * wave
    return total


def spectrum(wave):
    """Return frequencies and a wave's strength at each, as if there were silence around it."""
    length = 2 ** (len(wave) + 4096).bit_length()
    return np.fft.rfftfreq(length, 1 / SAMPLES_A_SECOND), np.fft.rfft(wave, length)


def through_laptop(wave):
    """Return a wave after a high-pass at 300 Hz, which falls by 48 dB an octave."""
    hertz, strengths = spectrum(wave)
    passed = hertz**8 / np.sqrt(hertz**16 + 300.0**16)
    return np.fft.irfft(strengths * passed)


def share_on_laptop(wave):
    """Return the share of a wave's energy that a laptop plays."""
    return (through_laptop(wave) ** 2).sum() / (wave**2).sum()


def share_above(lowest_hertz, wave):
    """Return the share of a wave's energy that lies above a frequency."""
    hertz, strengths = spectrum(wave)
    energy = abs(strengths) ** 2
    return energy[hertz > lowest_hertz].sum() / energy.sum()
