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
    """Gives the way to dismiss them. They also end if this process dies."""
    others, dismissed = [], Event()

    def mind(other: subprocess.Popen[bytes]) -> None:
        if other.wait() == 0 and not dismissed.is_set():
            _ask_to_quit()

    for monitor in range(1, len(pygame.display.get_desktop_sizes())):
        command = command_for("game.cli", "saver", *words, f"--monitor={monitor}")
        others.append(subprocess.Popen(command, stdin=subprocess.PIPE))
        in_background(partial(mind, others[-1]))

    def dismiss() -> None:
        dismissed.set()
        for other in others:
            other.terminate()

    return dismiss


def follow_first() -> None:
    """For one of the others."""
    when_parent_ends(_ask_to_quit)
