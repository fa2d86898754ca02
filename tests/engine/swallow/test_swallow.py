"""The rules of Swallow, its levels and its bots."""

from functools import partial

import numpy as np
import pytest
from msgspec.structs import replace

from engine.board.distances import capped
from engine.board.tilings import TILINGS
from engine.creatures.record import NOBODY, Mode
from engine.swallow import flesh
from engine.swallow.bots.rivals import RivalMinds
from engine.swallow.bots.roll import BOTS
from engine.swallow.events import Gulp
from engine.swallow.inputs import Controls
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.match import Match
from engine.swallow.observing import observe
from game.content.levels import ENDLESS, levels
from tests.bots import hold, played, ticks_of
from tests.referee import Referee

STORY = [name for name in levels() if name != ENDLESS]


def test_there_are_enough_levels_and_each_can_be_lost():
    story = [levels()[name] for name in STORY]

    assert len(story) >= 12
    assert len({level.tiling for level in story}) >= 4
    assert all(level.seconds > level.stars[0] > level.stars[1] > 0 for level in story)


@pytest.mark.parametrize("name", ["mouthful", "skittish", "bad-apples", "the-race", "famine"])
def test_the_skilled_bot_wins_within_three_tries(name):
    """A sample: the benchmarks play every level."""
    assert any(played(name, "skilled", seed).won for seed in range(3))


def test_the_idle_bot_loses():
    assert played("big-game", "idle", seed=0).lost == "Time ran out"


def test_skill_pays_in_endless():
    bots = ("skilled", "ram", "chase", "random", "idle")

    matches = {bot: played(ENDLESS, bot, seed=1, seconds=30) for bot in bots}
    caught = {bot: match.player.tally.swallowed for bot, match in matches.items()}

    assert caught["skilled"] >= max(13, 3 * caught["chase"], 1.3 * caught["ram"])
    assert max(caught["random"], caught["idle"]) <= 1


def refereed(tiling, monkeypatch, cheat=lambda match: None):
    """Let the skilled bot catch something, with every tick checked. Return the referee."""
    floor = "........ ..P..... .......# ......##"
    level = replace(levels()["mouthful"], tiling=tiling, size=(80, 48), goal="none", floor=floor)
    match = Match(level, 1)
    referee = Referee(match, monkeypatch)
    for _ in ticks_of(match, "skilled", seed=1, seconds=30):
        cheat(match)
        referee.check_tick()
        if referee.cells_digested > 4 and referee.moves > 1500:
            break
    return referee


@pytest.mark.parametrize("tiling", TILINGS)
def test_every_move_is_legal_and_prey_is_caught_only_by_enclosure(tiling, monkeypatch):
    referee = refereed(tiling, monkeypatch)

    assert referee.match.player.tally.swallowed
    assert referee.cells_digested > 4
    assert referee.moves > 1500


@pytest.mark.parametrize("leaker", ["player", "player at a meal", "prey", "newborn's neighbour"])
def test_the_referee_notices_one_cell_that_leaks(leaker, monkeypatch):
    leaked = []
    born_by_tick = []

    def is_due(match):
        if leaker == "player at a meal":
            return match.player.body.mode == Mode.GULP
        if leaker == "newborn's neighbour":
            return born_by_tick[-1] > born_by_tick[0]
        return match.world.tick == 9

    def leak(match):
        born_by_tick.append(match.world.creatures.born)
        if is_due(match) and not leaked:
            number = match.stock.everybody[0] if leaker == "prey" else match.player.number
            leaked.append(flesh.shed_one_cell(match.world, number))
        if leaker == "newborn's neighbour" and match.world.tick == 5:  # Make more prey arrive.
            match.stock.wanted = {"calm": 40}

    with pytest.raises(AssertionError, match="leak"):
        refereed("square", monkeypatch, leak)
    assert leaked == [True]


@pytest.mark.parametrize("name", ["rock-pool", "the-deep"])
def test_no_meal_stalls_and_no_loop_holds_a_rock(name):
    match = Match(levels()[name], 2)
    longest_meal = 0
    for _ in ticks_of(match, "skilled", seed=2, seconds=20):
        table = match.world.creatures.table
        eating = (table["mass"] > 0) & (table["mode"] == Mode.GULP) & (table["captor"] == NOBODY)
        longest_meal = max(longest_meal, table["mode_ticks"][eating].max(initial=0))
        if eating.any():
            assert not match.world.terrain[match.world.captures.hole_tiles].any()

    assert 0 < longest_meal < 3 * TICKS_A_SECOND


