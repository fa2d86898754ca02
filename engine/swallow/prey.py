"""The kinds of prey."""

from typing import NamedTuple

from engine.creatures.record import Marking


class PreyKind(NamedTuple):
    """What the prey of one kind have in common. None is red, which is the colour of hazards."""

    cells: tuple[int, int]  # The fewest and the most.
    speed: float  # Tiles a second.
    sense: float  # How far off it notices danger.
    marking: Marking
    hue: float
    flock: int  # How many arrive together.


TOXIC = "toxic"  # The one kind that poisons the player.

PREY_KINDS = {
    "sleepy": PreyKind((12, 22), speed=11, sense=22, marking=Marking.PLAIN, hue=0.23, flock=4),
    "calm": PreyKind((5, 25), speed=18, sense=20, marking=Marking.PLAIN, hue=0.23, flock=4),
    "skittish": PreyKind((7, 14), speed=24, sense=26, marking=Marking.STRIPED, hue=0.75, flock=3),
    "heavy": PreyKind((42, 54), speed=12, sense=20, marking=Marking.PLAIN, hue=0.28, flock=2),
    TOXIC: PreyKind((14, 20), speed=14, sense=17, marking=Marking.SPIKED, hue=0.37, flock=1),
}
