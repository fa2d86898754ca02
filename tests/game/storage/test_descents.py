"""descent.json, and the progress of earlier releases."""

import json
import shutil

import msgspec
import pytest

from engine.swallow.descent.run import Result, Run, daily_run
from engine.swallow.organs import Organ
from game.content.levels import levels
from game.storage.descents import BEST_KEPT, VERSION, DescentLog
from game.storage.folders import data_folder
from game.storage.progress import Achievements
from tests.worlds import DATA


def install(sample, name):
    data_folder().mkdir(parents=True, exist_ok=True)
    return shutil.copy(DATA / "formats" / sample, data_folder() / name)


def log():
    return DescentLog(pytest.fail)


def test_a_run_is_kept_until_it_ends_and_two_windows_do_not_undo_each_other():
    first, second = log(), log()
    run = Run(seed=1, depth=2, organs=(Organ.LURE,))
    daily = msgspec.structs.replace(daily_run("2026-12-27"), depth=5)

    first.keep(run)
    second.keep(daily)
    first.keep(deeper := msgspec.structs.replace(run, depth=3))
    assert log().unfinished == (deeper, daily)
    assert log().resumed(daily_run("2026-12-27")) == daily

    second.finish(Result(deeper, "You gave up"))
    assert log().unfinished == (daily,)


def test_a_new_run_replaces_only_those_that_got_nowhere_and_none_is_rolled_back():
    deep = Run(seed=1, depth=3)
    log().keep(deep)

    log().keep(Run(seed=2))
    log().keep(Run(seed=3))
    assert log().unfinished == (Run(seed=3), deep)

    log().keep(Run(seed=1, depth=2))
    assert deep in log().unfinished


def test_the_best_runs_are_in_order_and_each_day_keeps_its_own():
    poor_day = Result(Run(seed=9, day="2026-12-27", score=2), "You gave up")
    log().finish(poor_day)
    log().finish(Result(Run(seed=9, day="2026-12-27", score=1), "You gave up"))
    for score in (5, 30, 7, 20, 8, 9, 10, 11, 12, 13, 14):
        log().finish(Result(Run(seed=score, score=score), "You were poisoned"))

    scores = [result.run.score for result in log().best]

    assert (len(scores), scores[:2], scores[-1]) == (BEST_KEPT, [30, 20], 7)
    assert log().best_on("2026-12-27") == poor_day


def test_only_a_win_opens_the_next_tier():
    log().finish(Result(Run(seed=1, depth=8), "You were cut by a storm"))
    assert log().hardest_tier == 0

    log().finish(Result(Run(seed=1, depth=8), None))
    assert log().hardest_tier == 1


def test_where_nothing_can_be_saved_it_complains_and_carries_on():
    data_folder().parent.mkdir(parents=True)
    data_folder().write_text("in the way")
    complaints = []
    unsaved = DescentLog(complaints.append)

    unsaved.add_feats({"depth-2"})

    assert Organ.PUPS in unsaved.pool
    assert "could not be saved" in complaints[0]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_sample_of_every_version_opens_whole(version):
    path = install(f"descent-v{version}.json", "descent.json")
    sample = json.loads(path.read_text())

    log().keep(log().unfinished[0])

    assert json.loads(path.read_text()) | {"version": version} == sample
    assert log().unfinished[0].organs == (Organ.LURE, Organ.FANG)


def test_a_damaged_run_is_dropped_and_the_rest_is_kept():
    path = install("descent-v1.json", "descent.json")
    path.write_text(path.read_text().replace('"depth": 4', '"depth": 40'))
    complaints = []

    salvaged = DescentLog(complaints.append)

    assert (salvaged.unfinished, len(salvaged.best), salvaged.hardest_tier) == ((), 2, 1)
    assert "set aside" in complaints[0]


def test_the_first_releases_progress_opens_with_every_star():
    names = [
        "first-catch",
        "mouthful",
        "rock-pool",
        "skittish",
        "bad-apples",
        "growing-up",
        "undertow",
        "the-race",
        "nettles",
        "famine",
        "big-game",
        "leviathan",
        "turnabout",
        "the-deep",
        "endless",
    ]
    path = install("progress-v1.json", "progress.json")
    saved = json.loads(path.read_text())["levels"]

    achievements = Achievements(pytest.fail)

    assert [name for name in levels() if name in names] == names
    assert {name: achievements.best(name)._asdict() for name in saved} == saved
    assert achievements.stars == sum(best["stars"] for best in saved.values()) > 0
