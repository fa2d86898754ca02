"""`squirm swallow` without a window."""

import json

import numpy as np
import pytest

from engine.swallow.bots.roll import BOTS
from game import cli

KEYS = ["level", "tiling", "seconds", "swallowed", "score", "won", "lost", "cells"]


@pytest.fixture
def swallow(capsys):
    def run(line):
        status = cli.main(["swallow", *line.split(), "--json"])
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out)

    return run


def player_tiles(report):
    """The centres of the player's cells."""
    polygons = [tile["polygon"] for tile in report["tiles"] if tile["owner"] == report["player"]]
    return np.array(polygons).mean(axis=1) @ (1, 1j)


def test_a_bot_goes_down_the_descent_and_the_seed_fixes_how(swallow):
    report = swallow("--descent --bot skilled --seed 4 --seconds 45")

    assert list(report) == [*KEYS, "depth", "organs", "seed"]
    assert (report["seconds"], report["won"], report["lost"]) == (45, False, None)
    assert (report["depth"], report["tiling"], len(report["organs"])) == (2, "hexagonal", 1)
    assert swallow("--descent --bot novice --seconds 6") == swallow(
        "--descent --bot novice --seconds 6 --seed 0"
    )


def test_the_daily_seed_is_the_date(swallow):
    report = swallow("--descent --daily --bot idle --seconds 0")

    assert (report["depth"], report["seconds"], report["organs"]) == (1, 0, [])
    assert 2026_01_01 < report["seed"] < 3000_00_00


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_plays(swallow, bot):
    assert list(swallow(f"--level first-catch --bot {bot} --seconds 1.5")) == KEYS


def test_controls_move_the_body_and_open_it_toward_the_pointer(swallow, tmp_path):
    (tmp_path / "moves").write_text("0 60.5 30.5 0\n120 60.5 5 1\n")
    line = "--level first-catch --controls moves --tiles --seconds"

    at_start, arrived, opened = (player_tiles(swallow(f"{line} {time}")) for time in (0, 2, 3))

    assert len(at_start) == len(opened) == 160
    assert at_start.mean().real < 30
    assert abs(arrived.mean() - (60.5 + 30.5j)) < 1.5
    assert abs(opened - (60.5 + 30.5j)).min() > 6
    assert opened.mean().imag > 33  # Its mouth is at the top.


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf0 60 30 0\r\n\r\n30\t70.0\t30\t1",
        "0 60 30 0\n30 70 30 1\n".encode("utf-16"),
        b"# a comment\n0, 60, 30, 0\n30 1 1 0\n30 7e1 30 1  # open\n",
    ],
)
def test_controls_are_read_however_they_were_saved(swallow, tmp_path, data):
    (tmp_path / "clean").write_text("0 60 30 0\n30 70 30 1\n")
    (tmp_path / "other").write_bytes(data)

    clean, other = (
        swallow(f"--level first-catch --controls {name} --seconds 1 --tiles")
        for name in ("clean", "other")
    )

    assert other == clean


@pytest.mark.parametrize(
    ("flags", "text", "cause"),
    [
        ("--controls moves", "0 1 2 0\n5 1 2\n", "line 2"),
        ("--controls moves", "0 nan 2 0\n", "'nan' is not a place"),
        ("--controls moves", "-3 1 2 0\n", "whole number"),
        ("--controls moves", "0 1 2 yes\n", "0 or 1"),
        ("--controls moves", "9 1 2 0\n3 1 2 0\n", "in order"),
        ("--controls absent", "", "cannot read absent"),
        ("--controls moves --bot idle", "", "not allowed with"),
        ("--controls moves --tiles", "", "--json"),
        ("--descent --level endless", "", "not allowed with"),
        ("--descent --daily --seed 3", "", "--seed"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(flags, text, cause, tmp_path, capsys):
    (tmp_path / "moves").write_text(text)

    assert cli.main(["swallow", *flags.split()]) == 2

    error = capsys.readouterr().err
    assert cause in error
    assert error.count("\n") == 1
