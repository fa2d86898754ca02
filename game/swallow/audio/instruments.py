"""The music's three instruments, and the sound of each of their notes."""

from enum import Enum, auto

from engine.base.arrays import Reals
from game.swallow.audio.synthesis import ROUND, at_loudness, struck, swelling, tone


class Instrument(Enum):
    PAD = auto()  # Slow chords.
    BELL = auto()  # The tune.
    PULSE = auto()  # The beat that danger brings.


# The pitches that each can play.
RANGES = {
    Instrument.PAD: range(-3, 18),
    Instrument.BELL: range(3, 27),
    Instrument.PULSE: range(2, 15),
}


def note_waveform(instrument: Instrument, pitch: int) -> Reals:
    """Return a note's wave at full strength, which is well below that of any sound."""
    match instrument:
        case Instrument.PAD:  # A second tone, just out of tune, makes it waver like water.
            wave = tone(pitch, 7, ROUND) + 0.3 * tone(pitch + 0.05, 7)
            return at_loudness(swelling(wave), -43)
        case Instrument.BELL:  # Its soft attack sets it apart from a gulp's chimes.
            return at_loudness(struck(tone(pitch, 2.5), attack=0.04), -38)
        case Instrument.PULSE:
            return at_loudness(struck(tone(pitch, 0.25, ROUND), attack=0.012), -38)
