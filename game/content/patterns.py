"""The patterns that ship with Squirm, and the JSON that they share with the user's library."""

import json
from functools import cache
from typing import Any

import numpy as np

from engine.board.tilings import periodic_named
from engine.errors import require_known
from engine.life.rules import parse_rule
from engine.patterns import KINDS, Pattern
from game.content.reading import asset
from game.storage.store import checked


def pattern_from(entry: dict[str, Any]) -> Pattern:
    tiling, rule = periodic_named(entry["tiling"]), parse_rule(entry["rule"]).rule
    require_known("kind of pattern", entry["kind"], KINDS)
    cells = np.array([[*cell, 1][:4] for cell in entry["cells"]], np.int32)
    shapes, _, _, states = cells.T
    if not (
        (shapes >= 0) & (shapes < len(tiling.shapes)) & (states > 0) & (states < rule.states)
    ).all():
        raise ValueError("a cell has no such shape or state")
    across, down = (checked(steps, int) for steps in entry["displacement"])
    period = None if entry["period"] is None else checked(entry["period"], int)
    name, credit = checked(entry["name"], str), checked(entry["credit"], str)
    return Pattern(name, tiling, rule, entry["kind"], period, (across, down), cells, credit)


def pattern_to(pattern: Pattern) -> dict[str, Any]:
    return {
        "name": pattern.name,
        "tiling": pattern.tiling.name,
        "rule": str(pattern.rule),
        "kind": pattern.kind,
        "period": pattern.period,
        "displacement": list(pattern.displacement),
        "credit": pattern.credit,
        "cells": pattern.cells.tolist(),
    }


@cache
def known_patterns() -> tuple[Pattern, ...]:
    return tuple(map(pattern_from, json.loads(asset("patterns.json"))["patterns"]))


def patterns_of(tiling: str, rule: str) -> dict[str, Pattern]:
    wanted = (tiling, parse_rule(rule).rule)
    return {each.name: each for each in known_patterns() if (each.tiling.name, each.rule) == wanted}
