"""From the WORLD arguments to a recipe, and from that to a world."""

import os
from argparse import Namespace
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.base.errors import InputError
from engine.formats.apgcode import APGCODE
from engine.life.rules import parse_rule
from engine.recipes.recipe import Flock, Recipe
from game.commands.terminal import progress_bar
from game.content.presets import USUAL_SPEED, on_tiling, preset_named
from game.storage.opening import blaming, open_file, open_standard_input, recipe_of

if TYPE_CHECKING:
    from engine.world import World

_AS_GIVEN = ("tiling", "rule", "size", "edges", "fill", "sight")
_FLOCK = ("creatures", "creature_size", "strategy")


def _given(arguments: Namespace, names: tuple[str, ...]) -> list[str]:
    return [name for name in names if getattr(arguments, name) is not None]


def says_nothing(arguments: Namespace) -> bool:
    return not _given(arguments, ("file", "preset", *_AS_GIVEN, *_FLOCK))


def recipe_from(arguments: Namespace, seed: int = 0) -> Recipe:
    """Checked. The `seed` is for when the arguments give none."""
    recipe = _source(arguments)
    unusable = set(_given(arguments, (*_AS_GIVEN, *_FLOCK, "seed"))) - {"rule"}
    if recipe.saved is not None and unusable:
        flag = min(unusable).replace("_", "-")
        raise InputError(f"a saved world continues as it was, so --{flag} cannot apply to it")
    if arguments.preset is not None:
        implied = parse_rule(arguments.rule).tiling if arguments.rule is not None else None
        recipe = on_tiling(recipe, arguments.tiling or implied or recipe.tiling or "square")
    changes = {name: getattr(arguments, name) for name in _given(arguments, _AS_GIVEN)}
    recipe = replace(recipe, **changes, seed=seed if arguments.seed is None else arguments.seed)
    if _given(arguments, _FLOCK):
        usual = recipe.flocks[0] if recipe.flocks else Flock(8)
        chosen = zip((getattr(arguments, name) for name in _FLOCK), usual, strict=True)
        flock = Flock._make(old if new is None else new for new, old in chosen)
        recipe = replace(recipe, flocks=(flock,))
    recipe.check()
    return recipe


def _source(arguments: Namespace) -> Recipe:
    if arguments.file is not None and arguments.preset is not None:
        raise InputError("give a file or a --preset, but not both")
    if arguments.preset is not None:
        return preset_named(arguments.preset).recipe
    if arguments.file == "-":
        return open_standard_input()
    if APGCODE.fullmatch(arguments.file or "") and not os.path.lexists(arguments.file):
        return recipe_of(arguments.file.encode())
    return Recipe() if arguments.file is None else open_file(Path(arguments.file))


def speed_from(arguments: Namespace) -> float:
    return USUAL_SPEED if arguments.preset is None else preset_named(arguments.preset).speed


def world_from(arguments: Namespace) -> "World":
    recipe = recipe_from(arguments)
    from engine.recipes.build import build

    blame = blaming(arguments.file) if recipe.saved is not None else nullcontext()
    with blame, progress_bar("Building") as progress:
        return build(recipe, progress)
