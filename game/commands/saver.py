"""`squirm saver`"""

import os
import secrets
import sys
from argparse import ArgumentTypeError, Namespace
from dataclasses import replace

from engine.base.errors import InputError
from game.commands import values
from game.saver.playlist import ShowOptions
from game.storage.settings import Settings

_FLAGS = ("seconds", "tile_size", "speed", "palette", "fps", "seed")


def main(arguments: Namespace) -> None:
    if arguments.action in ("install", "uninstall"):
        _register(arguments.action)
        return
    options_from(arguments, Settings())  # Bad flags are refused before a window opens.
    from game.commands import play

    if arguments.action == "settings":
        play.title(fullscreen=False, opening="saver")
    elif arguments.root or arguments.window_id is not None or _given_window() is not None:
        _embedded(arguments)
    else:
        _alone(arguments)


def _register(action: str) -> None:
    if sys.platform == "darwin":
        raise InputError("macOS takes only native screensavers; `squirm saver` runs it by hand")
    if sys.platform == "win32":
        from game.desktop import windows as desktop
    else:
        from game.desktop import xscreensaver as desktop
    print(*(desktop.install() if action == "install" else desktop.uninstall()), sep="\n")


def options_from(arguments: Namespace, settings: Settings) -> ShowOptions:
    given = {name: value for name in _FLAGS if (value := getattr(arguments, name)) is not None}
    if arguments.scene:
        given["scenes"] = tuple(
            name.strip() for each in arguments.scene for name in each.split(",")
        )
    return replace(ShowOptions.of(settings, secrets.randbits(32)), **given)


def _given_window() -> int | None:
    try:
        text = os.environ.get("XSCREENSAVER_WINDOW")
        return values.window_id(text) if text else None
    except ArgumentTypeError as error:
        raise InputError(f"XSCREENSAVER_WINDOW: {error}") from error


def _embedded(arguments: Namespace) -> None:
    from game import routes
    from game.app import lifetime
    from game.app.waking import WakeDetector
    from game.commands import play
    from game.desktop.embedded import EmbeddedWindow

    handle = _given_window() if arguments.window_id is None else arguments.window_id
    app = play.app_in(lambda _settings: EmbeddedWindow(handle))
    routes.saver(app, options_from(arguments, app.settings), WakeDetector(None))
    lifetime.run(app)


def _alone(arguments: Namespace) -> None:
    from game import routes
    from game.app import lifetime
    from game.app.waking import WakeDetector
    from game.app.window import Window
    from game.commands import play
    from game.desktop import monitors

    app = play.app_in(
        lambda _settings: Window(fullscreen=not arguments.window, monitor=arguments.monitor)
    )
    options = options_from(arguments, app.settings)
    watch = WakeDetector(app.quit)
    if arguments.monitor:
        monitors.follow_first()
    elif not arguments.window:
        flags = [f"--{name.replace('_', '-')}={getattr(options, name)}" for name in _FLAGS[:-1]]
        watch.on_taking_over = monitors.start_others(
            [*flags, f"--scene={','.join(options.scenes)}"]
        )
    routes.saver(app, options, watch)
    lifetime.run(app)
