"""What a player, human or bot, can do and see."""

from typing import NamedTuple

from engine.base.arrays import Points


class Controls(NamedTuple):
    pointer: complex
    held: bool = False  # The pen is open while this lasts, and shuts when it ends.
    cancel: bool = False  # Folds the pen away without shutting it.


class Observation(NamedTuple):
    """What is on the screen, from one hunter's side."""

    home: complex
    roaming: bool
    pen_radius: float
    prey: Points  # Whoever is free and worth swallowing,
    drift: Points  # and how they move, in tiles a second.
    toxic: Points
    threats: Points  # Bigger hunters,
    stalkers: Points  # and those of them that are coming for it.
