"""The instinct to swallow others, which hunters have strongly and grazers mildly.

After a rest, a creature takes the nearest prey in range as its quarry, and chases it. Once they are
close, it wants its pen open, and `engine.steering.modes` carries the pen over the quarry. Once the
quarry is in the middle, it lets the pen shut.
"""

from engine.base.arrays import Ints
from engine.base.jit import helper, inlined
from engine.board.board import Placement
from engine.board.distances import length, shortest, unit
from engine.creatures.record import NO_DETOUR, NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy
from engine.steering.detours import way_round_walls
from engine.steering.modes import ENGULFING_ROOM_TILES
from engine.steering.state import SteeringState, girth, is_free

# How long it roams before it hunts again.
_HUNTER_REST_TICKS = 40
_GRAZER_REST_TICKS = 150

# How far off it seeks prey, from skin to skin, as a share of its sense.
HUNTER_RANGE_SHARE = 2.5
GRAZER_RANGE_SHARE = 0.45

_KIN_HUE = 0.03  # A grazer spares those whose hue is this near to its own.
_ENGULFING_CELLS_PER_RADIUS = 13  # That a hunter needs, to close a pen.
_CHASE_URGE = 1.5
_OPENING_GAP_TILES = 3  # Between skins.

# It shuts its pen once the quarry is this near the middle, but not too soon, nor too late.
_CENTRED_TILES = 1.5
_SOONEST_SHUT_TICKS = 12
_LATEST_SHUT_TICKS = 45


@inlined
def can_engulf(hunter: Creature, other: Creature) -> bool:
    """Return whether the hunter has enough cells to close a pen round the other."""
    radius = girth(other.mass) + ENGULFING_ROOM_TILES
    return hunter.mass >= _ENGULFING_CELLS_PER_RADIUS * radius


@helper
def hunt(state: SteeringState, creature: Creature, neighbours: Ints, crowd_size: int) -> complex:
    """Set the creature's quarry and whether it wants its pen open, and return its urge to chase."""
    if creature.mode != Mode.ROAM:
        if is_time_to_shut(state.placement, creature, state.table[creature.quarry]):
            creature.wants_pen_open = False
        return 0j

    if creature.strategy == Strategy.HUNT:
        rest_ticks = _HUNTER_REST_TICKS
        least_gap = HUNTER_RANGE_SHARE * creature.sense
    else:
        rest_ticks = _GRAZER_REST_TICKS
        least_gap = GRAZER_RANGE_SHARE * creature.sense
    creature.quarry = NOBODY
    creature.wants_pen_open = False
    if creature.mode_ticks <= rest_ticks or creature.bud != 0:
        return 0j

    for number in neighbours:
        other: Creature = state.table[number]
        if number == creature.number or not _is_prey(creature, other):
            continue
        way = shortest(state.placement, other.lead - creature.lead)
        gap = length(way) - girth(creature.mass) - girth(other.mass)
        if gap < least_gap:
            least_gap = gap
            creature.quarry = number
    if creature.quarry == NOBODY:
        return 0j

    quarry: Creature = state.table[creature.quarry]
    way = way_round_walls(state, creature, quarry.lead, crowd_size)
    creature.wants_pen_open = least_gap < _OPENING_GAP_TILES and creature.detour == NO_DETOUR
    return _CHASE_URGE * unit(way)


@inlined
def _is_prey(creature: Creature, other: Creature) -> bool:
    """Return whether the creature would hunt the other, if it were near enough."""
    if not is_free(other) or other.strategy == Strategy.FROZEN:
        return False
    if creature.strategy == Strategy.GRAZE:
        hue_gap = abs((other.hue - creature.hue + 0.5) % 1 - 0.5)  # The shorter way round.
        if hue_gap <= _KIN_HUE:
            return False
    return can_engulf(creature, other)


@inlined
def is_time_to_shut(placement: Placement, creature: Creature, quarry: Creature) -> bool:
    """Return whether the quarry is in the middle of the pen, or is no longer worth waiting for."""
    if not is_free(quarry) or creature.mode_ticks >= _LATEST_SHUT_TICKS:
        return True
    distance = length(shortest(placement, quarry.lead - creature.lead))
    return distance < _CENTRED_TILES and creature.mode_ticks > _SOONEST_SHUT_TICKS
