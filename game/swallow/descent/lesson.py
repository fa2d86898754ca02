"""The first depth's lesson: shut, you eat Life; open, Life cuts you. The player does both."""

from collections.abc import Sequence

from engine.creatures.record import Mode
from engine.swallow import events
from game.swallow.overlay.coach import Coach
from game.swallow.overlay.prompts import Hand, Prompt
from game.swallow.peril import seconds_to_cut
from game.swallow.snapshot import MatchSnapshot

_ALARM_SECONDS = 1.2  # Before a cut. Time then slows, until the player has dodged twice.
_ALARM_SPEED = 0.35
_DODGES_TO_LEARN = 2
_REMARK_SECONDS = 3.5
_GULPS_TO_LEARN = 2


class Lesson:
    def __init__(self, *, teaches_herding: bool) -> None:
        self._gulps_to_coach = _GULPS_TO_LEARN if teaches_herding else 0
        self._has_eaten = False
        self._dodges = 0
        self._is_alarmed = False
        self._remark = ""
        self._remark_ends = 0.0  # On the match's clock.

    @property
    def speed(self) -> float:
        """How fast the match should run, against its usual speed."""
        return _ALARM_SPEED if self._is_alarmed else 1.0

    def follow(self, snapshot: MatchSnapshot, happened: Sequence[events.Event]) -> None:
        """Note what the player has just done."""
        for event in happened:
            if isinstance(event, events.Bite) and not self._has_eaten:
                self._has_eaten = True
                self._say("Shut, you eat Life. Now for prey, but beware: open, it cuts.", snapshot)
            elif isinstance(event, events.Cut):
                self._is_alarmed = False
                self._say("Open, Life cuts you. Swallow the pieces to get some back.", snapshot)
            elif isinstance(event, events.Gulp):
                self._gulps_to_coach -= 1
        if self._is_alarmed and snapshot.mode != Mode.OPEN:
            self._dodges += 1
            self._say("Just in time. Shut, you are safe.", snapshot)
        is_learning = self._dodges < _DODGES_TO_LEARN
        self._is_alarmed = is_learning and seconds_to_cut(snapshot) < _ALARM_SECONDS

    def draw(self, coach: Coach, hand: Hand, snapshot: MatchSnapshot) -> None:
        seen = snapshot.observation
        if self._is_alarmed:
            coach.say(Prompt(f"Open, Life cuts you. {hand.shut}!", pressed=False), [seen.home])
        elif snapshot.seconds < self._remark_ends:
            coach.say(Prompt(self._remark), [seen.home])
        elif seen.way_out is not None:
            return
        elif not self._has_eaten and snapshot.mode == Mode.ROAM:
            gliders = [danger.at for danger in seen.dangers]
            if gliders:
                nearest = min(gliders, key=lambda at: abs(at - seen.home))
                coach.point_out(nearest, 5, seen.home)
            coach.say(Prompt("Shut, you eat Life. Swim into a red glider."), [seen.home])
        elif self._gulps_to_coach > 0:
            coach.teach_herding(snapshot)

    def _say(self, words: str, snapshot: MatchSnapshot) -> None:
        self._remark = words
        self._remark_ends = snapshot.seconds + _REMARK_SECONDS
