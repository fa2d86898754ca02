"""Adding cells to a body and taking them away. These are acts outside the Squirm rule.

They use only simple tiles, so no body splits, and no loop opens or closes.
"""

import numpy as np

from engine.base.arrays import Ints, Points
from engine.creatures.habitat import is_simple, is_vacant
from engine.world import World

FEWEST_BODY_CELLS = 30  # A living hunter keeps these, whatever its ledger says.


def shed_one_cell(world: World, number: int) -> bool:
    """Take the outermost cell that the body can spare. Return whether there was one."""
    body = world.creatures.body(number)
    distances = abs(world.board.centres(body) - world.creatures[number].lead)
    outermost_first = body[np.argsort(-distances, kind="stable")]
    return _shed_first_spare(world, number, outermost_first.tolist()) is not None


def grow_one_cell(world: World, number: int) -> bool:
    """Add a cell on the innermost tile that can take one. Return whether there was one."""
    roster = world.creatures
    habitat = roster.habitat
    creature = roster[number]
    if creature.mass >= creature.room:
        return False
    body = roster.body(number)
    rings = body[:, None] + habitat.offsets[habitat.kind[body]]
    beside: Ints = np.unique(rings[roster.owner[rings] != number])
    distances = abs(world.board.centres(beside) - creature.lead)
    for tile in beside[np.argsort(distances, kind="stable")].tolist():
        if is_vacant(habitat, tile) and is_simple(habitat, number, tile):
            roster.add_cell(number, tile)
            return True
    return False


def cut_arm(world: World, number: int, wound: complex, count: int) -> Points:
    """Take cells from the tip of the arm of an open pen that is nearer to the wound.

    Return where they were, tip first.
    """
    hunter = world.creatures[number]
    body = world.creatures.body(number)
    # Angles from the middle of the mouth, which grow along the wounded arm and back up the other.
    side = 1 if ((wound - hunter.lead) / hunter.facing).imag >= 0 else -1
    angles = side * np.angle((world.board.centres(body) - hunter.lead) / hunter.facing)
    tip_first = body[np.argsort(angles % (2 * np.pi), kind="stable")].tolist()

    taken: list[int] = []
    while len(taken) < count:
        tile = _shed_first_spare(world, number, tip_first)
        if tile is None:
            break
        tip_first.remove(tile)
        taken.append(tile)
    return world.board.centres(np.array(taken, np.int32))


def _shed_first_spare(world: World, number: int, tiles: list[int]) -> int | None:
    """Take the cell from the first of these tiles that the body can spare, and return that tile."""
    roster = world.creatures
    for tile in tiles:
        if is_simple(roster.habitat, number, tile):
            index = int(np.flatnonzero(roster.body(number) == tile)[0])
            roster.remove_cell(number, index)
            return tile
    return None