def test_catching_k_at_once_scores_k_squared():
    match = Match(levels()[ENDLESS], 0)

    counts = []
    for events in ticks_of(match, "skilled", seed=0, seconds=25):
        counts += [event.prey for event in events if isinstance(event, Gulp)]

    assert max(counts) > 1
    assert match.player.tally.swallowed == sum(counts)
    assert match.player.tally.score == sum(count**2 for count in counts)
    assert match.player.whole_cells > match.level.cells


def test_a_folded_pen_stays_folded_until_the_button_is_let_go():
    match = Match(levels()[ENDLESS], 0)
    pointer = match.player.body.lead + 20

    def mode_after(ticks, *, held, fold=False):
        hold(match, ticks, pointer, held=held, fold=fold)
        return match.player.body.mode

    assert mode_after(30, held=True) == Mode.OPEN
    assert mode_after(1, held=True, fold=True) == Mode.ROAM
    assert mode_after(30, held=True) == Mode.ROAM
    assert mode_after(30, held=False) == Mode.ROAM
    assert mode_after(5, held=True) == Mode.OPEN


@pytest.mark.parametrize(
    ("name", "changes", "why"),
    [("the-race", {"amount": 4}, "rival"), ("famine", {"hunger": 20}, "wasted")],
)
def test_the_ways_to_lose(name, changes, why):
    match = Match(replace(levels()[name], **changes), 0)
    for _ in ticks_of(match, "idle", seed=0, seconds=200):
        pass

    assert why in match.lost


def test_a_bigger_rival_comes_for_an_idle_player_and_warns_before_it_swallows():
    match = Match(levels()["leviathan"], 0)
    ticks_stalked = 0
    for _ in ticks_of(match, "idle", seed=0, seconds=60):
        if match.hunters[1].stalking:
            ticks_stalked += 1

    assert match.lost == "You were swallowed by your rival"
    assert ticks_stalked > 0.8 * TICKS_A_SECOND


def test_a_rivals_warning_waits_while_the_player_digests():
    match = Match(replace(levels()["leviathan"], floor="...... .P.R.. ......", size=(96, 60)), 0)
    (mind,) = RivalMinds(match)._minds
    mind._ticks_to_rest = 0
    rests_at = complex(match.hunters[1].body.lead)

    match.player.body.mode = Mode.GULP
    while_digesting = {mind.act() for _ in range(200)}
    match.player.body.mode = Mode.ROAM
    afterwards = [mind.act().pointer == rests_at for _ in range(70)]

    assert while_digesting == {Controls(rests_at, stalk=True)}
    assert afterwards.index(False) > 0.8 * TICKS_A_SECOND


def test_a_stalk_ends_when_its_lunge_is_cut_short():
    match = Match(replace(levels()["leviathan"], floor="...... .P.R.. ......", size=(96, 60)), 0)
    rival = match.hunters[1]
    ticks = ticks_of(match, "idle", seed=0, seconds=30)
    while not (rival.stalking and rival.body.mode == Mode.OPEN):
        next(ticks)

    rival.fold()  # As a cut does.
    next(ticks)

    assert not rival.stalking


@pytest.mark.parametrize("tiling", ["square", "triangular", "sphinx-aperiodic"])
@pytest.mark.parametrize(
    "floor",
    [
        "........ ........ .P..R... ........ ........",
        "######## ######## .P..R... ........ ........",
        "........ ........ .P..R... ######## ########",
    ],
    ids=["in open water", "under a wall", "over a wall"],
)
@pytest.mark.parametrize("reach", [999, 14], ids=["by mouse", "by stick"])
def test_a_hunter_flows_round_another_that_is_in_its_way(tiling, floor, reach):
    level = replace(levels()["leviathan"], tiling=tiling, floor=floor, size=(120, 76))
    match = Match(level, 0)
    player, rival = (hunter.body for hunter in match.hunters)
    resting = Controls(complex(rival.lead))
    beyond = complex(rival.lead) + 35
    journey_ticks = abs(beyond - player.lead) / player.pace

    for _ in range(int(1.5 * journey_ticks)):
        pointer = player.lead + capped(beyond - player.lead, reach)
        match.step([Controls(pointer), resting])

    assert abs(player.lead - beyond) < 3


