"""The average bot's runs with one organ from the start, and no other, against those with none."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from engine.swallow.organs import Organ
from tests.benchmarks.measuring import report
from tests.descents import descend

SEEDS = range(6)
LEAST_CHANGE = 0.1  # As a share of the larger figure.

# What each is meant to change: one count, for each of another.
MEASURES = {
    Organ.LURE: ("prey", "minutes"),
    Organ.FOOT: ("prey", "minutes"),
    Organ.GUT: ("cells from Life", "minutes"),
    Organ.HIDE: ("cells cut", "cuts"),
    Organ.MAGNET: ("shards", "cuts"),
    Organ.PUPS: ("prey", "minutes"),
    Organ.FANG: ("blasts", "minutes"),
    Organ.REFLEX: ("flinches", "minutes"),
    Organ.HUSK: ("cuts", "minutes"),
    Organ.SIEVE: ("points", "minutes"),
    Organ.GAMBLER: ("doubled gulps", "minutes"),
    Organ.SHOCK: ("blasts", "minutes"),
}


def runs_with(pool, organs):
    return list(pool.map(descend, ["average"] * len(SEEDS), SEEDS, [organs] * len(SEEDS)))


def rate(runs, what, each):
    counts = sum((run.counts for run in runs), Counter())
    counts["minutes"] = sum(run.seconds for run in runs) / 60
    return counts[what] / counts[each]


def main():
    with ProcessPoolExecutor() as pool:
        plain = runs_with(pool, ())
        print(f"  with none, the mean depth is {mean(run.depth for run in plain):.1f}", flush=True)
        for organ, (what, each) in MEASURES.items():
            runs = runs_with(pool, (organ,))
            before, after = rate(plain, what, each), rate(runs, what, each)
            change = abs(after - before) / max(before, after)
            title = f"{organ}: {what} / {each}, {before:.2f} to {after:.2f}"
            report(title, 100 * change, "%", least=100 * LEAST_CHANGE)
            wins = sum(run.lost is None for run in runs)
            depth = mean(run.depth for run in runs)
            report(f"  mean depth {depth:.1f}; wins of {len(runs)}", wins, most=len(runs) // 3)
