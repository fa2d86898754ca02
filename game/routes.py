"""Building the scene for each destination. This is the only file that knows every scene.

It runs in the background. Scenes are imported only then, since importing one imports numba.
"""

from engine.base.progress import Progress
from game.app.context import AppContext
from game.app.destinations import (
    Destination,
    ToDescent,
    ToFile,
    ToLagoon,
    ToLevel,
    ToRecentWorld,
    ToSandbox,
    ToSaver,
    ToSaverSettings,
    ToTitle,
)
from game.app.scene import Scene
from game.running.fast_forward import advance
from game.storage.autosave import Autosave


def build_scene(context: AppContext, destination: Destination, progress: Progress) -> Scene:
    match destination:
        case ToTitle():
            from game.title.scene import Title

            return Title(context, destination.dialog)
        case ToLevel():
            from game.swallow.levels.scene import LevelScene

            return LevelScene(context, destination.level, destination.seed, progress)
        case ToDescent():
            from game.swallow.descent.scene import DescentScene

            return DescentScene(context, destination, progress)
        case ToSaver():
            from game.saver.scene import Saver

            return Saver(context, destination.options, destination.wake_detector)
        case ToSaverSettings():
            from game.title.saver_settings import SaverSettings

            return SaverSettings(context)
        case ToLagoon():
            from game.visit.scene import Visit

            return Visit(context, destination)
        case ToSandbox():
            return _fresh_sandbox(context, destination, progress)
        case ToFile():
            from game.sandbox.reopening import open_world_file
            from game.sandbox.scene import Sandbox

            return Sandbox(context, open_world_file(destination.path, progress))
        case ToRecentWorld():
            return _recent_sandbox(context, destination, progress)


def _fresh_sandbox(context: AppContext, destination: ToSandbox, progress: Progress) -> Scene:
    from engine.recipes.build import build
    from game.sandbox.reopening import Opened
    from game.sandbox.scene import Sandbox

    world = build(destination.recipe, progress)
    advance(world, destination.ticks, progress)
    autosave = Autosave(destination.name, wanted=destination.wanted)
    opened = Opened(world, autosave, destination.speed, recipe=destination.recipe)
    if destination.is_a_file:
        opened = opened._replace(paused=True, is_a_file=True)
    return Sandbox(context, opened, destination.palette)


def _recent_sandbox(context: AppContext, destination: ToRecentWorld, progress: Progress) -> Scene:
    from game.sandbox.reopening import reopen, reopen_latest, visit_in
    from game.sandbox.scene import Sandbox

    usual = visit_in(context.settings)
    if destination.recent:
        opened = reopen(destination.recent, usual, progress)
    else:
        opened = reopen_latest(usual, progress, context.notices.complain)
    return Sandbox(context, opened)
