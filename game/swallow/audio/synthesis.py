"""Waves, and ways to shape and combine them.

A wave is mono samples, from -1 to 1. Pitches are in semitones above middle C. A laptop plays
little below pitch 3, which is 311 Hz.
"""

from collections.abc import Sequence

import numpy as np

from engine.base.arrays import Reals

SAMPLES_A_SECOND = 44_100
OCTAVE = 12
_MIDDLE_C_HERTZ = 261.63
_SHORTEST_ATTACK_SECONDS = 0.006  # A wave that began at full volume would click.
_LOUDNESS_SECONDS = 0.1  # About how long the ear takes to judge loudness.

# The strength of each harmonic, from the fundamental up.
Timbre = tuple[float, ...]
CLEAR: Timbre = (1, 0.25)
ROUND: Timbre = (1, 0.55, 0.2)
REEDY: Timbre = (1, 0.6, 0.5, 0.25, 0.12)


def samples_in(seconds: float) -> int:
    return round(seconds * SAMPLES_A_SECOND)


def tone(pitch: float, seconds: float, timbre: Timbre = CLEAR) -> Reals:
    """Return a tone of one pitch, at a steady volume."""
    turns_a_sample = _hertz(np.array([pitch])) / SAMPLES_A_SECOND
    return _harmonics(np.arange(samples_in(seconds)) * turns_a_sample, timbre)


def glide(
    start: float, end: float, seconds: float, timbre: Timbre = CLEAR, haste: float = 5
) -> Reals:
    """Return a tone that slides between two pitches. With more `haste`, it arrives sooner."""
    elapsed = np.linspace(0, 1, samples_in(seconds))
    pitches = end + (start - end) * np.exp(-haste * elapsed)
    return _harmonics(np.cumsum(_hertz(pitches)) / SAMPLES_A_SECOND, timbre)


def noise(lowest: float, highest: float, seconds: float) -> Reals:
    """Return noise that lies mostly between two pitches, and is about as loud as a tone."""
    length = samples_in(seconds)
    white = np.random.default_rng(0).standard_normal(length)
    hertz = np.fft.rfftfreq(length, 1 / SAMPLES_A_SECOND)
    low, high = _hertz(np.array([lowest, highest]))
    above_low = hertz**6 / (hertz**6 + low**6)
    below_high = high**6 / (hertz**6 + high**6)
    wave = np.fft.irfft(np.fft.rfft(white) * above_low * below_high, length)
    return wave * float(0.7 / wave.std())


def struck(wave: Reals, attack: float = _SHORTEST_ATTACK_SECONDS) -> Reals:
    """Return a wave that rises for `attack` seconds, and then dies away to nothing."""
    elapsed = np.linspace(0, 1, len(wave))
    shaped = wave * np.exp(-4 * elapsed) * (1 - elapsed)
    rising = samples_in(attack)
    shaped[:rising] *= np.sin(np.linspace(0, np.pi / 2, rising)) ** 2
    return shaped


def swelling(wave: Reals) -> Reals:
    """Return a wave that rises from nothing for a third of its length, and sinks back."""
    elapsed = np.linspace(0, 1, len(wave))
    envelope = elapsed * (1 - elapsed) ** 2
    return wave * envelope / float(envelope.max())


def after(seconds: float, wave: Reals) -> Reals:
    """Return a wave with silence before it."""
    return np.pad(wave, (samples_in(seconds), 0))


def mix(waves: Sequence[Reals]) -> Reals:
    """Return the sum of waves that start together. It is as long as the longest."""
    total = np.zeros(max(len(wave) for wave in waves))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def loudness(wave: Reals) -> float:
    """Return the power of a wave's loudest tenth of a second, in decibels below full scale."""
    window = samples_in(_LOUDNESS_SECONDS)
    energy = np.cumsum(np.pad(wave, window) ** 2)
    power = (energy[window:] - energy[:-window]).max() / window
    return float(10 * np.log10(power))


def at_loudness(wave: Reals, decibels: float) -> Reals:
    """Return a wave that is scaled to have this `loudness`."""
    return wave * 10 ** ((decibels - loudness(wave)) / 20)


def _hertz(pitches: Reals) -> Reals:
    return _MIDDLE_C_HERTZ * np.exp2(pitches / OCTAVE)


def _harmonics(turns: Reals, timbre: Timbre) -> Reals:
    """Return the wave whose fundamental has made so many turns by each sample."""
    # Sines are far quicker in 32 bits, which are enough once the whole turns are gone.
    phase = (2 * np.pi * (turns - np.floor(turns))).astype(np.float32)
    wave = np.zeros(len(phase))
    for number, strength in enumerate(timbre, start=1):
        wave += strength * np.sin(number * phase)
    return wave
