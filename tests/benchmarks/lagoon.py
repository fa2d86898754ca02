"""The lagoon's ecology: four seeds with and without hunters, and one for a million ticks."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from statistics import mean

from engine.formats.saved import write_saved
from engine.lagoon.records import Gene, Tally
from engine.recipes.build import build, make_lagoon
from game.content.presets import fresh_lagoon
from tests.benchmarks.measuring import report, resident
from tests.worlds import opened

SEEDS = (1, 2, 3, 4)
TICKS = 150_000
LONG_SEED = 5
LONG_TICKS = 1_000_000
LOOK_TICKS = 25  # Between counts.
WEIGHING_TICKS = 25_000
RESUMED_TICKS = 2_000


@dataclass
class Run:
    creatures: list = field(default_factory=list)
    species: list = field(default_factory=list)
    hunters: list = field(default_factory=list)
    grazers: list = field(default_factory=list)  # Their means, through the second half.
    file_sizes: list = field(default_factory=list)
    memory: list = field(default_factory=list)
    story: str = ""
    resumes_exactly: bool = False

    def mean_of(self, key):
        return mean(means[key] for means in self.grazers)


def gap_to_springs(hues, springs):
    """How far round the colour wheel they are from the nearest spring, on average."""
    return float(abs((hues[:, None] - springs + 0.5) % 1 - 0.5).min(axis=1).mean())


def grazers_means(world, first_hues):
    lagoon = world.lagoon
    numbers = lagoon.numbers()
    genomes = lagoon.natives["genome"][numbers[~lagoon.hunts(numbers)]]
    springs = lagoon.springs_at(world.tick).hues
    return {
        "colour gap": gap_to_springs(genomes[:, Gene.HUE], springs),
        "shadow gap": gap_to_springs(genomes[:, Gene.SHADOW], springs),
        "founders' gap": gap_to_springs(first_hues, springs),
        "spikes": float(genomes[:, Gene.SPIKES].mean()),
        "shadow": float(genomes[:, Gene.SHADOW].mean()),
    }


def watch(seed, ticks, hunters):
    world = build(replace(fresh_lagoon(seed), lagoon=False, fill=0))
    make_lagoon(world, hunters=hunters)
    lagoon = world.lagoon
    first_hues = lagoon.springs_at(0).hues
    run = Run()
    while world.tick < ticks:
        world.step(LOOK_TICKS)
        numbers = lagoon.numbers()
        run.creatures.append(len(numbers))
        run.species.append(len(lagoon.head_counts()))
        run.hunters.append(bool(lagoon.hunts(numbers).any()))
        if world.tick > ticks / 2 and world.tick % 1000 == 0:
            run.grazers.append(grazers_means(world, first_hues))
        if world.tick % WEIGHING_TICKS == 0:
            run.file_sizes.append(len(write_saved(world)))
            run.memory.append(resident())
    births, kills, hunts = lagoon.tallies[[Tally.BIRTHS, Tally.KILLS, Tally.HUNTS]]
    run.story = (
        f"{births:,} births, {kills:,} kills in {hunts:,} hunts, "
        f"generation {lagoon.generation}, {lagoon.tree.named} species named"
    )

    copy = opened(write_saved(world))
    world.step(RESUMED_TICKS)
    copy.step(RESUMED_TICKS)
    run.resumes_exactly = write_saved(copy) == write_saved(world)
    return run


def report_survival(run):
    print(f"    {run.story}")
    report(f"fewest creatures (most: {max(run.creatures)})", min(run.creatures), least=70)
    report(f"fewest species (most: {max(run.species)})", min(run.species), least=3)
    report("hunters present", 100 * mean(run.hunters), "% of ticks", least=90)
    report("continues exactly from its file", run.resumes_exactly, least=1)
    idle_gap = run.mean_of("shadow gap")
    founders_gap = run.mean_of("founders' gap")
    gap = run.mean_of("colour gap")
    what = f"colour gap {gap:.3f}, against the idle gene's {idle_gap:.3f}"
    report(what, gap / idle_gap, "×", most=0.75)
    report(f"and against unchanged founders' {founders_gap:.3f}", gap / founders_gap, "×", most=1)


def main():
    with ProcessPoolExecutor() as pool:
        long_run = pool.submit(watch, LONG_SEED, LONG_TICKS, True)
        pairs = [[pool.submit(watch, seed, TICKS, has) for has in (True, False)] for seed in SEEDS]
        shadow_rises = []
        for seed, futures in zip(SEEDS, pairs, strict=True):
            hunted, safe = (future.result() for future in futures)
            print(f"  seed {seed}")
            report_survival(hunted)
            for gene in ("shadow", "spikes"):
                rise = hunted.mean_of(gene) - safe.mean_of(gene)
                what = f"{gene} with hunters, less {safe.mean_of(gene):.2f} without"
                report(what, rise, least=0.15 if gene == "spikes" else None)
            shadow_rises.append(hunted.mean_of("shadow") - safe.mean_of("shadow"))
        report("the idle gene's mean rise with hunters", mean(shadow_rises), most=0.15)

        run = long_run.result()
    print(f"  seed {LONG_SEED}, for {LONG_TICKS:,} ticks")
    report_survival(run)
    report("spikes", run.mean_of("spikes"))
    for name, levels, unit, most in (
        ("file", [size / 1000 for size in run.file_sizes], "kB", 1.2),
        ("memory", run.memory, "MB", 1.05),
    ):
        first_quarter = max(levels[: len(levels) // 4])
        what = f"most {name}, against {first_quarter:.0f} {unit} in the first quarter"
        report(what, max(levels) / first_quarter, "×", most=most)