@pytest.mark.parametrize("tiling", TILINGS)
def test_two_hunters_come_apart_when_each_has_its_lead_in_the_other(tiling):
    floor = "...... .P..R. ......"
    match = Match(replace(levels()["leviathan"], tiling=tiling, floor=floor, size=(120, 90)), 0)
    player, rival = (hunter.body for hunter in match.hunters)
    for _ in range(2 * TICKS_A_SECOND):
        match.step([Controls(rival.lead, stalk=True), Controls(player.lead, stalk=True)])
    meeting = complex(player.lead)
    player.lead, rival.lead = meeting + 2, meeting - 2
    goals = [meeting + 25, meeting - 25]

    for _ in range(3 * TICKS_A_SECOND):
        match.step([Controls(goal) for goal in goals])

    assert [player.lead, rival.lead] == pytest.approx(goals, abs=3)


def test_a_rival_gives_way_in_a_passage():
    floor = "..#####... ..#####... .P......R. ..#####... ..#####..."
    match = Match(replace(levels()["leviathan"], floor=floor, size=(160, 80)), 0)
    player_start, rival_start = (complex(hunter.body.lead) for hunter in match.hunters)
    changing_places = [Controls(rival_start), Controls(player_start)]

    for _ in range(10 * TICKS_A_SECOND):
        match.step(changing_places)

    leads = [hunter.body.lead for hunter in match.hunters]
    assert leads == pytest.approx([rival_start, player_start], abs=3)


def test_each_hunter_takes_controls_from_any_source_and_nothing_counts_after_the_end():
    match = Match(replace(levels()["the-race"], amount=6), 0)
    bot = BOTS["expert"](0)
    resting = Controls(complex(match.player.body.lead))

    def step():
        return match.step([resting, bot.act(partial(observe, match, 1))])

    events = []
    while not match.over:
        events += step()
    swallowed = match.hunters[1].tally.swallowed

    assert match.lost == "Your rival got there first"
    assert {event.hunter for event in events} == {1}
    assert [step() for _ in range(400)] == [[]] * 400
    assert match.hunters[1].tally.swallowed == swallowed
    with pytest.raises(ValueError, match="2 hunters"):
        match.step([resting])


def test_toxic_prey_cost_hearts():
    match = Match(replace(levels()["bad-apples"], prey={"toxic": 12}, hearts=1, big_gulp=0), 0)
    bot = BOTS["skilled"](0)

    def mistake_poison_for_prey():
        seen = observe(match)
        harmless = seen.penned._replace(poison=0)
        return seen._replace(prey=seen.toxic, drift=np.zeros_like(seen.toxic), penned=harmless)

    while not match.over:
        match.step([bot.act(mistake_poison_for_prey)])

    assert (match.lost, match.player.tally.score) == ("You were poisoned", 0)


@pytest.mark.parametrize(
    ("seconds", "best_gulp", "stars"),
    [(100, 5, 1), (100, 6, 2), (60, 5, 2), (60, 6, 3), (30, 1, 3), (30, 9, 3)],
)
def test_quick_wins_and_big_gulps_both_earn_stars(seconds, best_gulp, stars):
    assert levels()["rock-pool"].stars_for(seconds, best_gulp) == stars


def moved_in_half_a_second(current):
    """Return how far the prey go on average, and how far a player goes who tries to stay still."""
    match = Match(replace(levels()["undertow"], current=current), 0)
    table = match.world.creatures.table
    home = complex(match.player.body.lead)
    prey = match.stock.everybody
    starts = table["lead"][prey]
    hold(match, TICKS_A_SECOND // 2)
    return (table["lead"][prey] - starts).mean(), match.player.body.lead - home


@pytest.mark.parametrize("current", [(5, 0), (0, -5)])
def test_a_current_carries_prey_but_not_the_player(current):
    prey_in_current, player_in_current = moved_in_half_a_second(current)
    prey_in_calm, _ = moved_in_half_a_second((0, 0))

    assert prey_in_current - prey_in_calm == pytest.approx(complex(*current) / 2, abs=1)
    assert abs(player_in_current) < 0.5
