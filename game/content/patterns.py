"""The patterns that ship with Squirm, and the JSON that they share with the user's library."""

import json
from functools import cache
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from engine.base.errors import require_known
from engine.base.schemas import checked
from engine.board.tilings import periodic_named
from engine.life.patterns import KINDS, Pattern
from engine.life.rules import parse_rule
from game.content.reading import asset

Steps = Annotated[int, Meta(ge=-(10**6), le=10**6)]  # Along one axis of a lattice.
Cell = Annotated[list[Steps], Meta(min_length=3, max_length=4)]  # Shape, x, y, and state if not 1.


class SavedPattern(Struct):
    """A pattern as JSON holds it. Making one checks that it fits its tiling and its rule."""

    name: str
    tiling: str
    rule: str
    kind: str
    period: Annotated[int, Meta(ge=1, le=10**9)] | None
    displacement: tuple[Steps, Steps]
    credit: str
    cells: Annotated[list[Cell], Meta(min_length=1)]

    def __post_init__(self) -> None:
        # JSON can spell half a character, which no font has. Encoding one raises an error.
        (self.name + self.credit).encode()
        require_known("kind of pattern", self.kind, KINDS)
        tiling = periodic_named(self.tiling)
        rule = parse_rule(self.rule).rule
        rule.check_fits(tiling)
        for shape, _x, _y, state in _with_states(self.cells):
            if not (0 <= shape < len(tiling.shapes) and 0 < state < rule.states):
                raise ValueError("a cell has no such shape or state")


class _PatternsFile(Struct, forbid_unknown_fields=True):
    """The keys of assets/patterns.json."""

    note: str
    patterns: list[SavedPattern]


def _with_states(cells: list[Cell]) -> list[Cell]:
    """Return the cells with a state of 1 written out wherever it was left off."""
    return [cell if len(cell) == 4 else [*cell, 1] for cell in cells]


def pattern_from(saved: SavedPattern) -> Pattern:
    """Return the engine's form of a pattern that was read from JSON."""
    return Pattern(
        name=saved.name,
        tiling=periodic_named(saved.tiling),
        rule=parse_rule(saved.rule).rule,
        kind=saved.kind,
        period=saved.period,
        displacement=saved.displacement,
        cells=np.array(_with_states(saved.cells), np.int32),
        credit=saved.credit,
    )


def saved_pattern(pattern: Pattern) -> SavedPattern:
    """Return the form in which a pattern is written as JSON."""
    return SavedPattern(
        name=pattern.name,
        tiling=pattern.tiling.name,
        rule=str(pattern.rule),
        kind=pattern.kind,
        period=pattern.period,
        displacement=pattern.displacement,
        credit=pattern.credit,
        cells=pattern.cells.tolist(),
    )


@cache
def known_patterns() -> tuple[Pattern, ...]:
    """Return every pattern that ships with Squirm."""
    document = json.loads(asset("patterns.json"))
    file = checked(document, _PatternsFile, "assets/patterns.json")
    return tuple(pattern_from(saved) for saved in file.patterns)


def patterns_named(names: tuple[str, ...], tiling: str, rule: str) -> tuple[Pattern, ...]:
    """Return these known patterns of a tiling and a rule, or say which one there is not."""
    if not names:
        return ()  # This saves reading them all, which is slow.
    known = patterns_of(tiling, rule)
    for name in names:
        require_known(f"pattern of {rule} on {tiling} tiles", name, known)
    return tuple(known[name] for name in names)


def patterns_of(tiling: str, rule: str) -> dict[str, Pattern]:
    """Return the known patterns of a tiling and a rule, by name."""
    parsed_rule = parse_rule(rule).rule
    return {
        pattern.name: pattern
        for pattern in known_patterns()
        if pattern.tiling.name == tiling and pattern.rule == parsed_rule
    }
