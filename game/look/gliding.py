"""Gliding: a body's cells move in hops, but its jelly is drawn moving smoothly.

The middle of its drops is passed through three easings in a row. Three times the second, less twice
the third, follows it without a shiver, and at a steady speed without falling behind. The jelly is
drawn shifted from the cells by the difference, which is its *glide*.
"""

from engine.base.jit import inlined
from engine.board.distances import capped
from game.look.figures import Figure
from game.look.frame_time import FrameTime, clamped, eased_share

_LAG_TICKS = 5.0  # Of each easing.
_SHORTEST_LAG_SECONDS = 0.16
_LONGEST_LAG_SECONDS = 0.5
_PAUSED_LAG_SECONDS = 0.05
_LONGEST_GLIDE_TILES = 1.2
_PLAYERS_GLIDE_TILES = 0.6  # Whoever steers a body must see at once where it is.


def gliding_share(time: FrameTime) -> float:
    """Return what share of the way each easing goes in this frame."""
    if not time.speed:
        return eased_share(time.seconds, _PAUSED_LAG_SECONDS)
    lag_seconds = clamped(_LAG_TICKS / time.speed, _SHORTEST_LAG_SECONDS, _LONGEST_LAG_SECONDS)
    return eased_share(time.seconds, lag_seconds)


@inlined
def start_gliding(figure: Figure) -> None:
    figure.first_lag = 0j
    figure.second_lag = 0j
    figure.third_lag = 0j
    figure.glide = 0j


@inlined
def glide_on(figure: Figure, hop: complex, share: float) -> complex:
    """Set the glide of a figure whose middle has moved by `hop`. Return how far its jelly moves.

    A pen has none, since its walls must be seen where they are.
    """
    figure.first_lag = (1 - share) * (figure.first_lag - hop)
    figure.second_lag = (1 - share) * (figure.second_lag - hop) + share * figure.first_lag
    figure.third_lag = (1 - share) * (figure.third_lag - hop) + share * figure.second_lag
    longest = _PLAYERS_GLIDE_TILES if figure.is_played else _LONGEST_GLIDE_TILES
    before = figure.glide
    figure.glide = figure.calm * capped(3 * figure.second_lag - 2 * figure.third_lag, longest)
    return hop + figure.glide - before
