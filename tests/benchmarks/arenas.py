"""A thousand generated arenas, an eighth of them at each depth."""

from concurrent.futures import ProcessPoolExecutor

from engine.swallow.descent.run import DEPTHS
from engine.swallow.match import Match
from game.content.levels import depth_levels
from tests.arenas import faults_of
from tests.benchmarks.measuring import report

COUNT = 1000


def faults(seed):
    level = depth_levels()[seed * DEPTHS // COUNT]
    return [f"{level.name}, seed {seed}: {fault}" for fault in faults_of(Match(level, seed))]


def main():
    with ProcessPoolExecutor() as pool:
        found = [fault for each in pool.map(faults, range(COUNT), chunksize=25) for fault in each]
    for fault in found:
        print(f"  {fault}")
    report(f"faults in {COUNT:,} arenas", len(found), most=0)
