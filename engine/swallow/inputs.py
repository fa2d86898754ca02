"""What a player, human or bot, can do and see."""

from typing import NamedTuple

from engine.base.arrays import Points


class Controls(NamedTuple):
    """What a player does in one tick."""

    pointer: complex  # Where the body goes or, while its pen is open, its sheepdog.
    held: bool = False  # The pen is open while this lasts, and shuts when it ends.
    fold: bool = False  # Folds the pen away without shutting it.


class Observation(NamedTuple):
    """What is on the screen, from one hunter's side."""

    home: complex  # Where the hunter is, and so the middle of its pen.
    roaming: bool  # Whether it is one plump body, ready to open a pen.
    pen_radius: float  # When fully open.
    prey: Points  # Whoever is free and worth swallowing.
    drift: Points  # How each of `prey` moves, in tiles a second.
    toxic: Points  # The free prey that are poisonous.
    threats: Points  # Bigger hunters.
    stalkers: Points  # Those of them that are coming for it.
