"""Watching a pen from outside, to see whether it blocks its own mouth."""

from engine.creatures.record import Mode

OPENED_TICKS = 24  # By when a pen has had time to open.
DOORWAY_HALF_WIDTH = 1.5  # Room for a calm prey.


def blocks_itself(world, number):
    """Whether an open pen has a cell of its own in the lane from its middle out of its mouth."""
    hunter = world.creatures[number]
    if hunter.mode != Mode.OPEN or hunter.mode_ticks < OPENED_TICKS:
        return False
    places = (world.board.centres(world.creatures.body(number)) - hunter.lead) / hunter.facing
    return bool(((places.real > 0) & (abs(places.imag) < DOORWAY_HALF_WIDTH)).any())
