"""A mistake in `assets/` gets one line that says where it is."""

import pytest

from game import cli
from game.content import levels, palette_tables, presets, reading, scenes

READERS = (
    levels.levels,
    levels.hazards,
    palette_tables.palette_tables,
    presets.preset_tables,
    scenes.scene_tables,
)


@pytest.fixture(autouse=True)
def read_afresh():
    """Keep what one test has read from reaching another."""
    for reader in READERS:
        reader.cache_clear()
    yield
    for reader in READERS:
        reader.cache_clear()


@pytest.mark.parametrize(
    ("file", "right", "wrong", "cause"),
    [
        (
            "levels",
            "hunger = 1.3",
            "hunge = 1.3",
            "[famine]: Object contains unknown field `hunge`",
        ),
        ("levels", "prey = { sleepy = 8 }", "", "[first-catch]: Object missing required field"),
        ("levels", "prey = { sleepy = 8 }", "prey = {}", "prey"),
        ("levels", "prey = { sleepy = 8 }", "prey = { sleepy = 2 }", "4 at a time"),
        ("levels", "hunger = 1.3", 'hunger = "much"', "hunger"),
        ("levels", 'palette = "paper"', 'palette = "papr"', "did you mean paper"),
        ("levels", "rivals = [125]", "", "an R for each rival"),
        ("levels", "cells = 115", "cells = 150", "cannot grow"),
        ("levels", 'hazard = "nettles"', 'hazard = "netles"', "did you mean nettles"),
        ("levels", 'hazard = "nettles"', 'hazard = "darts"', "live on triangular tiles"),
        ("levels", "big_gulp = 8", "big_gulp = 80", "never 80 prey"),
        ("levels", ".....P....", ".....P...", "of one length"),
        ("levels", ".....P....", "....*P....", "has '*'"),
        ("hazards", 'rule = "B3/S23"', 'rule = "B9/S"', "at most 8"),
        ("levels", "hunger = 1.3", "hunger = = 1.3", "line"),
        ("presets", "patches = 6", "patchs = 6", "[pond]"),
        ("presets", '[[12, 44, "graze"]]', "[[12, 44]]", "flocks[0]"),
        ("playlist", "skip = 30", "skip = -1", "[meadow]"),
        ("playlist", '["abyss"]', '["abys"]', "did you mean abyss"),
        ("palettes", '"6fb4e0"', '"#6fb4e0"', "grid"),
    ],
)
def test_a_mistake_is_named(file, right, wrong, cause, monkeypatch, capsys):
    real_asset = reading.asset

    def mistyped(name):
        contents = real_asset(name)
        if name == f"{file}.toml":
            return contents.replace(right.encode(), wrong.encode())
        return contents

    monkeypatch.setattr(reading, "asset", mistyped)

    assert cli.main(["list"]) == 2
    error = capsys.readouterr().err
    assert f"assets/{file}.toml" in error
    assert cause in error
    assert error.count("\n") == 1
