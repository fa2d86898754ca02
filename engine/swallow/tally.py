"""What a hunter has done in one match."""

from dataclasses import dataclass


@dataclass
class Tally:
    swallowed: int = 0
    score: int = 0
    best_gulp: int = 0
    rivals: int = 0  # Swallowed,
    toxic: int = 0  # and likewise.
    cuts: int = 0  # Suffered.
