"""What is drawn over a match: the sheepdog, ripples and combos, and who can swallow whom."""

import math
from typing import NamedTuple

from engine.creatures.record import Mode
from engine.steering.state import girth
from engine.swallow.match import Gulp
from game.look.camera import View
from game.swallow.snapshot import MatchSnapshot, RivalSnapshot
from game.ui.painter import Painter
from game.ui.theme import faded

_ABOVE = 0.5 + 1j  # The anchor of a label that stands on its point.
_OPENING_SECONDS = 0.06
_GULP_SECONDS = 1.5
_RIPPLE_SECONDS = 0.7
_MOST_RIPPLES = 3
_STREAKS = 24
_STREAK_SECONDS = 3


class _ShownGulp(NamedTuple):
    gulp: Gulp
    time: float  # When it happened.


class Effects:
    """They keep their own time, so that they stand still while the match is paused."""

    def __init__(self) -> None:
        self._time = 0.0
        self._gulps: list[_ShownGulp] = []
        self._openness = 0.0  # Eases from 0 to 1 as the pen opens.

    def add(self, gulp: Gulp) -> None:
        self._gulps.append(_ShownGulp(gulp, self._time))

    def pass_time(self, seconds: float, snapshot: MatchSnapshot) -> None:
        self._time += seconds
        goal = 1.0 if snapshot.mode == Mode.OPEN else 0.0
        self._openness += (1 - math.exp(-seconds / _OPENING_SECONDS)) * (goal - self._openness)
        self._gulps = [each for each in self._gulps if self._time - each.time < _GULP_SECONDS]

    def draw(self, painter: Painter, view: View, snapshot: MatchSnapshot) -> None:
        if not snapshot.over:
            if self._openness > 0.02:
                self._draw_sheepdog(painter, view, snapshot)
                _draw_pen_count(painter, view, snapshot)
            for rival in snapshot.rivals:
                _draw_rival(painter, view, rival, snapshot.cells, self._time)
        for gulp, time in self._gulps:
            _draw_ripples(painter, view, gulp, self._time - time)
            if gulp.by_player:
                _draw_points(painter, view, gulp, self._time - time)

    def _draw_sheepdog(self, painter: Painter, view: View, snapshot: MatchSnapshot) -> None:
        """Draw a dot, a ring at its reach, and two waves that run from one to the other."""
        gold, openness = painter.theme.gold, self._openness
        at = view.to_screen(snapshot.sheepdog)
        reach = snapshot.sheepdog_reach * view.zoom * openness
        painter.dashed_circle(at, reach, faded(gold, 0.4 * openness), 0.25 * self._time)
        for head_start in (0, 0.5):
            share = (0.9 * self._time + head_start) % 1
            painter.circle(at, reach * share, faded(gold, 0.45 * (1 - share) ** 2 * openness), 0.14)
        painter.disc(at, 0.45 * painter.em * openness, gold)


def draw_current(painter: Painter, view: View, current: complex, time: float) -> None:
    """Draw streaks that drift as prey do. The `current` is in tiles a second."""
    width, height = view.size
    for streak in range(_STREAKS):
        # These three steps scatter the streaks evenly, over the screen and in time.
        start = complex(streak * 0.754877 % 1 * width, streak * 0.56984 % 1 * height)
        share = (time / _STREAK_SECONDS + streak * 0.37) % 1
        tail = start + _STREAK_SECONDS * share * current * view.zoom
        colour = faded(painter.theme.palette.grid, 0.3 * math.sin(math.pi * share))
        painter.arrow(tail, tail + 0.7 * current * view.zoom, colour, 0.1)


def _draw_pen_count(painter: Painter, view: View, snapshot: MatchSnapshot) -> None:
    observation = snapshot.observation
    above_pen = view.to_screen(observation.home - 1j * (observation.pen_radius + 2))
    if snapshot.has_penned_poison:
        painter.label(above_pen, "Toxic! Right-click or X", painter.theme.danger, anchor=_ABOVE)
    elif snapshot.penned:
        words = f"{len(snapshot.penned)} in the pen"
        painter.label(above_pen, words, painter.theme.text, anchor=_ABOVE)


def _draw_rival(
    painter: Painter, view: View, rival: RivalSnapshot, player_cells: int, time: float
) -> None:
    """Say whether it can swallow the player, or be swallowed."""
    theme = painter.theme
    at = view.to_screen(rival.at)
    radius = (girth(rival.cells) + 3) * view.zoom
    colour = theme.danger if rival.cells > player_cells else theme.accent
    if rival.cells < player_cells:
        words = "▼ You can swallow it"
    elif rival.cells == player_cells:
        words = "Your equal"
    elif rival.stalking:
        words = "▲ Run!"
        pulse = 0.6 + 0.4 * math.sin(9 * time)
        painter.dashed_circle(at, radius, faded(colour, pulse), time, 0.28)
    else:
        words = "▲ Can swallow you"
        painter.dashed_circle(at, radius, faded(colour, 0.45), time, 0.14)
    painter.label(at - 1j * radius, f"{words}  ·  {rival.cells}", colour, anchor=_ABOVE)


def _draw_ripples(painter: Painter, view: View, gulp: Gulp, age: float) -> None:
    is_good = gulp.by_player and not gulp.toxic
    colour = painter.theme.text if is_good else painter.theme.danger
    ripples = min(gulp.prey + gulp.toxic, _MOST_RIPPLES) if gulp.by_player else 1
    for ripple in range(ripples):
        left = 1 - (age - 0.1 * ripple) / _RIPPLE_SECONDS  # The share of its time.
        if 0 < left <= 1:
            radius = (10 + 18 * (1 - left**3)) * view.zoom
            width = 0.4 * left + 0.1
            painter.circle(view.to_screen(gulp.at), radius, faded(colour, 0.8 * left**2), width)


def _draw_points(painter: Painter, view: View, gulp: Gulp, age: float) -> None:
    """Draw what a gulp scored, rising from it, but never into the strip at the top."""
    theme, em = painter.theme, painter.em
    rise = 12 * view.zoom + 2.5 * em * (1 - math.exp(-4 * age))
    start = view.to_screen(gulp.at)
    at = complex(start.real, max(start.imag - rise, 8 * em))
    opacity = min(1.0, 3 * (_GULP_SECONDS - age))
    if gulp.toxic:
        painter.text(at, "Poison!", faded(theme.danger, opacity), 2, anchor=_ABOVE, bold=True)
        return
    size = 1.8 + 0.4 * min(gulp.prey, 5)
    points = f"+{gulp.prey**2}"
    painter.text(at, points, faded(theme.gold, opacity), size, anchor=_ABOVE, bold=True)
    if gulp.prey > 1:
        combo = f"{gulp.prey} at once"
        painter.text(at, combo, faded(theme.text, opacity), 1.2, anchor=0.5, bold=True)
