"""The meadow after 100,000 ticks, on ten seeds."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from engine.recipes.build import build
from game.content.presets import preset_named
from tests.benchmarks.measuring import report


def survivors(seed):
    world = build(replace(preset_named("meadow").recipe, seed=seed))
    world.step(100_000)
    return len(world.creatures), 100 * world.population / len(world.life)


def main():
    with ProcessPoolExecutor() as pool:
        creatures, life = zip(*pool.map(survivors, range(10)), strict=True)
    report(f"fewest creatures (most: {max(creatures)})", min(creatures), least=5)
    report("least Life", min(life), "% of tiles", least=2)
