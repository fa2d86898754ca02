"""The door at the bottom of a depth: barred until the goal is met, and then a whirlpool."""

import math

from engine.board.distances import unit
from engine.swallow.level import Level
from game.look.camera import View
from game.swallow.snapshot import MatchSnapshot
from game.ui.painter import ABOVE, Painter
from game.ui.theme import faded

_HALF_WIDTH_TILES = 3.4
_BARS = 4
_POINTER_TILES = (5, 10)  # From the player's skin, the ends of the arrow that points to the door.


def draw_door(
    painter: Painter, view: View, level: Level, snapshot: MatchSnapshot, time: float
) -> None:
    door = snapshot.observation.floor.door
    if door is None:
        return
    mouth = view.to_screen(door.mouth)
    end = view.to_screen(door.end)
    half_width = _HALF_WIDTH_TILES * view.zoom
    if snapshot.observation.way_out is None:
        _draw_bars(painter, mouth, end, half_width, level.amount - snapshot.toward_goal)
        return

    gold = painter.theme.gold
    for ring in range(3):
        share = (0.8 * time + ring / 3) % 1
        painter.circle(end, 2.4 * half_width * (1 - share), faded(gold, share), 0.2)
    if snapshot.over or snapshot.body is None:
        return
    bob = 0.4 * painter.em * math.sin(5 * time)
    painter.label(mouth - 1j * (painter.em + bob), "▼ Dive here", gold, 1.2, anchor=ABOVE)
    way = unit(door.mouth - snapshot.body.at)
    near, far = (snapshot.body.girth + tiles for tiles in _POINTER_TILES)
    if abs(door.mouth - snapshot.body.at) > 2 * far:
        start = view.to_screen(snapshot.body.at + near * way)
        painter.arrow(start, view.to_screen(snapshot.body.at + far * way), gold, 0.22)


def _draw_bars(painter: Painter, top: complex, bottom: complex, half: float, wanted: int) -> None:
    """Draw a gate, with how many more prey will open it."""
    theme = painter.theme
    painter.box(top - half, bottom + half, faded(theme.paper, 0.85), 0.3)
    for bar in range(_BARS):
        across = half * (2 * (bar + 0.5) / _BARS - 1)
        painter.line((top + across, bottom + across), faded(theme.gold, 0.4), 0.14)
    painter.outline_box(top - half, bottom + half, faded(theme.gold, 0.7), 0.3, 0.12)
    painter.label((top + bottom) / 2, str(wanted), theme.gold)
