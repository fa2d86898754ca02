"""The Descent, in the real app."""

import numpy as np
import pytest

from engine.creatures.record import Mode
from engine.swallow.descent.run import DEPTHS, Result, Run
from engine.swallow.organs import Organ
from game.app.destinations import ToDescent, ToTitle
from game.storage.descents import DescentLog
from game.swallow.descent.words import line_of, rule_in_words
from tests.arenas import add_prey, launch


def log():
    return DescentLog(pytest.fail)


def pixel_of(player, place):
    return player.app.scene._resting_view().to_screen(place)


def dive(player):
    """Meet the goal by fiat, and swim through the door."""
    match = player.simulation.match
    match.player.tally.swallowed = match.level.amount
    player.move(pixel_of(player, match.arena.floor.door.end))
    player.until(lambda: player.dialog == "Grow an organ")
    player.frames(2)


def open_pen(player):
    match = player.simulation.match
    player.frames(8)
    player.button(down=True)
    player.move(pixel_of(player, match.player.body.lead + 30))
    player.frames(12)
    assert match.player.body.mode == Mode.OPEN
    return match


def cut(player):
    match = open_pen(player)
    launch(match, -match.player.body.pen_radius)
    player.frames(2)
    return match


def test_a_run_goes_from_the_title_down_a_depth_and_survives_quitting(player):
    player.go(ToTitle())
    player.click("##The Descent")
    player.click("##New run")
    assert [run.depth for run in log().unfinished] == [1]
    dive(player)
    assert [(run.depth, run.choosing) for run in log().unfinished] == [(2, True)]
    assert Organ.PUPS in log().pool

    player.press("return")
    (organ,) = player.simulation.match.player.powers.organs
    cells = player.simulation.match.player.whole_cells
    walls = player.world.terrain.copy()
    cut(player)
    player.go(ToTitle("descent"))
    player.frames(2)
    player.press("return")

    match = player.simulation.match
    assert (match.level.tiling, match.player.powers.organs) == ("hexagonal", (organ,))
    assert match.player.whole_cells == cells
    assert (match.world.terrain == walls).all()


def test_a_death_is_kept_at_once_and_shown_and_one_key_starts_again(player):
    run = Run(seed=1, depth=2, cells=75, score=500, organs=(Organ.LURE,))
    log().keep(run)
    player.go(ToDescent(run))
    cut(player)
    assert (log().unfinished, log().best[0].lost) == ((), "You were cut by traffic")

    player.button(down=False)
    player.until(lambda: player.dialog == "You were cut by traffic")
    player.click("##Copy the result")
    assert player.clipboard == line_of(log().best[0])
    player.press("r")

    match = player.simulation.match
    assert (player.dialog, match.level.tiling, match.player.whole_cells) == (None, "square", 160)


def test_a_brushed_key_does_not_end_a_run_but_giving_up_does(player):
    player.go(ToDescent(Run(seed=1, depth=2, score=300)))
    match = player.simulation.match

    player.press("r", "r")
    assert (player.simulation.match, log().best) == (match, ())

    player.click("##Give up")
    tick = match.world.tick
    player.frames(3)
    assert (player.dialog, log().best[0].run.score) == ("You gave up", 300)
    assert match.world.tick == tick


def test_a_run_that_ends_as_the_menu_opens_cannot_be_given_up_as_well(player):
    player.go(ToDescent(Run(seed=1, depth=2)))
    player.press("escape")
    player.simulation.match.lost = "You were poisoned"
    player.frames(2)

    player.click("##Give up")

    assert [result.lost for result in log().best] == ["You were poisoned"]


def test_the_offer_warns_of_a_fatal_cut_at_this_bodys_own_toll(player):
    player.go(ToDescent(Run(seed=1, depth=6, choosing=True, cells=175, organs=(Organ.GAMBLER,))))
    player.until(lambda: player.dialog == "Grow an organ")

    assert player.context.dialogs[-1]._terms().endswith("costs 75. One cut would then kill you.")


