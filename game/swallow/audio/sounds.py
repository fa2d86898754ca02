"""The sound of each thing that can happen in a match."""

from collections.abc import Sequence

from engine.base.arrays import Reals
from game.swallow.audio.synthesis import (
    REEDY,
    ROUND,
    after,
    at_loudness,
    glide,
    mix,
    noise,
    struck,
    swelling,
    tone,
)

# C major pentatonic. Every scale of the music holds these notes.
CHIME_PITCHES = (12, 14, 16, 19, 21, 24, 26, 28, 31, 33)
_BIG_GULP = 6  # Prey.
_BIG_GULP_EXTRA_DECIBELS = 4

# Each sound's `loudness`. What comes often is softer, and there is room for several at once.
_DECIBELS = {
    "open": -24,
    "shut": -23,
    "penned": -26,
    "gulp": -21,
    "poison": -21,
    "danger": -21,
    "win": -21,
    "lose": -21,
    "warning": -25,
    "cut": -21,
    "bite": -27,
    "regain": -23,
    "door": -22,
    "plunge": -21,
    "organ": -22,
    "shock": -21,
    "heartbeat": -24,
}
NAMES = tuple(_DECIBELS)


def highest_count(name: str) -> int:
    """Return the count above which a sound no longer changes."""
    if name in ("penned", "gulp"):
        return len(CHIME_PITCHES)
    return 1


def waveform(name: str, count: int = 1) -> Reals:
    """Return a sound's wave. `count` is from 1 to the sound's `highest_count`.

    "gulp" rings once for each of `count` prey, and "penned" is higher for each.
    """
    decibels = _DECIBELS[name]
    if name == "gulp" and count >= _BIG_GULP:
        decibels += _BIG_GULP_EXTRA_DECIBELS
    return at_loudness(mix(_parts_of(name, count)), decibels)


def _parts_of(name: str, count: int) -> list[Reals]:
    """Return the waves that together make a sound."""
    match name:
        case "open":
            return [struck(glide(2, 14, 0.25), attack=0.02)]
        case "shut":
            return [struck(glide(19, 4, 0.18, ROUND))]
        case "penned":
            return [struck(tone(CHIME_PITCHES[count - 1], 0.14))]
        case "gulp":
            return _gulp(count)
        case "poison":  # Two tones a semitone apart beat against each other.
            return [struck(glide(15, 5, 0.5, ROUND)), struck(glide(16, 6, 0.5, ROUND))]
        case "danger":
            horn = struck(tone(6, 0.3, REEDY), attack=0.015)
            return [horn, after(0.2, horn)]
        case "win":  # It waits for the last gulp.
            return [after(0.35, _chime((7, 12, 16, 19, 24, 28), gap=0.09))]
        case "lose":
            return [_chime((19, 15, 11, 7), gap=0.17)]
        case "warning":
            ping = struck(glide(17, 19, 0.35), attack=0.03)
            return [ping, after(0.16, 0.4 * ping)]
        case "cut":
            slash = struck(noise(26, 43, 0.14))
            return [slash, struck(glide(30, 13, 0.3, REEDY)), struck(glide(31, 19, 0.3, ROUND))]
        case "bite":
            return [struck(glide(14, 24, 0.09))]
        case "regain":
            return [struck(glide(4, 12, 0.2)), after(0.09, struck(glide(12, 19, 0.35)))]
        case "door":
            return [after(0.12 * index, _hum(pitch)) for index, pitch in enumerate((7, 14, 19))]
        case "plunge":
            splash = 0.5 * struck(noise(14, 34, 0.6), attack=0.04)
            water = 0.3 * swelling(noise(5, 17, 1.2))
            return [splash, water, swelling(glide(28, 0, 1.2, ROUND, haste=2))]
        case "organ":
            return [0.4 * _hum(9), _chime((16, 21, 24, 28), gap=0.05)]
        case "shock":
            blast = struck(noise(5, 28, 0.9))
            return [blast, struck(glide(24, 4, 0.5, ROUND))]
        case "heartbeat":
            return [_thump(4), after(0.17, 0.7 * _thump(6))]
    raise KeyError(name)


def _gulp(prey: int) -> list[Reals]:
    """Return a swallow, and a ring for each prey. A big gulp adds a second swallow and a chord."""
    swallow = struck(glide(0, 12, 0.3, ROUND))
    rings = 0.5 * _chime(CHIME_PITCHES[:prey], gap=0.06)
    parts = [swallow, after(0.04, rings)]
    if prey >= _BIG_GULP:
        parts.append(after(0.12, struck(glide(-3, 7, 0.45, REEDY))))
        for pitch in (0, 7, 12, 16):
            parts.append(after(0.2, 0.25 * swelling(tone(pitch, 1.3, ROUND))))
    return parts


def _chime(pitches: Sequence[int], gap: float) -> Reals:
    """Return a ring at each pitch, `gap` seconds apart."""
    rings = [struck(tone(pitch, 0.6)) for pitch in pitches]
    return mix([after(gap * index, ring) for index, ring in enumerate(rings)])


def _hum(pitch: int) -> Reals:
    return swelling(tone(pitch, 0.8))


def _thump(pitch: int) -> Reals:
    """Return a dull knock. Its noise keeps it from sounding like a note."""
    body = glide(pitch + 6, pitch, 0.13)
    return struck(body + 0.5 * noise(3, 14, 0.13))
