"""The frame of a graph: its axes, with round numbers along them."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.ui.painter import Painter
from game.ui.theme import RGBA, faded
from game.visit.words import TICKS_A_MINUTE, duration

_ROUND_MINUTES = (1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720)
_LABEL_EMS = 0.85
_TIME_MARK_GAP_EMS = 6.5
_MOST_VALUE_MARKS = 4


def round_step(span: float, most_steps: int) -> float:
    """Return the least of 1, 2, 5, 10, 20 and so on, at any scale, that spans this in so few."""
    least = span / most_steps
    power = 10.0 ** math.floor(math.log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least * 0.999)


def time_marks(first: int, last: int, most_steps: int) -> range:
    """Return round ticks to mark between these two."""
    least_minutes = (last - first) / TICKS_A_MINUTE / max(most_steps, 1)
    minutes = next((each for each in _ROUND_MINUTES if each >= least_minutes), None)
    if minutes is None:
        minutes = 60 * round(round_step(least_minutes / 60, 1))
    step = minutes * TICKS_A_MINUTE
    return range(math.ceil(first / step) * step, last + 1, step)


@dataclass(frozen=True)
class Axes:
    """A box on the screen, across which runs the lagoon's age, and up which runs a value from 0."""

    low: complex
    high: complex
    first_tick: int
    last_tick: int
    top: float = 1.0

    def x_of(self, tick: float) -> float:
        share = (tick - self.first_tick) / max(self.last_tick - self.first_tick, 1)
        return self.low.real + min(max(share, 0), 1) * (self.high - self.low).real

    def place(self, tick: float, value: float) -> complex:
        return complex(
            self.x_of(tick), self.high.imag - value / self.top * (self.high - self.low).imag
        )

    def draw_times(self, painter: Painter) -> None:
        """Rule the box at round times, and write them under it."""
        most_steps = int((self.high - self.low).real / painter.em / _TIME_MARK_GAP_EMS)
        for tick in time_marks(self.first_tick, self.last_tick, most_steps):
            foot = self.place(tick, 0)
            painter.line((foot, self.place(tick, self.top)), _rule_colour(painter), 0.06)
            words = duration(tick) if tick else "0"
            painter.text(
                foot + 0.2j * painter.em, words, painter.theme.quiet, _LABEL_EMS, anchor=0.5
            )

    def draw_values(self, painter: Painter, step: float, form: Callable[[float], str]) -> None:
        """Rule the box at each step of the value, and write those to its left."""
        for index in range(round(self.top / step) + 1):
            left = self.place(self.first_tick, index * step)
            right = complex(self.high.real, left.imag)
            painter.line((left, right), _rule_colour(painter), 0.06)
            at = left - 0.4 * painter.em
            painter.text(at, form(index * step), painter.theme.quiet, _LABEL_EMS, anchor=1 + 0.5j)


def scale_for(most: float) -> tuple[float, float]:
    """Return a round step for values up to this, and the top of an axis that holds them."""
    step = round_step(most, _MOST_VALUE_MARKS)
    return step, step * math.ceil(most / step - 1e-9)


def _rule_colour(painter: Painter) -> RGBA:
    return faded(painter.theme.palette.grid, 0.18)
