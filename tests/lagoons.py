"""Lagoons for tests."""

import numpy as np

from engine.lagoon.lagoon import Lagoon
from engine.lagoon.records import GENE_COUNT, NO_SPECIES, Gene
from engine.lagoon.state import GENERATION_TICKS, TINTS
from engine.recipes.build import build
from game.content.presets import fresh_lagoon
from tests.worlds import empty

SMALL = (144, 81)


def small_recipe(seed=1, tiling="square"):
    return fresh_lagoon(seed, tiling).resized(SMALL)


def small_lagoon(seed=1, tiling="square"):
    return build(small_recipe(seed, tiling))


def bare_lagoon(seed=0, size=(120, 90), tiling="square"):
    """One with nobody in it, and whose Life never has a generation, so none is sown."""
    world = empty(tiling, "wrap", size, seed=seed)
    tint = np.zeros(world.board.tile_count, np.uint8)
    world.lagoon = Lagoon(world.board, world.creatures, seed, tint)
    world.life_every = 1000 * GENERATION_TICKS
    return world


def genome(**genes):
    """A small, smooth, round grazer, but for the genes that are given."""
    usual = dict.fromkeys(("size", "meat", "spikes", "length", "lobes"), 0.0)
    made = np.full(GENE_COUNT, 0.5)
    for name, value in (usual | genes).items():
        made[Gene[name.upper()]] = value
    return made


def hunter_genome(**genes):
    return genome(**{"size": 0.9, "meat": 1.0, "pace": 0.7} | genes)


def settle(world, genes, *places):
    """Settle a new species, and return its members' numbers."""
    lagoon = world.lagoon
    species = lagoon.tree.add(genes, NO_SPECIES, len(places), world.tick, world.rng)
    return [int(lagoon.settle(place, genes, species, world.tick).number) for place in places]


def cover_with_life(world, hue):
    world.set_life(slice(None), 1)
    world.lagoon.tint[:] = int(hue * TINTS)
