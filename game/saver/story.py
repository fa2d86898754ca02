"""What the show asks of whatever makes one scene worth watching."""

from abc import ABC, abstractmethod

from engine.world import World
from game.saver.rig import Shot


class Story(ABC):
    """It runs on the world's thread. It may meddle with its world, unless that is the lagoon."""

    stride = 1  # It is tended once in so many ticks.
    is_over = False  # Whether the scene should end early.
    is_gripping = False  # Whether it should go on for a little, though its time is up.

    def __init__(self, world: World) -> None:
        self.world = world

    @abstractmethod
    def tend(self) -> None:
        """Take in what has happened, and do whatever comes next."""

    @abstractmethod
    def shot(self) -> Shot:
        """Return what the camera should now show."""


def between(start: float, end: float, share: float) -> float:
    """Return a value that eases from `start` to `end` as `share` goes from 0 to 1, and stays."""
    share = min(max(share, 0.0), 1.0)
    return start + (end - start) * share * share * (3 - 2 * share)
