"""`squirm identify`, and what the sandbox says of a selection."""

import io
import json

import numpy as np
import pytest

from engine.base.errors import InputError
from engine.board.tilings import TILINGS
from engine.editing.clip import Clip
from engine.recipes.recipe import Recipe
from engine.survey import worlds
from game import cli
from game.app.destinations import ToSandbox
from game.content.patterns import pattern_from, patterns_of, saved_pattern
from game.sandbox.identify import describe, pattern_of
from tests import oracles
from tests.worlds import opened

CONWAY = patterns_of("square", "B3/S23")
GLIDER = "bo$2bo$3o!"


@pytest.fixture
def identify(capsys, monkeypatch):
    """Return a function that identifies a world, and returns the JSON or else the refusal."""

    def run(line, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = cli.main(["identify", *line.split(), "--json"])
        out, err = capsys.readouterr()
        if status == 0:
            return json.loads(out)
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return run


def figures(report):
    return report["kind"], report["period"], report["speed"], report["lifespan"]


def clip_of(rle, rule="B3/S23"):
    return Clip.of_box(opened(f"x = 0, y = 0, rule = {rule}\n{rle}"), -500 - 500j, 500 + 500j)


def test_it_reports_exactly_the_promised_keys(identify):
    assert identify("xq4_153") == {
        "kind": "glider",
        "period": 4,
        "speed": "c/4 diagonal",
        "lifespan": None,
        "name": "glider",
        "tiling": "square",
        "rule": "B3/S23",
        "population": 5,
    }


def test_it_reads_standard_input_under_any_rule(identify):
    r_pentomino = "x = 3, y = 3\nb2o$2o$bo!"

    assert figures(identify("-", r_pentomino)) == ("settles", None, None, 1103)
    assert figures(identify("- --rule HighLife", r_pentomino)) == ("dies", None, None, 9)


def test_without_json_it_says_a_sentence(capsys):
    assert cli.main(["identify", "--preset", "shrimp"]) == 0
    assert capsys.readouterr().out == "shrimp: glider, period 48, c/16 diagonal\n"


def test_an_empty_world_has_died_already(identify):
    assert figures(identify("--fill 0")) == ("dies", None, None, 0)
    assert figures(identify("--fill 0 --edges open")) == ("dies", None, None, 0)


def test_edges_count_unless_it_is_alone(identify):
    assert identify("xq4_153 --edges wall")["kind"] == "settles"
    assert identify("xq4_153 --edges wall --alone")["kind"] == "glider"


@pytest.mark.parametrize("alone", ["", "--alone"])
def test_a_glider_across_the_seams_of_a_torus_is_a_glider(identify, alone):
    across_a_corner = "x = 8, y = 8, rule = B3/S23:T8,8\nbo$2o5bo6$o!"

    report = identify(f"- {alone}", across_a_corner)

    assert (*figures(report), report["name"]) == ("glider", 4, "c/4 diagonal", None, "glider")


def test_a_glider_that_meets_itself_round_a_torus_is_none(identify):
    assert identify("-", f"x = 3, y = 3, rule = B3/S23:T4,4\n{GLIDER}")["kind"] != "glider"


def test_a_glider_on_a_slanted_torus_of_hexagons_is_one():
    ship = patterns_of("hexagonal", "B2/S35")["Bays glider"]
    world = opened("x = 0, y = 0, rule = B2/S35H:T20,20\n!")
    world.set_life(ship.tiles_on(world.board, 0j), 1)

    assert world.board.slanted
    assert worlds.fate_in_place(world).speed == "c/5 orthogonal"


@pytest.mark.parametrize(
    "world", ["--tiling penrose --size 20x20", "--size 16x16", "--size 8x8 --rule B0/S8"]
)
def test_a_bounded_world_settles_when_run_says_so(identify, capsys, world):
    cli.main(f"run {world} --until-settled --json".split())
    run = json.loads(capsys.readouterr().out)

    report = identify(world)

    assert report["lifespan"] == run["settled"]["tick"] > 0
    assert report["kind"] in ("settles", "dies")


def test_unknown_says_why(identify, monkeypatch):
    monkeypatch.setattr(worlds, "ALLOWANCE", 1000)

    report = identify("--size 64x64")

    assert figures(report) == ("unknown", None, None, None)
    assert "does not repeat by generation" in report["warnings"][0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "name what to identify"),
        ("--size 30x30 --creatures 1", "--alone"),
        ("--tiling penrose --size 20x20 --alone", "a tiling that repeats"),
        ("xq4_153 --rule B03/S23", "empty tiles come alive"),
        ("missing.rle", "missing.rle"),
    ],
)
def test_what_cannot_be_identified_is_refused_in_one_line(identify, line, cause):
    assert cause in identify(line)


def test_a_selection_is_named_in_any_phase_and_turn():
    world = opened("x = 0, y = 0\n!")
    Clip.of_pattern(CONWAY["Gosper glider gun"]).turned().put_down(world, 0j)
    world.step(77)

    gun = Clip.of_box(world, -99 - 99j, 99 + 99j)

    assert describe(gun) == "Gosper glider gun: gun, period 30"
    assert describe(clip_of("o3bo!")) == "Dies out after 1 generation"


@pytest.mark.parametrize(
    ("rle", "rule", "name", "summary"),
    [
        (GLIDER, "B3/S23", "glider", "glider, period 4, c/4 diagonal"),
        (GLIDER, "B38/S23", "p4 glider (5 cells)", "glider, period 4, c/4 diagonal"),
        ("3o$obo$obo!", "B3/S23", "seed (7 cells)", "long-lived seed"),
        ("o!", "B3/S23", "pattern (1 cell)", "pattern"),
        ("bo2$3o!", "B3/S012345678", "p12 puffer (4 cells)", "puffer, period 12, c/3 orthogonal"),
        (GLIDER, "B03/S23:T20,20", "pattern (5 cells)", "pattern"),
    ],
)
def test_any_selection_makes_a_pattern_that_can_be_stored(rle, rule, name, summary):
    clip = clip_of(rle, rule)

    pattern = pattern_from(saved_pattern(pattern_of(clip)))

    assert (pattern.name, pattern.summary) == (name, summary)
    assert np.allclose(
        np.sort(pattern.centres - pattern.centres.mean()),
        np.sort(clip.centres - clip.centres.mean()),
    )


@pytest.mark.parametrize(
    ("tiling", "states", "cause"),
    [
        ("penrose", [1], "a tiling that repeats"),
        ("square", [0], "no Life"),
        ("square", [1] * 20_001, "at most 20,000 cells"),
    ],
)
def test_what_can_be_no_pattern_is_refused(tiling, states, cause):
    centres = np.arange(len(states)) + (0.5 + 0.5j)
    clip = Clip.of_life(TILINGS[tiling], oracles.rule("B3/S23"), centres, np.uint8(states))

    with pytest.raises(InputError, match=cause):
        pattern_of(clip)


def test_a_selection_of_hats_is_identified_where_it_lies(player):
    player.go(ToSandbox(Recipe("hat", "B/S", size=(24, 18), fill=0.3), is_a_file=True))
    player.press("ctrl+a", "i")

    player.until(lambda: "Here, and alone: dies" in player.told)

    assert player.world.population > 0


def test_progress_can_cancel():
    shares = []

    def cancel_soon(share):
        shares.append(share)
        if len(shares) == 50:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        describe(Clip.of_pattern(CONWAY["acorn"]), cancel_soon)

    assert 0 < shares[0] < shares[-1] < 1
