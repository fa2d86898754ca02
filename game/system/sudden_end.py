"""Ending at once, though the window's thread may be stuck, but keeping the user's work first."""

import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from game.system.threads import in_background

_PATIENCE_SECONDS = 1.5


def end_now(last_work: Callable[[], object], status: int) -> NoReturn:
    """End the program once the work is done, or has failed, or has taken too long."""
    with suppress(Exception):
        in_background(last_work).result(_PATIENCE_SECONDS)
    os._exit(status)


def end_on_sigterm(last_work: Callable[[], object]) -> None:
    """Have SIGTERM call `end_now` from a thread of its own.

    A handler would not do, since Python runs those only on the window's thread.
    """
    listener, announcer = socket.socketpair()
    announcer.setblocking(False)
    signal.signal(signal.SIGTERM, lambda _number, _frame: None)
    signal.set_wakeup_fd(announcer.detach())

    def listen() -> None:
        while signal.SIGTERM not in listener.recv(64):
            pass
        end_now(last_work, status=0)

    in_background(listen)
