"""The rules of Swallow, its levels and its bots."""

import numpy as np
import pytest
from msgspec.structs import replace

from engine.board.tilings import TILINGS
from engine.creatures.record import NOBODY, Mode
from engine.swallow import hazards
from engine.swallow.inputs import Controls
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.match import Match
from game.content.levels import ENDLESS, levels
from tests.bots import played, ticks_of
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
    bots = ("skilled", "chase", "random", "idle")

    caught = {bot: played(ENDLESS, bot, seed=1, seconds=30).swallowed for bot in bots}

    assert caught["skilled"] >= max(13, 3 * caught["chase"])
    assert max(caught["random"], caught["idle"]) <= 1


def refereed(tiling, monkeypatch, cheat=lambda match: None):
    """Let the skilled bot catch something, with every tick checked. Return the referee."""
    level = replace(levels()["mouthful"], tiling=tiling, size=(80, 48), goal="none", rocks=1)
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

    assert referee.match.swallowed
    assert referee.cells_digested > 4
    assert referee.moves > 1500


@pytest.mark.parametrize("leaker", ["player", "player at a meal", "prey", "newborn's neighbour"])
def test_the_referee_notices_one_cell_that_leaks(leaker, monkeypatch):
    leaked = []
    born_by_tick = []

    def is_due(match):
        if leaker == "player at a meal":
            return match.player.mode == Mode.GULP
        if leaker == "newborn's neighbour":
            return born_by_tick[-1] > born_by_tick[0]
        return match.world.tick == 9

    def leak(match):
        born_by_tick.append(match.world.creatures.born)
        if is_due(match) and not leaked:
            number = match.free_prey(toxic=False)[0] if leaker == "prey" else match.player.number
            leaked.append(hazards.shed_one_cell(match.world, number))
        if leaker == "newborn's neighbour" and match.world.tick == 5:  # Make more prey arrive.
            match.level = replace(match.level, prey={"calm": 40})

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
    for gulps in ticks_of(match, "skilled", seed=0, seconds=25):
        counts += [gulp.prey for gulp in gulps]

    assert max(counts) > 1
    assert match.swallowed == sum(counts)
    assert match.score == sum(count**2 for count in counts)
    assert match.player.mass > match.level.cells


def test_a_folded_pen_stays_folded_until_the_button_is_let_go():
    match = Match(levels()[ENDLESS], 0)
    pointer = match.player.lead + 20

    def mode_after(ticks, *, held, fold=False):
        for _ in range(ticks):
            match.step(Controls(pointer, held, fold))
        return match.player.mode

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


def test_a_bigger_rival_warns_and_then_swallows_whoever_stays():
    match = Match(levels()["leviathan"], 0)
    rival = match.rivals[0]
    ticks_stalked = 0
    while not match.over:
        if rival.stalking:
            ticks_stalked += 1
        if ticks_stalked == 0:  # Go near enough to be noticed,
            rival_lead = match.world.creatures[rival.number].lead
            away = match.player.lead - rival_lead
            pointer = rival_lead + 28 * away / abs(away)
        else:  # and then stay.
            pointer = match.player.lead
        match.step(Controls(pointer))

    assert match.lost == "You were swallowed"
    assert ticks_stalked > 0.8 * TICKS_A_SECOND


def test_toxic_prey_cost_hearts():
    match = Match(replace(levels()["bad-apples"], prey={"toxic": 12}, hearts=1), 0)
    observe = match.observe

    def mistake_poison_for_prey():
        seen = observe()
        nobody = np.zeros(0, complex)
        return seen._replace(prey=seen.toxic, drift=np.zeros_like(seen.toxic), toxic=nobody)

    match.observe = mistake_poison_for_prey
    for _ in ticks_of(match, "skilled", seed=0, seconds=100):
        pass

    assert (match.lost, match.score) == ("You were poisoned", 0)


@pytest.mark.parametrize(("level", "cost"), [("nettles", 5), (ENDLESS, 0)])
def test_nettles_cost_a_cell_for_every_four_trodden_on(level, cost):
    match = Match(levels()[level], 0)
    world = match.world
    home = complex(match.player.lead)
    block = np.array([0, 1, 1j, 1 + 1j])  # A still life, which would last.
    for corner in (-3 - 3j, 2 - 3j, -3 + 2j, 2 + 2j, 0j):
        world.set_life(world.board.tiles_at(home + corner + block), 1)

    for _ in range(12):
        match.step(Controls(home))

    assert match.player.mass == match.level.cells - cost
    assert not world.life[world.creatures.body(match.player.number)].any()


def test_nettles_are_sown_and_grow_at_a_slower_pace_than_the_creatures():
    match = Match(levels()["nettles"], 0)
    match.step(Controls(match.player.lead))
    changed_at = []
    for _ in range(24):
        before = match.world.life.copy()
        match.step(Controls(match.player.lead))
        if (match.world.life != before).any():
            changed_at.append(match.world.tick)

    assert changed_at == [6, 12, 18, 24]


def moved_in_half_a_second(current):
    """Return how far the prey go on average, and how far a player goes who tries to stay still."""
    match = Match(replace(levels()["undertow"], current=current, rocks=0), 0)
    table = match.world.creatures.table
    home = complex(match.player.lead)
    prey = match.free_prey(toxic=False)
    starts = table["lead"][prey]
    for _ in range(TICKS_A_SECOND // 2):
        match.step(Controls(home))
    return (table["lead"][prey] - starts).mean(), match.player.lead - home


@pytest.mark.parametrize("current", [(5, 0), (0, -5)])
def test_a_current_carries_prey_but_not_the_player(current):
    prey_in_current, player_in_current = moved_in_half_a_second(current)
    prey_in_calm, _ = moved_in_half_a_second((0, 0))

    assert prey_in_current - prey_in_calm == pytest.approx(complex(*current) / 2, abs=1)
    assert abs(player_in_current) < 0.5
