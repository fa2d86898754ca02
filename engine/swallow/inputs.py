"""What a hunter's player, human or bot, can do and see."""

from typing import NamedTuple

from engine.base.arrays import Points
from engine.swallow.floors.plan import FloorPlan

LEASH_TILES = 30  # The farthest that a sheepdog goes from the rim of its pen.


class Controls(NamedTuple):
    """What a player does in one tick."""

    pointer: complex  # Where the body goes or, while its pen is open, its sheepdog.
    held: bool = False  # The pen is open while this lasts, and shuts when it ends.
    fold: bool = False  # Folds the pen away without shutting it.
    # A rival's alone. It shows that it is coming for the player, and its pen will be a lunge.
    stalk: bool = False


class Danger(NamedTuple):
    """A disc that Life is in, or has been announced for. Times are in seconds from now."""

    at: complex  # Where it is, or will start.
    velocity: complex  # In tiles a second.
    radius: float
    starts_in: float  # Less than 0 once it has started.
    ends_in: float


class Front(NamedTuple):
    """Life that spreads wherever it can, and so keeps to no disc."""

    alive: Points
    dying: Points  # The ground that it has just passed over.
    speed: float  # In tiles a second.


class Penned(NamedTuple):
    """What letting go of an open pen would do."""

    catch: tuple[int, ...] = ()  # The numbers of those who would be swallowed.
    poison: int = 0  # How many of them would do harm.
    blocked_at: complex | None = None  # Where something keeps it from shutting at all.


class Observation(NamedTuple):
    """What is on the screen, from one hunter's side."""

    home: complex  # Where the hunter is, and so the middle of its pen.
    roaming: bool  # Whether it is one plump body, ready to open a pen.
    is_open: bool
    pen_radius: float  # As it is, or else as it would be in open water.
    penned: Penned

    prey: Points  # Whoever is free and worth swallowing.
    drift: Points  # How each of `prey` moves, in tiles a second.
    toxic: Points  # The free prey that are poisonous.
    threats: Points  # Bigger hunters.
    stalkers: Points  # Those of them that are coming for it.

    dangers: tuple[Danger, ...]
    front: Front | None
    floor: FloorPlan
    way_out: complex | None  # Where to go, once a door has opened.
