from dataclasses import replace

import numpy as np
import pytest

from engine.board.tilings import TILINGS
from engine.creatures.record import GULP, OPEN, ROAM
from engine.life.terrain import WALL
from engine.steering import rescue
from engine.swallow.inputs import Controls
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.match import Match
from game.content.levels import ENDLESS, levels
from tests import oracles
from tests.bots import played, ticks_of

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
    assert played("big-game", "idle", 0).lost == "Time ran out"


def test_skill_pays_in_endless():
    caught = {
        bot: played(ENDLESS, bot, 1, 30).swallowed for bot in ("skilled", "chase", "random", "idle")
    }

    assert caught["skilled"] >= max(13, 3 * caught["chase"])
    assert max(caught["random"], caught["idle"]) <= 1


@pytest.mark.parametrize("tiling", TILINGS)
def test_every_move_is_legal_and_prey_is_caught_only_by_enclosure(tiling, monkeypatch):
    level = replace(levels()["mouthful"], tiling=tiling, size=(80, 48), goal="none", rocks=1)
    match, rescued = Match(level, 1), []
    monkeypatch.setattr(
        rescue,
        "_rescue",
        lambda *given, real=rescue._rescue: (rescued.append(given[2]), real(*given)),
    )
    world, owner, moves = match.world, match.world.creatures.owner.copy(), 0
    world.search = world.search._replace(journal=np.zeros(60_000, np.int32))
    journal, roster = world.search.journal, world.creatures
    free, born = set(match.free(toxic=False)), roster.born

    for gulps in ticks_of(match, "skilled", 1, 30):
        digesting = (
            bool(gulps)
            or roster.table["captor"][roster.table["mass"] > 0].any()
            or match.player.mode == GULP
        )
        for number in free - set(match.free(toxic=False)):
            assert oracles.is_enclosed(world.board, owner, number, match.player.number)
        if not (digesting or rescued):
            for number, tile, to in journal[1 : 1 + 3 * journal[0]].reshape(-1, 3).tolist():
                assert owner[tile] == number
                assert world.terrain[to] != WALL
                assert oracles.is_legal(world.board, owner, tile, to)
                owner[tile], owner[to], moves = 0, number, moves + 1
            assert (
                (owner == roster.owner).all()
                or roster.born > born
                or (owner != 0).sum() != (roster.owner != 0).sum()
            )
        owner[:], journal[0], free, born = (
            roster.owner,
            0,
            set(match.free(toxic=False)),
            roster.born,
        )
        rescued.clear()
        if match.swallowed and moves > 1500:
            break

    assert match.swallowed
    assert moves > 1500


@pytest.mark.parametrize("name", ["rock-pool", "the-deep"])
def test_no_meal_stalls_and_no_loop_holds_a_rock(name):
    match, longest = Match(levels()[name], 2), 0
    for _ in ticks_of(match, "skilled", 2, 20):
        table = match.world.creatures.table
        eating = (table["mass"] > 0) & (table["mode"] == GULP) & (table["captor"] == 0)
        longest = max(longest, table["age"][eating].max(initial=0))
        if eating.any():
            assert not match.world.terrain[match.world.captures.hole_tiles].any()

    assert 0 < longest < 3 * TICKS_A_SECOND


def test_catching_k_at_once_scores_k_squared():
    match = Match(levels()[ENDLESS], 0)

    counts = [gulp.prey for gulps in ticks_of(match, "skilled", 0, 25) for gulp in gulps]

    assert max(counts) > 1
    assert (match.swallowed, match.score) == (sum(counts), sum(count**2 for count in counts))
    assert match.player.mass > match.level.cells


def test_a_folded_pen_stays_folded_until_the_button_is_let_go():
    match = Match(levels()[ENDLESS], 0)
    pointer, modes = match.player.lead + 20, []
    for held, cancel, ticks in (
        (True, False, 30),
        (True, True, 1),
        (True, False, 30),
        (False, False, 30),
        (True, False, 5),
    ):
        for _ in range(ticks):
            match.step(Controls(pointer, held, cancel))
        modes.append(match.player.mode)

    assert modes == [OPEN, ROAM, ROAM, ROAM, OPEN]


@pytest.mark.parametrize(
    ("name", "changes", "why"),
    [("the-race", {"amount": 4}, "rival"), ("famine", {"hunger": 20}, "wasted")],
)
def test_the_ways_to_lose(name, changes, why):
    match = Match(replace(levels()[name], **changes), 0)
    for _ in ticks_of(match, "idle", 0, 200):
        pass

    assert why in match.lost


def test_a_bigger_rival_warns_and_then_swallows_whoever_stays():
    match, warned = Match(levels()["leviathan"], 0), 0
    rival = match.rivals[0]
    while not match.over:
        warned += rival.stalking
        away = match.player.lead - (its := match.world.creatures[rival.number].lead)
        match.step(Controls(match.player.lead if warned else its + 28 * away / abs(away)))

    assert match.lost == "You were swallowed"
    assert warned > 0.8 * TICKS_A_SECOND


def test_toxic_prey_cost_hearts():
    match = Match(replace(levels()["bad-apples"], prey={"toxic": 12}, hearts=1), 0)
    sight = match.sight
    match.sight = lambda: sight()._replace(
        prey=(seen := sight().toxic), drift=0 * seen, toxic=seen[:0]
    )
    for _ in ticks_of(match, "skilled", 0, 100):
        pass

    assert (match.lost, match.score) == ("You were poisoned", 0)
