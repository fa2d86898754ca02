"""A grazer's living: it eats the Life beneath it, pays for its body, and grows or wastes away.

Energy is counted in live tiles eaten. A surplus buys a cell, and a debt is paid with one. Speed and
sense find more food but cost more upkeep, which gives `engine.steering.evolution` something to
weigh. Upkeep also rises steeply with the number of grazers, which holds that number in check.
"""

from engine.base.jit import helper, inlined
from engine.creatures.record import Creature, Mode
from engine.steering.digestion import shed, sprout
from engine.steering.state import SteeringState, body_of

_CELL_ENERGY = 3.0
_MOST_ENERGY = 10 * _CELL_ENERGY

# Upkeep, for one cell and one tick.
_BASE_COST = 0.0007
_PACE_COST = 0.007  # Times the square of its pace.
_SENSE_COST = 0.000018  # Times its sense.
_OVERHEAD_CELLS = 25  # Every creature pays for this many cells more than it has.

# Hardship, which multiplies upkeep.
_LEAST_HARDSHIP = 0.15
_TILES_PER_GRAZER = 640  # With fewer, they are crowded.
_CROWDING_POWER = 4
_STALE_TICKS = 1500  # After so long in one mode, crowding costs twice as much.
_MOST_STALENESS = 3.0


@helper
def feed(state: SteeringState, creature: Creature, grazer_count: int) -> None:
    """Let a grazer eat and pay for one tick. If it is roaming, it may gain or lose a cell."""
    for tile in body_of(state, creature):
        if state.life[tile]:
            state.life[tile] = 0
            creature.energy += 1

    upkeep = _BASE_COST + _PACE_COST * creature.pace**2 + _SENSE_COST * creature.sense
    hardship = _hardship(creature, grazer_count, len(state.life))
    creature.energy -= (creature.mass + _OVERHEAD_CELLS) * upkeep * hardship
    creature.energy = min(creature.energy, _MOST_ENERGY)

    if creature.mode != Mode.ROAM:
        return
    if creature.energy > _CELL_ENERGY:
        if sprout(state, creature):
            creature.energy -= _CELL_ENERGY
    elif creature.energy < -_CELL_ENERGY and creature.mass > 1:
        shed(state, creature, creature.lead)
        creature.energy += _CELL_ENERGY


@inlined
def _hardship(creature: Creature, grazer_count: int, tile_count: int) -> float:
    """Return what multiplies upkeep: crowding, and a long time in one mode.

    A grazer has no age. It goes stale by roaming on and on, since only hunting, dividing or a
    rescue begins its mode again. That tells only in a crowd, so that the last few always recover.
    """
    crowding = (grazer_count * _TILES_PER_GRAZER / tile_count) ** _CROWDING_POWER
    staleness = min(creature.mode_ticks / _STALE_TICKS, _MOST_STALENESS)
    return _LEAST_HARDSHIP + crowding * (1 + staleness)
