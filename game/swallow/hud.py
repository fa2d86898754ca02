"""The strip above the arena: goal, progress, score, size, hearts and time."""

import math
from typing import NamedTuple

from engine.swallow.level import Level
from game.swallow.snapshot import MatchSnapshot
from game.ui.painter import Painter
from game.ui.theme import faded

HEIGHT_EMS = 3.0
_BANNER_SECONDS = 7.0
_HURRY_SECONDS = 10  # With less time left, the clock turns red,
_THIN_CELLS = 95  # and with fewer cells, the size does.


class _Figure(NamedTuple):
    name: str
    value: str
    urgent: bool = False


def clock_face(seconds: float) -> str:
    """Return a time as "2:05"."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def draw_hud(painter: Painter, level: Level, snapshot: MatchSnapshot) -> None:
    theme, em = painter.theme, painter.em
    width, height = painter.screen.real, HEIGHT_EMS * em
    painter.box(0j, complex(width, height), faded(theme.paper, 0.85))
    _draw_goal(painter, level, snapshot)
    at = complex(width - 5.2 * em, height / 2)  # The rest go from right to left.
    for figure in _figures(level, snapshot):
        colour = theme.danger if figure.urgent else theme.text
        painter.text(at - 0.3 * em, figure.name, theme.quiet, 0.9, anchor=1 + 0.5j)
        painter.text(at, figure.value, colour, 1.35, anchor=0.5j, bold=True)
        at -= 7.6 * em
    if "toxic" in level.prey:
        for heart in range(level.hearts):
            colour_of_heart = theme.danger if heart < snapshot.hearts else faded(theme.text, 0.16)
            painter.heart(at + (2.4 - 1.7 * heart) * em, 0.65 * em, colour_of_heart)


def draw_banner(painter: Painter, level: Level, seconds: float) -> None:
    """Draw the level's one idea, while it starts."""
    theme, em = painter.theme, painter.em
    opacity = min(1.0, 2 * (_BANNER_SECONDS - seconds))
    if opacity > 0:
        at = complex(painter.screen.real / 2, (HEIGHT_EMS + 1.2) * em)
        painter.text(at, level.title, faded(theme.text, opacity), 2.2, anchor=0.5, bold=True)
        painter.label(at + 3j * em, level.idea, theme.text, 1.15, anchor=0.5, opacity=opacity)


def _draw_goal(painter: Painter, level: Level, snapshot: MatchSnapshot) -> None:
    """Draw the goal in words, a count toward it, and a bar along the foot of the strip."""
    theme, em = painter.theme, painter.em
    height = HEIGHT_EMS * em
    at = complex(5.6 * em, height / 2)
    painter.text(at, level.brief, theme.text, 1.15, anchor=0.5j, bold=True)
    if level.goal == "none":
        return
    start = level.cells if level.goal == "grow" else 0
    share = (snapshot.toward_goal - start) / (level.amount - start)
    bar_width = painter.screen.real * min(max(share, 0), 1)
    painter.box(complex(0, height), complex(bar_width, height + 0.2 * em), theme.accent)
    if level.goal != "rival":
        at += painter.measure(level.brief, 1.15, bold=True).real + em
        count = f"{min(snapshot.toward_goal, level.amount)} / {level.amount}"
        painter.text(at, count, theme.accent, 1.15, anchor=0.5j, bold=True)


def _figures(level: Level, snapshot: MatchSnapshot) -> list[_Figure]:
    if level.seconds:
        left = max(level.seconds - snapshot.seconds, 0)
        time = _Figure("Time", clock_face(math.ceil(left)), urgent=0 < left < _HURRY_SECONDS)
    else:
        time = _Figure("Time", clock_face(snapshot.seconds))
    figures = [
        time,
        _Figure("Score", f"{snapshot.score:,}"),
        _Figure("Size", str(snapshot.cells), urgent=snapshot.cells < _THIN_CELLS),
    ]
    if level.goal == "race" and snapshot.rivals:
        theirs = snapshot.rivals[0].swallowed
        figures.append(_Figure("Rival", str(theirs), urgent=theirs > snapshot.swallowed))
    return figures
