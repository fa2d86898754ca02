"""The places that a scene can ask to go to. `game.routes` builds the scene for each."""

from dataclasses import dataclass, replace
from typing import Literal

from engine.base.errors import require_known
from engine.recipes.recipe import Recipe
from engine.swallow.level import Level
from game.app.waking import WakeDetector
from game.compiling import workers
from game.compiling.workers import Kernels
from game.content.palette_tables import palette_names
from game.content.presets import DEFAULT_PRESET, USUAL_SPEED, preset_named
from game.content.scenes import scene_tables
from game.storage.recent import Recent
from game.storage.settings import VARIED, Settings
from game.system.seeds import any_seed

TitleDialog = Literal["levels", "saver"]


@dataclass(frozen=True)
class ToTitle:
    dialog: TitleDialog | None = None  # To have open from the start.


@dataclass(frozen=True)
class ToLevel:
    level: Level
    seed: int | None = None  # None for another each time.


@dataclass(frozen=True)
class ToSandbox:
    """The sandbox, with a world that is built from a recipe."""

    recipe: Recipe
    speed: float = USUAL_SPEED
    ticks: int = 0  # To run before it shows.
    name: str = "world"
    palette: str | None = None  # For this visit alone.
    keep: bool = False  # Whether it is autosaved even if the user only glances at it.

    @classmethod
    def usual(cls) -> "ToSandbox":
        """Return the way to the default preset, with a fresh seed."""
        preset = preset_named(DEFAULT_PRESET)
        return cls(replace(preset.recipe, seed=any_seed()), preset.speed, name=preset.name)


@dataclass(frozen=True)
class ToRecentWorld:
    """The sandbox, carrying on with a world that was kept."""

    recent: Recent | None = None  # None for the last one.


@dataclass(frozen=True)
class ShowOptions:
    """What the screensaver shows, and how."""

    scenes: tuple[str, ...]
    seconds: float = 40  # For each scene.
    tile_size: float = 1  # This and the speed are multiples of each scene's own.
    speed: float = 1
    palette: str = VARIED
    fps: int = 30
    seed: int = 0

    @classmethod
    def of(cls, settings: Settings, seed: int) -> "ShowOptions":
        """Return the options that the user has set."""
        every_scene = tuple(scene_tables())
        chosen = tuple(name for name in every_scene if name not in settings.saver_skipped)
        return cls(
            scenes=chosen or every_scene,
            seconds=settings.saver_seconds,
            tile_size=settings.saver_tile_size,
            speed=settings.saver_speed,
            palette=settings.saver_palette,
            fps=settings.saver_fps,
            seed=seed,
        )

    def __post_init__(self) -> None:
        for name in self.scenes:
            require_known("scene", name, scene_tables())
        require_known("palette", self.palette, [*palette_names(), VARIED])


@dataclass(frozen=True)
class ToSaver:
    options: ShowOptions
    wake_detector: WakeDetector


Destination = ToTitle | ToLevel | ToSandbox | ToRecentWorld | ToSaver


def kernels_for(destination: Destination) -> Kernels:
    """Return the kernels that must be compiled before going there."""
    match destination:
        case ToTitle():
            return workers.NO_KERNELS
        case ToSandbox():
            return workers.needed_by(destination.recipe)
        case ToSaver():
            return workers.LIFE
        case ToLevel() | ToRecentWorld():
            return workers.STEERING
