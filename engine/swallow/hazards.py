"""What wears the player down: hunger, nettles and poison. Each is a kind of digestion."""

import numpy as np

from engine.creatures.habitat import is_simple
from engine.world import World

WASTED = 70  # With fewer cells, a pen holds nothing.


def waste(world: World, number: int) -> bool:
    """Take the outermost cell that the body can spare, if there is one."""
    roster = world.creatures
    creature, body = roster[number], roster.body(number)
    for index in np.argsort(-abs(world.board.centres(body) - creature.lead), kind="stable"):
        if is_simple(roster.habitat, number, body[index]):
            roster.remove_cell(number, int(index))
            return True
    return False


def trample(world: World, number: int) -> int:
    """Kill the Life under a body, and say how much there was."""
    body = world.creatures.body(number)
    stings = int(np.count_nonzero(world.life[body]))
    world.set_life(body, 0)
    return stings
