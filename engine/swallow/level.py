"""What a level is made of. Lengths are in tiles and times in seconds."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.board.tilings import tiling_named
from engine.creatures.record import PLAIN, SPIKED, STRIPED
from engine.errors import require_known

TICKS_A_SECOND = 60


class Kind(NamedTuple):
    """A kind of prey."""

    cells: tuple[int, int]  # The fewest and the most.
    speed: float  # Tiles a second.
    sense: float
    marking: int
    hue: float
    flock: int = 4  # How many arrive together.


KINDS = {
    "sleepy": Kind((12, 22), 11, 22, PLAIN, 0.2),
    "calm": Kind((5, 25), 18, 20, PLAIN, 0.2),
    "skittish": Kind((7, 14), 24, 26, STRIPED, 0.98, flock=3),
    "heavy": Kind((42, 54), 12, 20, PLAIN, 0.11, flock=2),
    "toxic": Kind((14, 20), 14, 17, SPIKED, 0.36, flock=1),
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


@dataclass(frozen=True)
class Level:
    name: str
    title: str
    idea: str  # One sentence on what is new.
    goal: str
    amount: int = 1
    seconds: int = 0  # The time limit, or 0 for none.
    stars: tuple[int, int] = (0, 0)  # The times to beat, for two stars and for three.
    tiling: str = "square"
    palette: str = "abyss"
    size: tuple[int, int] = (160, 90)
    cells: int = 160
    rocks: int = 0
    prey: dict[str, int] = field(default_factory=dict)  # How many of each kind at a time.
    rivals: tuple[int, ...] = ()  # Their sizes.
    hearts: int = 3  # Toxic prey take one each.
    current: tuple[float, float] = (0, 0)  # Tiles a second, by which prey drift.
    hunger: float = 0  # Cells lost a second.
    nettles: str | None = None  # The rule of a Life that stings.
    coached: bool = False  # Whether prompts teach the controls.

    def __post_init__(self) -> None:
        tiling_named(self.tiling)
        require_known("goal", self.goal, GOALS)
        for kind in self.prey:
            require_known("kind of prey", kind, KINDS)

    @property
    def brief(self) -> str:
        return GOALS[self.goal].format(self.amount)

    def stars_for(self, seconds: float) -> int:
        """For a win in this time."""
        return 1 + sum(seconds <= limit for limit in self.stars)
