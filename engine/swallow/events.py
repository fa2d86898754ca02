"""What a match tells of. A `hunter` is a place in the match's list, where the player is first."""

from dataclasses import dataclass

PLAYER = 0


@dataclass(frozen=True)
class Gulp:
    """A loop has closed round somebody."""

    hunter: int
    at: complex
    prey: int  # How many it caught that count, rivals among them.
    toxic: int  # How many did harm.
    rivals: int
    shards: int  # Pieces of a cut arm.
    points: int
    cells: float  # Gained at once, or lost. What digestion will add is not among them.
    doubled: bool  # By a gamble.


@dataclass(frozen=True)
class Cut:
    """Life has touched an open pen."""

    hunter: int
    at: complex
    cells: int  # Lost.
    by: str  # Such as "a glider".


@dataclass(frozen=True)
class Flinch:
    """A reflex has shut a pen that would have been cut."""

    hunter: int
    at: complex


@dataclass(frozen=True)
class Bite:
    """A shut body has eaten Life: a whole ship or mine, or enough tiles for a cell."""

    hunter: int
    at: complex
    cells: float  # Gained, which is 0 once it has had its fill.


@dataclass(frozen=True)
class Sting:
    """Nettles have cost a hunter a cell."""

    hunter: int
    at: complex


@dataclass(frozen=True)
class Blast:
    """An organ has wiped out the Life in a disc."""

    at: complex
    radius: float


@dataclass(frozen=True)
class Announcement:
    """A hazard is about to come."""

    at: complex


@dataclass(frozen=True)
class DoorOpened:
    at: complex


Event = Gulp | Cut | Flinch | Bite | Sting | Blast | Announcement | DoorOpened
