"""The audio device, opened once and loaded with every sound and note."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pygame

from engine.base.arrays import Reals
from game.swallow.audio.instruments import RANGES, Instrument, note_waveform
from game.swallow.audio.sounds import NAMES, highest_count, waveform
from game.swallow.audio.synthesis import SAMPLES_A_SECOND

_SIGNED_16_BIT = -16  # As pygame spells that format.
_LOUDEST_SAMPLE = 32767
_BUFFER_SAMPLES = 512
_STDERR = 2  # Its file descriptor.
_MUSIC_CHANNELS = 24
_EFFECT_CHANNELS = 16


# The types are quoted because pygame can be built without its mixer.
@dataclass(frozen=True)
class Device:
    effects: "dict[tuple[str, int], pygame.mixer.Sound]"  # By name and count.
    notes: "dict[tuple[Instrument, int], pygame.mixer.Sound]"  # By instrument and pitch.
    music_channels: "list[pygame.mixer.Channel]"  # Reserved: `Sound.play` takes only the others.


@cache
def open_device() -> Device | None:
    """Return the device, or None if the machine has no audio. The first call is slow."""
    try:
        with _without_stderr():
            pygame.mixer.init(
                frequency=SAMPLES_A_SECOND,
                size=_SIGNED_16_BIT,
                channels=1,
                buffer=_BUFFER_SAMPLES,
                allowedchanges=0,
            )
    except (pygame.error, NotImplementedError):
        return None
    pygame.mixer.set_num_channels(_MUSIC_CHANNELS + _EFFECT_CHANNELS)
    pygame.mixer.set_reserved(_MUSIC_CHANNELS)
    effects = {
        (name, count): _load(waveform(name, count))
        for name in NAMES
        for count in range(1, highest_count(name) + 1)
    }
    notes = {
        (instrument, pitch): _load(note_waveform(instrument, pitch))
        for instrument, pitches in RANGES.items()
        for pitch in pitches
    }
    music_channels = [pygame.mixer.Channel(index) for index in range(_MUSIC_CHANNELS)]
    return Device(effects, notes, music_channels)


def _load(wave: Reals) -> "pygame.mixer.Sound":
    samples = np.rint(wave * _LOUDEST_SAMPLE).astype(np.int16)
    return pygame.mixer.Sound(buffer=samples.tobytes())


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
