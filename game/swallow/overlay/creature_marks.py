"""Marks on the other creatures: who is afraid, who is the player's own flesh, and who is bigger."""

import cmath
import math
from collections.abc import Sequence

from engine.steering.state import girth
from game.look.camera import View
from game.swallow.snapshot import Disc, RivalSnapshot
from game.ui.painter import ABOVE, Painter
from game.ui.theme import faded

_SWEAT_ANGLES = [math.radians(degrees) for degrees in (-135, -90, -45)]
_SWEAT_A_SECOND = 3.2


def draw_panic(painter: Painter, view: View, prey: Sequence[Disc], time: float) -> None:
    """Draw drops of sweat that fly from each frightened prey."""
    for each in prey:
        middle = view.to_screen(each.at)
        share = (_SWEAT_A_SECOND * time + 7 * each.girth) % 1  # Each keeps a beat of its own.
        colour = faded(painter.theme.text, min(1.0, 2.2 * (1 - share)))
        for angle in _SWEAT_ANGLES:
            way = cmath.rect(view.zoom, angle)
            tail = middle + way * (each.girth + 0.6 + 1.2 * share)
            painter.line((tail, tail + 1.0 * way), colour, 0.13)


def draw_shards(painter: Painter, view: View, shards: Sequence[Disc], time: float) -> None:
    """Ring the pieces of a cut arm, in the player's own colour."""
    for shard in shards:
        radius = (shard.girth + 1.6) * view.zoom
        painter.dashed_circle(view.to_screen(shard.at), radius, painter.theme.accent, 2 * time)


def draw_rival(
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
    painter.label(at - 1j * radius, f"{words}  ·  {rival.cells}", colour, anchor=ABOVE)
