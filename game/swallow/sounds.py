"""Sounds, made from sine waves. A machine with no audio plays silently."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
import pygame

from engine.base.arrays import Reals

_SAMPLES_A_SECOND = 44_100
_SIGNED_16_BIT = -16  # As pygame spells that format.
_LOUDEST_SAMPLE = 32767
_BUFFER_SAMPLES = 512
_STDERR = 2  # Its file descriptor.

# Pitches are in semitones above middle C.
_MIDDLE_C_HERTZ = 261.63
_OCTAVE = 12
_PENTATONIC_SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21)
_ATTACK_SECONDS = 0.006  # A tone that began at full volume would click.


def _tone(start: float, end: float, seconds: float, volume: float, delay: float = 0) -> Reals:
    """Return a tone that glides between two pitches and dies away, after `delay` silent seconds."""
    elapsed = np.linspace(0, 1, round(seconds * _SAMPLES_A_SECOND))  # As a share of the tone.
    pitch = end + (start - end) * np.exp(-5 * elapsed)
    hertz = _MIDDLE_C_HERTZ * 2 ** (pitch / _OCTAVE)
    phase = np.cumsum(hertz) * 2 * np.pi / _SAMPLES_A_SECOND
    attack = np.minimum(elapsed * seconds / _ATTACK_SECONDS, 1)
    envelope = attack * np.exp(-4 * elapsed) * (1 - elapsed)
    overtone = 0.25 * np.sin(2 * phase)
    wave = volume * envelope * (np.sin(phase) + overtone)
    silent_samples = round(delay * _SAMPLES_A_SECOND)
    return np.pad(wave, (silent_samples, 0))


def _chime(pitches: Sequence[int], gap: float, delay: float = 0) -> list[Reals]:
    """Return a steady tone for each pitch, starting `gap` seconds apart."""
    return [
        _tone(pitch, pitch, seconds=0.6, volume=0.2, delay=delay + gap * index)
        for index, pitch in enumerate(pitches)
    ]


def _tones_of(name: str, count: int) -> list[Reals]:
    """Return the tones that together make the sound of this name."""
    match name:
        case "open":
            return [_tone(-14, -2, seconds=0.25, volume=0.2)]
        case "shut":
            return [_tone(0, -19, seconds=0.18, volume=0.26)]
        case "penned":
            step = _PENTATONIC_SCALE[min(count, len(_PENTATONIC_SCALE)) - 1]
            return [_tone(_OCTAVE + step, _OCTAVE + step, seconds=0.14, volume=0.1)]
        case "gulp":
            gulp = _tone(-24, -5, seconds=0.3, volume=0.4)
            pitches = [_OCTAVE + step for step in _PENTATONIC_SCALE[:count]]
            return [gulp, *_chime(pitches, gap=0.06, delay=0.04)]
        case "poison":
            return [
                _tone(-8, -18, seconds=0.5, volume=0.3),
                _tone(-7, -17, seconds=0.5, volume=0.3),
            ]
        case "danger":
            return [_tone(-17, -17, seconds=0.25, volume=0.35, delay=delay) for delay in (0, 0.2)]
        case "win":
            return _chime((0, 7, 12, 16, 19, 24), gap=0.09, delay=0.35)
        case "lose":
            return _chime((3, -1, -5, -12), gap=0.17)
    raise KeyError(name)


def waveform(name: str, count: int = 1) -> Reals:
    """Return a sound's samples, from -1 to 1.

    "gulp" rings once for each of `count` prey, and "penned" is higher for each.
    """
    tones = _tones_of(name, count)
    length = max(len(tone) for tone in tones)
    padded = [np.pad(tone, (0, length - len(tone))) for tone in tones]
    return np.tanh(sum(padded))  # Loud passages are squashed rather than clipped.


@contextmanager
def _without_stderr() -> Iterator[None]:
    """Discard standard error for a while. With no sound card, ALSA fills it with complaints."""
    if sys.platform != "linux" or not sys.stderr:
        yield
        return
    real_stderr = os.dup(_STDERR)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(real_stderr, _STDERR)
        os.close(real_stderr)


@cache
def audible() -> bool:
    """Return whether there is an audio device. The first call opens it."""
    try:
        with _without_stderr():
            pygame.mixer.init(
                frequency=_SAMPLES_A_SECOND,
                size=_SIGNED_16_BIT,
                channels=1,
                buffer=_BUFFER_SAMPLES,
                allowedchanges=0,
            )
    except (pygame.error, NotImplementedError):
        return False
    return True


@cache
def _sound(name: str, count: int) -> "pygame.mixer.Sound":
    samples = (waveform(name, count) * _LOUDEST_SAMPLE).astype(np.int16)
    return pygame.mixer.Sound(buffer=samples.tobytes())


def play(name: str, count: int = 1) -> None:
    """Start one of `waveform`'s sounds, and return at once."""
    if audible():
        notes = min(count, len(_PENTATONIC_SCALE))  # More prey than that all sound the same.
        _sound(name, notes).play()
