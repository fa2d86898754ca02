"""Ending at once, though the window's thread may be stuck, but keeping the user's work first."""

import os
import signal
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from game.system.threads import in_background

_PATIENCE_SECONDS = 1.5
_HANDLING_SECONDS = 0.1  # For the window's thread to run the handler, if it can.


def end_now(last_work: Callable[[], object]) -> NoReturn:
    """End the program once the work is done, or has failed, or has taken too long."""
    try_briefly(last_work)
    os._exit(0)


def end_on_sigterm(last_work: Callable[[], object]) -> None:
    """Put off dying of SIGTERM until the work has been tried.

    It is awaited by a thread of its own, since Python runs handlers only on the window's.
    """
    listener, announcer = socket.socketpair()
    announcer.setblocking(False)
    signal.signal(signal.SIGTERM, lambda number, _frame: signal.signal(number, signal.SIG_DFL))
    signal.set_wakeup_fd(announcer.detach())

    def listen() -> None:
        while signal.SIGTERM not in listener.recv(64):
            pass
        try_briefly(last_work)
        time.sleep(_HANDLING_SECONDS)
        signal.raise_signal(signal.SIGTERM)
        os._exit(0)  # The window's thread is stuck, so the handler is still in the way.

    in_background(listen)


def try_briefly(work: Callable[[], object]) -> None:
    """Do some work on another thread, and wait a little while for it."""
    with suppress(Exception):
        in_background(work).result(_PATIENCE_SECONDS)
