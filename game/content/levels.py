"""Swallow's levels, in the order of play, and the one behind the title."""

from functools import cache
from typing import Any

from msgspec import Struct

from engine.base.errors import require_known
from engine.base.schemas import checked
from engine.life.rules import Rule, parse_rule
from engine.swallow.level import Level
from game.content.palette_tables import palette_names
from game.content.reading import tables, toml_asset

ENDLESS = "endless"


class _TitleFile(Struct, forbid_unknown_fields=True):
    """The keys of assets/title.toml."""

    rule: str
    arena: dict[str, Any]


def _level(name: str, table: dict[str, Any], where: str) -> Level:
    """Return the level that a table describes. A complaint says `where` the table is."""
    level = checked(table | {"name": name}, Level, where)
    require_known(f"palette in {where}:", level.palette, palette_names())
    return level


@cache
def levels() -> dict[str, Level]:
    """Return every level by name, in the order of play."""
    return {
        name: _level(name, table, f"assets/levels.toml, [{name}]")
        for name, table in tables("levels.toml", dict[str, Any]).items()
    }


def title_level() -> tuple[Level, Rule]:
    """Return what the bot plays behind the title, and the rule of its Life, which is for show."""
    title = checked(toml_asset("title.toml"), _TitleFile, "assets/title.toml")
    level = _level("title", title.arena, "assets/title.toml, [arena]")
    return level, parse_rule(title.rule).rule


def level_named(name: str) -> Level:
    """Return this level, or say which ones there are."""
    require_known("level", name, levels())
    return levels()[name]


def level_after(level: Level) -> Level | None:
    """Return the next level to play, or None after the last."""
    names = list(levels())
    following = names.index(level.name) + 1
    if following == len(names):
        return None
    return levels()[names[following]]
