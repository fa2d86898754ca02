"""What the engine keeps about each creature. Lengths are in tiles and times in ticks."""

from enum import IntEnum
from typing import Protocol, get_type_hints

import numpy as np

NOBODY = 0  # Creatures are numbered from 1.


class Mode(IntEnum):
    """What a steered body is doing. Saved worlds hold these numbers."""

    ROAM = 0  # Moving as one plump blob.
    OPEN = 1  # Holding a pen open.
    SHUT = 2  # Closing the pen's mouth.
    GULP = 3  # Drawing tight round whatever it has enclosed.


class Marking(IntEnum):
    """What tells kinds of creature apart without colour. Saved worlds hold these numbers."""

    PLAIN = 0
    STRIPED = 1
    SPIKED = 2
    CROWNED = 3


class Creature(Protocol):
    """One row of a roster's table, in kernels and in Python alike.

    Files have keys of their own, which `engine.formats.saved` matches with these fields.
    """

    number: int
    serial: int  # Never reused, though the number may be.
    first: int  # Where its stretch of the roster's cells starts.
    mass: int  # How many cells it has; 0 marks a free row.
    room: int  # How many it could grow to.
    strategy: int
    hue: float  # From 0 to 1, along the palette's range for creatures.
    marking: int

    # The rest matters only to steered creatures.
    lead: complex  # The point that the body streams after.
    anchor: int  # The tile under `lead`.
    velocity: complex
    aim: complex  # Where it wants to go; while its pen is open, its sheepdog.
    pace: float  # Its top speed.
    sense: float  # How far off it notices food and danger.
    held: bool  # Whether it wants its pen open.
    mode: int
    age: int  # Ticks in this mode.
    radius: float  # Of the pen.
    facing: complex  # The way that the pen's mouth points.
    quarry: int  # Whom a hunter is after.
    captor: int  # Who is digesting it.
    straggler: int  # A tile that has fallen far behind,
    strain: int  # and for how long.
    energy: float  # A grazer's, in live tiles eaten.
    split: int  # The size at which a grazer divides.
    generation: int


_FIELDS: dict[str, type] = get_type_hints(Creature)
CREATURE = np.dtype((np.record, np.dtype(list(_FIELDS.items()), align=True)))
