"""Where Life is, and where it is about to be: lanes for what flies, and rings for what does not.

They are all in the red of the Life itself. They are fainter while the player is shut, and
blaze when one is about to cut its pen.
"""

import cmath
import math

import numpy as np

from engine.board.distances import unit
from engine.creatures.record import Mode
from engine.swallow.bots.foresight import seconds_until_life
from engine.swallow.hazard_kind import HazardKind
from engine.swallow.inputs import Danger
from game.look.camera import View
from game.swallow.snapshot import MatchSnapshot
from game.ui.painter import Painter
from game.ui.theme import RGBA, faded

HAZARD_RED = (1.0, 0.16, 0.25)

# How strongly a danger is drawn.
_WHILE_SHUT = 0.8
_WHILE_OPEN = 1.1
_AIMED_AT_PEN = 1.5

_CHEVRON_GAP_TILES = 9
_TEETH = 14  # Round a ring.


def draw_hazard(
    painter: Painter, view: View, kind: HazardKind, snapshot: MatchSnapshot, time: float
) -> None:
    for danger in snapshot.observation.dangers:
        strength = _strength(danger, snapshot)
        if kind.form in ("ships", "traffic", "darts", "bursts"):
            _draw_lane(painter, view, danger, strength)
        elif danger.starts_in <= 0 and kind.kept:
            _draw_toothed_ring(painter, view, danger, strength, time)
        if danger.starts_in > 0:
            _draw_countdown(painter, view, danger, danger.starts_in / kind.warning)


def _strength(danger: Danger, snapshot: MatchSnapshot) -> float:
    if snapshot.mode != Mode.OPEN:
        return _WHILE_SHUT
    seen = snapshot.observation._replace(dangers=(danger,), front=None)
    will_cut = seconds_until_life(seen, seen.home, seen.pen_radius + 2) < math.inf
    return _AIMED_AT_PEN if will_cut else _WHILE_OPEN


def _red(opacity: float) -> RGBA:
    return faded(HAZARD_RED, min(opacity, 1.0))


def _draw_lane(painter: Painter, view: View, danger: Danger, strength: float) -> None:
    """Draw the ground that a ship has yet to cross: two kerbs, with chevrons between them."""
    length = abs(danger.velocity) * (danger.ends_in - max(danger.starts_in, 0))
    if length <= 0:
        return
    way = unit(danger.velocity)
    start = view.to_screen(danger.at)
    end = view.to_screen(danger.at + length * way)
    aside = 1j * way * danger.radius * view.zoom
    if strength == _AIMED_AT_PEN:
        painter.polygon((start - aside, end - aside, end + aside, start + aside), _red(0.16))
    for kerb in (aside, -aside):
        painter.line((start + kerb, end + kerb), _red(0.6 * strength), 0.1)

    wing = way * 1.3 * view.zoom
    for short_of_end in np.arange(0, length - danger.radius, _CHEVRON_GAP_TILES).tolist():
        tip = end - short_of_end * way * view.zoom
        corners = (tip - wing * (1 - 1j), tip, tip - wing * (1 + 1j))
        painter.line(corners, _red(0.7 * strength), 0.13)


def _draw_toothed_ring(
    painter: Painter, view: View, danger: Danger, strength: float, time: float
) -> None:
    """Draw a saw's blade round Life that stays in a disc."""
    middle = view.to_screen(danger.at)
    corners = []
    for index in range(2 * _TEETH):
        radius = danger.radius + (0.7 if index % 2 else -0.5)
        angle = math.pi * index / _TEETH + 0.4 * time
        corners.append(middle + cmath.rect(radius * view.zoom, angle))
    painter.line(corners, _red(0.85 * strength), 0.11, closed=True)


def _draw_countdown(painter: Painter, view: View, danger: Danger, share_left: float) -> None:
    """Draw a ring that closes in on the place where Life will appear, and a mark in its middle."""
    middle = view.to_screen(danger.at)
    radius = danger.radius * view.zoom
    painter.circle(middle, radius, _red(0.9), 0.1)
    painter.circle(middle, radius + 5 * view.zoom * share_left, _red(1 - 0.8 * share_left), 0.18)
    painter.text(middle, "!", _red(1), 1.3, anchor=0.5 + 0.5j, bold=True)
