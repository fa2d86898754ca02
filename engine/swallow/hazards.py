"""What wears the player down: hunger, nettles and poison. Each costs it cells, one at a time."""

import numpy as np

from engine.creatures.habitat import is_simple
from engine.world import World

_FEWEST_NETTLES_SHARE = 0.02  # Of the tiles. With fewer alive, more are sown.
_NETTLE_PATCH_RADIUS_TILES = 6.0


def shed_one_cell(world: World, number: int) -> bool:
    """Take the outermost cell that the body can spare. Return whether there was one."""
    roster = world.creatures
    body = roster.body(number)
    distances = abs(world.board.centres(body) - roster[number].lead)
    outermost_first = np.argsort(-distances, kind="stable")
    for index in outermost_first:
        if is_simple(roster.habitat, number, body[index]):
            roster.remove_cell(number, int(index))
            return True
    return False


def trample(world: World, number: int) -> int:
    """Kill the nettles under a body, and return how many there were."""
    body = world.creatures.body(number)
    stings = int(np.count_nonzero(world.life[body]))
    world.set_life(body, 0)
    return stings


def top_up_nettles(world: World) -> None:
    """Sow a patch of nettles, if they have run low."""
    if world.population < _FEWEST_NETTLES_SHARE * world.board.tile_count:
        world.sow_disc(_NETTLE_PATCH_RADIUS_TILES)
