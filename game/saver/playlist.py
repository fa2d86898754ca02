"""The screensaver's scenes, and the order in which they come."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.base.errors import require_known
from engine.recipes.recipe import Recipe
from game.compiling import workers
from game.content.palette_tables import palette_names
from game.content.palettes import palette_named
from game.content.scenes import scene_tables
from game.storage.settings import VARIED, Settings

_USUAL_AREA = 96 * 54  # Tiles in view, for which the playlist's counts are written.
_ROOM_TO_DRIFT = 1.18
_LEAST_SIDE = 24


@dataclass(frozen=True)
class ShowOptions:
    scenes: tuple[str, ...]
    seconds: float = 40
    tile_size: float = 1
    speed: float = 1
    palette: str = VARIED
    fps: int = 30
    seed: int = 0

    @classmethod
    def of(cls, settings: Settings, seed: int) -> "ShowOptions":
        every = tuple(scene_tables())
        scenes = tuple(name for name in every if name not in settings.saver_skipped) or every
        sizes = (settings.saver_seconds, settings.saver_tile_size, settings.saver_speed)
        return cls(scenes, *sizes, settings.saver_palette, settings.saver_fps, seed)

    def __post_init__(self) -> None:
        for name in self.scenes:
            require_known("scene", name, scene_tables())
        require_known("palette", self.palette, [*palette_names(), VARIED])


class Cue(NamedTuple):
    """One showing of a scene."""

    name: str
    palette: str
    seed: int


def cues(options: ShowOptions) -> Iterator[Cue]:
    """Every scene once before any comes again. The first has the least to wait for."""
    rng, scenes, last = random.Random(options.seed), list(options.scenes), Cue("", "", 0)
    dark = [name for name in palette_names() if not palette_named(name).light]
    while True:
        rng.shuffle(scenes)
        fit = (
            each
            for each in scenes
            if each != last.name and (last.name or kernels_for(each) == workers.LIFE)
        )
        scenes.sort(key=next(fit, scenes[0]).__ne__)
        for name in scenes:
            palettes = [
                each for each in scene_tables()[name].palettes or dark if each != last.palette
            ]
            palette = rng.choice(palettes or dark) if options.palette == VARIED else options.palette
            yield (last := Cue(name, palette, rng.getrandbits(32)))


def kernels_for(scene: str) -> tuple[str, ...]:
    return workers.needed_by(scene_tables()[scene].recipe())


def recipe_for(cue: Cue, tile_size: float, size: tuple[int, int]) -> Recipe:
    """A little larger than the screen, with more or fewer things in it to match."""
    table = scene_tables()[cue.name]
    shape = min(max(size[0] / size[1], 0.25), 4)
    area = _USUAL_AREA / (table.tile_size * tile_size) ** 2
    area = min(area, size[0] * size[1] / 16)  # A preview shows fewer tiles, not invisible ones.
    sides = (math.sqrt(area * shape), math.sqrt(area / shape))
    width, height = (max(round(side * _ROOM_TO_DRIFT), _LEAST_SIDE) for side in sides)
    recipe = table.recipe()
    scale = width * height / (_USUAL_AREA * _ROOM_TO_DRIFT**2)
    flocks = tuple(
        flock._replace(creatures=max(1, round(flock.creatures * scale))) for flock in recipe.flocks
    )
    patches = math.ceil(recipe.patches * scale)
    return replace(recipe, size=(width, height), flocks=flocks, patches=patches, seed=cue.seed)
