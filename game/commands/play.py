"""The commands that open a window: `squirm`, `squirm sandbox` and `squirm swallow`."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path

from engine.base.errors import InputError
from engine.swallow.descent.run import Run, daily_run
from game.app import lifetime
from game.app.destinations import (
    Destination,
    ToDescent,
    ToLagoon,
    ToLevel,
    ToSandbox,
    ToSaverSettings,
    ToTitle,
)
from game.app.loop import App
from game.app.window import Window
from game.commands.world import names_no_world, recipe_from, speed_from
from game.content.levels import level_named, levels
from game.content.palettes import palette_named
from game.content.presets import DEFAULT_PRESET
from game.routes import build_scene
from game.storage.descents import DescentLog
from game.storage.progress import Achievements
from game.storage.settings import Settings, SettingsFile
from game.system.seeds import any_seed
from game.ui.notices import Notices


def main(arguments: Namespace) -> None:
    if arguments.command == "sandbox" and arguments.lagoon:
        _visit(arguments)
    elif arguments.command == "sandbox":
        _sandbox(arguments)
    elif arguments.command == "swallow":
        _swallow(arguments)
    else:
        run(_app(fullscreen=arguments.fullscreen), ToTitle())


def app_in(make_window: Callable[[Settings], Window], kind: type[App] = App) -> App:
    """Return an app of this kind with the user's settings, in the window made for them."""
    notices = Notices()
    settings_file = SettingsFile(notices.complain)
    window = make_window(settings_file.settings)
    return kind(window, settings_file, notices, build_scene)


def run(app: App, start: Destination) -> None:
    """Run the app until it quits."""
    app.context.go(start)
    lifetime.run(app)


def saver_settings() -> None:
    """Show the screensaver's settings alone, in a window even if the game fills the screen."""
    run(app_in(lambda _settings: Window()), ToSaverSettings())


def _app(*, fullscreen: bool) -> App:
    return app_in(lambda settings: Window(fullscreen=fullscreen or settings.fullscreen))


def _sandbox(arguments: Namespace) -> None:
    if names_no_world(arguments):
        arguments.preset = DEFAULT_PRESET
    recipe = recipe_from(arguments, any_seed())
    if arguments.palette is not None:
        palette_named(arguments.palette)  # A wrong name is refused before a window opens.
    name = arguments.preset or "world"
    if arguments.file not in (None, "-"):
        name = Path(arguments.file).stem
    start = ToSandbox(recipe, speed_from(arguments), arguments.ticks, name, arguments.palette)
    start = replace(start, is_a_file=arguments.file is not None)
    run(_app(fullscreen=arguments.fullscreen), start)


def _visit(arguments: Namespace) -> None:
    if not names_no_world(arguments) or arguments.seed is not None or arguments.ticks:
        raise InputError(
            "--lagoon visits your own lagoon as it is; for a fresh one, use --preset lagoon"
        )
    if arguments.palette is not None:
        palette_named(arguments.palette)  # A wrong name is refused before a window opens.
    run(_app(fullscreen=arguments.fullscreen), ToLagoon(palette=arguments.palette))


def _descent(arguments: Namespace) -> None:
    """Carry on with the run that is asked for, or else the latest, or start a new one."""
    app = _app(fullscreen=arguments.fullscreen)
    log = DescentLog(app.context.notices.complain)
    if arguments.daily:
        start = log.resumed(daily_run(date.today().isoformat()))
    elif arguments.seed is not None:
        start = log.resumed(Run(seed=arguments.seed, keeps_seed=True))
    elif log.unfinished:
        start = log.unfinished[0]
    else:
        start = Run(seed=any_seed(), pool=log.pool)
    run(app, ToDescent(start))


def _swallow(arguments: Namespace) -> None:
    """Play the level that is named. With none, a newcomer gets the first, and others the picker."""
    if arguments.json or arguments.tiles or arguments.seconds is not None:
        raise InputError("--json, --tiles and --seconds are for a bot; add --bot skilled")
    if arguments.descent or arguments.daily:
        _descent(arguments)
        return
    level = next(iter(levels().values()))
    if arguments.level is not None:
        level = level_named(arguments.level)
    app = _app(fullscreen=arguments.fullscreen)
    has_played = Achievements(app.context.notices.complain).stars > 0
    if has_played and arguments.level is None and arguments.seed is None:
        run(app, ToTitle("levels"))
    else:
        run(app, ToLevel(level, arguments.seed))
