"""The course of a hunt, which a viewer can see coming, and which can fail.

A rested hunter that finds a crowd of prey picks one, and *stalks* it for a few seconds from a
little way off. Then it closes in and opens its pen. Its quarry may *dash* clear, and spikes may
turn it away. Otherwise the pen shuts, and a kill is whatever that loop really encloses.
"""

import math

from engine.base.arrays import Ints
from engine.base.jit import borrowing, inlined
from engine.base.rng import uniform
from engine.board.distances import length, shortest, unit
from engine.creatures.record import NOBODY, Creature, Mode
from engine.lagoon.genes import is_hunter, top_speed
from engine.lagoon.records import Gene, Tally
from engine.lagoon.state import BEAT_TICKS, Ecology, Native, belongs
from engine.steering.hunting import can_engulf, is_time_to_shut
from engine.steering.state import SteeringState, girth, is_free

STALKING_TICKS = 96  # The least, before it closes in.
HUNTING_RANGE_TILES = 30.0
_LONGEST_STALK_TICKS = 330
_REST_TICKS = 110  # After each try.
_FEWEST_PREY = 4  # Within its range. Without this need for a crowd, hunters would eat everybody.
_PREY_MASS_RATIO = 1.5  # The least, of a hunter's mass to its quarry's.
_SPIKES_DISTASTE_TILES = 14.0  # It would go so much farther to avoid full spikes.
_RIVALS_BERTH_TILES = 22.0
_STALKING_GAP_TILES = 9.0  # Between skins.
_OPENING_GAP_TILES = 3.0

_PRICKING_TICKS = 15  # After the pen opens, spikes are felt.
_PRICKLINESS = 0.85  # The share of hunts that full spikes turn away.
_RECOIL_SPEED = 0.45
_DASH_CHANCE = 0.4  # With the keenest sight.
_DASH_TICKS = 36
_DASH_SPEED = 0.48
_DASH_REST_TICKS = 600
_OUTRUN_TICKS = 24  # By when a hunter gives up on a dashing quarry
_CLEAR_RADII = 1.5  # that is still so many times its pen's radius away.


@inlined
def could_eat(hunter: Creature, native: Native, other: Creature) -> bool:
    """Return whether the creature, which is this native, has the taste and the size for it."""
    is_much_larger = hunter.mass >= _PREY_MASS_RATIO * other.mass
    return is_hunter(native.genome) and is_much_larger and can_engulf(hunter, other)


@borrowing
def choose_quarry(
    state: SteeringState, ecology: Ecology, creature: Creature, neighbours: Ints
) -> None:
    """Begin to stalk the easiest prey, if the creature is a rested hunter with enough in range."""
    native: Native = ecology.natives[creature.number]
    is_busy = native.rest_ticks > 0 or native.stalk_ticks > 0 or native.ripe_ticks > 0
    if is_busy or not is_hunter(native.genome):
        return
    prey_count = 0
    easiest = NOBODY
    least_trouble = math.inf
    for number in neighbours:
        other: Creature = state.table[number]
        other_native: Native = ecology.natives[number]
        is_kin = belongs(other_native, other) and other_native.species == native.species
        if is_kin or not is_free(other) or not could_eat(creature, native, other):
            continue
        distance = length(shortest(state.placement, other.lead - creature.lead))
        if distance > HUNTING_RANGE_TILES:
            continue
        prey_count += 1
        trouble = distance + _SPIKES_DISTASTE_TILES * other.spikes
        is_easier = trouble < least_trouble and other.bud == 0
        if is_easier and not _is_taken(state, creature, other, neighbours):
            easiest = number
            least_trouble = trouble
    if prey_count >= _FEWEST_PREY and easiest != NOBODY:
        creature.quarry = easiest
        native.stalk_ticks = 1


@inlined
def _is_taken(state: SteeringState, hunter: Creature, prey: Creature, neighbours: Ints) -> bool:
    """Return whether a rival is after this prey, or one so near that two pens would meet."""
    for number in neighbours:
        rival: Creature = state.table[number]
        quarry: Creature = state.table[rival.quarry]  # NOBODY's row has no mass.
        is_near = length(shortest(state.placement, quarry.lead - prey.lead)) < _RIVALS_BERTH_TILES
        if is_near and quarry.mass > 0 and _is_within_range(state, hunter, rival):
            return True
    return False


