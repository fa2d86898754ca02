"""The meadow: grazers divide, evolve and starve, and soup is sown for them."""

from dataclasses import replace

import numpy as np
import pytest

from engine.creatures.strategies import Strategy
from engine.editing.bodies import drop
from engine.life.layers import EVERY_TILE
from engine.life.rules import Rule
from engine.recipes.build import build
from engine.recipes.recipe import Flock
from engine.steering.dividing import BUDDING_TICKS
from engine.steering.evolution import GENES
from game.content.presets import on_tiling, preset_named
from tests.worlds import empty


def rows_of_the_living(world):
    """Return a copy of their records."""
    return world.creatures.table[world.creatures.numbers()]


@pytest.mark.parametrize("tiling", ["square", "penrose"])
def test_the_meadow_lives_and_evolves(tiling):
    """The benchmarks run it for 100,000 ticks on ten seeds."""
    world = build(on_tiling(preset_named("meadow").recipe, tiling))
    founders = rows_of_the_living(world)

    swallowed = False
    for _ in range(600):
        world.step(5)
        if world.captures.encloser.any():
            swallowed = True

    living = rows_of_the_living(world)
    assert swallowed
    assert len(living) >= 5
    assert world.population >= 0.02 * len(world.life)
    assert len(living) < world.creatures.born
    descendants = living[living["serial"] > len(founders)]
    assert (descendants["generation"] > 0).all()
    assert not np.isin(living["sense"], founders["sense"]).all()
    for gene, (least, most) in GENES.items():
        assert least <= living[gene].min() <= living[gene].max() <= most


def test_a_grazer_divides_beside_a_player():
    world = empty(size=(80, 60))
    drop(world, 10 + 10j, 30, Strategy.PLAYED)
    drop(world, 50 + 30j, 120, Strategy.GRAZE)

    world.step(BUDDING_TICKS + 5)

    assert len(world.creatures) == 3


@pytest.mark.parametrize("state", range(5))
def test_soup_falls_only_on_dead_tiles(state):
    world = empty(rule="B2/S/C5")
    world.set_life(EVERY_TILE, state)

    world.sow_disc(radius=9)

    expected = {0, 1} if state == 0 else {state}
    assert set(world.life.tolist()) == expected


def test_a_few_stale_grazers_with_the_costliest_genes_recover():
    world = build(replace(preset_named("meadow").recipe, flocks=(Flock(4, 12, "graze"),)))
    for gene, (_, most) in GENES.items():
        world.creatures.table[gene] = most
    world.creatures.table["mode_ticks"] = 50_000

    world.step(2500)

    assert len(world.creatures) > 5


def test_grazers_with_nothing_to_eat_starve_and_are_not_replaced():
    world = build(preset_named("meadow").recipe)
    world.fertile = False
    world.set_life(EVERY_TILE, 0)
    world.set_rule(Rule(frozenset(), frozenset()))  # Nothing is born, and nothing survives.

    world.step(30_000)

    assert len(world.creatures) == 0
