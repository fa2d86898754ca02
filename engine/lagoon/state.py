"""What a lagoon keeps about each native, and the bundle that its kernels work on."""

from typing import NamedTuple, Protocol, get_type_hints

import numpy as np

from engine.base.arrays import Bytes, Longs, Reals, Records
from engine.base.jit import inlined
from engine.creatures.record import Creature
from engine.lagoon.records import GENE_COUNT

BEAT_TICKS = 3  # The books are kept once in a beat, and each native thinks once in two.
GENERATION_TICKS = 6  # Of Life.
TINTS = 256  # A tile's tint is its hue, in this many steps.


class Native(Protocol):
    """What a lagoon knows of the creature that has the same number."""

    serial: int  # The creature's. If they differ, this row is out of date.
    species: int
    parent: int  # Its serial, or 0 for a founder or one that has hatched.
    born: int  # The tick.
    children: int
    meals: int  # How many creatures it has swallowed.
    is_eaten: bool  # Whether its captor has had the good of it.

    ripe_ticks: int  # Since it grew to its full size.
    rest_ticks: int  # Until a hunter looks for prey again, or until prey can dash again.
    stalk_ticks: int  # Since a hunter chose its quarry; 0 if it has none.
    dash_ticks: int  # That are left of a dash.

    genome: Reals


def _row_type() -> np.dtype[np.void]:
    fields: list[tuple[str, object]] = list(get_type_hints(Native).items())
    fields[-1] = ("genome", (np.float64, GENE_COUNT))
    return np.dtype((np.record, np.dtype(fields, align=True)))


NATIVE = _row_type()


class Ecology(NamedTuple):
    """The parts of a lagoon that its kernels work on, beside a `SteeringState`."""

    natives: Records  # By creature number, for all the rows of the roster's table.
    tint: Bytes  # [tile]: of the Life that is on it, or that last was.
    tallies: Longs  # By `Tally`.


@inlined
def belongs(native: Native, creature: Creature) -> bool:
    """Return whether the creature is alive, and is this native."""
    return creature.mass > 0 and creature.serial == native.serial
