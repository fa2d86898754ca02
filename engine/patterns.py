"""Named Life patterns, and where their tiles lie."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Ints, Points
from engine.board.board import Board
from engine.board.geometry import middle_of
from engine.board.motif import motif_of
from engine.board.tilings import Periodic
from engine.life.rules import Rule


@dataclass(frozen=True, eq=False)
class Pattern:
    name: str
    tiling: Periodic
    rule: Rule
    kind: str  # still, oscillator, glider, gun or growth
    period: int | None
    displacement: tuple[int, int]  # Lattice steps in one period.
    addresses: Ints  # [tile, (shape, x, y)]
    credit: str

    @property
    def centres(self) -> Points:
        shapes, xs, ys = self.addresses.T
        anchors = motif_of(self.tiling).anchors
        return np.asarray(anchors[shapes] + xs * self.tiling.a + ys * self.tiling.b)

    @property
    def travel(self) -> complex:
        """How far it moves in one period."""
        return self.displacement[0] * self.tiling.a + self.displacement[1] * self.tiling.b

    def tiles_on(self, board: Board, near: complex) -> Ints:
        """Its tiles, with its middle as near to the point as the lattice allows."""
        centres = self.centres
        return board.tiles_at(centres + lattice_step(self.tiling, near - middle_of(centres)))


def lattice_step(tiling: Periodic, wanted: complex) -> complex:
    """The translation of the tiling onto itself that comes closest to `wanted`."""
    down = round(wanted.imag / tiling.b.imag) * tiling.b
    return down + round((wanted - down).real / tiling.a) * tiling.a
