"""`squirm swallow --bot` and `--controls`: play without a window, and report how it went."""

import json
from argparse import Namespace
from collections.abc import Callable
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any

from engine.base.errors import InputError, require_known
from engine.formats.text import read_within_limit
from engine.swallow.bots.playing import Source, ticks_of, ticks_of_run
from engine.swallow.bots.roll import BOTS
from engine.swallow.bots.script import Script, read_script
from engine.swallow.descent.run import DEPTHS, Run, daily_run
from engine.swallow.descent.stages import so_far
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.match import Match
from game.commands.tiles import print_with_tiles
from game.content.levels import ENDLESS, depth_levels, level_named
from game.storage.opening import naming_source
from game.system.terminal import progress_bar

_UNTIMED_SECONDS = 60  # How long a level that has no time limit is played.

_Report = dict[str, Any]


def main(arguments: Namespace) -> None:
    if arguments.tiles and not arguments.json:
        raise InputError("--tiles adds to the JSON, so it needs --json")
    source_for = _source_from(arguments)
    if arguments.descent or arguments.daily:
        match, report = _descend(arguments, source_for)
    else:
        match, report = _play_level(arguments, source_for)

    if arguments.tiles:
        print_with_tiles(report | {"player": match.player.number}, match.world)
    elif arguments.json:
        print(json.dumps(report))
    else:
        print(_in_words(report))


def _source_from(arguments: Namespace) -> Callable[[int], Source]:
    """Return what makes the player's source of controls, given a seed."""
    if arguments.bot is not None:
        require_known("bot", arguments.bot, BOTS)
        return BOTS[arguments.bot]
    path = Path(arguments.controls)
    with naming_source(path), path.open("rb") as file:
        script = Script(read_script(read_within_limit(file)))
    return lambda _seed: script


def _play_level(arguments: Namespace, source_for: Callable[[int], Source]) -> tuple[Match, _Report]:
    """Return the match once it is over or its seconds have been played, and the report."""
    level = level_named(ENDLESS if arguments.level is None else arguments.level)
    seconds = arguments.seconds
    if seconds is None:
        seconds = level.seconds or _UNTIMED_SECONDS
    ticks = round(seconds * TICKS_A_SECOND)
    match = Match(level, arguments.seed or 0)
    with progress_bar("Playing") as progress:
        for _ in islice(ticks_of(match, source_for(match.seed)), ticks):
            progress(match.world.tick / ticks)
    tally = match.player.tally
    return match, _report(match, level.name, match.seconds, tally.swallowed, tally.score)


def _descend(arguments: Namespace, source_for: Callable[[int], Source]) -> tuple[Match, _Report]:
    """Return the last depth's match once the run or its seconds are over, and the report."""
    first = (
        daily_run(date.today().isoformat()) if arguments.daily else Run(seed=arguments.seed or 0)
    )
    limit = float("inf") if arguments.seconds is None else arguments.seconds
    with progress_bar("Playing") as progress:
        for run, match in ticks_of_run(first, depth_levels(), source_for):
            progress((run.depth - 1) / DEPTHS)
            if run.seconds + match.seconds >= limit - 1e-9:
                break
    run = so_far(run, match)
    report = _report(match, "descent", run.seconds, run.swallowed, run.score)
    report["won"] = match.won and run.depth == DEPTHS
    return match, report | {"depth": run.depth, "organs": list(run.organs), "seed": run.seed}


def _report(match: Match, name: str, seconds: float, swallowed: int, score: int) -> _Report:
    return {
        "level": name,
        "tiling": match.level.tiling,
        "seconds": round(seconds, 2),
        "swallowed": swallowed,
        "score": score,
        "won": match.won,
        "lost": match.lost,
        "cells": match.player.whole_cells,
    }


def _in_words(report: _Report) -> str:
    words = "{level}: swallowed {swallowed} in {seconds} s, for {score} points.".format(**report)
    if "depth" in report:
        organs = ", ".join(report["organs"]) or "no organs"
        words += f" Reached depth {report['depth']}, with {organs}."
    if report["won"]:
        words += " Won."
    elif report["lost"]:
        words += f" {report['lost']}."
    return words
