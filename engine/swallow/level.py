"""What a level is made of. Lengths are in tiles and times in seconds."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from engine.base.errors import InputError, require_known
from engine.board.board import MAX_SIDE
from engine.board.tilings import tiling_named
from engine.creatures.record import Marking
from engine.life.rules import parse_rule

TICKS_A_SECOND = 60
MOST_PLAYER_CELLS = 400  # It grows no further.

Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]
Side = Annotated[int, Meta(ge=32, le=MAX_SIDE)]
Rate = Annotated[float, Meta(ge=-60, le=60)]


class PreyKind(NamedTuple):
    """What the prey of one kind have in common."""

    cells: tuple[int, int]  # The fewest and the most.
    speed: float  # Tiles a second.
    sense: float  # How far off it notices danger.
    marking: Marking
    hue: float
    flock: int  # How many arrive together.


TOXIC = "toxic"  # The one kind that poisons the player.

PREY_KINDS = {
    "sleepy": PreyKind((12, 22), speed=11, sense=22, marking=Marking.PLAIN, hue=0.2, flock=4),
    "calm": PreyKind((5, 25), speed=18, sense=20, marking=Marking.PLAIN, hue=0.2, flock=4),
    "skittish": PreyKind((7, 14), speed=24, sense=26, marking=Marking.STRIPED, hue=0.98, flock=3),
    "heavy": PreyKind((42, 54), speed=12, sense=20, marking=Marking.PLAIN, hue=0.11, flock=2),
    TOXIC: PreyKind((14, 20), speed=14, sense=17, marking=Marking.SPIKED, hue=0.36, flock=1),
}

# Each goal, and how it is put to the player, with a gap for the level's `amount`.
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
    """One table of `assets/levels.toml`."""

    name: str  # The table's own name, by which progress is kept.
    title: str
    idea: str  # One sentence on what is new.
    goal: str  # One of `GOALS`.
    amount: Positive = 1  # How many prey, points or cells the goal asks for.
    seconds: Count = 0  # The time limit, or 0 for none.
    stars: tuple[Count, Count] = (0, 0)  # The times to beat, for two stars and for three.
    tiling: str = "square"
    palette: str = "abyss"
    size: tuple[Side, Side] = (160, 90)
    cells: Annotated[int, Meta(ge=1, le=MOST_PLAYER_CELLS)] = 160  # The player's, at the start.
    rocks: Count = 0
    prey: Annotated[dict[str, Positive], Meta(min_length=1)]  # How many of each kind at a time.
    rivals: tuple[Positive, ...] = ()  # Their sizes.
    hearts: Positive = 3  # Toxic prey take one each.
    current: tuple[Rate, Rate] = (0, 0)  # Tiles a second, by which prey drift.
    hunger: Rate = 0  # Cells lost a second.
    nettles: str | None = None  # The rule of a Life that stings.
    coached: bool = False  # Whether prompts teach the controls.

    def __post_init__(self) -> None:
        """Refuse whatever is wrong that the fields' own limits cannot see."""
        tiling = tiling_named(self.tiling)
        require_known("goal", self.goal, GOALS)
        for kind, count in self.prey.items():
            require_known("kind of prey", kind, PREY_KINDS)
            flock = PREY_KINDS[kind].flock
            if count < flock:
                raise InputError(f"{kind} prey come {flock} at a time, not {count}")
        if self.nettles is not None:
            parse_rule(self.nettles).rule.check_fits(tiling)
        if self.goal in ("race", "rival") and not self.rivals:
            raise InputError(f"the goal {self.goal!r} needs a rival")
        if self.goal == "grow" and self.amount <= self.cells:
            raise InputError(f"the player already has {self.amount} cells, so cannot grow to that")

    @property
    def brief(self) -> str:
        """The goal, in words for the player."""
        return GOALS[self.goal].format(self.amount)

    def stars_for(self, seconds: float) -> int:
        """Return the stars for a win in this time: one, and one more for each time beaten."""
        beaten = [limit for limit in self.stars if seconds <= limit]
        return 1 + len(beaten)
