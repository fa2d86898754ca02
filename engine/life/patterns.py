"""Named Life patterns.

*Cells* are rows of (shape, x, y, state): a lattice address and a state, which is never dead.
"""

from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Bytes, Ints, Points
from engine.board.addresses import centres_at, lattice_step
from engine.board.board import Board
from engine.board.geometry import middle_of
from engine.board.tilings import Periodic
from engine.life.rules import Rule

KINDS = ("glider", "gun", "growth", "oscillator", "still")
STATE = 3  # The column of cells that follows those of an address.


@dataclass(frozen=True, eq=False)
class Pattern:
    """Some cells on a periodic tiling, and what they do under a rule."""

    name: str
    tiling: Periodic
    rule: Rule
    kind: str  # One of `KINDS`.
    period: int | None  # In generations.
    displacement: tuple[int, int]  # Lattice steps in one period.
    cells: Ints
    credit: str

    @property
    def centres(self) -> Points:
        return centres_at(self.tiling, self.cells)

    @property
    def states(self) -> Bytes:
        return self.cells[:, STATE].astype(np.uint8)

    @property
    def travel(self) -> complex:
        """How far it moves in one period."""
        x, y = self.displacement
        return x * self.tiling.a + y * self.tiling.b

    @property
    def _heading(self) -> str:
        """The way in which it moves, such as "down and right"."""
        across = round(self.travel.real, 3)
        down = round(self.travel.imag, 3)
        words = []
        if down != 0:
            words.append("down" if down > 0 else "up")
        if across != 0:
            words.append("right" if across > 0 else "left")
        return " and ".join(words)

    @property
    def summary(self) -> str:
        """What it does, in a few words."""
        if self.kind == "still":
            return "still life"
        if self.kind == "growth":
            return "long-lived seed"
        summary = f"{self.kind}, period {self.period}"
        if self.travel != 0:
            summary += f", moves {abs(self.travel):.1f} tiles {self._heading}"
        return summary

    def tiles_on(self, board: Board, near: complex) -> Ints:
        """Return its tiles, with its middle as near to the point as the lattice allows."""
        centres = self.centres
        shift = lattice_step(self.tiling, near - middle_of(centres))
        return board.tiles_at(centres + shift)
