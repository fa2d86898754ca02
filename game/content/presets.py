"""The worlds that ship with Squirm."""

from dataclasses import dataclass, replace
from typing import Any

from engine.board.tilings import tiling_named
from engine.errors import require_known
from engine.recipe import Body, Flock, Placed, Recipe
from game.content.patterns import patterns_of
from game.content.reading import tables
from game.content.rules import lively_rule

DEFAULT_PRESET = "pond"
USUAL_SPEED = 12
_PLAIN_KEYS = ("tiling", "rule", "edges", "fill", "patches", "fertile", "sight")


@dataclass(frozen=True)
class Preset:
    name: str
    about: str
    recipe: Recipe
    speed: float  # Ticks a second.


def recipe_from(table: dict[str, Any]) -> Recipe:
    """assets/presets.toml explains the keys."""
    tiling = table.get("tiling", "square")
    rule = table.get("rule", tiling_named(tiling).default_rule)
    known = patterns_of(tiling, rule) if "placed" in table or "gallery" in table else {}
    return Recipe(
        **{key: table[key] for key in _PLAIN_KEYS if key in table},
        size=tuple(table["size"]) if "size" in table else None,
        flocks=tuple(Flock(*flock) for flock in table.get("flocks", ())),
        bodies=tuple(
            Body(complex(x, y), complex(width, height), strategy)
            for x, y, width, height, strategy in table.get("bodies", ())
        ),
        placed=tuple(Placed(known[name], complex(x, y)) for name, x, y in table.get("placed", ())),
        gallery=tuple(known[name] for name in table.get("gallery", ())),
    )


def preset_names() -> list[str]:
    return list(tables("presets"))


def preset_named(name: str) -> Preset:
    require_known("preset", name, tables("presets"))
    table = tables("presets")[name]
    return Preset(name, table["about"], recipe_from(table), table.get("speed", USUAL_SPEED))


def on_tiling(recipe: Recipe, tiling: str) -> Recipe:
    """A rule belongs to the tiling it was chosen for. A meadow needs one that keeps growing."""
    if tiling == (recipe.tiling or "square"):
        return recipe
    return replace(recipe, tiling=tiling, rule=lively_rule(tiling) if recipe.fertile else None)
