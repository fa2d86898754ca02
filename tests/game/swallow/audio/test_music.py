"""The music follows depth and danger, and stays out of the way."""

from random import Random
from statistics import mean

import pytest

from game.swallow.audio.instruments import RANGES, Instrument
from game.swallow.audio.music import Composer, Mood
from game.swallow.audio.sounds import CHIME_PITCHES, NAMES, waveform
from game.swallow.audio.synthesis import OCTAVE, loudness
from tests.listening import rendered, score, share_above, share_on_laptop

DEPTHS = range(9)


def pitches(timed_notes, instrument):
    return [note.pitch for _, note in timed_notes if note.instrument == instrument]


def test_a_seed_decides_the_music():
    mood = Mood(3, 0.5)

    assert score(mood, 30, Composer(1)) == score(mood, 30, Composer(1))
    assert score(mood, 30, Composer(1)) != score(mood, 30, Composer(2))


def test_the_tune_does_not_loop():
    tune = pitches(score(Mood(0, 0), 720), Instrument.BELL)
    runs = [tuple(tune[start : start + 16]) for start in range(len(tune) - 16)]

    assert len(set(runs)) == len(runs) > 300


def test_deeper_is_lower_and_slower():
    scores = [score(Mood(depth, 0), 300) for depth in (0, 2, 4, 6, 8)]
    heights = [mean(pitches(notes, Instrument.BELL)) for notes in scores]
    chords = [len(pitches(notes, Instrument.PAD)) for notes in scores]

    assert heights == sorted(set(heights), reverse=True)
    assert chords == sorted(set(chords), reverse=True)


def test_each_depth_has_its_own_mode_which_holds_the_chimes():
    modes = set()
    for depth in DEPTHS:
        notes = score(Mood(depth, 0), 200)
        scale = {note.pitch % OCTAVE for _, note in notes}
        tonic = pitches(notes, Instrument.PAD)[0]
        modes.add(frozenset((pitch - tonic) % OCTAVE for pitch in scale))

        assert len(scale) == 7
        assert scale >= {pitch % OCTAVE for pitch in CHIME_PITCHES}
    assert len(modes) == len(DEPTHS)


def test_a_new_depth_starts_at_once_on_its_own_chord():
    composer = Composer(1)
    score(Mood(0, 0), 7, composer)

    chord = pitches(score(Mood(1, 0), 0.5, composer), Instrument.PAD)

    assert [pitch % OCTAVE for pitch in chord] == [5, 9, 0]  # F, A and C.


@pytest.mark.parametrize("depth", [0, 8])
def test_danger_brings_a_pulse_that_races_and_sours(depth):
    calm, uneasy, dire = (score(Mood(depth, danger), 60) for danger in (0, 0.4, 1))

    assert len(uneasy) > 1.5 * len(calm)
    assert len(dire) > 1.5 * len(uneasy)
    assert len(pitches(dire, Instrument.PAD)) > len(pitches(calm, Instrument.PAD))
    assert len(set(pitches(calm, Instrument.PULSE))) == 0
    assert len(set(pitches(uneasy, Instrument.PULSE))) == 1
    assert len(set(pitches(dire, Instrument.PULSE))) == 2


def test_tension_ignores_a_flicker_of_danger_and_outlasts_a_spell():
    composer = Composer(1)

    score(Mood(1, 1), 0.05, composer)
    assert not pitches(score(Mood(1, 0), 3, composer), Instrument.PULSE)
    score(Mood(1, 1), 3, composer)
    score(Mood(1, 0), 2, composer)
    assert pitches(score(Mood(1, 0), 8, composer), Instrument.PULSE)
    assert not pitches(score(Mood(1, 0), 8, composer), Instrument.PULSE)


def test_a_long_frame_is_not_followed_by_a_rush_of_notes():
    composer = Composer(1)
    composer.advance(Mood(1, 1), 60)

    assert len(pitches(score(Mood(1, 1), 1, composer), Instrument.PULSE)) <= 6


def test_every_note_can_be_played():
    random = Random(1)
    composer = Composer(1)
    for _ in range(300):
        mood = Mood(random.randrange(10), random.random())
        for _ in range(100):
            for note in composer.advance(mood, 0.3):
                assert note.pitch in RANGES[note.instrument]
                assert 0 < note.strength <= 1


@pytest.mark.parametrize("mood", [Mood(0, 0), Mood(0, 1), Mood(8, 0), Mood(8, 1)])
def test_music_carries_on_a_laptop_under_every_sound_and_without_clicks(mood):
    wave = rendered(score(mood, 15))
    softest_sound = min(loudness(waveform(name)) for name in NAMES)

    assert share_on_laptop(wave) > 0.6
    assert -40 < loudness(wave) < softest_sound - 3
    assert share_above(6000, wave) < 1e-9
