"""Whole runs of the Descent by six bots, over twelve seeds each."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median

from engine.swallow.descent.run import DEPTHS
from tests.benchmarks.measuring import report
from tests.descents import descend

SEEDS = range(12)
HUMAN_LIKE = ("novice", "average", "expert")
CHEATS = ("ram", "camp", "spam")


def main():
    runs = {}
    with ProcessPoolExecutor() as pool:
        for bot in HUMAN_LIKE + CHEATS:
            runs[bot] = list(pool.map(descend, [bot] * len(SEEDS), SEEDS))
            ends = sorted("won" if run.lost is None else str(run.depth) for run in runs[bot])
            score = median(run.score for run in runs[bot])
            print(f"  {bot}: {' '.join(ends)}; median score {score:.0f}", flush=True)
    report_skill(runs)
    report_walls(runs)
    report_hand([run for each in runs.values() for run in each])


def report_skill(runs):
    depths = {bot: [run.depth for run in runs[bot]] for bot in runs}
    wins = [run for run in runs["expert"] if run.lost is None]
    report("novice's median depth", median(depths["novice"]), least=2, most=4)
    report("average's median depth", median(depths["average"]), least=4, most=7)
    report("expert's wins", 100 * len(wins) / len(SEEDS), "%", least=30, most=70)
    if wins:
        report("their median length", median(run.seconds / 60 for run in wins), "minutes of play")
    for bot in CHEATS:
        behind = mean(depths["average"]) - mean(depths[bot])
        report(f"{bot}'s mean depth, short of average's", behind, least=0.5)


def report_walls(runs):
    """A depth is a wall if it ends most of the runs that get to it, whoever is playing."""
    able = runs["average"] + runs["expert"]
    deaths = Counter(run.depth for run in able if run.lost)
    for depth in range(1, DEPTHS + 1):
        entered = sum(run.depth >= depth for run in able)
        what = f"depth {depth} ends {deaths[depth]} of average's and expert's {entered}"
        report(what, 100 * deaths[depth] / max(entered, 1), "%", most=50)


def report_hand(runs):
    counts = sum((run.counts for run in runs), Counter())
    stuck = max(runs, key=lambda run: run.longest_stuck)
    report(f"longest stuck, at {stuck.stuck_where[:2]}", stuck.longest_stuck, "s", most=3)
    blocked = 100 * counts["blocked pens"] / counts["pens"]
    report(f"pens that block themselves, of {counts['pens']:,}", blocked, "%", most=1)
    true = 100 * counts["true counts"] / counts["shuts"]
    report(f"pens that catch just what they count, of {counts['shuts']:,}", true, "%", least=98)
