"""What each organ changes in the average bot's play, and whether any wins a run alone."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from engine.swallow.bots.herder import Herder
from engine.swallow.bots.playing import ticks_of
from engine.swallow.bots.roll import AVERAGE
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.match import Match
from engine.swallow.organs import Organ
from game.content.levels import depth_levels
from tests.benchmarks.measuring import report
from tests.descents import count_event, descend

TRIAL_SEEDS = range(24)  # With 8, chance alone moves a figure by a tenth.
RUN_SEEDS = range(3)
LEAST_GAIN_PERCENT = 10
CARELESS = AVERAGE._replace(watches=0.0, notices_poison=0.0)  # It is hurt often enough to count.


class Trial(NamedTuple):
    """Where an organ is tried, and what it should give more of, or less."""

    depth: int
    measure: str
    is_harm: bool = False
    skill: object = AVERAGE


TRIALS = {
    Organ.LURE: Trial(1, "prey"),
    Organ.FOOT: Trial(1, "prey"),
    Organ.PUPS: Trial(1, "points"),
    Organ.GUT: Trial(2, "cells from Life", skill=CARELESS),
    Organ.GAMBLER: Trial(2, "points", skill=CARELESS),
    Organ.HIDE: Trial(2, "cells cut", is_harm=True, skill=CARELESS),
    Organ.MAGNET: Trial(2, "shards", skill=CARELESS),
    Organ.REFLEX: Trial(1, "cuts", is_harm=True),  # One cut saved is lost among many.
    Organ.SIEVE: Trial(6, "points"),
    Organ.HUSK: Trial(3, "cuts", is_harm=True, skill=CARELESS),
    Organ.FANG: Trial(5, "cuts", is_harm=True, skill=CARELESS),
    Organ.SHOCK: Trial(5, "cuts", is_harm=True, skill=CARELESS),
}


def one_minute(depth, skill, organs, seed):
    """Count what happens in a minute at a depth, to a body that is held at 180 cells."""
    level = replace(depth_levels()[depth - 1], cells=180, amount=999)
    match = Match(level, seed, organs=organs)
    counts = Counter()
    for events in islice(ticks_of(match, Herder(seed, skill=skill)), 60 * TICKS_A_SECOND):
        match.player.cells = level.cells
        for event in events:
            count_event(event, counts)
    return counts


def report_trials(pool):
    @cache
    def counts(depth, skill, organs):
        return sum(pool.map(partial(one_minute, depth, skill, organs), TRIAL_SEEDS), Counter())

    for organ, trial in TRIALS.items():
        before = counts(trial.depth, trial.skill, ())[trial.measure] / len(TRIAL_SEEDS)
        after = counts(trial.depth, trial.skill, (organ,))[trial.measure] / len(TRIAL_SEEDS)
        gain = before - after if trial.is_harm else after - before
        title = f"{organ}: {trial.measure} a minute, {before:.1f} to {after:.1f}"
        report(title, 100 * gain / max(before, after, 1), "%", least=LEAST_GAIN_PERCENT)


def report_runs(pool):
    for organ in Organ:
        runs = list(pool.map(partial(descend, "average", organs=(organ,)), RUN_SEEDS))
        depths = " ".join(str(run.depth) for run in runs)
        wins = sum(run.lost is None for run in runs)
        report(f"{organ} alone reaches {depths}", wins, "wins", most=len(runs) // 3)


def main():
    with ProcessPoolExecutor() as pool:
        report_trials(pool)
        report_runs(pool)
