"""Swallow's levels, in the order of play."""

from functools import cache
from typing import Any

from engine.errors import require_known
from engine.swallow.level import Level
from game.content.reading import tables

ENDLESS = "endless"


def level_from(name: str, table: dict[str, Any]) -> Level:
    frozen: dict[str, Any] = {key: tuple(each) for key, each in table.items() if type(each) is list}
    return Level(name, **table | frozen)


@cache
def levels() -> dict[str, Level]:
    return {name: level_from(name, table) for name, table in tables("levels").items()}


def level_named(name: str) -> Level:
    require_known("level", name, levels())
    return levels()[name]


def level_after(level: Level) -> Level | None:
    names = list(levels())
    return next((levels()[name] for name in names[names.index(level.name) + 1 :]), None)
