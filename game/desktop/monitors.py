"""One screensaver process for each monitor. When any ends or is taken over, the others end."""

import os
import subprocess
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Event

import pygame

from game.system.processes import Child, start_child, when_parent_ends
from game.system.threads import in_background

_TAKEN_OVER = b"taken over"  # What another monitor's process says, to have the first one go.


def _ask_to_quit() -> None:
    pygame.event.post(pygame.Event(pygame.QUIT))


def start_others(words: list[str]) -> Callable[[], None]:
    """Run `squirm saver` with these words on every monitor but the first.

    Return a function that dismisses those processes. They also end if this one dies.
    """
    dismissed = Event()

    def quit_after(other: Child) -> None:
        is_taken_over = _TAKEN_OVER in (line.strip() for line in other.stdout or ())
        if (is_taken_over or other.wait() == 0) and not dismissed.is_set():
            _ask_to_quit()

    others = []
    monitor_count = len(pygame.display.get_desktop_sizes())
    for monitor in range(1, monitor_count):
        flags = [*words, f"--monitor={monitor}"]
        other = start_child("game.cli", "saver", *flags, stdout=subprocess.PIPE)
        others.append(other)
        in_background(partial(quit_after, other))

    def dismiss() -> None:
        dismissed.set()
        for other in others:
            other.terminate()

    return dismiss


def follow_first() -> Callable[[], None]:
    """In a process that `start_others` started, quit when the first monitor's process ends.

    Return a function that dismisses the others instead, and lets this one stay.
    """
    is_staying = Event()

    def quit_unless_staying() -> None:
        if not is_staying.is_set():
            _ask_to_quit()

    def dismiss() -> None:
        is_staying.set()
        with suppress(OSError):  # The first may have gone already.
            os.write(1, _TAKEN_OVER + b"\n")

    when_parent_ends(quit_unless_staying)
    return dismiss
