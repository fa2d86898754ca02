"""Digestion, and the gaining and losing of cells. These are acts outside the Squirm rule."""

from engine.base.jit import helper
from engine.base.rng import below, uniform
from engine.board.distances import length, way_to
from engine.creatures.enclosure import find_holes
from engine.creatures.habitat import is_simple, is_vacant
from engine.creatures.record import NOBODY, Creature
from engine.steering.state import SteeringState, body_of

NO_TILE = -1
_KEPT_SHARE = 0.25  # Of the digested cells that touch the hunter; more makes it balloon.
_MOUTHFUL = 24  # A captive loses one cell a tick for every this many that it has.


@helper
def shed(state: SteeringState, creature: Creature, farthest_from: complex) -> int:
    """Take away the outermost cell that the body can spare. Gives its tile, or `NO_TILE`."""
    body, chosen, farthest = body_of(state, creature), -1, -1.0
    for index, tile in enumerate(body):
        distance = length(way_to(state.placement, farthest_from, tile))
        spare = len(body) == 1 or is_simple(state.habitat, creature.number, tile)
        if spare and distance > farthest:
            chosen, farthest = index, distance
    if chosen < 0:
        return NO_TILE
    tile = body[chosen]
    body[chosen] = body[-1]
    state.habitat.owner[tile] = NOBODY
    creature.mass -= 1
    return int(tile)


@helper
def gain(state: SteeringState, creature: Creature, tile: int) -> bool:
    """Add a cell on `tile`, if there is room and it makes no loop."""
    habitat = state.habitat
    fits = creature.mass < creature.room and is_vacant(habitat, tile)
    if not (fits and is_simple(habitat, creature.number, tile)):
        return False
    state.cells[creature.first + creature.mass] = tile
    habitat.owner[tile] = creature.number
    creature.mass += 1
    return True


@helper
def sprout(state: SteeringState, creature: Creature) -> bool:
    """Try to add a cell somewhere on the body's outline."""
    habitat = state.habitat
    tile = state.cells[creature.first + below(state.rng, creature.mass)]
    for slot in range(habitat.offsets.shape[1]):
        if gain(state, creature, tile + habitat.offsets[habitat.kind[tile], slot]):
            return True
    return False


@helper
def swallow(state: SteeringState, hunter: Creature) -> tuple[int, bool]:
    """Take whoever is in the hunter's holes, and digest a little of each captive.

    Gives the number of tiles in `state.flood.holes`, and whether there is any captive.
    """
    holes = find_holes(
        state.habitat, state.placement, state.flood, hunter.number, body_of(state, hunter)
    )
    eating = False
    for index in range(holes):
        inmate: Creature = state.table[state.habitat.owner[state.flood.holes[index]]]
        if inmate.number != NOBODY and inmate.captor == NOBODY:
            inmate.captor = hunter.number
    for number in range(1, len(state.table) if holes else 0):
        captive: Creature = state.table[number]
        if captive.mass and captive.captor == hunter.number:
            eating = True
            for _ in range((captive.mass + _MOUTHFUL // 3) // _MOUTHFUL or state.tick % 2):
                # Demanding contact with the hunter would let tangles deadlock.
                tile = shed(state, captive, hunter.lead)
                if tile != NO_TILE and uniform(state.rng) < _KEPT_SHARE:
                    gain(state, hunter, tile)
    return holes, eating
