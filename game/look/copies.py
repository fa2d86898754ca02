"""Which copies of a wrapped board are in view."""

import math

import numpy as np

from engine.base.arrays import Points
from game.look.picture import Picture

_MOST_COPIES = 4  # In each direction from the middle of the view.


def shifts_of_copies(picture: Picture, overhang: float) -> Points:
    """Return the shifts that bring into view the board, or anything so far beyond its edge."""
    if not picture.repeats:
        return np.zeros(1, complex)
    board, view = picture.board, picture.view
    width, height = board.extent.real, board.extent.imag
    away = view.centre - board.middle
    shifts = []
    for row in _copies_along(height, away.imag, view.reach.imag + overhang):
        reach_across = view.reach.real + overhang + abs(board.lean) / 2
        for column in _copies_along(width, away.real - row * board.lean, reach_across):
            shifts.append(column * width + row * complex(board.lean, height))
    return np.array(shifts, complex)


def _copies_along(side: float, away: float, reach: float) -> range:
    """Return the numbers of the copies within reach along one axis. The board itself is 0."""
    nearest = round(away / side)
    first = max(math.ceil((away - reach) / side - 0.5), nearest - _MOST_COPIES)
    last = min(math.floor((away + reach) / side + 0.5), nearest + _MOST_COPIES)
    return range(first, last + 1)
