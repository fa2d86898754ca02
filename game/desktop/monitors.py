"""One screensaver process for each monitor. When any of them ends, they all do."""

import subprocess
from collections.abc import Callable
from functools import partial
from threading import Event

import pygame

from game.system.processes import command_for, when_parent_ends
from game.system.threads import in_background


def _ask_to_quit() -> None:
    pygame.event.post(pygame.Event(pygame.QUIT))


def start_others(words: list[str]) -> Callable[[], None]:
    """Run `squirm saver` with these words on every monitor but the first.

    Return a function that dismisses those processes. They also end if this one dies.
    """
    dismissed = Event()

    def quit_after(other: subprocess.Popen[bytes]) -> None:
        status = other.wait()
        if status == 0 and not dismissed.is_set():
            _ask_to_quit()

    others = []
    monitor_count = len(pygame.display.get_desktop_sizes())
    for monitor in range(1, monitor_count):
        command = command_for("game.cli", "saver", *words, f"--monitor={monitor}")
        other = subprocess.Popen(command, stdin=subprocess.PIPE)
        others.append(other)
        in_background(partial(quit_after, other))

    def dismiss() -> None:
        dismissed.set()
        for other in others:
            other.terminate()

    return dismiss


def follow_first() -> None:
    """In a process that `start_others` started, quit when the first monitor's process ends."""
    when_parent_ends(_ask_to_quit)