@pytest.mark.parametrize("reduced", [False, True])
def test_a_cut_jolts_the_view_unless_motion_is_reduced(player, reduced):
    player.context.settings.reduced_motion = reduced
    player.go(ToDescent(Run(seed=1, depth=2)))
    at_rest = player.app.picture.view

    cut(player)
    assert (player.app.picture.view == at_rest) == reduced

    player.frames(15)
    assert player.app.picture.view == at_rest


def test_after_a_cut_the_next_press_opens_the_pen_even_if_it_toggles(player):
    player.context.settings.press_to_toggle = True
    player.go(ToDescent(Run(seed=1, depth=2)))
    match = cut(player)
    player.button(down=False)

    open_pen(player)

    assert match.player.tally.cuts == 1


def test_a_big_gulp_holds_time_for_a_moment(player):
    player.go(ToDescent(Run(seed=1, depth=2)))
    match = open_pen(player)
    for way in (0, 4.5, -4.5, 4.5j, -4.5j, -4 - 4j):
        add_prey(match, way, cells=10)
    player.button(down=False)
    player.until(lambda: match.player.tally.swallowed == 6)
    tick = match.world.tick

    player.frames(3)
    assert match.world.tick - tick <= 1
    player.frames(6)
    assert match.world.tick - tick >= 8


def test_the_first_depth_slows_down_until_a_newcomer_lets_go(player):
    player.go(ToDescent(Run(seed=1)))
    match = open_pen(player)
    launch(match, -16 - 16j)
    player.frames(2)
    tick = match.world.tick

    player.frames(10)
    assert match.world.tick - tick == pytest.approx(7, abs=1)

    player.button(down=False)
    player.frames(3)
    tick = match.world.tick
    player.frames(10)
    assert match.world.tick - tick == pytest.approx(20, abs=1)


def test_life_is_red_and_drawn_above_prey_and_nothing_else_is_red(player):
    player.go(ToDescent(Run(seed=1, depth=4)))
    player.app.scene._card_ends = 0
    match = player.simulation.match
    player.frames(20)

    def redness():
        red, green, blue = np.moveaxis(player.pixels().astype(int), -1, 0)
        return (red > 150) & (red > 2.5 * green) & (red > 2 * blue)

    assert not redness().any()
    prey = max(match.stock.free(toxic=False), key=lambda each: match.world.creatures[each].mass)
    match.world.creatures[prey].pace = 0.001
    match.world.set_life(match.world.creatures.body(prey), 1)
    match.world.life_every = 10**6
    match.hazard._tidy = lambda: None
    player.frames(6)
    over_prey = redness().sum()
    match.world.creatures.remove(prey)
    del match.stock._kinds[prey]
    player.frames(6)
    assert over_prey > 0.8 * redness().sum() > 0


@pytest.mark.parametrize("depth", range(1, DEPTHS + 1))
def test_every_depth_draws_with_every_organ(player, depth):
    player.go(ToDescent(Run(seed=1, depth=depth, organs=tuple(Organ))))
    player.simulation.match.hazard._seconds_to_next = 0

    open_pen(player)

    assert player.pixels().std() > 10


def test_the_line_of_result_tells_the_whole_run():
    run = Run(
        seed=20261227, day="2026-12-27", depth=3, score=1234, seconds=200, organs=(Organ.GUT,)
    )

    assert line_of(Result(run, "The pressure crushed you")) == (
        "Squirm Descent (Daily 2026-12-27)  ▼▼×·····  depth 3 of 8  |  1,234 points in 3:20  |  "
        "Gut  |  The pressure crushed me"
    )


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("B46/S456", "Born with 4 or 6 live neighbours; survives with 4, 5 or 6."),
        ("B123456789XY/S/C4", "Born with 1 to 11 live neighbours; never survives."),
    ],
)
def test_a_rule_is_put_into_words(rule, words):
    assert rule_in_words(rule) == words
