"""Natives one at a time: what they eat, how they hunt, and how they are born and die."""

import numpy as np
import pytest

from engine.base.rng import seeded
from engine.creatures.record import Mode
from engine.creatures.strategies import Strategy
from engine.editing import bodies
from engine.editing.conversion import moved_to
from engine.lagoon import springs
from engine.lagoon.chase import STALKING_TICKS
from engine.lagoon.genes import full_size, mutated
from engine.lagoon.records import Gene, Tally
from engine.lagoon.state import TINTS
from engine.life.rules import Rule
from tests import oracles
from tests.lagoons import bare_lagoon, cover_with_life, genome, hunter_genome, settle, small_lagoon

FLOCK = [40 + 26j + 11 * way for way in (0, 1, -1, 1j, -1j)]


def hunted(seed, **prey_genes):
    world = bare_lagoon(seed, size=(64, 52))
    (hunter,) = settle(world, hunter_genome(), 20 + 11j)
    settle(world, genome(size=0.2, pace=0.0, **prey_genes), *FLOCK)
    return world, hunter


@pytest.mark.parametrize(("hue", "eats"), [(0.5, True), (0.55, True), (0.8, False)])
def test_a_grazer_eats_only_life_that_is_near_its_own_colour(hue, eats):
    world = bare_lagoon()
    (grazer,) = settle(world, genome(hue=0.5), 60 + 45j)
    cover_with_life(world, hue)
    born_with = int(world.creatures[grazer].mass)

    world.step(30)

    assert (world.population < len(world.life)) == eats
    assert (world.creatures[grazer].mass > born_with) == eats


def test_a_grazer_makes_for_food_of_its_own_colour_and_not_for_other_food():
    def distance_to_patch(hue, seed):
        world = bare_lagoon(seed)
        (grazer,) = settle(world, genome(hue=0.5, sight=1.0), 60 + 45j)
        world.set_life(world.board.tiles_near(62 + 57j, 5)[0], 1)
        world.lagoon.tint[:] = int(hue * TINTS)
        world.step(90)
        return abs(world.creatures[grazer].lead - (62 + 57j))

    own, other = (np.mean([distance_to_patch(hue, seed) for seed in range(6)]) for hue in (0.5, 0))

    assert own < 7 < other


def test_a_full_grown_native_ripens_and_then_halves_into_two_of_its_species():
    world = bare_lagoon()
    (parent,) = settle(world, genome(size=0.3), 60 + 45j)
    lagoon, roster = world.lagoon, world.creatures
    roster[parent].energy = 30.0
    ripe_ticks = 0
    while len(roster) == 1:
        before = int(roster[parent].mass)
        world.step()
        ripe_ticks += lagoon.natives[parent].ripe_ticks > 0
        assert world.tick < 600

    (child,) = set(roster.numbers()) - {parent}
    assert ripe_ticks > 100
    assert roster[child].mass == pytest.approx(before / 2, abs=3)
    assert (roster[child].generation, lagoon.tallies[Tally.BIRTHS]) == (1, 1)
    assert lagoon.native(child).parent == roster[parent].serial
    assert lagoon.native(child).species == lagoon.native(parent).species
    assert 0 < abs(lagoon.native(child).genome - lagoon.native(parent).genome).mean() < 0.15


def test_genes_stay_in_range_and_hue_goes_round():
    rng = seeded(1)
    at_the_ends = np.arange(len(Gene)) % 2.0

    children = np.array([mutated(at_the_ends, rng) for _ in range(500)])

    assert 0 <= children.min() < children.max() <= 1
    assert children[:, Gene.HUE].max() > 0.95
    assert children[:, Gene.MEAT].max() < 0.5


@pytest.mark.parametrize("seed", range(3))
def test_a_hunter_stalks_first_and_kills_only_by_a_closed_loop(seed):
    world, hunter = hunted(seed, sight=0.0)
    roster = world.creatures
    first_opening = None
    while not roster.table["captor"].any():
        assert world.lagoon.tallies[Tally.KILLS] == 0
        world.step()
        if roster[hunter].mode == Mode.OPEN and first_opening is None:
            first_opening = world.tick
        assert world.tick < 1500

    captives = np.flatnonzero(roster.table["captor"])
    assert first_opening >= STALKING_TICKS
    assert all(oracles.is_enclosed(world.board, roster.owner, each, hunter) for each in captives)
    world.step(90)
    assert world.lagoon.tallies[Tally.KILLS] == world.lagoon.native(hunter).meals == len(captives)
    assert not roster.table["mass"][captives].any()


