"""Whole lagoons. The benchmarks run them for a million ticks."""

import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.base.errors import InputError
from engine.editing.grouping import pieces_of
from engine.formats.saved import write_saved
from engine.lagoon.records import Tally
from engine.recipes.build import build, reseeded
from game import cli
from tests.lagoons import small_lagoon, small_recipe
from tests.oracles import PERIODIC
from tests.worlds import DATA, opened

(SAMPLE,) = (DATA / "formats").glob("world-v4-lagoon-*.squirm")


@pytest.mark.parametrize("tiling", PERIODIC)
def test_it_lives_in_whole_bodies_and_continues_exactly_on_every_periodic_tiling(tiling):
    world = small_lagoon(2, tiling)
    for _ in range(3):
        world.step(401)
        copy = opened(write_saved(world))
        world.step(200)
        copy.step(77)
        copy.step(123)
        assert write_saved(copy) == write_saved(world)

    roster = world.creatures
    assert world.lagoon.tallies[Tally.BIRTHS] >= 5
    assert world.lagoon.tallies[Tally.KILLS] >= 1
    assert len(world.lagoon.numbers()) == len(roster) >= 25
    assert np.count_nonzero(roster.owner) == roster.table["mass"].sum()
    assert all(len(pieces_of(world.board, roster.body(each))) == 1 for each in roster.numbers())


def test_each_seed_has_its_own_springs_and_species():
    first, second = (small_lagoon(seed).lagoon for seed in (1, 2))

    assert abs(first.springs_at(0).places - second.springs_at(0).places).min() > 1
    assert first.tree.species[1].name != second.tree.species[1].name
    assert abs(first.springs_at(0).places - first.springs_at(100_000).places).min() > 1


def test_it_lives_between_walls():
    world = build(replace(small_recipe(), edges="wall"))

    world.step(1200)

    assert world.lagoon.tallies[Tally.BIRTHS] >= 5


def test_reseeding_founds_another():
    world = reseeded(small_lagoon(), 9)

    assert write_saved(world) == write_saved(small_lagoon(9))


def test_run_reports_the_living_species(capsys):
    words = ["run", "--preset", "lagoon", "--size", "144x81", "--ticks", "1500", "--json"]
    assert cli.main(words) == 0

    report = json.loads(capsys.readouterr().out)
    lagoon = report["lagoon"]
    assert min(lagoon["births"], lagoon["kills"], lagoon["generation"]) > 0
    assert sum(each["count"] for each in lagoon["species"]) == len(report["creatures"])
    assert {each["hunter"] for each in lagoon["species"]} == {True, False}
    assert set(lagoon["species"][0]) == {"name", "count", "hunter", "parent"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("run --preset lagoon --tiling penrose", "tiling that repeats"),
        ("run --preset lagoon --size 20x200", "36 or more"),
        ("run --preset lagoon --size 2000x2000", "1,000,000 tiles"),
        ("run --preset lagoon --sight line", "seating hall"),
        ("sandbox --lagoon --tiling cairo", "--preset lagoon"),
    ],
)
def test_an_impossible_lagoon_is_refused(words, cause, capsys):
    assert cli.main(words.split()) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("part", "change", "cause"),
    [
        ("natives", {"number": 999}, "no body"),
        ("natives", {"species": 99}, "unknown or extinct"),
        ("natives", {"genome": [0.5]}, "genome"),
        ("cysts", {"species": 99}, "unknown or extinct"),
        ("species", {"parent": 1}, "impossible parent"),
        ("species", {"number": 2}, "wrongly numbered"),
    ],
)
def test_a_lagoon_that_contradicts_itself_is_refused(part, change, cause):
    document = json.loads(SAMPLE.read_text())
    document["lagoon"][part][0] |= change

    with pytest.raises(InputError, match=f"damaged.*{cause}"):
        opened(json.dumps(document))


ODD_VALUES = [None, -1, 0, 3, 10**9, 10**14, 1e300, np.nan, "", "\ud800", [], [9e4, 0], {}, True]


@settings(max_examples=200)
@given(data=st.data(), value=st.sampled_from(ODD_VALUES))
def test_a_saved_lagoon_with_any_field_wrong_runs_or_is_refused(data, value):
    document = json.loads(SAMPLE.read_text())
    lagoon = document["lagoon"]
    lists = (lagoon["natives"], lagoon["cysts"], lagoon["species"], document["creatures"])
    part = data.draw(st.sampled_from([lagoon, lagoon["tint"], *(each[0] for each in lists)]))
    part[data.draw(st.sampled_from(sorted(part)))] = value
    try:
        world = opened(json.dumps(document))
    except InputError as error:
        assert "\n" not in str(error)
    else:
        world.step(40)  # Through a census.
        assert opened(write_saved(world)).tick == document["tick"] + 40
