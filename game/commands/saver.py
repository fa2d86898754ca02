"""`squirm saver`. Installing needs no window, so pygame is imported only once one is wanted."""

import os
import secrets
import sys
from argparse import ArgumentTypeError, Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.base.errors import InputError
from game.commands import values
from game.storage.settings import Settings

if TYPE_CHECKING:
    from game.app.show_options import ShowOptions

_SHARED_FLAGS = ("seconds", "tile_size", "speed", "palette", "fps")  # The same on every monitor.


def main(arguments: Namespace) -> None:
    if arguments.action in ("install", "uninstall"):
        _register(arguments.action)
        return
    from game.commands import play

    _options_from(arguments, Settings())  # Bad flags are refused before a window opens.
    handle = _window_to_draw_in(arguments)
    is_embedded = arguments.root or handle is not None
    if arguments.action == "settings":
        if is_embedded or _guards(arguments):
            raise InputError("the settings do not open under a locker, nor with --guard")
        play.saver_settings()
    elif is_embedded:
        _run_embedded(arguments, handle)
    else:
        _run_alone(arguments)


def _register(action: str) -> None:
    if sys.platform == "darwin":
        raise InputError("macOS takes only native screensavers; `squirm saver` runs it by hand")
    if sys.platform == "win32":
        from game.desktop import scr, windows_registry

        registry = scr.Registry(windows_registry.read, windows_registry.write)
        changes = scr.install(registry) if action == "install" else scr.uninstall(registry)
    else:
        from game.desktop import xscreensaver

        changes = xscreensaver.install() if action == "install" else xscreensaver.uninstall()
    print("\n".join(changes))


def _options_from(arguments: Namespace, settings: Settings) -> "ShowOptions":
    """Return the user's settings for the show, with any flags in their place."""
    from game.app.show_options import ShowOptions

    options = ShowOptions.of(settings, secrets.randbits(32))
    if arguments.scene:
        names = ",".join(arguments.scene).split(",")
        options = replace(options, scenes=tuple(name.strip() for name in names))
    for flag in (*_SHARED_FLAGS, "seed"):
        value = getattr(arguments, flag)
        if value is not None:
            options = replace(options, **{flag: value})
    return options


def _window_to_draw_in(arguments: Namespace) -> int | None:
    """Return the id that a flag or XScreenSaver has given, if either has."""
    handle: int | None = arguments.window_id
    text = os.environ.get("XSCREENSAVER_WINDOW")
    if handle is not None or not text:
        return handle
    try:
        return values.window_id(text)
    except ArgumentTypeError as error:
        raise InputError(f"XSCREENSAVER_WINDOW: {error}") from error


def _run_embedded(arguments: Namespace, handle: int | None) -> None:
    """Draw in another program's window, or with no `handle` on the root. It never wakes."""
    from game.app.destinations import ToSaver
    from game.app.guard import Guard
    from game.app.waking import WakeDetector
    from game.commands import play
    from game.desktop.embedded import EmbeddedWindow

    def keep_in_haste() -> None:
        app.scene.keep_in_haste()

    app = play.app_in(lambda _settings: EmbeddedWindow(handle, keep_in_haste), Guard)
    options = _options_from(arguments, app.context.settings)
    play.run(app, ToSaver(options, WakeDetector(None)))


def _run_alone(arguments: Namespace) -> None:
    """Fill this monitor, and have other processes fill any others, until the user is back."""
    from game.app.destinations import ToSaver
    from game.app.guard import Guard
    from game.app.loop import App
    from game.app.waking import WakeDetector
    from game.app.window import Window
    from game.commands import play
    from game.desktop import monitors

    fullscreen = not arguments.window
    guards = _guards(arguments)
    app = play.app_in(
        lambda _settings: Window(fullscreen=fullscreen, monitor=arguments.monitor),
        Guard if guards else App,
    )
    options = _options_from(arguments, app.context.settings)
    detector = WakeDetector(app.context.quit)
    if arguments.monitor:
        options = replace(options, keeps_lagoon=False)
        detector.on_taking_over = monitors.follow_first()
    elif fullscreen:
        flags = _flags_for_other_monitors(options, guards=guards)
        detector.on_taking_over = monitors.start_others(flags)
    play.run(app, ToSaver(options, detector))


def _guards(arguments: Namespace) -> bool:
    """Return whether it is told to, or is under xsecurelock and a script has dropped its window."""
    return arguments.guard or any(name.startswith("XSECURELOCK_") for name in os.environ)


def _flags_for_other_monitors(options: "ShowOptions", *, guards: bool) -> list[str]:
    flags = [f"--scene={','.join(options.scenes)}"]
    if guards:
        flags.append("--guard")
    for name in _SHARED_FLAGS:
        flags.append(f"--{name.replace('_', '-')}={getattr(options, name)}")
    return flags
