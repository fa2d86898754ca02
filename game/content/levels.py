"""Swallow's levels, in the order of play."""

from functools import cache

from engine.errors import require_known
from engine.swallow.level import Level
from game.content.reading import tables

ENDLESS = "endless"


@cache
def levels() -> dict[str, Level]:
    return {
        name: Level(
            name,
            **{key: tuple(value) if type(value) is list else value for key, value in table.items()},  # type: ignore[arg-type]
        )
        for name, table in tables("levels").items()
    }


def level_named(name: str) -> Level:
    require_known("level", name, levels())
    return levels()[name]


def level_after(level: Level) -> Level | None:
    names = list(levels())
    return next((levels()[name] for name in names[names.index(level.name) + 1 :]), None)