def share_caught(**prey_genes):
    """Return how often a hunter's first pen closes round its quarry."""
    caught = []
    for seed in range(40):
        world, hunter = hunted(seed, **prey_genes)
        roster = world.creatures
        while roster[hunter].mode == Mode.ROAM and world.tick < 600:
            world.step(3)
        quarry = roster[roster[hunter].quarry]
        while roster[hunter].mode in (Mode.OPEN, Mode.SHUT):
            world.step()
        caught.append(quarry.captor == hunter)
    return np.mean(caught)


def test_spikes_and_keen_sight_both_make_hunts_fail():
    helpless = share_caught(sight=0)

    assert helpless > 0.7
    assert share_caught(sight=0, spikes=1) < 0.4 * helpless
    assert share_caught(sight=1) < 0.85 * helpless


def test_a_hunter_spares_the_last_few():
    world = bare_lagoon()
    settle(world, hunter_genome(), 20 + 11j)
    settle(world, genome(pace=0.0), *FLOCK[:3])

    world.step(600)

    assert world.lagoon.tallies[Tally.HUNTS] == 0


def test_the_last_hunter_starves_into_a_cyst_which_hatches_and_stays():
    world = bare_lagoon()
    (hunter,) = settle(world, hunter_genome(), 60 + 45j)
    lagoon = world.lagoon
    world.creatures[hunter].energy = -500.0

    world.step(330)
    assert (len(world.creatures), len(lagoon.cyst_bed.cysts)) == (0, 1)
    world.step(330)

    (hatchling,) = lagoon.numbers()
    assert (lagoon.native(hatchling).genome == hunter_genome()).all()
    assert len(lagoon.cyst_bed.cysts) == 1
    assert [entry.what for entry in lagoon.annals.entries if entry.what == "died"] == []


@pytest.mark.parametrize("tiling", ["square", "cairo"])
def test_a_newborn_tile_takes_the_tint_of_a_live_neighbour(tiling):
    world = bare_lagoon(size=(40, 30), tiling=tiling)
    rng = np.random.default_rng(1)
    before, life = (rng.random((2, len(world.life))) < 0.3).astype(np.uint8)
    old = rng.integers(TINTS, size=len(life), dtype=np.uint8)
    tint = old.copy()

    springs.pass_on_tints(world.creatures.habitat, before, life, tint)

    for tile, ring in enumerate(oracles.contacts(world.board)):
        parents = {old[each] for each in ring if before[each]}
        is_born = life[tile] and not before[tile] and parents
        assert tint[tile] in (parents if is_born else {old[tile]})


def test_springs_sow_their_own_colours_round_themselves():
    world = small_lagoon()
    sources = world.lagoon.springs_at(0)
    live = np.flatnonzero(world.life).astype(np.int32)
    gaps = abs((world.lagoon.tint[live, None] / TINTS - sources.hues + 0.5) % 1 - 0.5)
    distances = abs(world.board.shortest(world.board.centres(live)[:, None] - sources.places))

    own_spring = distances[np.arange(len(live)), gaps.argmin(axis=1)]

    assert gaps.min(axis=1).max() < 0.04
    assert own_spring.mean() < 0.6 * distances.mean()


def test_life_withers_before_it_chokes_the_lagoon():
    world = small_lagoon()
    world.set_rule(Rule(frozenset({1, 2, 3}), frozenset(range(9))))

    world.step(120)

    assert world.population < 0.7 * len(world.life)


def test_a_piece_that_is_cut_off_a_native_lives_on_as_its_twin():
    world = bare_lagoon()
    (first,) = settle(world, genome(size=0.6, hue=0.2), 60 + 45j)
    world.creatures[first].energy = 25.0
    world.step(100)
    middle = world.board.centres(world.creatures.body(first)).mean()
    bodies.cut(world, middle - 15j, middle + 15j)

    world.step(3)

    (piece,) = set(world.lagoon.numbers()) - {first}
    assert world.creatures[piece].hue == 0.2
    assert world.creatures[piece].room >= full_size(genome(size=0.6))


def test_natives_that_are_carried_to_another_board_wander():
    old = small_lagoon()

    world = moved_to(old, old.board, old.rule)
    world.step()

    assert world.creatures.strategies() == {Strategy.WANDER}
