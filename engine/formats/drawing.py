"""A drawing: the cells of a pattern file, in the file's own rows and columns."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Bytes, Ints, Points
from engine.board.board import MAX_SIDE, check_size
from engine.board.motif import Motif
from engine.board.tilings import Periodic, tiling_named
from engine.errors import InputError
from engine.life.rules import RuleText, parse_rule

FILE_TILINGS = ("square", "hexagonal", "triangular")
CONWAY = "B3/S23"


@dataclass(frozen=True, eq=False)
class Drawing:
    states: Bytes  # [y, x]
    rule: str | None = None  # As written, suffixes and all.
    corner: tuple[int, int] | None = None  # Where `states` starts on a bounded grid; else centred.
    odd: bool = False  # Whether the top left triangle points up.
    tick: int = 0


class Line(NamedTuple):
    number: int  # From 1.
    text: str

    def error(self, problem: str) -> InputError:
        return InputError(f"line {self.number}: {problem}")


def blank(width: int, height: int) -> Bytes:
    """Room for a drawing, unless it is too large."""
    if max(width, height) > MAX_SIDE:
        size = f"{width}x{height}" if max(width, height) < 10**12 else "over a trillion across"
        raise InputError(
            f"the pattern is too large: it is {size}, and the limit is {MAX_SIDE} a side"
        )
    return np.zeros((height, width), np.uint8)


def checked_rule(written: str, line: Line) -> RuleText:
    try:
        found = parse_rule(written)
        if found.tiling:
            found.rule.check_fits(tiling_named(found.tiling))
        if found.grid:
            check_size(found.grid.width or 1, found.grid.height or 1)
    except InputError as error:
        raise line.error(str(error)) from error
    return found


def centres_of(tiling: Periodic, motif: Motif, xs: Ints, ys: Ints) -> Points:
    """Golly shears its hexagons, and LifeViewer's triangles point down where x + y is even."""
    if tiling.name == "triangular":
        shapes = (xs + ys + 1) % 2
        steps = (xs - ys - shapes + 1) // 2
    else:
        shapes, steps = np.zeros_like(xs), xs - ys * (tiling.name == "hexagonal")
    return np.asarray(motif.anchors[shapes] + steps * tiling.a + ys * tiling.b)


def places_of(tiling: Periodic, motif: Motif, centres: Points) -> tuple[Ints, Ints]:
    """The inverse of `centres_of`."""
    ways = centres - motif.anchors.mean()
    ys = np.rint(ways.imag / tiling.b.imag)
    xs = ways.real / tiling.a
    if tiling.name == "triangular":
        xs = 2 * xs - 0.5
    elif tiling.name == "hexagonal":
        xs += ys / 2
    return np.rint(xs).astype(np.int32), ys.astype(np.int32)
