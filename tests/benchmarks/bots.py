"""The bots in `endless` over ten seeds, and in every level."""

from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median

from game.content.levels import ENDLESS, levels
from tests.benchmarks.measuring import report
from tests.bots import played


def result(level, bot, seed):
    match = played(level, bot, seed, 60 if level == ENDLESS else 600)
    return match.player.tally.swallowed, match.seconds if match.won else None


def main():
    with ProcessPoolExecutor() as pool:

        def results(level, bot, seeds):
            return list(pool.map(result, [level] * seeds, [bot] * seeds, range(seeds)))

        rates = {
            bot: mean(caught for caught, _ in results(ENDLESS, bot, 10))
            for bot in ("skilled", "ram", "chase", "random", "idle")
        }
        report("skilled", rates["skilled"], "a minute", least=25)
        report("ram", rates["ram"], "a minute", most=round(rates["skilled"] * 0.7, 1))
        report("chase", rates["chase"], "a minute", most=round(rates["skilled"] / 3, 1))
        report("random", rates["random"], "a minute", most=2)
        report("idle", rates["idle"], "a minute", most=2)
        for name, level in list(levels().items())[:-1]:
            times = [taken for _, taken in results(name, "skilled", 10)]
            wins = list(filter(None, times))
            share = median(wins or [0]) / level.seconds
            summary = f"{name}: {len(wins)}/10 won, in {share:.0%} of the time"
            report(summary, sum(map(bool, times[:3])), "wins in 3", least=1)
        idle = sum(
            bool(taken) for name in list(levels())[:-1] for _, taken in results(name, "idle", 2)
        )
        report("idle, twice at every level", idle, "wins", most=0)
