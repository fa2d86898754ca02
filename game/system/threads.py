"""Work that must not hold up the window.

Unlike an executor's, these threads do not keep the program from ending.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

Result = TypeVar("Result")

_NAME = "squirm-background"


class JobThread:
    """One long-lived thread, which does jobs in the order in which they were submitted."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._stopped = False
        _start(self._work)

    def submit(self, job: Callable[[], Result]) -> Future[Result]:
        """Queue a job, and return its result to come."""
        if self._stopped:
            raise RuntimeError("this thread has been stopped")
        future: Future[Result] = Future()
        self._jobs.put(partial(_fulfil, future, job))
        return future

    def stop(self) -> None:
        """Let the thread end once it has done the jobs that it has. This does not wait."""
        self._stopped = True
        self._jobs.put(None)

    def _work(self) -> None:
        for job in iter(self._jobs.get, None):
            job()


def in_background(job: Callable[[], Result]) -> Future[Result]:
    """Do one job on a thread of its own, and return its result to come."""
    future: Future[Result] = Future()
    _start(partial(_fulfil, future, job))
    return future


def anything_running() -> bool:
    """Return whether any of these threads has yet to end."""
    return any(thread.name == _NAME for thread in threading.enumerate())


def _start(work: Callable[[], None]) -> None:
    threading.Thread(target=work, name=_NAME, daemon=True).start()


def _fulfil(future: Future[Result], job: Callable[[], Result]) -> None:
    try:
        future.set_result(job())
    except BaseException as error:
        future.set_exception(error)
