"""The first natives of a new lagoon: a species of grazer at each spring, and one of hunter."""

import cmath
import math

from engine.base.arrays import Reals
from engine.base.rng import Rng, draws
from engine.board.board import Board
from engine.lagoon import springs
from engine.lagoon.books import TILES_PER_GRAZER, TILES_PER_HUNTER, toughness_of
from engine.lagoon.genes import full_size, mutated
from engine.lagoon.lagoon import Lagoon
from engine.lagoon.records import GENE_COUNT, NO_SPECIES, Gene

_TRIES_FOR_EACH = 4  # To find room.
_MOST_SPIKES = 0.55
_OLDEST_TICKS = 3000  # Founders seem to have lived for up to so long, or all would die together.


def found_grazers(lagoon: Lagoon, board: Board, rng: Rng) -> None:
    """Settle a species round each spring, fit for its Life and unlike the others in shape."""
    sources = lagoon.springs_at(0)
    count = round(board.tile_count / TILES_PER_GRAZER / springs.SPRING_COUNT)
    for place, hue in zip(sources.places, sources.hues, strict=True):
        genome = draws(rng, GENE_COUNT)
        genome[Gene.HUE] = hue
        genome[Gene.SIZE] = 0.9 * toughness_of(hue) + 0.12 * genome[Gene.SIZE]
        genome[Gene.MEAT] = 0.02
        genome[Gene.SPIKES] *= _MOST_SPIKES
        genome[Gene.SHADOW] = genome[Gene.SPIKES]  # So that the two can be compared.
        genome[[Gene.PACE, Gene.SIGHT, Gene.HERD]] = 0.5
        _found(lagoon, genome, count, place, 1.4 * springs.spread_of(board), rng)


def found_hunters(lagoon: Lagoon, board: Board, rng: Rng) -> None:
    """Settle a species of hunter, all over the board."""
    genome = draws(rng, GENE_COUNT)
    genome[Gene.HUE] = (lagoon.springs_at(0).hues[0] + 0.5 / springs.SPRING_COUNT) % 1  # Its own.
    genome[Gene.SIZE] = 0.88
    genome[Gene.MEAT] = 0.95
    genome[[Gene.SPIKES, Gene.SHADOW]] = 0.0
    genome[Gene.LENGTH] *= 0.6
    genome[[Gene.PACE, Gene.SIGHT]] = 0.6
    count = max(1, round(board.tile_count / TILES_PER_HUNTER))
    _found(lagoon, genome, count, board.middle, abs(board.extent) / 2, rng)


def _found(
    lagoon: Lagoon, type_: Reals, count: int, middle: complex, radius: float, rng: Rng
) -> None:
    """Settle up to `count` of a new species in a disc, and lay a cyst of it."""
    species = lagoon.tree.add(type_, NO_SPECIES, count, tick=0, rng=rng)
    settled = 0
    for _ in range(_TRIES_FOR_EACH * count):
        distance, turn, age, plumpness = draws(rng, 4)
        place = middle + cmath.rect(radius * math.sqrt(distance), math.tau * turn)
        genome = mutated(type_, rng)
        creature = lagoon.settle(place, genome, species, tick=-int(age * _OLDEST_TICKS))
        if creature is None:
            continue
        creature.facing = cmath.rect(1, math.tau * age)
        creature.energy = 0.35 * plumpness * full_size(genome)  # Some are nearly ready to divide.
        if settled == 0:
            lagoon.cyst_bed.lay(complex(creature.lead), genome, species, 0, 0, rng)
        settled += 1
        if settled == count:
            return
