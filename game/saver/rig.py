"""The show's camera, which eases from shot to shot. Only the window's thread moves it."""

import math
from dataclasses import replace
from typing import NamedTuple

from engine.board.board import Board
from game.look.camera import View
from game.look.frame_time import eased_share

_LAG_SECONDS = 0.5  # Of each of three easings in a row, so that it starts and stops gently.
_EASINGS = 3
_TRAVELLING_WIDTH = 1.5  # On its way to a shot, it shows this many times the distance left.
_LEAST_ZOOM = 3.0  # A small preview shows fewer tiles, not invisible ones.


class Shot(NamedTuple):
    """What the camera should show."""

    centre: complex
    width: float  # In tiles, on a screen of 16:9. Any other shows as many in all.
    caption: str = ""
    velocity: complex = 0j  # Of its subject, in tiles a tick.


class Rig:
    """On a wrapped board it takes the short way, and so may come to any copy of the board."""

    def __init__(self, board: Board, first: Shot, haste: float = 1.0) -> None:
        """It is `haste` times as quick as usual."""
        self._board = board
        self._lag_seconds = _LAG_SECONDS / haste
        self._centres = [first.centre] * _EASINGS
        self._log_widths = [math.log(first.width)] * _EASINGS

    def move(self, shot: Shot, seconds: float, speed: float) -> None:
        """Go toward the shot for so many seconds, in a world of `speed` ticks a second."""
        here = self._centres[-1]
        ahead = shot.velocity * speed * self._lag_seconds * _EASINGS / 2
        way = self._board.shortest_way(shot.centre + ahead - here)
        centre = here + way
        log_width = math.log(max(shot.width, _TRAVELLING_WIDTH * abs(way)))
        share = eased_share(seconds, self._lag_seconds)
        for index in range(_EASINGS):
            self._centres[index] += share * (centre - self._centres[index])
            self._log_widths[index] += share * (log_width - self._log_widths[index])
            centre = self._centres[index]
            log_width = self._log_widths[index]

    def view(self, size: tuple[int, int]) -> View:
        """Return the view on a screen of this size. It never shows the edge of a walled board."""
        width_in_pixels = math.sqrt(math.prod(size) * 16 / 9)
        zoom = max(width_in_pixels / math.exp(self._log_widths[-1]), _LEAST_ZOOM)
        board = self._board
        view = View(self._centres[-1], max(zoom, View.covering(board, size).zoom), size)
        if board.wraps:
            return view
        spare = board.extent / 2 - view.reach
        away = view.centre - board.middle
        eased = complex(_held_within(away.real, spare.real), _held_within(away.imag, spare.imag))
        return replace(view, centre=board.middle + eased)


def _held_within(value: float, limit: float) -> float:
    """Return the value, slowed as it nears the limit either side of 0, which it never passes."""
    if limit <= 0:
        return 0.0
    return float(value / (1 + (value / limit) ** 4) ** 0.25)
