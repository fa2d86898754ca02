"""Work that must not hold up the window."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

Result = TypeVar("Result")

_NAME = "squirm-background"


def in_background(work: Callable[[], Result]) -> Future[Result]:
    """Unlike an executor's, the thread does not keep the program from ending."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, name=_NAME, daemon=True).start()
    return future


def anything_running() -> bool:
    return any(thread.name == _NAME for thread in threading.enumerate())
