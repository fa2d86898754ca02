"""The order in which the screensaver's scenes come, and the world that each is given."""

import math
import random
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.recipes.recipe import Recipe
from game.app.show_options import ShowOptions
from game.compiling.workers import Kernels, needed_by
from game.content.palette_tables import palette_names
from game.content.palettes import palette_named
from game.content.presets import LAGOON, fresh_lagoon
from game.content.scenes import scene_tables
from game.storage.settings import VARIED

_USUAL_AREA = 96 * 54  # Tiles in view, for which the playlist's counts are written.
_ROOM_TO_DRIFT = 1.18  # The board's sides, against the view's.
_LEAST_SIDE = 24  # Tiles.
_LEAST_TILE_AREA = 16  # Pixels. A small preview shows fewer tiles, not invisible ones.
_MOST_OBLONG = 4  # The ratio of a board's sides.


class Cue(NamedTuple):
    """One showing of a scene."""

    name: str
    palette: str
    seed: int


def cues(options: ShowOptions) -> Iterator[Cue]:
    """Yield the lagoon first and then every other time, if it is wanted, for ever."""
    rng = random.Random(options.seed)
    previous = None
    for name in _names(options.scenes, rng):
        palette = options.palette
        if palette == VARIED:
            palette = rng.choice(_palettes_for(name, previous))
        previous = Cue(name, palette, rng.getrandbits(32))
        yield previous


def _names(scenes: tuple[str, ...], rng: random.Random) -> Iterator[str]:
    """Yield each of the other scenes once before any of them comes again."""
    others = [name for name in scenes if name != LAGOON]
    while not others:
        yield LAGOON
    while True:
        last = others[-1]
        rng.shuffle(others)
        if others[0] == last:
            others.reverse()
        for name in others:
            if LAGOON in scenes:
                yield LAGOON
            yield name


def kernels_for_scene(scene: str) -> Kernels:
    return needed_by(scene_tables()[scene].recipe())


def recipe_for(cue: Cue, tile_size: float, size: tuple[int, int]) -> Recipe:
    """Return a world a little larger than the screen, with more or fewer things in it to match.

    A lagoon is the same on any screen.
    """
    table = scene_tables()[cue.name]
    recipe = replace(table.recipe(), seed=cue.seed)
    if recipe.lagoon:
        return fresh_lagoon(cue.seed)
    width, height = _board_size(table.tile_size * tile_size, size)
    scale = width * height / (_USUAL_AREA * _ROOM_TO_DRIFT**2)
    flocks = tuple(
        flock._replace(creatures=max(1, round(flock.creatures * scale))) for flock in recipe.flocks
    )
    patches = math.ceil(recipe.patches * scale)
    return replace(recipe, size=(width, height), flocks=flocks, patches=patches)


def _palettes_for(scene: str, previous: Cue | None) -> list[str]:
    """Return the scene's own palettes, or else the dark ones; if it can, not the last one."""
    dark = [name for name in palette_names() if not palette_named(name).is_pale]
    suited = scene_tables()[scene].palettes or dark
    fresh = [name for name in suited if previous is None or name != previous.palette]
    return fresh or list(suited)


def _board_size(tile_size: float, screen: tuple[int, int]) -> tuple[int, int]:
    screen_width, screen_height = screen
    ratio = min(max(screen_width / screen_height, 1 / _MOST_OBLONG), _MOST_OBLONG)
    area = min(_USUAL_AREA / tile_size**2, screen_width * screen_height / _LEAST_TILE_AREA)
    width = round(math.sqrt(area * ratio) * _ROOM_TO_DRIFT)
    height = round(math.sqrt(area / ratio) * _ROOM_TO_DRIFT)
    return max(width, _LEAST_SIDE), max(height, _LEAST_SIDE)
