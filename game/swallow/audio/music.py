"""The composer, who decides which notes to play and when, but makes no sound.

Pads hold a chord for each bar, and a bell wanders over them. Danger quickens the steps, fills the
bell's rests, and brings in a pulse that turns sour.
"""

import math
from random import Random
from typing import NamedTuple

from game.swallow.audio.instruments import RANGES, Instrument
from game.swallow.audio.synthesis import OCTAVE


class Mood(NamedTuple):
    depth: int  # 0 in the ordinary levels, and from 1 to 8 in the Descent.
    danger: float  # From 0 to 1. It may jump.


class Note(NamedTuple):
    instrument: Instrument
    pitch: int
    strength: float  # From 0 to 1.


class _Setting(NamedTuple):
    """What the music is like at one depth."""

    scale: str  # From its tonic up.
    lowest_bell: int  # A pitch.
    step_seconds: float  # With no danger.


# The scales darken with depth, but each holds the chimes' C, D, E, G and A.
_SETTINGS = (
    _Setting("C D E F G A B", 12, 0.28),  # Ionian
    _Setting("F G A B C D E", 11, 0.29),  # Lydian
    _Setting("G A B C D E F", 10, 0.30),  # Mixolydian
    _Setting("A B C D E F# G", 9, 0.32),  # Dorian
    _Setting("D E F# G A Bb C", 7, 0.34),  # Mixolydian with a flat sixth
    _Setting("E F# G A B C D", 6, 0.36),  # Aeolian
    _Setting("A Bb C D E F# G", 5, 0.38),  # Dorian with a flat second
    _Setting("E F G A B C D", 4, 0.40),  # Phrygian
    _Setting("B C D E F G A", 3, 0.42),  # Locrian
)
_PITCHES = {"C": 0, "D": 2, "E": 4, "F": 5, "F#": 6, "G": 7, "A": 9, "Bb": 10, "B": 11}

_STEPS_A_BEAT = 3
_STEPS_A_BAR = 18  # Nearly as long as a pad, so that one chord does not muddy the next.
_BARS_A_PHRASE = 4  # A phrase starts on the tonic's chord, and the bell rests in its last bar.
_BELL_SPAN = 15  # Semitones.
_WIDEST_LEAP = 5  # Semitones.
_PADS_BELOW_BELL = 6  # Semitones.

_RISING_SECONDS = 0.7  # Tension follows danger quickly up, and slowly down.
_FALLING_SECONDS = 4.0
_TENSE_SPEED_UP = 0.4  # At full tension, as a share of the calm speed.
_PULSE_TENSION = 0.2  # Above this, the pulse comes on every beat.
_RACING_TENSION = 0.55  # Above this, it comes on every step, and some are sour.


class Composer:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)
        self._setting = _SETTINGS[0]
        self._tension = 0.0  # Danger, smoothed.
        self._step = 0  # Counted from the arrival at this depth.
        self._seconds_to_step = 0.0
        self._root = 0  # The chord's root, as a place in the scale.
        self._bell = self._setting.lowest_bell  # The pitch that it last played.

    def advance(self, mood: Mood, seconds: float) -> list[Note]:
        """Let time pass, and return the notes that start now. A long frame takes one step."""
        self._follow(mood, seconds)
        self._seconds_to_step -= seconds
        if self._seconds_to_step > 0:
            return []
        step_seconds = self._setting.step_seconds / (1 + _TENSE_SPEED_UP * self._tension)
        seconds_late = -self._seconds_to_step % step_seconds
        self._seconds_to_step = step_seconds - seconds_late
        notes = self._pad_notes() + self._bell_notes() + self._pulse_notes()
        self._step += 1
        return notes

    def _follow(self, mood: Mood, seconds: float) -> None:
        """Start afresh at a new depth, and move the tension towards the danger."""
        setting = _SETTINGS[min(mood.depth, len(_SETTINGS) - 1)]
        if setting != self._setting:
            self._setting = setting
            self._step = 0
            self._bell = setting.lowest_bell
        lag = _RISING_SECONDS if mood.danger > self._tension else _FALLING_SECONDS
        self._tension += (mood.danger - self._tension) * (1 - math.exp(-seconds / lag))

    def _pad_notes(self) -> list[Note]:
        """Return a new chord at the start of a bar, and otherwise nothing."""
        if self._step % _STEPS_A_BAR:
            return []
        if self._bar_of_phrase() == 0:
            self._root = 0
        else:
            self._root += self._random.choice((-2, -1, 1, 3))
        lowest = self._setting.lowest_bell - _PADS_BELOW_BELL
        pitches = [_at_or_above(lowest, pitch) for pitch in self._chord()]
        return [Note(Instrument.PAD, pitch, self._random.uniform(0.7, 1)) for pitch in pitches]

    def _bell_notes(self) -> list[Note]:
        """Return the tune's next note, or nothing for a rest. On the beat, it is of the chord."""
        on_beat = self._on_beat()
        chance = 0.55 if on_beat else 0.12
        if self._bar_of_phrase() == _BARS_A_PHRASE - 1:
            chance = 0
        if self._random.random() >= chance + 0.2 * self._tension:
            return []
        allowed = self._chord() if on_beat else self._scale()
        lowest = self._setting.lowest_bell
        choices = [
            pitch
            for pitch in range(lowest, lowest + _BELL_SPAN)
            if pitch % OCTAVE in allowed and abs(pitch - self._bell) <= _WIDEST_LEAP
        ]
        self._bell = self._random.choice(choices)
        return [Note(Instrument.BELL, self._bell, self._random.uniform(0.55, 1))]

    def _pulse_notes(self) -> list[Note]:
        """Return a knock on the tonic, or on the semitone above, if the tension calls for one."""
        tonic = _at_or_above(RANGES[Instrument.PULSE].start, self._scale()[0])
        if self._on_beat() and self._tension > _PULSE_TENSION:
            return [Note(Instrument.PULSE, tonic, self._tension)]
        if self._tension > _RACING_TENSION:
            sour = self._random.random() < self._tension / 2
            pitch = tonic + 1 if sour else tonic
            return [Note(Instrument.PULSE, pitch, 0.7 * self._tension)]
        return []

    def _on_beat(self) -> bool:
        return self._step % _STEPS_A_BEAT == 0

    def _bar_of_phrase(self) -> int:
        return self._step // _STEPS_A_BAR % _BARS_A_PHRASE

    def _scale(self) -> list[int]:
        """Return the scale's pitches, each from 0 to 11, with the tonic first."""
        return [_PITCHES[name] for name in self._setting.scale.split()]

    def _chord(self) -> list[int]:
        """Return the three pitches of this bar's chord, each from 0 to 11."""
        scale = self._scale()
        return [scale[(self._root + above) % len(scale)] for above in (0, 2, 4)]


def _at_or_above(lowest: int, pitch: int) -> int:
    """Return a pitch, moved by octaves into the octave that starts at `lowest`."""
    return lowest + (pitch - lowest) % OCTAVE
