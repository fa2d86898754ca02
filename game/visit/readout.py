"""What the window knows of a lagoon that is being visited."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.board.board import Board
from engine.creatures.record import NOBODY, Creature, Mode
from engine.lagoon.lagoon import Lagoon
from engine.lagoon.records import Entry, Sample, Species
from engine.lagoon.state import Native
from engine.steering.herding import herding_radius
from engine.steering.state import girth
from engine.world import World


@dataclass(frozen=True)
class Profile:
    """One native."""

    serial: int
    place: complex
    girth: float
    ancestry: tuple[Species, ...]  # Its species, and so on back to a founder.
    genome: tuple[float, ...]
    cells: int
    full_size: int
    lobes: int
    generation: int
    age: int  # In ticks.
    children: int
    meals: int
    doing: str


@dataclass(frozen=True)
class Pen:
    """That of the hunter which the visitor is playing."""

    is_open: bool
    radius: float  # When it is fully open.
    count: int  # Of those in it.


@dataclass(frozen=True)
class Readout:
    board: Board
    tick: int
    generation: int
    counts: Mapping[int, int]  # Of each living species' members.
    species: Mapping[int, Species]
    entries: tuple[Entry, ...]
    samples: tuple[Sample, ...]
    followed: Profile | None
    pen: Pen | None
    speed: float
    paused: bool
    why_not_kept: str | None


def profile_of(world: World, lagoon: Lagoon, number: int) -> Profile:
    """Return all that there is to say of a living native."""
    creature = world.creatures[number]
    native: Native = lagoon.natives[number]
    return Profile(
        serial=int(creature.serial),
        place=complex(creature.lead),
        girth=girth(creature.mass),
        ancestry=tuple(lagoon.tree.ancestry(int(native.species))),
        genome=tuple(native.genome.tolist()),
        cells=int(creature.mass),
        full_size=int(creature.split),
        lobes=int(creature.lobes),
        generation=int(creature.generation),
        age=world.tick - int(native.born),
        children=int(native.children),
        meals=int(native.meals),
        doing=_doing(world, lagoon, creature, native),
    )


def pen_of(world: World, number: int) -> Pen:
    """Return the pen of a played creature."""
    table = world.creatures.table
    hunter = world.creatures[number]
    if hunter.mode != Mode.OPEN:
        return Pen(is_open=False, radius=herding_radius(hunter.mass), count=0)
    is_inside = abs(world.board.shortest(table["lead"] - hunter.lead)) < hunter.pen_radius - 1
    is_inside[number] = False
    return Pen(True, float(hunter.pen_radius), int((is_inside & (table["mass"] > 0)).sum()))


def _doing(world: World, lagoon: Lagoon, creature: Creature, native: Native) -> str:
    if creature.captor != NOBODY:
        return "Being digested"
    if creature.mode == Mode.GULP:
        return "Swallowing"
    if creature.mode != Mode.ROAM:
        return "Making a loop"
    if creature.bud != 0:
        return "Dividing"
    if native.ripe_ticks:
        return "About to divide"
    if native.dash_ticks:
        return "Dashing clear"
    if native.stalk_ticks:
        return "Stalking"
    table = world.creatures.table
    if (table["quarry"][table["mass"] > 0] == creature.number).any():
        return "Being stalked"
    return "Prowling" if lagoon.tree.species[native.species].hunts else "Grazing"
