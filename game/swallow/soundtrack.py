"""The sounds that answer a match, and the mood of its music."""

from collections.abc import Sequence

from engine.creatures.record import Mode
from engine.swallow import events
from game.storage.settings import Settings
from game.swallow.audio.music import Mood
from game.swallow.audio.speaker import Speaker
from game.swallow.peril import danger_of
from game.swallow.snapshot import MatchSnapshot

_HEARTBEAT_SECONDS = 1.1


class Soundtrack:
    def __init__(self, settings: Settings, depth: int) -> None:
        """The `depth` is 0 outside the Descent. Making the first takes a second."""
        self.speaker = Speaker()
        self._settings = settings
        self._depth = depth
        self._seconds_to_heartbeat = 0.0

    def follow(
        self,
        before: MatchSnapshot,
        now: MatchSnapshot,
        happened: Sequence[events.Event],
        seconds: float,
    ) -> None:
        """Answer one frame, which lasted so many seconds."""
        settings = self._settings
        if settings.muted:
            self.speaker.set_volumes(0, 0)
        else:
            self.speaker.set_volumes(settings.effects_volume, settings.music_volume)
        for event in happened:
            self._sound_event(event)
        self._sound_changes(before, now)
        if now.paused or now.lost:
            return
        self.speaker.play_music(Mood(self._depth, danger_of(now)), seconds)
        self._seconds_to_heartbeat -= seconds
        if now.is_near_death and not now.won and self._seconds_to_heartbeat <= 0:
            self._seconds_to_heartbeat = _HEARTBEAT_SECONDS
            self.speaker.play("heartbeat")

    def _sound_event(self, event: events.Event) -> None:
        play = self.speaker.play
        match event:
            case events.Gulp(hunter=events.PLAYER) if event.toxic:
                play("poison")
            case events.Gulp(hunter=events.PLAYER) if event.prey:
                play("gulp", event.prey)
            case events.Gulp(hunter=events.PLAYER):
                play("regain")
            case events.Cut(hunter=events.PLAYER):
                play("cut")
            case events.Bite(hunter=events.PLAYER):
                play("bite")
            case events.Sting(hunter=events.PLAYER):
                play("shut")
            case events.Blast() | events.Flinch():
                play("shock")
            case events.Announcement():
                play("warning")
            case events.DoorOpened():
                play("door")

    def _sound_changes(self, before: MatchSnapshot, now: MatchSnapshot) -> None:
        play = self.speaker.play
        if now.mode == Mode.OPEN and before.mode != Mode.OPEN:
            play("open")
        if now.mode == Mode.SHUT and before.mode != Mode.SHUT:
            play("shut")
        penned = len(now.observation.penned.catch)
        if penned > len(before.observation.penned.catch):
            play("penned", penned)
        if now.stalked and not before.stalked:
            play("danger")
        if now.lost and not before.lost:
            play("lose")
        if now.won and not before.won:
            play("win" if now.observation.way_out is None else "plunge")
