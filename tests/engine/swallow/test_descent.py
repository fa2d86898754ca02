"""A run: its doors, its ledger, its organs and its end."""

import pytest
from msgspec.structs import replace

from engine.swallow.descent.run import DEPTHS, ORGAN_PRICE, Result, Run, daily_run
from engine.swallow.descent.stages import match_for, offer, outcome
from engine.swallow.descent.unlocks import UNLOCKS, feats_at, unlocked_by
from engine.swallow.events import DoorOpened, Gulp
from engine.swallow.organs import Organ
from engine.swallow.tally import Tally
from game.content.levels import depth_levels, depths
from tests.arenas import add_prey, stage, with_pen_open
from tests.bots import hold, ticks_of


def test_each_depth_has_its_own_tiling_hazard_and_water():
    assert len({level.tiling for level in depth_levels()}) == DEPTHS
    assert len({level.hazard.form for level in depth_levels()}) == DEPTHS
    assert len({depth.water for depth in depths()}) == DEPTHS


def test_the_door_opens_when_the_goal_is_met_and_going_through_it_wins():
    run = Run(seed=5)
    match = match_for(run, depth_levels())
    door = match.arena.floor.door

    assert not any(isinstance(event, DoorOpened) for event in hold(match, 300, door.end))
    assert not match.over

    match.player.tally.swallowed = match.level.amount
    assert DoorOpened(door.mouth) in hold(match, 1)
    assert not match.over
    hold(match, 120, door.end)

    following = outcome(run, match)
    assert (following.depth, following.choosing) == (2, True)
    assert following.cells == match.player.whole_cells
    assert following.score == 100 + round(2 * (150 - match.seconds))


def test_a_gulp_of_k_gives_a_sixth_of_k_squared_and_digestion_gives_nothing():
    match = stage()
    sheepdog = with_pen_open(match)
    for way in (0, 4.5, -4.5, 4.5j, -4.5j, -4 - 4j):
        add_prey(match, way, cells=10)
    hold(match, 1, sheepdog, held=True)

    (gulp,) = [event for event in hold(match, 150) if isinstance(event, Gulp)]

    assert (gulp.points, gulp.cells) == (36, 6)
    assert (match.player.whole_cells, match.player.body.mass) == (166, 166)


def test_pressure_is_paid_while_the_pen_is_open_too():
    match = stage(hunger=6)

    hold(match, 120, match.player.body.lead + 30, held=True)

    assert (match.player.whole_cells, match.player.body.mass) == (148, 148)


def test_whoever_dawdles_dies_of_it():
    run = Run(seed=1, cells=72)
    match = match_for(run, depth_levels())
    match._ticks = 149 * 60

    hold(match, 59)
    assert match.player.whole_cells == 72
    hold(match, 300)

    assert outcome(run, match).lost == "You lingered too long"


def test_the_pressure_does_not_take_the_credit_for_a_poisoning():
    match = stage(6, hunger=0.4, cells=80)
    with_pen_open(match)
    add_prey(match, 0, "toxic")

    hold(match, 60)

    assert match.lost == "You were poisoned"


def test_swallowing_the_leviathan_wins_the_run():
    run = Run(seed=2, depth=DEPTHS, cells=400)
    match = match_for(run, depth_levels())
    for _ in ticks_of(match, "skilled", seed=2, seconds=40):
        pass

    result = outcome(run, match)

    assert isinstance(result, Result)
    assert (result.lost, result.run.depth) == (None, DEPTHS)


def test_three_new_organs_are_offered_from_the_pool_and_the_seed_fixes_which():
    pool = unlocked_by([])
    run = Run(seed=1, depth=3, pool=pool, organs=(Organ.LURE,))

    offers = [offer(replace(run, seed=seed)) for seed in range(12)]

    assert offer(run) == offers[1]
    assert {len(set(each)) for each in offers} == {3}
    assert {organ for each in offers for organ in each} == set(pool) - {Organ.LURE}


def test_the_first_organ_is_free_and_no_later_one_can_be_bought_to_the_brink():
    run = Run(seed=1, cells=130, choosing=True).choose(Organ.GUT)
    assert (run.cells, run.choosing, run.can_afford_organ) == (130, False, True)

    run = run.choose(Organ.LURE)
    assert (run.cells, run.can_afford_organ) == (130 - ORGAN_PRICE, False)
    assert run.choose(None).organs == (Organ.GUT, Organ.LURE)


def test_every_organ_can_be_unlocked_and_the_first_door_unlocks_one():
    first_door = feats_at(1, Tally(), won=True)
    everything = feats_at(7, Tally(best_gulp=8, toxic=1), won=True)

    assert len(unlocked_by([])) == len(Organ) - len(UNLOCKS) == 5
    assert len(unlocked_by(first_door)) == 6
    assert unlocked_by(everything) == tuple(Organ)
    assert Organ.GAMBLER not in unlocked_by(feats_at(7, Tally(cuts=1), won=True))


@pytest.mark.parametrize("depth", [1, DEPTHS])
def test_a_harder_tier_has_more_life_and_deeper_cuts(depth):
    usual, harder = (Run(seed=1, depth=depth, tier=tier).level(depth_levels()) for tier in (0, 1))

    assert harder.toll > usual.toll
    assert harder.hazard_pace > usual.hazard_pace


def test_a_daily_run_is_the_same_when_it_is_tried_again_and_another_is_not():
    today = daily_run("2026-12-27")
    ended = replace(today, depth=4, score=900, organs=(Organ.GUT,))

    assert ended.afresh(77, pool=()) == today != daily_run("2026-12-28")
    assert Run(seed=1, depth=4, tier=2).afresh(77, ()) == Run(seed=77, tier=2, pool=())
