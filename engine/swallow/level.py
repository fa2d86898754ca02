"""What a level is made of. Lengths are in tiles and times in seconds."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from engine.base.errors import InputError, require_known
from engine.board.board import MAX_SIDE
from engine.board.tilings import tiling_named
from engine.creatures.record import Marking
from engine.life.rules import parse_rule

TICKS_A_SECOND = 60
MOST_CELLS = 400  # That the player can grow to.

Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]
Side = Annotated[int, Meta(ge=32, le=MAX_SIDE)]
Rate = Annotated[float, Meta(ge=-60, le=60)]


class Kind(NamedTuple):
    """A kind of prey."""

    cells: tuple[int, int]  # The fewest and the most.
    speed: float  # Tiles a second.
    sense: float
    marking: Marking
    hue: float
    flock: int = 4  # How many arrive together.


KINDS = {
    "sleepy": Kind((12, 22), 11, 22, Marking.PLAIN, 0.2),
    "calm": Kind((5, 25), 18, 20, Marking.PLAIN, 0.2),
    "skittish": Kind((7, 14), 24, 26, Marking.STRIPED, 0.98, flock=3),
    "heavy": Kind((42, 54), 12, 20, Marking.PLAIN, 0.11, flock=2),
    "toxic": Kind((14, 20), 14, 17, Marking.SPIKED, 0.36, flock=1),
}

GOALS = {
    "catch": "Swallow {} prey",
    "combo": "Swallow {} prey in one gulp",
    "score": "Score {} points",
    "grow": "Grow to {} cells",
    "race": "Swallow {} prey before your rival does",
    "rival": "Outgrow your rival and swallow it",
    "none": "Score all you can",
}


class Level(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    title: str
    idea: str  # One sentence on what is new.
    goal: str
    amount: Positive = 1
    seconds: Count = 0  # The time limit, or 0 for none.
    stars: tuple[Count, Count] = (0, 0)  # The times to beat, for two stars and for three.
    tiling: str = "square"
    palette: str = "abyss"
    size: tuple[Side, Side] = (160, 90)
    cells: Annotated[int, Meta(ge=1, le=MOST_CELLS)] = 160
    rocks: Count = 0
    prey: Annotated[dict[str, Positive], Meta(min_length=1)]  # How many of each kind at a time.
    rivals: tuple[Positive, ...] = ()  # Their sizes.
    hearts: Positive = 3  # Toxic prey take one each.
    current: tuple[Rate, Rate] = (0, 0)  # Tiles a second, by which prey drift.
    hunger: Rate = 0  # Cells lost a second.
    nettles: str | None = None  # The rule of a Life that stings.
    coached: bool = False  # Whether prompts teach the controls.

    def __post_init__(self) -> None:
        tiling = tiling_named(self.tiling)
        require_known("goal", self.goal, GOALS)
        for kind, count in self.prey.items():
            require_known("kind of prey", kind, KINDS)
            if count < KINDS[kind].flock:
                raise InputError(f"{kind} prey come {KINDS[kind].flock} at a time, not {count}")
        if self.nettles is not None:
            parse_rule(self.nettles).rule.check_fits(tiling)
        if self.goal in ("race", "rival") and not self.rivals:
            raise InputError(f"the goal {self.goal!r} needs a rival")
        if self.goal == "grow" and self.amount <= self.cells:
            raise InputError(f"the player already has {self.amount} cells, so cannot grow to that")

    @property
    def brief(self) -> str:
        return GOALS[self.goal].format(self.amount)

    def stars_for(self, seconds: float) -> int:
        """For a win in this time."""
        return 1 + sum(seconds <= limit for limit in self.stars)
