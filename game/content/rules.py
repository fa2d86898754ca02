"""Good rules for each tiling."""

from engine.board.tilings import tiling_named
from game.content.reading import tables


def named_rules(tiling: str) -> dict[str, str]:
    """By name."""
    rules: dict[str, str] = tables("rules")[tiling_named(tiling).name]
    return rules


def lively_rule(tiling: str) -> str:
    """The first is one under which a patch of soup lasts."""
    return next(iter(named_rules(tiling).values()))
