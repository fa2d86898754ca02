import json
import re
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.building import build
from engine.errors import InputError
from engine.formats.saved import VERSION, from_document, to_document, write_saved
from engine.recipe import Flock, Recipe
from game.storage.opening import recipe_of
from game.storage.saving import as_text
from tests import oracles
from tests.worlds import DATA, empty, opened, shape_of, state_of

RULES = {
    "square": ["B3/S23", "B2/S345/C4", "B2/S/C40", "B13/S012V"],
    "hexagonal": ["B24/S35", "B2/S2/C3"],
    "triangular": ["B45/S34"],
}
CASES = [(tiling, rule) for tiling, rules in RULES.items() for rule in rules]
CROWD = (Flock(2, 12), Flock(2, 20, "graze"), Flock(1, 80, "hunt"), Flock(2, 8, "flee"))


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
@settings(max_examples=3)
@given(seed=st.integers(0, 2**64), ticks=st.integers(0, 150))
def test_a_saved_world_continues_exactly(tiling, edges, seed, ticks):
    world = empty(tiling, edges, (40, 30), fill=0.3, fertile=True, flocks=CROWD, seed=seed)
    world.step(ticks)
    copy = opened(write_saved(world))

    world.step(80)
    copy.step(80)

    assert state_of(copy) == state_of(world)


@pytest.mark.parametrize(
    "path", sorted((DATA / "formats").glob("world-*.squirm")), ids=lambda path: path.stem
)
def test_the_samples_of_every_version_open_whole(path):
    saved = json.loads(path.read_text())
    again = to_document(world := from_document(saved))

    assert {key: again[key] for key in saved if key not in ("life", "terrain")} == {
        key: saved[key] for key in saved if key not in ("life", "terrain")
    }
    assert world.population == int(path.stem.split("-")[-1])


def test_the_current_version_has_samples():
    assert list((DATA / "formats").glob(f"world-v{VERSION}-*"))


def test_a_newer_world_is_refused():
    with pytest.raises(InputError, match="newer"):
        from_document(to_document(empty()) | {"version": VERSION + 1})


@settings(max_examples=300)
@given(
    data=st.data(),
    value=st.sampled_from(
        [None, -1, 0, 3, 10**9, 1e300, float("nan"), "", "x", [], [1e14, 0], {}, True]
    ),
)
def test_a_saved_world_with_any_field_wrong_runs_or_is_refused(data, value):
    document = json.loads(next((DATA / "formats").glob("world-v1-cairo*")).read_text())
    part = data.draw(
        st.sampled_from(
            [document, document["board"], document["life"], *document["creatures"][-3:]]
        )
    )
    part[data.draw(st.sampled_from(sorted(part)))] = value
    try:
        world = from_document(document)
    except InputError as error:
        assert str(error)
    else:
        world.step(20)
        assert world.tick >= 20


@pytest.mark.parametrize(("tiling", "rule"), CASES)
@settings(max_examples=6)
@given(
    seed=st.integers(0, 999),
    size=st.tuples(st.integers(12, 40), st.integers(12, 40)),
    edges=st.sampled_from(["wrap", "wall"]),
)
def test_rle_round_trips(tiling, rule, seed, size, edges):
    world = build(Recipe(tiling, rule, size, edges, seed=seed))
    world.step(3)
    text, lost = as_text(world, ".rle")
    copy = opened(text)

    assert (copy.rule, copy.tick, copy.population) == (world.rule, 3, world.population)
    if lost:
        assert shape_of(copy) == shape_of(world)
    else:
        world.step(40)
        copy.step(40)
        assert np.bincount(copy.life).tolist() == np.bincount(world.life).tolist()


@given(
    seed=st.integers(0, 999),
    size=st.tuples(st.integers(3, 30), st.integers(3, 30)),
    ticks=st.integers(0, 3),
)
def test_layouts_round_trip(seed, size, ticks):
    world = build(Recipe(size=size, sight="adjacent", seed=seed))
    world.step(ticks)

    copy = opened(as_text(world, ".txt")[0])

    assert (copy.terrain == world.terrain).all()
    assert (copy.life == world.life).all()


def test_what_rle_cannot_hold_is_said():
    assert as_text(empty(flocks=(Flock(1),)), ".rle")[1] == ["creatures"]
    with pytest.raises(InputError, match="cannot hold"):
        as_text(empty("cairo"), ".rle")


@pytest.mark.skipif(not shutil.which("bgolly"), reason="Debian's golly is not installed")
@pytest.mark.parametrize(("tiling", "rule"), [case for case in CASES if case[0] != "triangular"])
@pytest.mark.parametrize("edges", ["wrap", "wall", "open"])
def test_golly_runs_an_export_to_the_same_population(tiling, rule, edges, tmp_path):
    world = build(Recipe(tiling, rule, (37, 26), "wall" if edges == "open" else edges, seed=1))
    text, lost = as_text(world, ".rle")
    if edges == "open" or lost:
        world = build(replace(recipe_of(re.sub(":P.*", "", text).encode())))
    (tmp_path / "out.rle").write_text(as_text(world, ".rle")[0])
    algorithm = "Generations" if world.rule.states > 2 else "QuickLife"

    report = subprocess.check_output(
        ["bgolly", "-a", algorithm, "-m", "60", "-i", "1", "out.rle"], text=True
    )

    world.step(60)
    assert report.split()[-2:] == ["60:", f"{world.population:,}"]
