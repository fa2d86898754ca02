"""Turning the arguments that `--help` lists under "the world" into a recipe, and then a world."""

import os
from argparse import Namespace
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.base.errors import InputError
from engine.formats.apgcode import APGCODE
from engine.life.rules import parse_rule
from engine.recipes.recipe import Flock, Recipe
from game.content.presets import USUAL_SPEED, on_tiling, preset_named
from game.storage.opening import naming_source, open_file, open_standard_input, recipe_of
from game.system.terminal import progress_bar

if TYPE_CHECKING:
    from engine.world import World

_RECIPE_FLAGS = ("tiling", "rule", "size", "edges", "fill", "sight")  # Fields of `Recipe` too.
_FLOCK_FLAGS = ("creatures", "creature_size", "strategy")
_DEFAULT_FLOCK = Flock(creatures=8)


def names_no_world(arguments: Namespace) -> bool:
    """Return whether the arguments leave the whole world open, but for its seed."""
    return not _given(arguments, "file", "preset", *_RECIPE_FLAGS, *_FLOCK_FLAGS)


def recipe_from(arguments: Namespace, seed: int = 0) -> Recipe:
    """Return the recipe that the arguments ask for, checked. It has `seed` unless they give one."""
    recipe = _starting_recipe(arguments)
    if recipe.saved is not None:
        _refuse_changes_to_saved_world(arguments)
    if arguments.preset is not None:
        recipe = on_tiling(recipe, _tiling_for_preset(recipe, arguments))
    if arguments.seed is not None:
        seed = arguments.seed
    recipe = replace(recipe, seed=seed, **_given(arguments, *_RECIPE_FLAGS))
    if _given(arguments, *_FLOCK_FLAGS):
        recipe = replace(recipe, flocks=(_flock(recipe, arguments),))
    recipe.check()
    return recipe


def speed_from(arguments: Namespace) -> float:
    """Return the ticks a second at which this world looks best."""
    if arguments.preset is None:
        return USUAL_SPEED
    return preset_named(arguments.preset).speed


def world_from(arguments: Namespace) -> "World":
    """Return the world that the arguments ask for, built."""
    recipe = recipe_from(arguments)
    from engine.recipes.build import build  # It imports numba, which a refusal need not wait for.

    # Some damage to a saved world shows only as it is built.
    naming_the_file = naming_source(arguments.file) if recipe.saved is not None else nullcontext()
    with naming_the_file, progress_bar("Building") as progress:
        return build(recipe, progress)


def _given(arguments: Namespace, *names: str) -> dict[str, Any]:
    """Return those of these arguments that the user gave, by name."""
    values = vars(arguments)
    return {name: values[name] for name in names if values[name] is not None}


def _starting_recipe(arguments: Namespace) -> Recipe:
    """Return the recipe of the preset or the file, before any flag has changed it."""
    file = arguments.file
    if file is not None and arguments.preset is not None:
        raise InputError("give a file or a --preset, but not both")
    if arguments.preset is not None:
        return preset_named(arguments.preset).recipe
    if file is None:
        return Recipe()
    if file == "-":
        return open_standard_input()
    if APGCODE.fullmatch(file) and not os.path.lexists(file):
        return recipe_of(file.encode())
    return open_file(Path(file))


def _refuse_changes_to_saved_world(arguments: Namespace) -> None:
    """Refuse any flag about the world but `--rule`."""
    given = _given(arguments, *_RECIPE_FLAGS, *_FLOCK_FLAGS, "seed")
    refused = set(given) - {"rule"}
    if refused:
        flag = min(refused).replace("_", "-")
        raise InputError(f"a saved world continues as it was, so --{flag} cannot apply to it")


def _tiling_for_preset(preset: Recipe, arguments: Namespace) -> str:
    """Return the tiling that a flag names, or that the rule implies, or else the preset's own."""
    implied = None if arguments.rule is None else parse_rule(arguments.rule).tiling
    return arguments.tiling or implied or preset.tiling or "square"


def _flock(recipe: Recipe, arguments: Namespace) -> Flock:
    """Return the recipe's first flock, or the default one, with the changes that flags ask for."""
    flock = recipe.flocks[0] if recipe.flocks else _DEFAULT_FLOCK
    if arguments.creatures is not None:
        flock = flock._replace(creatures=arguments.creatures)
    if arguments.creature_size is not None:
        flock = flock._replace(size=arguments.creature_size)
    if arguments.strategy is not None:
        flock = flock._replace(strategy=arguments.strategy)
    return flock
