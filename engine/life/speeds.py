"""Speeds, in the field's words: `c/2 orthogonal`, `c/4 diagonal`, `(2,1)c/6 oblique`.

c is one step a generation, on the grid that underlies the tiling. A tiling that repeats as squares
do lies on a grid of squares, which for Cairo has its corners where four pentagons meet. The others
repeat as hexagons do, and a step takes the tiling onto itself in one of six directions.
"""

import math

from engine.board.geometry import TOLERANCE
from engine.board.tilings import Periodic


def speed_of(tiling: Periodic, displacement: tuple[int, int], period: int) -> str | None:
    """Return the speed of what moves so many lattice steps in a period, or None if it stays."""
    longer, shorter = _steps(tiling, *displacement)
    if longer == 0:
        return None
    common = math.gcd(longer, shorter, period)
    longer //= common
    shorter //= common
    period //= common
    light = "c" if period == 1 else f"c/{period}"
    if 0 < shorter < longer:
        return f"({longer},{shorter}){light} oblique"
    direction = "orthogonal" if shorter == 0 else "diagonal"
    multiple = "" if longer == 1 else str(longer)
    return f"{multiple}{light} {direction}"


def _steps(tiling: Periodic, x: int, y: int) -> tuple[int, int]:
    """Return a displacement as steps along the two nearest lines of the grid, the greater first."""
    side = tiling.b.imag
    squares_across = tiling.a / side
    if abs(squares_across - round(squares_across)) < TOLERANCE:
        across = round((x * tiling.a + y * tiling.b.real) / side)
        shorter, longer = sorted([abs(across), abs(y)])
    else:
        shorter, longer, _ = sorted([abs(x), abs(y), abs(x + y)])
    return longer, shorter
