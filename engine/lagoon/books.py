"""A native's living: it eats, pays its upkeep, grows or wastes away, ripens and ages.

Energy is counted in cells: a surplus of 1 buys one, and a debt of 1 is paid with one. It is not
conserved, since prey is worth more than it cost.

Upkeep rises steeply with the number of those that share a diet. That holds the lagoon between
famine and plague under any rule, on any tiling. It favours nobody, so who thrives is left to genes.
"""

import math
from enum import IntEnum

import numpy as np

from engine.base.arrays import Bytes
from engine.base.jit import borrowing, inlined, kernel
from engine.board.distances import squared_length
from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy
from engine.lagoon.genes import full_size, hue_gap, is_hunter, top_speed
from engine.lagoon.records import Gene, Tally
from engine.lagoon.state import BEAT_TICKS, TINTS, Ecology, Native, belongs
from engine.steering.digestion import shed, sprout
from engine.steering.dividing import is_ready_to_part, start_bud
from engine.steering.state import SteeringState, girth

RIPENING_TICKS = 84  # From reaching its full size to budding, so that a viewer can get there.
TILES_PER_GRAZER = 320  # At which their upkeep is as usual,
TILES_PER_HUNTER = 5200  # and likewise.

_PALATE = 0.075  # How far from its own hue Life is half as good.
_LEAST_APPETITE = 0.2  # Life that it likes less is left alone.
_TILE_ENERGY = 0.27
_FLESH_ENERGY = 1.1  # For each cell of prey.
_MOST_ENERGY = 60.0
_DIET_POWER = 1.5  # Above 1, a mixed diet is worse than either pure one.
# Some hues are tough: richer, but only to a body whose gene for size is at least their toughness.
# Without them every grazer shrinks to the least size.
_TOUGHEST = 0.46
_TOUGH_RICHNESS = 0.9
_TOUGH_PENALTY = 2.5

# Upkeep for a tick goes as (cells + overhead) to the power 3/4, times a load.
_UPKEEP = 0.00052
_HUNTERS_UPKEEP_SHARE = 0.6
_OVERHEAD_CELLS = 5
_USUAL_SPEED = 0.2
_SPEED_LOAD = 0.9  # At the usual speed. It goes as the square.
_SIGHT_LOAD = 0.5  # With the longest sight.
_SPIKES_LOAD = 0.45  # Times the spikes and their square together.
_LEAST_CROWDING = 0.1
_GRAZERS_CROWDING_POWER = 4
_HUNTERS_CROWDING_POWER = 2

_STARVED_SHARE = 0.3  # Of its full size.
_LIFESPAN_TICKS_A_GIRTH = 2500


class Fate(IntEnum):
    """What is due to happen to a native, which is more than a kernel can do."""

    NOTHING = 0
    DIVIDE = 1
    DIE = 2


@inlined
def appetite(creature: Creature, tint: int) -> float:
    """Return how good Life of this tint is for the creature, from 0 to 1."""
    gap = hue_gap((tint + 0.5) / TINTS, creature.hue) / _PALATE
    return max(0.0, 1 - 0.5 * gap * gap)


@inlined
def toughness_of(hue: float) -> float:
    """Return the gene for size that it takes to get the full worth of Life of this hue."""
    return _TOUGHEST * (0.5 - 0.5 * math.cos(2 * math.tau * hue))


