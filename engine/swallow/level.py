"""What a level is made of. Lengths are in tiles and times in seconds."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.base.errors import InputError, require_known
from engine.board.tilings import tiling_named
from engine.swallow.floors.drawn import check_drawing
from engine.swallow.floors.style import Caves
from engine.swallow.hazard_kind import HazardKind
from engine.swallow.prey import PREY_KINDS, TOXIC

TICKS_A_SECOND = 60
MOST_PLAYER_CELLS = 400
FEWEST_PLAYER_CELLS = 70  # With fewer, a pen holds nothing.
MOST_STARS = 3
CALM_SECONDS = 60  # Before a level that is `worsening` starts to.

Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]
Side = Annotated[int, Meta(ge=32, le=512)]
Rate = Annotated[float, Meta(ge=-60, le=60)]
PlayerCells = Annotated[int, Meta(ge=FEWEST_PLAYER_CELLS, le=MOST_PLAYER_CELLS)]

# Each goal, and how it is put to the player, with a gap for the level's `amount`.
GOALS = {
    "catch": "Swallow {} prey",
    "combo": "Swallow {} prey in one gulp",
    "score": "Score {} points",
    "grow": "Grow to {} cells",
    "race": "Swallow {} prey before your rival does",
    "rival": "Outgrow {rival} and swallow it",
    "none": "Score all you can",
}

# Each cause of hunger, and how a death by it is put to the player.
HUNGERS = {
    "hunger": "You wasted away",
    "pressure": "The pressure crushed you",
    "overtime": "You lingered too long",
}

_OVERTIME_HUNGER = 1.0  # Cells a second.
_HAZARD_PACE_A_MINUTE = 0.5  # Gained while a level worsens.


class Level(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One table of `assets/levels.toml`, or one depth of `assets/descent.toml`."""

    name: str  # The table's own name, by which progress is kept.
    title: str
    idea: str  # One sentence on what is new.
    coached: bool = False  # Whether prompts teach the controls.

    # What it asks. A level that has caves, and a goal to catch, is won by going through its door.
    goal: str  # One of `GOALS`.
    amount: Positive = 1  # How many prey, points or cells the goal asks for.
    seconds: Count = 0  # The time limit, or 0 for none.
    stars: tuple[Count, Count] = (0, 0)  # Two times to beat, each for a star.
    big_gulp: Count = 0  # So many prey in one gulp earn a star too.

    # Its ground.
    tiling: str = "square"
    palette: str = "abyss"
    size: tuple[Side, Side] = (160, 90)
    floor: str | Caves  # A drawing, as in `engine.swallow.floors.drawn`, or a style.
    current: tuple[Rate, Rate] = (0, 0)  # Tiles a second, by which prey drift.

    # Who is in it.
    cells: PlayerCells = 160  # The player's, at the start,
    most_cells: PlayerCells = MOST_PLAYER_CELLS  # and at the most.
    grows_by_gulps: bool = False  # If so, k prey at once give k × k / 6 cells, and digestion none.
    hearts: Count = 3  # Toxic prey take one each, unless this is 0.
    prey: Annotated[dict[str, Positive], Meta(min_length=1)]  # How many of each kind at a time.
    rivals: tuple[Positive, ...] = ()  # Their sizes.
    rival_name: str = "your rival"

    # What wears the player down.
    hazard: HazardKind | None = None  # In a file, the name of one.
    hazard_pace: Annotated[float, Meta(gt=0, le=10)] = 1  # It comes so many times as often.
    toll: Count = 0  # The cells that a cut costs.
    hunger: Rate = 0  # Cells lost a second.
    overtime: Count = 0  # After so long, hunger is worse; 0 for never.
    worsening: Rate = 0  # The hunger that each minute adds, once the calm is over.

    def __post_init__(self) -> None:
        """Refuse whatever is wrong that the fields' own limits cannot see."""
        tiling_named(self.tiling)
        require_known("goal", self.goal, GOALS)
        self._check_prey()
        if isinstance(self.floor, str):
            check_drawing(self.floor, len(self.rivals))
        elif len(self.rivals) > 1:
            raise InputError("caves have a place for only one rival")
        if self.hazard and self.hazard.tiling != self.tiling:
            raise InputError(f"{self.hazard.title} live on {self.hazard.tiling} tiles")
        if self.goal in ("race", "rival") and not self.rivals:
            raise InputError(f"the goal {self.goal!r} needs a rival")
        if self.goal == "grow" and not self.cells < self.amount <= self.most_cells:
            raise InputError(f"a player of {self.cells} cells cannot grow to {self.amount}")

    def _check_prey(self) -> None:
        for kind, count in self.prey.items():
            require_known("kind of prey", kind, PREY_KINDS)
            flock = PREY_KINDS[kind].flock
            if count < flock:
                raise InputError(f"{kind} prey come {flock} at a time, not {count}")
        at_once = sum(count for kind, count in self.prey.items() if kind != TOXIC)
        wanted = max(self.big_gulp, self.amount if self.goal == "combo" else 0)
        if wanted > at_once:
            raise InputError(f"there are never {wanted} prey to swallow in one gulp")

    @property
    def brief(self) -> str:
        """The goal, in words for the player."""
        return GOALS[self.goal].format(self.amount, rival=self.rival_name)

    @property
    def has_door(self) -> bool:
        return isinstance(self.floor, Caves) and self.goal == "catch"

    def stars_for(self, seconds: float, best_gulp: int) -> int:
        """Return the stars for a win: one, one for each time beaten, and one for a big gulp."""
        stars = 1 + len([limit for limit in self.stars if seconds <= limit])
        if 0 < self.big_gulp <= best_gulp:
            stars += 1
        return min(stars, MOST_STARS)

    def hunger_at(self, seconds: float) -> float:
        """Return how many cells a second the player is losing, so long after the start."""
        hunger = self.hunger + self.worsening * _minutes_of_worsening(seconds)
        if self.cause_of_hunger_at(seconds) == "overtime":
            hunger += _OVERTIME_HUNGER
        return hunger

    def cause_of_hunger_at(self, seconds: float) -> str:
        """Return one of `HUNGERS`."""
        if 0 < self.overtime <= seconds:
            return "overtime"
        return "pressure" if self.grows_by_gulps else "hunger"

    def hazard_pace_at(self, seconds: float) -> float:
        """Return how many times as often as usual the hazard comes, which may be 0."""
        if not self.worsening:
            return self.hazard_pace
        if seconds < CALM_SECONDS:
            return 0.0
        return self.hazard_pace + _HAZARD_PACE_A_MINUTE * _minutes_of_worsening(seconds)


def _minutes_of_worsening(seconds: float) -> float:
    return max(0.0, seconds - CALM_SECONDS) / 60
