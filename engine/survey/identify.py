"""Telling what an object is, and recognising it in any place, phase, turn or flip."""

import numpy as np

from engine.base.arrays import Ints
from engine.board.addresses import addresses_at, centres_at
from engine.board.symmetry import symmetries_of
from engine.life.patterns import Pattern
from engine.life.sparse import Sparse

LONGEST_PERIOD = 1000


def normalised(cells: Ints) -> Ints:
    """Moved to the origin, and sorted."""
    moved = cells.copy()
    moved[:, 1:3] -= cells[:, 1:3].min(axis=0)
    return moved[np.lexsort(moved.T)]


def identify(plane: Sparse, cells: Ints) -> Pattern | None:
    """The cells as a still life, an oscillator or a glider, if they are one."""
    period = plane.period(cells, LONGEST_PERIOD)
    later = plane.run(cells, period)[0]
    if not period or not np.array_equal(normalised(later), normalised(cells)):
        return None
    across, down = (later[:, 1:3].min(axis=0) - cells[:, 1:3].min(axis=0)).tolist()
    kind = "glider" if across or down else "oscillator" if period > 1 else "still"
    name = "still life" if kind == "still" else f"p{period} {kind}"
    name = f"{name} ({len(cells)} cells)"
    return Pattern(
        name, plane.tiling, plane.rule, kind, period, (across, down), cells, "Found by survey"
    )


class Catalogue:
    """Gives one and the same pattern for all the forms of an object."""

    def __init__(self, plane: Sparse) -> None:
        self._plane = plane
        self._forms: dict[bytes, Pattern | None] = {}

    def look_up(self, cells: Ints) -> Pattern | None:
        key = normalised(cells).tobytes()
        if key not in self._forms:
            self._forms[key] = None
            if found := identify(self._plane, cells):
                forms = self._forms_of(found)
                smallest = min(forms, key=lambda form: (len(form), np.ptp(form), form.tobytes()))
                pattern = identify(self._plane, smallest)
                self._forms |= {form.tobytes(): pattern for form in forms}
        return self._forms[key]

    def _forms_of(self, pattern: Pattern) -> list[Ints]:
        tiling, cells, forms = pattern.tiling, pattern.cells, []
        for _ in range(pattern.period or 0):
            centres = centres_at(tiling, cells)
            for symmetry in symmetries_of(tiling):
                turned = np.column_stack([addresses_at(tiling, symmetry(centres)), cells[:, 3]])
                forms.append(normalised(turned))
            cells = self._plane.run(cells, 1)[0]
        return forms
