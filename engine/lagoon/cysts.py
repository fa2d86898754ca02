"""Cysts: what natives that starve or die of age leave behind, to hatch long afterwards.

They are a small subsidy, and they carry a kind through bad times. Hunters, which are few, have half
of the places, since no hunter has been seen to evolve afresh once they were lost.
"""

from dataclasses import dataclass

from engine.base.arrays import Reals
from engine.base.rng import Rng, draws
from engine.lagoon.genes import is_hunter
from engine.lagoon.records import Gene

MOST_CYSTS = 24
_SHORTEST_SLEEP_TICKS = 2_000
_LONGEST_SLEEP_TICKS = 30_000
_STIRRING_TICKS = 300  # Once its diet has no living member, a cyst sleeps no longer than this.


@dataclass(frozen=True)
class Cyst:
    """A genome, asleep on the floor of the lagoon."""

    place: complex
    genome: Reals
    species: int
    generation: int
    laid: int  # The tick.
    due: int  # The tick at which it hatches.

    @property
    def hue(self) -> float:
        return float(self.genome[Gene.HUE])


class CystBed:
    """A lagoon's cysts, oldest first."""

    def __init__(self, cysts: list[Cyst]) -> None:
        self.cysts = cysts

    def lay(
        self, place: complex, genome: Reals, species: int, generation: int, tick: int, rng: Rng
    ) -> None:
        """Add a cyst, if those of its diet have a place free."""
        if len(self._of_diet(is_hunter(genome))) >= MOST_CYSTS // 2:
            return
        (luck,) = draws(rng, 1)
        sleep = _SHORTEST_SLEEP_TICKS + luck * (_LONGEST_SLEEP_TICKS - _SHORTEST_SLEEP_TICKS)
        self.cysts.append(Cyst(place, genome.copy(), species, generation, tick, tick + int(sleep)))

    def take_due(self, tick: int, living_diets: set[bool]) -> Cyst | None:
        """Return a cyst that is to hatch now, if there is one. The diets are as `is_hunter` says.

        The last of a diet only gives off a hatchling, and stays. So neither is ever lost for good.
        """
        for index, cyst in enumerate(self.cysts):
            diet = is_hunter(cyst.genome)
            is_needed = diet not in living_diets and tick >= cyst.laid + _STIRRING_TICKS
            if not is_needed and tick < cyst.due:
                continue
            if len(self._of_diet(diet)) > 1:
                return self.cysts.pop(index)
            if is_needed:
                return cyst
        return None

    def _of_diet(self, hunts: bool) -> list[Cyst]:
        return [cyst for cyst in self.cysts if is_hunter(cyst.genome) == hunts]
