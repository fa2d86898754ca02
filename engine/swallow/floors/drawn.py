"""Floors that are drawn as text. The drawing is stretched over the board, and its corners rounded.

#   wall        P   where the player starts
.   floor       R   where a rival starts; they are taken in reading order
"""

import numpy as np

from engine.base.errors import InputError
from engine.swallow.floors.plan import FloorPlan
from engine.swallow.floors.rasters import enlarged, made_safe, pixel_centres

_LETTERS = "#.PR"


def check_drawing(drawing: str, rival_count: int) -> None:
    """Refuse a drawing that is not a floor for the player and so many rivals."""
    rows = drawing.split()
    if len({len(row) for row in rows}) != 1:
        raise InputError("the rows of the floor must all be of one length")
    if strays := set("".join(rows)) - set(_LETTERS):
        raise InputError(f"the floor has {min(strays)!r}, and may have only {' '.join(_LETTERS)}")
    if drawing.count("P") != 1 or drawing.count("R") != rival_count:
        raise InputError("the floor must have one P, and an R for each rival")


def drawn_floor(drawing: str, extent: complex) -> FloorPlan:
    """Return the plan of a board of this extent."""
    letters = np.array([list(row) for row in drawing.split()])
    rows, columns = letters.shape
    starts = []
    for letter in "PR":
        for row, column in np.argwhere(letters == letter).tolist():
            x = (column + 0.5) / columns * extent.real
            y = (row + 0.5) / rows * extent.imag
            starts.append(complex(x, y))
    solidity = enlarged(np.where(letters == "#", 1.0, 0.0), pixel_centres(extent).shape)
    return FloorPlan(made_safe(solidity > 0.5, starts[0]), tuple(starts))
