"""What is drawn over a match: the sheepdog, ripples and combos, and who can swallow whom."""

import math

from engine.creatures.record import Mode
from engine.steering.state import girth
from engine.swallow.match import Gulp
from game.look.camera import View
from game.swallow.snapshot import Hunter, MatchSnapshot
from game.ui.painter import Painter
from game.ui.theme import faded

_RIPPLE, _LIFE = 0.7, 1.5  # Seconds.


class Effects:
    def __init__(self) -> None:
        self._gulps: list[tuple[Gulp, float]] = []
        self._open = 0.0  # Eases from 0 to 1 as the pen opens.

    def add(self, gulp: Gulp) -> None:
        self._gulps.append((gulp, 0.0))

    def draw(
        self, painter: Painter, view: View, standing: MatchSnapshot, seconds: float, time: float
    ) -> None:
        self._open += (1 - math.exp(-seconds / 0.06)) * ((standing.mode == Mode.OPEN) - self._open)
        if self._open > 0.02 and not standing.over:
            self._draw_sheepdog(painter, view, standing, time)
        for rival in standing.rivals if not standing.over else ():
            _draw_rival(painter, view, rival, standing.cells, time)
        self._gulps = [(gulp, age + seconds) for gulp, age in self._gulps if age + seconds < _LIFE]
        for gulp, age in self._gulps:
            _draw_gulp(painter, view, gulp, age)

    def _draw_sheepdog(
        self, painter: Painter, view: View, standing: MatchSnapshot, time: float
    ) -> None:
        theme, at = painter.theme, view.to_screen(standing.sheepdog)
        reach = standing.reach * view.zoom * self._open
        painter.dashed_ring(at, reach, faded(theme.gold, 0.4 * self._open), 0.25 * time)
        for wave in (time * 0.9 % 1, (time * 0.9 + 0.5) % 1):
            painter.ring(
                at, reach * wave, faded(theme.gold, 0.45 * (1 - wave) ** 2 * self._open), 0.14
            )
        painter.disc(at, 0.45 * painter.em * self._open, theme.gold)
        if count := len(standing.penned):
            above = view.to_screen(
                standing.observation.home - 1j * (standing.observation.pen_radius + 2)
            )
            words = "Toxic! Right-click or X" if standing.poisoned_pen else f"{count} in the pen"
            painter.label(
                above, words, theme.danger if standing.poisoned_pen else theme.text, anchor=0.5 + 1j
            )


def draw_current(painter: Painter, view: View, current: complex, time: float) -> None:
    """Streaks that drift as prey do."""
    for streak in range(24):
        place = complex(streak * 0.754877 % 1 * view.size[0], streak * 0.56984 % 1 * view.size[1])
        share = (time / 3 + streak * 0.37) % 1
        tail = place + 3 * share * current * view.zoom
        colour = faded(painter.theme.palette.grid, 0.3 * math.sin(math.pi * share))
        painter.arrow(tail, tail + 0.7 * current * view.zoom, colour, 0.1)


def _draw_rival(painter: Painter, view: View, rival: Hunter, cells: int, time: float) -> None:
    theme, at = painter.theme, view.to_screen(rival.at)
    radius = (girth(rival.cells) + 3) * view.zoom
    if rival.cells > cells:
        words, colour = "▲ Run!" if rival.stalking else "▲ Can swallow you", theme.danger
        pulse = 0.6 + 0.4 * math.sin(9 * time) if rival.stalking else 0.45
        painter.dashed_ring(at, radius, faded(colour, pulse), time, 0.14 + 0.14 * rival.stalking)
    else:
        words, colour = (
            "▼ You can swallow it" if rival.cells < cells else "Your equal",
            theme.accent,
        )
    painter.label(at - 1j * radius, f"{words}  ·  {rival.cells}", colour, anchor=0.5 + 1j)


def _draw_gulp(painter: Painter, view: View, gulp: Gulp, age: float) -> None:
    theme, at = painter.theme, view.to_screen(gulp.at)
    colour = theme.text if gulp.by_player and not gulp.toxic else theme.danger
    for ripple in range(min(gulp.prey + gulp.toxic, 3) if gulp.by_player else 1):
        if 0 <= (share := (age - 0.1 * ripple) / _RIPPLE) < 1:
            radius = (10 + 18 * (1 - (1 - share) ** 3)) * view.zoom
            painter.ring(at, radius, faded(colour, 0.8 * (1 - share) ** 2), 0.4 * (1 - share) + 0.1)
    if gulp.by_player:
        at -= 1j * (12 * view.zoom + 2.5 * painter.em * (1 - math.exp(-4 * age)))
        at = complex(at.real, max(at.imag, 8 * painter.em))
        opacity = min(1.0, 3 * (_LIFE - age))
        if gulp.toxic:
            painter.text(at, "Poison!", faded(colour, opacity), 2, anchor=0.5 + 1j, bold=True)
            return
        size = 1.8 + 0.4 * min(gulp.prey, 5)
        painter.text(
            at, f"+{gulp.prey**2}", faded(theme.gold, opacity), size, anchor=0.5 + 1j, bold=True
        )
        if gulp.prey > 1:
            painter.text(
                at, f"{gulp.prey} at once", faded(colour, opacity), 1.2, anchor=0.5, bold=True
            )
