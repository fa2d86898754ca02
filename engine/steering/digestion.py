"""Digestion, and the gaining and losing of cells. These are acts outside the Squirm rule.

Whoever is found in a steered creature's holes becomes its captive. Each tick a captive loses its
outermost cells, and some of the tiles that they leave go to its captor. Cells come and go only on
simple tiles, so no body splits, and no loop opens or closes.
"""

from engine.base.jit import helper
from engine.base.rng import below, uniform
from engine.board.distances import length, way_to
from engine.creatures.enclosure import find_holes
from engine.creatures.habitat import is_simple, is_vacant
from engine.creatures.record import NOBODY, Creature
from engine.steering.state import SteeringState, body_of

_NO_TILE = -1
_NO_INDEX = -1
_KEPT_SHARE = 0.25  # Of the digested cells that touch the hunter; more makes it balloon.
_MASS_PER_BITE = 24  # A captive loses one cell a tick for every this many that it has,
_BITE_ROUNDING = 8  # after these have been added.


@helper
def swallow(state: SteeringState, hunter: Creature) -> tuple[int, bool]:
    """Take whoever is in the hunter's holes, and digest a little of each captive.

    Return how many tiles of holes are listed in `state.flood.holes`, and whether it has a captive.
    """
    body = body_of(state, hunter)
    hole_count = find_holes(state.habitat, state.placement, state.flood, hunter.number, body)
    if hole_count == 0:
        return 0, False

    for index in range(hole_count):
        tile = state.flood.holes[index]
        occupant: Creature = state.table[state.habitat.owner[tile]]
        if occupant.number != NOBODY and occupant.captor == NOBODY:
            occupant.captor = hunter.number

    has_captive = False
    for number in range(1, len(state.table)):
        captive: Creature = state.table[number]
        if captive.mass == 0 or captive.captor != hunter.number:
            continue
        has_captive = True
        bites = (captive.mass + _BITE_ROUNDING) // _MASS_PER_BITE
        if bites == 0:  # The smallest lose a cell every other tick.
            bites = state.tick % 2
        for _ in range(bites):
            # Demanding contact with the hunter would let tangles deadlock.
            vacated = shed(state, captive, hunter.lead)
            if vacated != _NO_TILE and uniform(state.rng) < _KEPT_SHARE:
                _gain(state, hunter, vacated)
    return hole_count, has_captive


@helper
def shed(state: SteeringState, creature: Creature, farthest_from: complex) -> int:
    """Take away the outermost cell that the body can spare. Return its tile, or `_NO_TILE`."""
    body = body_of(state, creature)
    chosen = _NO_INDEX
    farthest = -1.0
    for index, tile in enumerate(body):
        distance = length(way_to(state.placement, farthest_from, tile))
        is_spare = len(body) == 1 or is_simple(state.habitat, creature.number, tile)
        if is_spare and distance > farthest:
            chosen = index
            farthest = distance
    if chosen == _NO_INDEX:
        return _NO_TILE

    vacated = body[chosen]
    body[chosen] = body[-1]
    state.habitat.owner[vacated] = NOBODY
    creature.mass -= 1
    return int(vacated)


@helper
def sprout(state: SteeringState, creature: Creature) -> bool:
    """Try to add a cell beside one that is picked at random. Return whether that worked."""
    habitat = state.habitat
    tile = state.cells[creature.first + below(state.rng, creature.mass)]
    for slot in range(habitat.offsets.shape[1]):
        neighbour = tile + habitat.offsets[habitat.kind[tile], slot]
        if _gain(state, creature, neighbour):
            return True
    return False


@helper
def _gain(state: SteeringState, creature: Creature, tile: int) -> bool:
    """Add a cell on `tile`, if there is room and the tile is simple. Return whether it did."""
    habitat = state.habitat
    fits = creature.mass < creature.room and is_vacant(habitat, tile)
    if not (fits and is_simple(habitat, creature.number, tile)):
        return False
    state.cells[creature.first + creature.mass] = tile
    habitat.owner[tile] = creature.number
    creature.mass += 1
    return True
