"""Swallow's levels in the order of play, the depths of the Descent, and the title's level."""

from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct

from engine.base.errors import require_known
from engine.base.schemas import checked
from engine.life.rules import Rule, parse_rule
from engine.swallow.hazard_kind import HazardKind
from engine.swallow.level import Level
from game.content.palette_tables import Water, palette_names
from game.content.reading import tables, toml_asset

ENDLESS = "endless"

_Table = dict[str, Any]


class Depth(NamedTuple):
    level: Level
    tiles: str  # The name of its tiling, for the player.
    water: Water


class _TitleFile(Struct, forbid_unknown_fields=True):
    """The keys of assets/title.toml."""

    rule: str
    arena: _Table


class _DescentFile(Struct, forbid_unknown_fields=True, rename="kebab"):
    """The keys of assets/descent.toml."""

    every_depth: _Table
    depths: dict[str, _Table]


@cache
def hazards() -> dict[str, HazardKind]:
    return tables("hazards.toml", HazardKind)


def _level(name: str, table: _Table, where: str) -> Level:
    """Return the level that a table describes. A complaint says `where` the table is."""
    table = table | {"name": name}
    if "hazard" in table:
        require_known(f"hazard in {where}:", str(table["hazard"]), hazards())
        table["hazard"] = hazards()[table["hazard"]]
    level = checked(table, Level, where)
    require_known(f"palette in {where}:", level.palette, palette_names())
    return level


@cache
def levels() -> dict[str, Level]:
    """Return every level by name, in the order of play."""
    return {
        name: _level(name, table, f"assets/levels.toml, [{name}]")
        for name, table in tables("levels.toml", _Table).items()
    }


@cache
def depths() -> tuple[Depth, ...]:
    """Return the depths of the Descent, from the top."""
    descent = checked(toml_asset("descent.toml"), _DescentFile, "assets/descent.toml")
    found = []
    for name, own_keys in descent.depths.items():
        where = f"assets/descent.toml, [depths.{name}]"
        table = descent.every_depth | own_keys
        tiles = checked(table.pop("tiles", None), str, f"{where}, tiles")
        water = checked(table.pop("water", None), Water, f"{where}, water")
        found.append(Depth(_level(name, table, where), tiles, water))
    return tuple(found)


def depth_levels() -> list[Level]:
    return [depth.level for depth in depths()]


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
