"""What goes with an open pen: the sheepdog, and what letting go would do."""

import math

from engine.creatures.record import Mode
from engine.swallow.powers import PUP_REACH_TILES
from game.look.camera import View
from game.swallow.overlay.prompts import Hand
from game.swallow.peril import seconds_to_cut
from game.swallow.snapshot import MatchSnapshot
from game.ui.painter import ABOVE, Painter
from game.ui.theme import faded

_OPENING_SECONDS = 0.06
_ALARM_SECONDS = 1.1  # Before a cut.


class Herding:
    def __init__(self) -> None:
        self._openness = 0.0  # Eases from 0 to 1 as the pen opens.

    def pass_time(self, seconds: float, snapshot: MatchSnapshot) -> None:
        goal = 1.0 if snapshot.mode == Mode.OPEN else 0.0
        self._openness += (1 - math.exp(-seconds / _OPENING_SECONDS)) * (goal - self._openness)

    def draw(
        self, painter: Painter, view: View, snapshot: MatchSnapshot, time: float, hand: Hand
    ) -> None:
        if self._openness < 0.02:
            return
        self._draw_dog(painter, view, snapshot.sheepdog, snapshot.sheepdog_reach, time)
        for pup in snapshot.organs.pups:
            self._draw_dog(painter, view, pup, PUP_REACH_TILES / 2, time)
        if snapshot.mode == Mode.OPEN:
            _draw_verdict(painter, view, snapshot, hand)

    def _draw_dog(
        self, painter: Painter, view: View, place: complex, reach_tiles: float, time: float
    ) -> None:
        """Draw a dot, a ring at its reach, and two waves that run from one to the other."""
        gold, openness = painter.theme.gold, self._openness
        at = view.to_screen(place)
        reach = reach_tiles * view.zoom * openness
        painter.dashed_circle(at, reach, faded(gold, 0.4 * openness), 0.25 * time)
        for head_start in (0, 0.5):
            share = (0.9 * time + head_start) % 1
            painter.circle(at, reach * share, faded(gold, 0.45 * (1 - share) ** 2 * openness), 0.14)
        painter.disc(at, 0.45 * painter.em * openness, gold)


def _draw_verdict(painter: Painter, view: View, snapshot: MatchSnapshot, hand: Hand) -> None:
    """Say what letting go would do, beside the pen and away from its mouth."""
    theme = painter.theme
    seen = snapshot.observation
    penned = seen.penned
    words = f"{len(penned.catch)} in the pen" if penned.catch else ""
    colour = theme.danger
    if penned.poison:
        words = f"Toxic! Fold the pen: {hand.fold}"
    elif seconds_to_cut(snapshot) < _ALARM_SECONDS:
        words = f"{hand.shut}!  {words}".strip()
    elif penned.blocked_at is not None:
        words = "No room to shut"
        _draw_cross(painter, view.to_screen(penned.blocked_at))
    else:
        colour = theme.text
    if not words:
        return
    is_mouth_up = snapshot.facing.imag < -0.5
    way = 1j if is_mouth_up else -1j
    at = view.to_screen(seen.home + way * (seen.pen_radius + 3))
    painter.label(at, words, colour, 1.1, anchor=0.5 if is_mouth_up else ABOVE)


def _draw_cross(painter: Painter, middle: complex) -> None:
    for arm in (0.7 + 0.7j, 0.7 - 0.7j):
        ends = (middle - arm * painter.em, middle + arm * painter.em)
        painter.line(ends, painter.theme.danger, 0.28)
