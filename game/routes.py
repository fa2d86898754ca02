"""Going to each scene. Its module is imported in the background, since that imports numba."""

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.base.progress import Progress
from engine.recipes.recipe import Recipe
from engine.swallow.level import Level
from game.app.scene import Scene
from game.app.waking import WakeDetector
from game.compiling import workers
from game.content.presets import DEFAULT_PRESET, USUAL_SPEED, preset_named
from game.running.fast_forward import advance
from game.saver.playlist import ShowOptions
from game.storage.autosave import Autosave
from game.storage.recent import Recent
from game.system.seeds import any_seed

if TYPE_CHECKING:
    from engine.world import World
    from game.app.loop import App


def title(app: "App", opening: str | None = None) -> None:
    """It can start with its "levels" or "saver" dialog open."""

    def make(_progress: Progress) -> Scene:
        from game.title.scene import Title

        return Title(app, opening)

    app.go(make)


def swallow(app: "App", level: Level, seed: int | None = None) -> None:
    def make(progress: Progress) -> Scene:
        from game.swallow.scene import Swallow

        return Swallow(app, level, seed, progress)

    app.go(make)


def sandbox(
    app: "App",
    recipe: Recipe | None = None,
    speed: float = USUAL_SPEED,
    ticks: int = 0,
    name: str = "world",
    palette: str | None = None,
) -> None:
    """Build a world, by default the usual preset's. A `palette` is for this visit alone."""
    if recipe is None:
        preset = preset_named(DEFAULT_PRESET)
        recipe = replace(preset.recipe, seed=any_seed())
        speed = preset.speed
        name = preset.name

    def make(progress: Progress) -> Scene:
        from engine.recipes.build import build
        from game.sandbox.reopening import Opened
        from game.sandbox.scene import Sandbox

        world = build(recipe, progress)
        advance(world, ticks, progress)
        return Sandbox(app, Opened(world, Autosave(name), speed), recipe, palette)

    app.go(make, workers.needed_by(recipe))


def sandbox_with(app: "App", world: "World", speed: float, name: str, palette: str) -> None:
    """Take a world that is already running, in the palette that it is shown in."""

    def make(_progress: Progress) -> Scene:
        from game.sandbox.reopening import Opened
        from game.sandbox.scene import Sandbox

        return Sandbox(app, Opened(world, Autosave(name, wanted=True), speed), palette=palette)

    app.go(make, workers.LIFE)


def continued(app: "App", recent: Recent | None = None) -> None:
    """Carry on with a recent world: by default, the last."""

    def make(progress: Progress) -> Scene:
        from game.sandbox.reopening import reopen, reopen_latest
        from game.sandbox.scene import Sandbox

        if recent:
            opened = reopen(recent, app.settings, progress)
        else:
            opened = reopen_latest(app.settings, progress, app.notices.complain)
        return Sandbox(app, opened)

    app.go(make)


def saver(app: "App", options: ShowOptions, watch: WakeDetector) -> None:
    def make(_progress: Progress) -> Scene:
        from game.saver.scene import Saver

        return Saver(app, options, watch)

    app.go(make, workers.LIFE, watch)
