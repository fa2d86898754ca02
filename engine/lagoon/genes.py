"""What a native inherits: a *genome* of genes, each from 0 to 1."""

import numpy as np

from engine.base.arrays import Reals
from engine.base.jit import inlined
from engine.base.rng import Rng, draws
from engine.creatures.record import Creature, Marking
from engine.lagoon.records import GENE_COUNT, HUNTERS_MEAT, Gene

_LEAST_CELLS = 24  # At which one divides.
_SIZE_RANGE = 9.0  # The largest, as a multiple of that.
_LOBES = (0, 0, 3, 4, 5)  # Each has an equal part of the gene's range.
_SLOWEST_PACE = 0.12
_PACE_RANGE = 0.3
_GRAZERS_PACE_SHARE = 0.55  # Grazers that could be as quick as hunters would outrun them for ever.
_SHORTEST_SIGHT_TILES = 6.0
_SIGHT_RANGE_TILES = 16.0

_STEP = 0.045  # The usual size of a mutation.
_LEAP = 0.25
_LEAP_CHANCE = 0.02
_UNUSUAL_STEPS = {Gene.HUE: 0.4, Gene.MEAT: 0.5, Gene.SPIKES: 1.5, Gene.SHADOW: 1.5}
_STEP_SHARES = np.array([_UNUSUAL_STEPS.get(gene, 1.0) for gene in Gene])

# How much each gene counts in telling two genomes apart. Only what can be seen counts.
_PLAINNESS = {
    Gene.HUE: 3.0,
    Gene.SIZE: 1.2,
    Gene.MEAT: 1.0,
    Gene.SPIKES: 0.7,
    Gene.LENGTH: 0.5,
    Gene.LOBES: 0.5,
}
_WEIGHTS = np.array([_PLAINNESS.get(gene, 0.0) for gene in Gene])


@inlined
def is_hunter(genome: Reals) -> bool:
    return bool(genome[Gene.MEAT.value] > HUNTERS_MEAT)


@inlined
def full_size(genome: Reals) -> int:
    """Return the number of cells at which it divides."""
    return int(_LEAST_CELLS * _SIZE_RANGE ** genome[Gene.SIZE.value])


@inlined
def top_speed(genome: Reals) -> float:
    """Return its pace, when it is neither dashing nor lunging."""
    diet_share = _GRAZERS_PACE_SHARE + (1 - _GRAZERS_PACE_SHARE) * genome[Gene.MEAT.value]
    return float((_SLOWEST_PACE + _PACE_RANGE * genome[Gene.PACE.value]) * diet_share)


@inlined
def hue_gap(first: float, second: float) -> float:
    """Return how far apart two hues are, the shorter way round: from 0 to a half."""
    gap = abs(first - second)
    return min(gap, 1 - gap)


def express(genome: Reals, creature: Creature) -> None:
    """Give a creature the looks and the powers of this genome."""
    creature.hue = genome[Gene.HUE]
    creature.marking = Marking.STRIPED if is_hunter(genome) else Marking.PLAIN
    creature.spikes = genome[Gene.SPIKES]
    creature.length = genome[Gene.LENGTH]
    creature.lobes = lobes_of(genome)
    creature.split = full_size(genome)
    creature.pace = top_speed(genome)
    creature.sense = _SHORTEST_SIGHT_TILES + _SIGHT_RANGE_TILES * genome[Gene.SIGHT]


def lobes_of(genome: Reals) -> int:
    return _LOBES[min(int(genome[Gene.LOBES] * len(_LOBES)), len(_LOBES) - 1)]


def mutated(genome: Reals, rng: Rng) -> Reals:
    """Return a child's genome. Every gene moves a little, and now and then one leaps."""
    first, second, third, luck = draws(rng, 4 * GENE_COUNT).reshape(4, GENE_COUNT)
    bell = 2 * (first + second + third - 1.5)  # Nearly normal, with a deviation of 1.
    steps = np.where(luck < _LEAP_CHANCE, _LEAP, _STEP) * _STEP_SHARES
    moved = genome + steps * bell
    child: Reals = 1 - abs(1 - abs(moved))  # A gene that passes an end bounces back.
    child[Gene.HUE] = moved[Gene.HUE] % 1
    return child


def differences(genomes: Reals, other: Reals) -> Reals:
    """Return how unlike the other each of the genomes, [creature, gene], looks."""
    gaps = abs(genomes - other)
    gaps[:, Gene.HUE] = np.minimum(gaps[:, Gene.HUE], 1 - gaps[:, Gene.HUE])
    return np.asarray(np.sqrt(((gaps * _WEIGHTS) ** 2).sum(axis=1)))


def mean_genome(genomes: Reals) -> Reals:
    """Return the mean of genomes, [creature, gene], whose hues are alike."""
    mean: Reals = genomes.mean(axis=0)
    first_hue = genomes[0, Gene.HUE]
    from_first = (genomes[:, Gene.HUE] - first_hue + 0.5) % 1 - 0.5
    mean[Gene.HUE] = (first_hue + from_first.mean()) % 1
    return mean
