"""Hanging known patterns on a wrapped board so that none disturbs another."""

import math
from collections.abc import Sequence

import numpy as np

from engine.base.arrays import Points
from engine.base.errors import InputError
from engine.board.board import Board
from engine.board.geometry import middle_of
from engine.life.patterns import Pattern

_ELBOW_ROOM = 3.4  # Round each pattern, for its other phases and their neighbours.


def _radius(pattern: Pattern) -> float:
    return float(abs(pattern.centres - middle_of(pattern.centres)).max()) + _ELBOW_ROOM


def _distances(board: Board, spots: Points, others: Points) -> Points:
    """[spot, other]: the shortest way between them."""
    ways, extent = spots[:, None] - others, board.extent
    across = ways.real - np.rint(ways.real / extent.real) * extent.real
    return np.asarray(across + 1j * (ways.imag - np.rint(ways.imag / extent.imag) * extent.imag))


def hang(board: Board, patterns: Sequence[Pattern]) -> list[tuple[Pattern, complex]]:
    """A place for each pattern. Gliders get a lane that goes all the way round the board."""
    extent = board.extent
    xs, ys = (np.arange(5.0, side - 5, 1.0) for side in (extent.real, extent.imag))
    spots = (xs + 1j * ys[:, None]).ravel()
    margin = np.minimum(
        np.minimum(spots.real, extent.real - spots.real),
        np.minimum(spots.imag, extent.imag - spots.imag),
    )
    room = np.full(len(spots), np.inf)
    places = []
    for pattern in sorted(patterns, key=lambda each: (each.kind != "glider", -_radius(each))):
        radius = _radius(pattern)
        spare = np.minimum(room, margin) - radius
        if not (spare >= 0).any():
            raise InputError("the gallery does not fit on this board; make it larger")
        # Lanes keep to the edges, and the rest gather in the middle.
        aside = (
            margin
            if pattern.travel
            else abs((spots - board.middle).real / 1.8 + 1j * (spots - board.middle).imag)
        )
        place = complex(spots[np.where(spare >= 0, aside, np.inf).argmin()])
        lane = np.array([place])
        if pattern.travel:
            heading = pattern.travel / abs(pattern.travel)
            lane = place + heading * np.arange(math.ceil(2 * abs(extent)))
        room = np.minimum(room, abs(_distances(board, spots, lane)).min(axis=1) - radius)
        places.append((pattern, place))
    return places
