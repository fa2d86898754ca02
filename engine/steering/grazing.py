"""A grazer's living: it eats the Life beneath it, pays for its body, and grows or wastes away."""

from engine.base.jit import helper
from engine.creatures.record import Creature, Mode
from engine.steering.digestion import shed, sprout
from engine.steering.state import SteeringState, body_of

# Energy is counted in live tiles eaten, and costs are for one cell and one tick.
_CELL_PRICE = 3.0
_UPKEEP, _SPEED_COST, _SENSE_COST = 0.0007, 0.007, 0.000018
_OVERHEAD = 25  # Every creature pays for this many cells more than it has.
_PRIME = 1500  # Ticks without dividing or hunting, after which upkeep has doubled.
_ELBOW_ROOM = 640  # Tiles to a grazer, below which upkeep rises steeply.


@helper
def hardship(state: SteeringState, creature: Creature, grazers: int) -> float:
    """Return what multiplies upkeep: crowding, and a long time without dividing or hunting.

    That time tells only in a crowd, so that the last few always recover.
    """
    crowding = (grazers * _ELBOW_ROOM / len(state.life)) ** 4
    return 0.15 + crowding * (1 + min(creature.mode_ticks / _PRIME, 3.0))


@helper
def feed(state: SteeringState, creature: Creature, grazers: int) -> None:
    for tile in body_of(state, creature):
        creature.energy += state.life[tile] != 0
        state.life[tile] = 0
    upkeep = _UPKEEP + _SPEED_COST * creature.pace**2 + _SENSE_COST * creature.sense
    creature.energy -= (creature.mass + _OVERHEAD) * upkeep * hardship(state, creature, grazers)
    creature.energy = min(creature.energy, 10 * _CELL_PRICE)
    if creature.mode != Mode.ROAM:
        return
    if creature.energy > _CELL_PRICE and sprout(state, creature):
        creature.energy -= _CELL_PRICE
    elif creature.energy < -_CELL_PRICE and creature.mass > 1:
        shed(state, creature, creature.lead)
        creature.energy += _CELL_PRICE
