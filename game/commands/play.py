"""The commands that open a window: `squirm`, `squirm sandbox` and `squirm swallow`."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from engine.base.errors import InputError
from game import routes
from game.app.lifetime import run
from game.app.loop import App
from game.app.window import Window
from game.commands.world import recipe_from, says_nothing, speed_from
from game.content.levels import level_named, levels
from game.content.palettes import palette_named
from game.content.presets import DEFAULT_PRESET
from game.storage.progress import Achievements
from game.storage.settings import Settings, SettingsFile
from game.system.seeds import any_seed
from game.ui.notices import Notices


def main(arguments: Namespace) -> None:
    if arguments.command == "sandbox":
        _sandbox(arguments)
    elif arguments.command == "swallow":
        _swallow(arguments)
    else:
        title(fullscreen=arguments.fullscreen)


def app_in(make_window: Callable[[Settings], Window]) -> App:
    notices = Notices()
    settings = SettingsFile(notices.complain)
    return App(make_window(settings.settings), settings, notices)


def _app(*, fullscreen: bool) -> App:
    return app_in(lambda settings: Window(fullscreen=fullscreen or settings.fullscreen))


def title(*, fullscreen: bool, opening: str | None = None) -> None:
    app = _app(fullscreen=fullscreen)
    routes.title(app, opening)
    run(app)


def _sandbox(arguments: Namespace) -> None:
    if says_nothing(arguments):
        arguments.preset = DEFAULT_PRESET
    recipe = recipe_from(arguments, any_seed())
    if arguments.palette is not None:
        palette_named(arguments.palette)  # A wrong name is refused before a window opens.
    app = _app(fullscreen=arguments.fullscreen)
    name = arguments.preset or "world"
    if arguments.file not in (None, "-"):
        name = Path(arguments.file).stem
    routes.sandbox(app, recipe, speed_from(arguments), arguments.ticks, name, arguments.palette)
    run(app)


def _swallow(arguments: Namespace) -> None:
    if arguments.json or arguments.seconds is not None:
        raise InputError("--json and --seconds are for a bot; add --bot skilled")
    level = None if arguments.level is None else level_named(arguments.level)
    app = _app(fullscreen=arguments.fullscreen)
    achievements = Achievements(app.notices.complain)
    if level is None and achievements.stars and arguments.seed is None:
        routes.title(app, "levels")
    else:
        routes.swallow(app, level or next(iter(levels().values())), arguments.seed)
    run(app)
