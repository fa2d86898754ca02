"""Running the window to its end, so that the user's work is kept however that comes."""

import os
import signal
import sys
from contextlib import suppress
from functools import partial

from engine.base.errors import InputError
from game.app.crash import report_crash
from game.app.loop import App
from game.system import threads, xlib

# A closed terminal, and its like on Windows. SDL itself turns SIGTERM into a request to quit.
_HANG_UPS = ("SIGHUP", "SIGBREAK")
_EXPECTED = (InputError, MemoryError, KeyboardInterrupt)  # The command line explains these.


def run(app: App) -> None:
    """Run the app until it quits. After an unexpected error, rescue what can be, and exit."""
    _quit_on_hang_up(app)
    xlib.when_display_is_lost(partial(_close, app))
    try:
        _run_and_close(app)
    except _EXPECTED:
        app.rescue()  # There is nothing left to do, unless closing failed or was interrupted.
        raise
    except Exception as error:
        report_crash(error, app.rescue(), show_box=app.may_show_crash)
        os._exit(1)
    if threads.anything_running():  # Python's own ending could pull LLVM from under it.
        os._exit(0)


def _quit_on_hang_up(app: App) -> None:
    for name in _HANG_UPS:
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # As under `nohup`.
            signal.signal(number, lambda _number, _frame: app.context.quit())


def _run_and_close(app: App) -> None:
    try:
        app.run()
    except _EXPECTED:
        _close(app)
        raise
    _close(app)


def _close(app: App) -> None:
    """Close the app. Its last complaints come too late for the window, so they are printed."""
    notices = app.context.notices
    notices.recent.clear()
    app.close()
    for notice in notices.recent:
        if notice.is_complaint:
            with suppress(OSError):  # The terminal may have gone.
                print(f"squirm: {notice.text}", file=sys.stderr, flush=True)
