"""A screensaver that guards a locked desktop shows the show, and nothing else."""

import os
import signal
from pathlib import Path
from unittest import mock

import pygame
import pytest

from game import cli
from game.app import crash, lifetime
from game.app.destinations import ToFile, ToLagoon, ToSandbox, ToSaver, ToTitle
from game.app.guard import Guard
from game.app.loading import Loading
from game.app.loop import App
from game.app.show_options import ShowOptions
from game.app.waking import WakeDetector
from game.commands import play
from game.compiling.workers import CompileWorkers
from game.saver.scene import Saver
from game.ui.gamepad import PAD_DOWN, Button
from game.ui.settings_dialogs import SaverSettingsDialog
from tests.player import OffscreenWindow, Player

PATTERN = Path(__file__).parents[2] / "data" / "patterns" / "torus.rle"


@pytest.fixture
def guard(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with Player((320, 180), kind=Guard) as player:
        yield player


def show(wake):
    return ToSaver(ShowOptions(("cairo",)), WakeDetector(wake))


def every_input():
    """Return Tab, a dropped file, and then every key, with and without Ctrl, and every button."""
    keys = [pygame.K_TAB] + [getattr(pygame, name) for name in dir(pygame) if name[:2] == "K_"]
    presses = [
        pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=0, unicode="")
        for key in keys
        for mod in (0, pygame.KMOD_LCTRL)
    ]
    return [
        pygame.Event(pygame.DROPFILE, file=str(PATTERN)),
        *presses,
        *(pygame.Event(pygame.MOUSEBUTTONDOWN, button=button, pos=(9, 9)) for button in (1, 2, 3)),
        *(pygame.Event(PAD_DOWN, button=button) for button in Button),
    ]


@pytest.mark.parametrize("is_compiled", [True, False])
def test_input_can_only_end_it(guard, home, monkeypatch, is_compiled):
    monkeypatch.setattr(CompileWorkers, "have", lambda _workers, _kernels: is_compiled)
    wake = mock.Mock()
    guard.context.go(show(wake))
    guard.frames(3) if is_compiled else guard.app.frame(0, ())
    scene = guard.app.scene
    assert isinstance(scene, Saver if is_compiled else Loading)

    for events in (every_input(), (), ()):
        guard.app.frame(0.1, events)

    wake.assert_called_once()
    assert guard.app.scene is scene
    assert not guard.context.wants_to_quit  # As it would, had anything asked to go elsewhere.
    assert (guard.dialog, guard.told) == (None, "")
    assert [path for path in home.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("elsewhere", [ToTitle(), ToSandbox.usual(), ToLagoon(), ToFile(PATTERN)])
def test_it_quits_rather_than_go_elsewhere(guard, elsewhere):
    guard.go(show(None))

    guard.go(elsewhere)

    assert isinstance(guard.app.scene, Saver)
    assert guard.context.wants_to_quit


def test_it_shows_no_dialog_and_no_notice(guard):
    guard.go(show(None))
    dialog = SaverSettingsDialog(guard.context.settings, start=pytest.fail)
    dialog.show = mock.Mock()

    guard.context.notices.draw = mock.Mock()
    guard.context.open(dialog)
    guard.frames(2)

    assert not dialog.show.called
    assert not guard.context.notices.draw.called


def test_a_crash_opens_no_window_even_once_the_show_has_been_left(guard, monkeypatch):
    guard.go(show(None))
    guard.context.quit()
    with monkeypatch.context() as patches:
        patches.setattr(crash, "_start_box", pytest.fail)
        patches.setattr(os, "_exit", mock.Mock(side_effect=SystemExit))
        patches.setattr(signal, "signal", mock.Mock())
        patches.setattr(lifetime.xlib, "when_display_is_lost", mock.Mock())
        patches.setattr("game.app.loop.gc", mock.Mock())
        patches.setattr(guard.context.gamepads, "close", mock.Mock(side_effect=ZeroDivisionError))

        with pytest.raises(SystemExit):
            lifetime.run(guard.app)

        os._exit.assert_called_once_with(1)


@pytest.fixture
def launch(monkeypatch):
    """Starts `squirm saver` on two monitors. Gives its kind of app, and the second's words."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    for window in ("game.desktop.embedded.EmbeddedWindow", "game.app.window.Window"):
        monkeypatch.setattr(window, lambda *_, **__: OffscreenWindow((64, 36)))
    monkeypatch.setattr("game.desktop.monitors.follow_first", mock.Mock())

    def launch(words):
        with (
            mock.patch.object(play, "run") as run,
            mock.patch("game.desktop.monitors.start_others") as start_others,
        ):
            assert cli.main(["saver", *words]) == 0
        app, _start = run.call_args.args
        app.context.interface.close()
        return type(app), start_others.call_args and start_others.call_args.args[0]

    return launch


@pytest.mark.parametrize(
    ("words", "variable", "kind"),
    [
        ("", "UNRELATED", App),
        ("/s", "UNRELATED", Guard),
        ("/p 7", "UNRELATED", Guard),
        ("--guard", "UNRELATED", Guard),
        ("--guard --window", "UNRELATED", Guard),
        ("--root", "UNRELATED", Guard),
        ("--window-id 7", "UNRELATED", Guard),
        ("", "XSCREENSAVER_WINDOW", Guard),
        ("--window", "XSCREENSAVER_WINDOW", Guard),
        ("", "XSECURELOCK_SAVER", Guard),
    ],
)
def test_every_locker_gets_a_guard_on_every_monitor(launch, monkeypatch, words, variable, kind):
    monkeypatch.setenv(variable, "7")

    first, flags = launch(words.split())

    assert first is kind
    if flags:
        monkeypatch.delenv(variable)
        second, _ = launch([*flags, "--monitor=1"])
        assert second is kind


@pytest.mark.parametrize("flags", ["--guard", "--root", "--window-id 7"])
def test_the_settings_do_not_open_under_a_locker(flags, capsys):
    assert cli.main(["saver", "settings", *flags.split()]) == 2
    assert "locker" in capsys.readouterr().err
