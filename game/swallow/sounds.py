"""Sounds, made from sine waves. A machine with no audio plays silently."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import numpy as np
import pygame

from engine.base.arrays import Reals

_RATE = 44_100
_SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21)  # Pentatonic, in semitones.


def _tone(start: float, end: float, seconds: float, volume: float, delay: float = 0) -> Reals:
    """It glides between two pitches, in semitones above middle C, and dies away."""
    time = np.linspace(0, 1, round(seconds * _RATE))
    phase = (
        np.cumsum(261.63 * 2 ** ((end + (start - end) * np.exp(-5 * time)) / 12))
        * 2
        * np.pi
        / _RATE
    )
    envelope = np.minimum(time * seconds / 0.006, 1) * np.exp(-4 * time) * (1 - time)
    wave = volume * envelope * (np.sin(phase) + 0.25 * np.sin(2 * phase))
    return np.pad(wave, (round(delay * _RATE), 0))


def _chime(notes: tuple[int, ...], gap: float, delay: float = 0) -> list[Reals]:
    return [_tone(note, note, 0.6, 0.2, delay + gap * index) for index, note in enumerate(notes)]


def waveform(name: str, count: int = 1) -> Reals:
    """A gulp rings once for each of `count` prey, and a penned one is higher for each."""
    step = _SCALE[min(count, len(_SCALE)) - 1]
    parts = {
        "open": [_tone(-14, -2, 0.25, 0.2)],
        "shut": [_tone(0, -19, 0.18, 0.26)],
        "penned": [_tone(12 + step, 12 + step, 0.14, 0.1)],
        "gulp": [
            _tone(-24, -5, 0.3, 0.4),
            *_chime(tuple(12 + n for n in _SCALE[:count]), 0.06, 0.04),
        ],
        "poison": [_tone(-8, -18, 0.5, 0.3), _tone(-7, -17, 0.5, 0.3)],
        "danger": [_tone(-17, -17, 0.25, 0.35, delay) for delay in (0, 0.2)],
        "win": _chime((0, 7, 12, 16, 19, 24), 0.09, 0.35),
        "lose": _chime((3, -1, -5, -12), 0.17),
    }[name]
    length = max(map(len, parts))
    return np.tanh(sum(np.pad(part, (0, length - len(part))) for part in parts))


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA fills standard error with complaints."""
    with ExitStack() as stack:
        if sys.platform == "linux" and sys.stderr:
            stack.callback(os.close, usual := os.dup(2))
            stack.callback(os.dup2, usual, 2)
            os.dup2(stack.enter_context(Path(os.devnull).open("w")).fileno(), 2)
        yield


@cache
def audible() -> bool:
    """The first call opens the audio device."""
    try:
        with _hushed():
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return True


@cache
def _sound(name: str, count: int) -> "pygame.mixer.Sound":
    return pygame.mixer.Sound(buffer=(waveform(name, count) * 32767).astype(np.int16).tobytes())


def play(name: str, count: int = 1) -> None:
    if audible():
        _sound(name, min(count, len(_SCALE))).play()
