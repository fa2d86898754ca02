"""Shut, you eat Life; open, Life cuts you. And it is always announced first."""

import numpy as np
import pytest
from msgspec.structs import replace

from engine.creatures.record import Mode
from engine.formats.saved import copy_of
from engine.swallow.contact import MOST_CELLS_FROM_LIFE
from engine.swallow.events import Announcement, Bite, Cut, Gulp, Sting
from engine.swallow.match import Match
from game.content.levels import ENDLESS, depth_levels, levels
from tests import oracles
from tests.arenas import launch, stage, with_pen_open
from tests.bots import hold

EVERY_HAZARD = [*depth_levels(), levels()["nettles"]]


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


@pytest.mark.parametrize("level", EVERY_HAZARD, ids=lambda level: level.hazard.title)
def test_life_appears_only_where_it_was_announced_and_after_the_whole_warning(level):
    harmless = replace(level, toll=1, rivals=(), goal="none", prey={"toxic": 1}, big_gulp=0)
    match = Match(harmless, 1)
    kind = level.hazard
    announced = []  # When, and where.
    for _ in range(10 * 60):
        before = match.world.life.copy()
        for event in only(Announcement, hold(match, 1, held=True)):
            announced.append((match.seconds, event.at))
        if not before.any() and match.world.population:
            places = match.arena.centres[match.world.life > 0]
            when, where = min(announced, key=lambda each: abs(each[1] - places[0]))
            assert match.seconds - when >= kind.warning - 1e-6 >= 0.69
            assert abs(places - where).max() < kind.radius + 2
            return
    pytest.fail("no Life came")


@pytest.mark.parametrize(
    ("depth", "start"), [(1, 5 - 28j), (2, -28 - 22j), (3, 25 - 22j), (5, -28)]
)
def test_ships_and_mines_are_real_life_and_keep_within_their_marks(depth, start):
    match = stage(depth)
    hazard, world = match.hazard, match.world
    launch(match, start)
    hold(match, 2)
    left_alone = copy_of(world)
    for _ in range(36 * world.life_every if depth == 5 else 90):
        hold(match, 1)
        left_alone.step()
        assert (world.life == left_alone.life).all()
        places = match.arena.centres[world.life == 1]
        assert abs(places - hazard.threats[0].at).max() < hazard.kind.radius + 1


def test_a_starburst_becomes_four_ships_in_its_four_lanes():
    match = stage(6, hazard_pace=1, size=(160, 90))
    while not only(Announcement, hold(match, 1)):
        pass
    hold(match, 90 + 24)

    places = match.arena.centres[match.world.life == 1]
    for threat in match.hazard.threats:
        assert (abs(places - threat.at) < match.hazard.kind.radius + 1).any()
    assert len(match.hazard.threats) == 4


def test_shut_you_eat_a_glider_whole():
    match = stage()
    launch(match, -12 - 12j)

    events = hold(match, 90)

    assert [bite.cells for bite in only(Bite, events)] == [2]
    assert only(Cut, events) == []
    assert (match.world.population, match.player.body.mass) == (0, 162)


def test_life_feeds_only_so_much_in_one_depth():
    match = stage()
    for _ in range(8):
        launch(match, 0)
        hold(match, 3)

    assert match.player.whole_cells == 160 + MOST_CELLS_FROM_LIFE


def cut_by_a_glider(toll=40, **changes):
    """Return a match in the tick when the upper arm of the pen is cut, and that tick's events."""
    match = stage(toll=toll, **changes)
    sheepdog = with_pen_open(match)
    launch(match, -12 - 22j)
    for _ in range(120):
        if events := hold(match, 1, sheepdog, held=True):
            return match, events
    return pytest.fail("nothing happened")


def test_open_it_cuts_off_the_arm_that_it_hits():
    match, (cut,) = cut_by_a_glider()
    body = match.player.body

    assert (cut.cells, cut.by) == (40, "a glider")
    assert (match.player.whole_cells, body.mass, body.mode) == (120, 120, Mode.ROAM)
    assert match.world.population == 0
    assert oracles.is_whole(match.world.board, match.world.creatures.body(body.number))
    shards = match.world.creatures.table["lead"][list(match.shards.free)]
    assert len(shards) == 2
    assert (shards.imag < body.lead.imag).all()

    hold(match, 40, held=True)
    assert body.mode == Mode.ROAM  # It needs a fresh press.


def test_half_of_a_cut_can_be_swallowed_back():
    match, _ = cut_by_a_glider()
    home = complex(match.player.body.lead)
    hold(match, 20, home)
    hold(match, 40, home + 35, held=True)
    for number, way in zip(match.shards.free, (-2j, 2.5j), strict=True):
        roster = match.world.creatures
        tiles = roster.plan_round_body(number, match.world.board.tile_at(home + way), 16)
        roster.reshape(number, tiles)

    (gulp,) = only(Gulp, hold(match, 60, home))

    assert (gulp.shards, gulp.prey, gulp.cells) == (2, 0, 20)
    assert match.player.whole_cells == 140


def test_shards_that_are_left_wither_away():
    match, _ = cut_by_a_glider()

    hold(match, 13 * 60)

    assert match.world.creatures.numbers() == [match.player.number]


def test_a_cut_that_leaves_too_few_cells_kills_and_says_what_did_it():
    match, _ = cut_by_a_glider(toll=91)

    assert match.lost == "You were cut by a glider"
    hold(match, 90)
    assert match.player.body.mass == 0


def test_you_are_safe_from_the_tick_that_you_let_go():
    match = stage()
    with_pen_open(match)
    launch(match, -match.player.body.pen_radius)

    assert [type(event) for event in hold(match, 3)] == [Bite]


def test_a_wave_passes_under_a_shut_body_and_leaves_nothing_behind():
    match = stage(7)
    launch(match, -30)
    match.hazard.threats[0].velocity = 0

    populations = []
    for _ in range(13):
        hold(match, 20)
        populations.append(match.world.population)

    assert max(populations) > 200
    assert populations[-1] == 0
    assert match.player.tally.cuts == 0


def test_creep_stops_short_of_filling_the_arena():
    match = stage(4, hazard_pace=3, size=(64, 48))

    hold(match, 30 * 60)

    assert 0.1 < match.world.population / match.world.board.tile_count < 0.3


def test_nettles_sting_even_an_open_pen_and_the_ledger_shows_it_at_once():
    match = Match(replace(levels()["nettles"], hazard_pace=1e-9), 0)
    sheepdog = with_pen_open(match)
    match.world.set_life(match.world.creatures.body(match.player.number)[:20], 1)

    events = hold(match, 1, sheepdog, held=True)

    assert 160 - match.player.whole_cells == len(only(Sting, events)) > 0
    assert match.player.body.mode == Mode.OPEN


def test_endless_is_calm_for_a_minute_and_then_gets_steadily_harder():
    level = levels()[ENDLESS]
    minutes = np.arange(1, 9) * 60 + 1

    assert (level.hunger_at(59), level.hazard_pace_at(59)) == (0, 0)
    assert (np.diff([level.hunger_at(time) for time in minutes]) > 0).all()
    assert (np.diff([level.hazard_pace_at(time) for time in minutes]) > 0).all()

    match = Match(level, 0)
    match._ticks = 10 * 60 * 60
    assert only(Announcement, hold(match, 15 * 60))
    assert match.lost == "You wasted away"