@kernel
def keep_books(state: SteeringState, ecology: Ecology) -> Bytes:
    """Keep a beat's books, and return each creature's `Fate`."""
    grazer_count = 0
    hunter_count = 0
    for number in range(1, len(state.table)):
        if belongs(ecology.natives[number], state.table[number]):
            hunts = is_hunter(ecology.natives[number].genome)
            hunter_count += hunts
            grazer_count += not hunts
    tile_count = len(state.life)
    grazers = (grazer_count * TILES_PER_GRAZER / tile_count) ** _GRAZERS_CROWDING_POWER
    hunters = (hunter_count * TILES_PER_HUNTER / tile_count) ** _HUNTERS_CROWDING_POWER

    fates = np.zeros(len(state.table), np.uint8)
    for number in range(1, len(state.table)):
        creature: Creature = state.table[number]
        native: Native = ecology.natives[number]
        if not belongs(native, creature):
            continue
        if creature.captor != NOBODY:
            _count_kill(state, ecology, creature)
            continue
        if creature.strategy != Strategy.NATIVE:
            crowding = 0.0  # It is in the user's hands, and comes to no harm.
        elif is_hunter(native.genome):
            crowding = _HUNTERS_UPKEEP_SHARE * (_LEAST_CROWDING + hunters)
        else:
            crowding = _LEAST_CROWDING + grazers
            _graze(state, ecology, creature)
        creature.energy -= BEAT_TICKS * crowding * _upkeep(creature, native)
        creature.energy = min(creature.energy, _MOST_ENERGY)
        if creature.mode != Mode.ROAM:
            continue
        if creature.energy > 1 and creature.bud == 0 and sprout(state, creature):
            creature.energy -= 1
        elif creature.energy < -1 and creature.mass > 1:
            shed(state, creature, creature.lead)
            creature.energy += 1
        if creature.strategy == Strategy.NATIVE:
            fates[number] = _fate(creature, native, state.tick)
    return fates


@inlined
def _count_kill(state: SteeringState, ecology: Ecology, captive: Creature) -> None:
    """Give the captor the good of its captive, once."""
    native: Native = ecology.natives[captive.number]
    if native.is_eaten:
        return
    native.is_eaten = True
    ecology.tallies[Tally.KILLS.value] += 1
    captor: Creature = state.table[captive.captor]
    hunter: Native = ecology.natives[captive.captor]
    if belongs(hunter, captor):
        taste = hunter.genome[Gene.MEAT.value] ** _DIET_POWER
        captor.energy += _FLESH_ENERGY * captive.mass * taste
        hunter.meals += 1


@borrowing
def _graze(state: SteeringState, ecology: Ecology, creature: Creature) -> None:
    """Eat whatever Life beneath the body is near enough to its own colour."""
    food = 0.0
    for index in range(creature.first, creature.first + creature.mass):
        tile = state.cells[index]
        if state.life[tile]:
            liking = appetite(creature, ecology.tint[tile])
            if liking > _LEAST_APPETITE:
                state.life[tile] = 0
                food += liking
    if food == 0:
        return
    genome = ecology.natives[creature.number].genome
    toughness = toughness_of(creature.hue)
    shortfall = max(0.0, toughness - genome[Gene.SIZE.value])
    worth = (1 + _TOUGH_RICHNESS * toughness) * max(0.1, 1 - _TOUGH_PENALTY * shortfall)
    taste = (1 - genome[Gene.MEAT.value]) ** _DIET_POWER
    creature.energy += _TILE_ENERGY * food * worth * taste


@inlined
def _upkeep(creature: Creature, native: Native) -> float:
    """Return what a tick costs the creature, in an uncrowded lagoon. Mere muscle costs too."""
    effort = 0.7 * squared_length(creature.velocity) + 0.3 * top_speed(native.genome) ** 2
    load = 1 + _SPEED_LOAD * effort / _USUAL_SPEED**2
    load += _SIGHT_LOAD * native.genome[Gene.SIGHT.value]
    load += _SPIKES_LOAD * (creature.spikes + creature.spikes**2)
    root = math.sqrt(creature.mass + _OVERHEAD_CELLS)
    return float(_UPKEEP * root * math.sqrt(root) * load)


@inlined
def _fate(creature: Creature, native: Native, tick: int) -> int:
    """Return the `Fate` of a roaming native. One that has been ripe for long enough buds."""
    size = full_size(native.genome)
    if is_ready_to_part(creature):
        return Fate.DIVIDE.value
    if creature.bud != 0 or native.stalk_ticks > 0:
        return Fate.NOTHING.value
    if creature.mass >= size or native.ripe_ticks > 0:
        native.ripe_ticks += BEAT_TICKS
        if native.ripe_ticks >= RIPENING_TICKS:
            start_bud(creature, 0.5)
        return Fate.NOTHING.value
    is_starved = creature.mass < _STARVED_SHARE * size
    is_old = tick - native.born > _LIFESPAN_TICKS_A_GIRTH * girth(size)
    return Fate.DIE.value if is_starved or is_old else Fate.NOTHING.value
