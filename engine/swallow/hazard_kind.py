"""What a hazard is made of. Lengths are in tiles and times in seconds."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.board.tilings import tiling_named
from engine.life.rules import parse_rule

Form = Literal[
    "ships", "traffic", "darts", "bursts", "creep", "mines", "waves", "storms", "nettles"
]
Measure = Annotated[float, Meta(ge=0, le=1000)]


class HazardKind(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One table of `assets/hazards.toml`."""

    title: str  # Of many of them.
    one: str  # As in "cut by a glider".
    advice: str
    form: Form  # How it behaves: see `engine.swallow.hazards.forms`.
    credit: str = ""

    # Its Life.
    tiling: str
    rule: str
    generations: Annotated[int, Meta(ge=1, le=60)]  # In a second.
    cells: tuple[tuple[int, int, int], ...] = ()  # The seed, as lattice addresses,
    disc: Measure = 0  # or else the radius of a disc of live tiles, which has at least one.
    offset: tuple[float, float] = (0, 0)  # From the seed's middle to that of the ground it covers.
    velocity: tuple[float, float] = (0, 0)  # Of the seed as it is written, or of a front.

    # How it comes.
    every: Measure  # From one to the next.
    distance: tuple[Measure, Measure]  # From its target: the least and the most.
    spread: Measure = 0  # The standard deviation of its aim.
    warning: Measure  # From its announcement to its first live tile.
    radius: Measure  # Of the ground that one covers.
    kept: Measure = 0  # Life farther than this from every threat is wiped; 0 leaves it be.
    most: Annotated[int, Meta(ge=1)] = 100  # At one time.

    def __post_init__(self) -> None:
        parse_rule(self.rule).rule.check_fits(tiling_named(self.tiling))

    @property
    def speed(self) -> float:
        return abs(complex(*self.velocity))
