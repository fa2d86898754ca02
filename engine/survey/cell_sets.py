"""Cells as sets. A *key* is a cell as one integer, and a set is a sorted array of keys.

Keys sort by row, and then by column. So moving a set adds one number, a *shift*, to all its keys,
and the first key of a set that has moved still stands for the same cell.
"""

import numpy as np

from engine.base.arrays import Flags, Ints, Longs
from engine.board.addresses import SHAPE, X, Y
from engine.board.motif import MOST_SHAPES
from engine.life.patterns import STATE

_SHAPE_UNIT = 1 << 8  # Above the state.
_X_UNIT = MOST_SHAPES * _SHAPE_UNIT
_Y_UNIT = _X_UNIT << 26  # This leaves room for 2**25 lattice steps each way from the origin.


def keys_of(cells: Ints) -> Longs:
    wide = cells.astype(np.int64)
    places = wide[:, Y] * _Y_UNIT + wide[:, X] * _X_UNIT
    return np.sort(places + wide[:, SHAPE] * _SHAPE_UNIT + wide[:, STATE])


def cells_of(keys: Longs) -> Ints:
    ys, rest = np.divmod(keys + _Y_UNIT // 2, _Y_UNIT)
    xs, rest = np.divmod(rest - _Y_UNIT // 2, _X_UNIT)
    shapes, states = np.divmod(rest, _SHAPE_UNIT)
    return np.column_stack([shapes, xs, ys, states]).astype(np.int32)


def is_shift(differences: Longs) -> Flags:
    """Return which differences between keys are those of cells with one shape and state."""
    return np.asarray(differences % _X_UNIT == 0)


def steps_of(shift: int) -> tuple[int, int]:
    """Return a shift as lattice steps."""
    y, rest = divmod(shift + _Y_UNIT // 2, _Y_UNIT)
    return (rest - _Y_UNIT // 2) // _X_UNIT, y


def share_of(shift: int, part: int, whole: int) -> int | None:
    """Return `part / whole` of a shift, or None if that is no whole number of lattice steps."""
    if any(steps * part % whole for steps in steps_of(shift)):
        return None
    return shift * part // whole


def are_in(keys: Longs, others: Longs) -> Flags:
    """Return which of some keys, in any order, are in a set that is not empty."""
    return np.asarray(others.take(others.searchsorted(keys), mode="clip") == keys)