@inlined
def stalking_urge(state: SteeringState, creature: Creature, native: Native) -> complex:
    """Return the urge of a hunter that has a quarry: to shadow it at first, and then to close."""
    quarry: Creature = state.table[creature.quarry]
    way = shortest(state.placement, quarry.lead - creature.lead)
    if native.stalk_ticks >= STALKING_TICKS:
        return unit(way)
    spare = _gap(state, creature, quarry) - _STALKING_GAP_TILES
    return unit(way) * min(max(0.25 + 0.25 * spare, 0.1), 1.0)


@borrowing
def follow_hunt(state: SteeringState, ecology: Ecology, creature: Creature) -> None:
    """Take a beat's step in the hunt of a creature that has begun one."""
    native: Native = ecology.natives[creature.number]
    quarry: Creature = state.table[creature.quarry]
    native.stalk_ticks += BEAT_TICKS
    has_tried = creature.mode == Mode.GULP or native.rest_ticks > 0
    is_lost = not is_free(quarry) or native.stalk_ticks > _LONGEST_STALK_TICKS
    if quarry.mass == 0:  # Its number will soon be somebody else's.
        _end_hunt(creature, native)
    elif creature.mode == Mode.OPEN:
        _reach_round(state, ecology, creature, quarry)
    elif creature.mode == Mode.SHUT:
        native.rest_ticks = _REST_TICKS
    elif has_tried or is_lost:
        _end_hunt(creature, native)
    elif native.stalk_ticks >= STALKING_TICKS:
        is_near = _gap(state, creature, quarry) < _OPENING_GAP_TILES
        if is_near and not creature.wants_pen_open:
            creature.wants_pen_open = True
            ecology.tallies[Tally.HUNTS.value] += 1


@inlined
def _reach_round(
    state: SteeringState, ecology: Ecology, hunter: Creature, quarry: Creature
) -> None:
    """Let the quarry of an open pen dash or prick, and shut the pen when the time comes."""
    prey: Native = ecology.natives[quarry.number]
    to_quarry = shortest(state.placement, quarry.lead - hunter.lead)
    away = unit(to_quarry)
    has_just_opened = hunter.mode_ticks < BEAT_TICKS
    may_dash = has_just_opened and belongs(prey, quarry) and prey.rest_ticks == 0
    if may_dash and uniform(state.rng) < _DASH_CHANCE * prey.genome[Gene.SIGHT.value]:
        prey.dash_ticks = _DASH_TICKS
        prey.rest_ticks = _DASH_REST_TICKS
        quarry.pace = _DASH_SPEED
        quarry.velocity = _DASH_SPEED * away

    has_just_touched = _PRICKING_TICKS <= hunter.mode_ticks < _PRICKING_TICKS + BEAT_TICKS
    is_dashing = belongs(prey, quarry) and prey.dash_ticks > 0
    is_clear = is_dashing and length(to_quarry) > _CLEAR_RADII * hunter.pen_radius
    has_outrun = is_clear and hunter.mode_ticks >= _OUTRUN_TICKS
    if has_just_touched and not is_clear and uniform(state.rng) < _PRICKLINESS * quarry.spikes:
        ecology.tallies[Tally.REPULSES.value] += 1
        hunter.mode = Mode.ROAM
        hunter.mode_ticks = 0
        hunter.velocity = -_RECOIL_SPEED * away
        _end_hunt(hunter, ecology.natives[hunter.number])
    elif has_outrun:
        _end_hunt(hunter, ecology.natives[hunter.number])
    elif is_time_to_shut(state.placement, hunter, quarry):
        hunter.wants_pen_open = False


@inlined
def count_down(creature: Creature, native: Native) -> None:
    """Let a beat of any rest or dash pass."""
    native.rest_ticks = max(native.rest_ticks - BEAT_TICKS, 0)
    if native.dash_ticks > 0:
        native.dash_ticks = max(native.dash_ticks - BEAT_TICKS, 0)
        if native.dash_ticks == 0:
            creature.pace = top_speed(native.genome)


@inlined
def _end_hunt(creature: Creature, native: Native) -> None:
    creature.quarry = NOBODY
    creature.wants_pen_open = False
    native.stalk_ticks = 0
    native.rest_ticks = _REST_TICKS


@inlined
def _is_within_range(state: SteeringState, hunter: Creature, other: Creature) -> bool:
    return length(shortest(state.placement, other.lead - hunter.lead)) < HUNTING_RANGE_TILES


@inlined
def _gap(state: SteeringState, creature: Creature, other: Creature) -> float:
    """Return the distance between their skins."""
    distance = length(shortest(state.placement, other.lead - creature.lead))
    return distance - girth(creature.mass) - girth(other.mass)
