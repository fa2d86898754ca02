"""Good rules for each tiling."""

from functools import cache

from engine.board.tilings import tiling_named
from game.content.reading import tables


@cache
def _rule_tables() -> dict[str, dict[str, str]]:
    return tables("rules.toml", dict[str, str])


def named_rules(tiling: str) -> dict[str, str]:
    """Return the tiling's good rules, by name. With none listed, it has just its default."""
    listed = _rule_tables().get(tiling)
    return listed or {"Default": tiling_named(tiling).default_rule}


def lively_rule(tiling: str) -> str:
    """Return a rule under which a patch of soup lasts. That is the first that a tiling lists."""
    first, *_others = named_rules(tiling).values()
    return first
