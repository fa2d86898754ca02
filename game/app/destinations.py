"""The places that a scene can ask to go to. `game.routes` builds the scene for each."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from engine.recipes.recipe import Recipe
from engine.swallow.descent.run import Run
from engine.swallow.level import Level
from game.app.show_options import ShowOptions
from game.app.waking import WakeDetector
from game.compiling import workers
from game.compiling.workers import Kernels
from game.content.presets import DEFAULT_PRESET, USUAL_SPEED, preset_named
from game.storage.recent import Recent
from game.system.seeds import any_seed

TitleDialog = Literal["levels", "descent"]


@dataclass(frozen=True)
class ToTitle:
    dialog: TitleDialog | None = None  # To have open from the start.


@dataclass(frozen=True)
class ToLevel:
    level: Level
    seed: int | None = None  # None for another each time.


@dataclass(frozen=True)
class ToDescent:
    """The depth that a run has got to."""

    run: Run
    plunging: bool = False  # Whether it has just left the depth above.


@dataclass(frozen=True)
class ToSandbox:
    """The sandbox, with a world that is built from a recipe."""

    recipe: Recipe
    speed: float = USUAL_SPEED
    ticks: int = 0  # To run before it shows.
    name: str = "world"
    palette: str | None = None  # For this visit alone.
    wanted: bool = False  # Whether it is autosaved even if the user only glances at it.
    is_a_file: bool = False  # Whether it opens paused, with its notes on show.

    @classmethod
    def usual(cls) -> "ToSandbox":
        """Return the way to the default preset, with a fresh seed."""
        preset = preset_named(DEFAULT_PRESET)
        return cls(replace(preset.recipe, seed=any_seed()), preset.speed, name=preset.name)


@dataclass(frozen=True)
class ToFile:
    """The sandbox, with the world in a file."""

    path: Path


@dataclass(frozen=True)
class ToRecentWorld:
    """The sandbox, carrying on with a world that was kept."""

    recent: Recent | None = None  # None for the last one.


@dataclass(frozen=True)
class ToLagoon:
    """A visit to the user's own lagoon."""

    on_show: Recipe | None = None  # The screensaver's, for when there is no file to go by.
    place: complex | None = None  # To look at first.
    palette: str | None = None  # For this visit alone.


@dataclass(frozen=True)
class ToSaver:
    options: ShowOptions
    wake_detector: WakeDetector


@dataclass(frozen=True)
class ToSaverSettings:
    """The screensaver's settings, without the title's menu."""


Destination = (
    ToTitle
    | ToLevel
    | ToDescent
    | ToSandbox
    | ToFile
    | ToRecentWorld
    | ToLagoon
    | ToSaver
    | ToSaverSettings
)


def kernels_for(destination: Destination) -> Kernels:
    """Return the kernels that must be compiled before going there."""
    match destination:
        case ToTitle() | ToSaverSettings():
            return workers.NO_KERNELS
        case ToSandbox():
            return workers.needed_by(destination.recipe)
        case ToSaver():
            return destination.options.opening_kernels()
        case ToFile():
            return workers.PATTERN_FILE  # Any others that it needs are compiled as it is opened.
        case ToLagoon():
            return workers.LAGOON
        case ToRecentWorld():
            return workers.CRUISING
        case ToLevel() | ToDescent():
            return workers.STEERING
