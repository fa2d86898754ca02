"""The count in the pen is what letting go would catch."""

import pytest

from engine.creatures.record import Mode
from engine.swallow.events import Gulp
from engine.swallow.inputs import LEASH_TILES
from engine.swallow.match import Match
from engine.swallow.observing import observe
from game.content.levels import levels
from tests.arenas import add_prey, stage, with_pen_open
from tests.bots import hold, ticks_of


def caught_by_letting_go(match):
    gulps = [event for event in hold(match, 45) if isinstance(event, Gulp)]
    return [gulp.prey for gulp in gulps]


@pytest.mark.parametrize("depth", range(1, 9))
def test_those_at_the_back_and_on_the_threshold_count_and_those_outside_do_not(depth):
    match = stage(depth)
    sheepdog = with_pen_open(match)
    inside = [add_prey(match, way, pace=0.05) for way in (-6.5, 0, 5j, 8.5)]
    for way in (13.5, -16, 11 + 5j):
        add_prey(match, way, pace=0.05)
    hold(match, 1, sheepdog, held=True)

    assert sorted(observe(match).penned.catch) == inside
    assert caught_by_letting_go(match) == [4]


def test_with_heavy_prey_every_count_is_what_is_caught():
    match = Match(levels()["big-game"], 1)
    counts, gulps = [], []
    count = 0
    for events in ticks_of(match, "skilled", seed=1, seconds=30):
        if match.player.body.mode == Mode.SHUT and count:
            counts.append(count)
        count = len(observe(match).penned.catch)
        gulps += [event.prey for event in events if isinstance(event, Gulp)]

    assert max(gulps) >= 3
    assert counts[: len(gulps)] == gulps


def test_an_empty_pen_folds_so_that_the_body_can_run_at_once():
    match = stage()
    with_pen_open(match)
    start = complex(match.player.body.lead)

    hold(match, 30, start - 40)

    assert abs(match.player.body.lead - start) > 10


def test_a_pen_in_a_narrow_place_says_that_it_cannot_shut():
    match = stage(floor="####### ####### ...P... ####### #######")
    sheepdog = with_pen_open(match)
    add_prey(match, 2)
    hold(match, 1, sheepdog, held=True)

    penned = observe(match).penned

    assert penned.catch == ()
    assert match.arena.floor.clearance(penned.blocked_at) <= 0.5
    assert caught_by_letting_go(match) == []


def test_the_sheepdog_keeps_to_its_leash():
    match = stage()
    with_pen_open(match)
    body = match.player.body

    hold(match, 1, body.lead + 500, held=True)

    assert abs(body.sheepdog - body.lead) == pytest.approx(body.pen_radius + LEASH_TILES)


def test_prey_fear_a_pen_that_has_only_just_opened():
    match = stage()
    hold(match, 13)
    home = complex(match.player.body.lead)
    prey = add_prey(match, 13, pace=0.3)

    hold(match, 30, home + 40, held=True)

    assert abs(match.world.creatures[prey].lead - home) > 16
