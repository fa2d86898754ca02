"""What answers an event for a moment: ripples, and words that say what it gained or cost."""

import cmath
import math
from dataclasses import dataclass
from typing import Literal

from engine.swallow import events
from game.content.colour import RGB
from game.look.camera import View
from game.swallow.snapshot import MatchSnapshot
from game.ui.painter import ABOVE, Painter
from game.ui.theme import Theme, faded

Tone = Literal["points", "gain", "harm"]

_WORDS_SECONDS = 1.5
_HARM_SECONDS = 2.6  # It has more to say.
_RIPPLE_SECONDS = 0.7
_RIPPLE_GAP_SECONDS = 0.1
_MOST_RIPPLES = 3
_SPARKS = 12
_SPARK_SECONDS = 0.45
_ADDS_UP_SECONDS = 0.8  # Small gains or losses that come closer together are shown as one.


@dataclass
class _Words:
    at: complex
    tone: Tone
    heading: str
    size: float
    detail: str = ""
    age: float = 0.0
    running_total: float = 0.0  # Of cells, if more may be added to it.

    @property
    def seconds(self) -> float:
        return _HARM_SECONDS if self.tone == "harm" and self.detail else _WORDS_SECONDS


@dataclass
class _Ripple:
    at: complex
    tone: Tone
    reach: float  # In tiles.
    age: float = 0.0  # It has yet to start while this is less than 0.
    sparks: bool = False


class Popups:
    def __init__(self) -> None:
        self._words: list[_Words] = []
        self._ripples: list[_Ripple] = []

    def add(self, event: events.Event, snapshot: MatchSnapshot) -> None:
        """Answer an event, after which the match stands as in the snapshot."""
        match event:
            case events.Gulp(hunter=events.PLAYER):
                self._add_gulp(event)
            case events.Gulp():
                self._ripples.append(_Ripple(event.at, "harm", 28))
            case events.Cut():
                self._add_cut(event, snapshot)
            case events.Bite(hunter=events.PLAYER):
                self._ripples.append(_Ripple(event.at, "gain", 7))
                self._add_up(event.at, "gain", event.cells)
            case events.Sting(hunter=events.PLAYER):
                self._add_up(event.at, "harm", -1)
            case events.Flinch():
                self._words.append(_Words(event.at, "gain", "Reflex!", 1.7))
            case events.Blast():
                self._ripples.append(_Ripple(event.at, "points", event.radius, sparks=True))
            case events.DoorOpened():
                self._ripples.append(_Ripple(event.at, "points", 60))

    def pass_time(self, seconds: float) -> None:
        for words in self._words:
            words.age += seconds
        for ripple in self._ripples:
            ripple.age += seconds
        self._words = [each for each in self._words if each.age < each.seconds]
        self._ripples = [each for each in self._ripples if each.age < _RIPPLE_SECONDS]

    def draw(self, painter: Painter, view: View) -> None:
        for ripple in self._ripples:
            if ripple.age >= 0:
                _draw_ripple(painter, view, ripple)
        for words in self._words:
            _draw_words(painter, view, words)

    def _add_gulp(self, gulp: events.Gulp) -> None:
        tone: Tone = "harm" if gulp.toxic else "points"
        for index in range(min(gulp.prey + gulp.toxic, _MOST_RIPPLES)):
            self._ripples.append(_Ripple(gulp.at, tone, 28, age=-index * _RIPPLE_GAP_SECONDS))
        above = gulp.at - 10j
        cells = _cells(gulp.cells)
        if gulp.toxic:
            detail = f"{gulp.toxic} toxic prey: {cells or 'no gain'}"
            self._words.append(_Words(above, "harm", "Poison!", 2, detail))
        elif gulp.prey:
            details = [f"{gulp.prey} at once"] if gulp.prey > 1 else []
            if gulp.doubled:
                details.append("doubled")
            if cells:
                details.append(cells)
            size = 1.8 + 0.3 * min(gulp.prey, 8)
            detail = "  ·  ".join(details)
            self._words.append(_Words(above, "points", f"+{gulp.points}", size, detail))
        else:
            self._words.append(_Words(above, "gain", cells, 1.6, "A piece of an arm"))

    def _add_cut(self, cut: events.Cut, snapshot: MatchSnapshot) -> None:
        self._ripples.append(_Ripple(cut.at, "harm", 13, sparks=True))
        if cut.hunter != events.PLAYER:
            self._words.append(_Words(cut.at, "gain", f"It is cut: {_cells(-cut.cells)}", 1.4))
            return
        detail = f"Cut by {cut.by}"
        if snapshot.next_cut_kills and not snapshot.over:
            detail += ". One more will kill you"
        # The words go above the body or below it, so as not to hide the pieces that swim off.
        seen = snapshot.observation
        are_pieces_above = sum(shard.at.imag - seen.home.imag for shard in snapshot.shards) < 0
        at = seen.home + 1j * (seen.pen_radius + 12 if are_pieces_above else -seen.pen_radius)
        self._words.append(_Words(at, "harm", _cells(-cut.cells), 2.3, detail))

    def _add_up(self, at: complex, tone: Tone, cells: float) -> None:
        """Show a small change in cells, together with any that came just before it."""
        for words in self._words:
            if words.running_total and words.tone == tone and words.age < _ADDS_UP_SECONDS:
                cells += words.running_total
                self._words.remove(words)
                break
        if _cells(cells):
            self._words.append(_Words(at, tone, _cells(cells), 1.3, running_total=cells))


