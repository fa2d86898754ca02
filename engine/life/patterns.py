"""Named Life patterns."""

from dataclasses import dataclass

from engine.base.arrays import Bytes, Ints, Points
from engine.board.addresses import centres_at, lattice_step
from engine.board.board import Board
from engine.board.geometry import middle_of
from engine.board.tilings import Periodic
from engine.life.rules import Rule

KINDS = ("glider", "gun", "growth", "oscillator", "still")


@dataclass(frozen=True, eq=False)
class Pattern:
    name: str
    tiling: Periodic
    rule: Rule
    kind: str
    period: int | None
    displacement: tuple[int, int]  # Lattice steps in one period.
    cells: Ints  # [tile, (shape, x, y, state)]
    credit: str

    @property
    def centres(self) -> Points:
        return centres_at(self.tiling, self.cells)

    @property
    def states(self) -> Bytes:
        return self.cells[:, 3].astype("u1")

    @property
    def travel(self) -> complex:
        """How far it moves in one period."""
        return self.displacement[0] * self.tiling.a + self.displacement[1] * self.tiling.b

    @property
    def _heading(self) -> str:
        across, down = round(self.travel.real, 3), round(self.travel.imag, 3)
        ways = ["down"] * (down > 0) + ["up"] * (down < 0) + ["right"] * (across > 0)
        return " and ".join(ways + ["left"] * (across < 0))

    @property
    def summary(self) -> str:
        if self.kind in ("still", "growth"):
            return "still life" if self.kind == "still" else "long-lived seed"
        moves = f", moves {abs(self.travel):.1f} tiles {self._heading}" if self.travel else ""
        return f"{self.kind}, period {self.period}{moves}"

    def tiles_on(self, board: Board, near: complex) -> Ints:
        """Its tiles, with its middle as near to the point as the lattice allows."""
        centres = self.centres
        return board.tiles_at(centres + lattice_step(self.tiling, near - middle_of(centres)))
