"""Plays a scene's sounds and music. A machine with no audio plays silently."""

from game.swallow.audio.device import Device, open_device
from game.swallow.audio.music import Composer, Mood, Note
from game.swallow.audio.sounds import highest_count
from game.system.seeds import any_seed

_MOST_COPIES = 3  # Of one sound at a time. A burst of them would clip, and fill the channels.
_FADE_MILLISECONDS = 600


class Speaker:
    """Make it in the background, since the first is slow. Its methods all return at once."""

    def __init__(self, seed: int | None = None) -> None:
        """Without a `seed`, the music differs each time."""
        self._device = open_device()
        self._composer = Composer(any_seed() if seed is None else seed)

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, from 0 to 1, for what is already playing too."""
        if self._device is None:
            return
        # A channel forgets its volume whenever it starts to play, but a sound does not.
        for sound in self._device.effects.values():
            sound.set_volume(effects)
        for sound in self._device.notes.values():
            sound.set_volume(music)

    def play(self, name: str, count: int = 1) -> None:
        """Start one of the sounds of `sounds.py`, for `count` prey, which is at least 1."""
        if self._device is None:
            return
        sound = self._device.effects[name, min(count, highest_count(name))]
        if sound.get_num_channels() < _MOST_COPIES:
            sound.play()

    def play_music(self, mood: Mood, seconds: float) -> None:
        """Start the notes of a frame that lasted `seconds`. Left alone, the music dies away."""
        if self._device is None:
            return
        for note in self._composer.advance(mood, seconds):
            _start_note(self._device, note)

    def stop(self) -> None:
        """Fade the music out. Effects ring on."""
        if self._device is None:
            return
        for channel in self._device.music_channels:
            channel.fadeout(_FADE_MILLISECONDS)


def _start_note(device: Device, note: Note) -> None:
    """Play a note on a free channel. With none it is left out, as cutting another would click."""
    for channel in device.music_channels:
        if not channel.get_busy():
            channel.play(device.notes[note.instrument, note.pitch])
            channel.set_volume(note.strength)
            return
