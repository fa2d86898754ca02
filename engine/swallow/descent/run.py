"""A run, as it stands at the start of a depth. That is all that has to be kept of one."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.swallow.level import FEWEST_PLAYER_CELLS, MOST_PLAYER_CELLS, Level
from engine.swallow.organs import Organ

DEPTHS = 8
HARDEST_TIER = 5
ORGAN_PRICE = 40  # In cells. The first is free.

_FIRST_CELLS = 160
_FEWEST_CELLS_AFTER_BUYING = FEWEST_PLAYER_CELLS + 10
_SEEDS_A_RUN = 16

# What each tier adds, as shares of the usual.
_TIER_TOLL = 0.15
_TIER_PACE = 0.15

Total = Annotated[int, Meta(ge=0, le=10**12)]


class Run(Struct, frozen=True, kw_only=True):
    """The keys are those of descent.json. To rename one, give its old name to `msgspec.field`."""

    seed: int
    day: Annotated[str, Meta(pattern=r"^(\d{4}-\d\d-\d\d)?$")] = ""  # Of a daily run.
    keeps_seed: bool = False  # When it is tried again.
    tier: Annotated[int, Meta(ge=0, le=HARDEST_TIER)] = 0  # How much harder than usual it is.
    pool: tuple[Organ, ...] = tuple(Organ)  # Those that it may be offered.

    depth: Annotated[int, Meta(ge=1, le=DEPTHS)] = 1
    choosing: bool = False  # Whether an organ is on offer before that depth begins.
    cells: Annotated[int, Meta(ge=0, le=MOST_PLAYER_CELLS)] = _FIRST_CELLS
    organs: tuple[Organ, ...] = ()
    score: Total = 0
    swallowed: Total = 0
    seconds: Annotated[float, Meta(ge=0, le=10**9)] = 0.0

    @property
    def depth_seed(self) -> int:
        """The seed of this depth's match, and of the offer before it."""
        return self.seed * _SEEDS_A_RUN + self.depth

    @property
    def price(self) -> int:
        """What the next organ costs."""
        return ORGAN_PRICE if self.organs else 0

    @property
    def can_afford_organ(self) -> bool:
        return self.price == 0 or self.cells - self.price >= _FEWEST_CELLS_AFTER_BUYING

    def level(self, depths: Sequence[Level]) -> Level:
        """Return this depth's level, for this body and this tier."""
        level = depths[self.depth - 1]
        return replace(
            level,
            cells=min(max(self.cells, FEWEST_PLAYER_CELLS), level.most_cells),
            toll=round(level.toll * (1 + _TIER_TOLL * self.tier)),
            hazard_pace=level.hazard_pace * (1 + _TIER_PACE * self.tier),
        )

    def choose(self, organ: Organ | None) -> "Run":
        """Return the run once it has bought an organ, or turned them all down."""
        if organ is None:
            return replace(self, choosing=False)
        organs = (*self.organs, organ)
        return replace(self, choosing=False, cells=self.cells - self.price, organs=organs)

    def afresh(self, seed: int, pool: tuple[Organ, ...]) -> "Run":
        """Return the start of another run like this one, with a new seed and pool if it may."""
        if self.keeps_seed:
            return Run(seed=self.seed, day=self.day, keeps_seed=True, tier=self.tier)
        return Run(seed=seed, tier=self.tier, pool=pool)

    def is_same_as(self, other: "Run") -> bool:
        """Return whether they are one run, though perhaps at different depths."""
        return (self.seed, self.day, self.tier) == (other.seed, other.day, other.tier)


class Result(Struct, frozen=True):
    """How a run ended. The keys are those of descent.json."""

    run: Run  # With the last depth's play counted in it.
    lost: str | None  # Why, or None if it was won.


def daily_run(day: str) -> Run:
    """Return the run that everybody has on a day, written as 2026-12-31. It has every organ."""
    return Run(seed=int(day.replace("-", "")), day=day, keeps_seed=True)