def _cells(change: float) -> str:
    """Return a change in the ledger, such as "+3 cells", or "" if it rounds to none."""
    count = round(change)
    if count == 0:
        return ""
    sign = "+" if count > 0 else "−"
    noun = "cell" if abs(count) == 1 else "cells"
    return f"{sign}{abs(count)} {noun}"


def _colour(theme: Theme, tone: Tone) -> RGB:
    return {"points": theme.gold, "gain": theme.accent, "harm": theme.danger}[tone]


def _draw_ripple(painter: Painter, view: View, ripple: _Ripple) -> None:
    colour = _colour(painter.theme, ripple.tone)
    middle = view.to_screen(ripple.at)
    left = 1 - ripple.age / _RIPPLE_SECONDS  # The share of its time.
    radius = ripple.reach * (1 - 0.65 * left**3) * view.zoom
    painter.circle(middle, radius, faded(colour, 0.8 * left**2), 0.4 * left + 0.1)
    if ripple.sparks and ripple.age < _SPARK_SECONDS:
        flown = ripple.age / _SPARK_SECONDS
        for index in range(_SPARKS):
            way = cmath.rect(radius * (0.7 + index * 0.37 % 0.5), math.tau * index / _SPARKS)
            ends = (middle + way * flown, middle + way * (0.35 + 0.75 * flown))
            painter.line(ends, faded(painter.theme.text, 1 - flown), 0.16)


def _draw_words(painter: Painter, view: View, words: _Words) -> None:
    """Draw words that rise from their place, but stay on the screen and below its top strip."""
    theme, em = painter.theme, painter.em
    start = view.to_screen(words.at)
    rise = 2.5 * em * (1 - math.exp(-4 * words.age))
    x = min(max(start.real, 6 * em), painter.screen.real - 6 * em)
    at = complex(x, max(start.imag - rise, (4 + words.size) * em))
    opacity = min(1.0, 3 * (words.seconds - words.age))
    shadow = faded(theme.paper, 0.9 * opacity)
    colour = faded(_colour(theme, words.tone), opacity)
    painter.text(at + (0.1 + 0.1j) * em, words.heading, shadow, words.size, anchor=ABOVE, bold=True)
    painter.text(at, words.heading, colour, words.size, anchor=ABOVE, bold=True)
    if words.detail:
        painter.label(at, words.detail, theme.text, 1.1, anchor=0.5, opacity=opacity)
