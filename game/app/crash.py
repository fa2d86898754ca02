"""Telling the user of an unexpected error: where their world is, and where the log is."""

import platform
import subprocess
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from engine.base.errors import InputError
from game.storage.atomic import write_atomically
from game.storage.folders import data_folder, make_folder, timestamp
from game.storage.recent import worlds_folder
from game.system.processes import command_for, version
from game.ui.painter import printable


def report_crash(error: Exception, world: Path | None, *, show_box: bool) -> None:
    """Write a log, and say so on standard error and, with `show_box`, on the desktop.

    `world` is the file in which the user's world was rescued, if it was.
    """
    details = "".join(traceback.format_exception(error))
    try:
        log = _write_log(details)
    except OSError:  # There is not even a temporary folder.
        log = None
    message = _message(error, world, log)
    printed = message if log else details + message
    with suppress(OSError):  # The terminal may have gone.
        print(printed, file=sys.stderr, flush=True)
    if show_box:
        _start_box(message)


def _message(error: Exception, world: Path | None, log: Path | None) -> str:
    lines = [f"Squirm met an unexpected error ({type(error).__name__}), and had to stop."]
    if world:
        lines += ["Your world is saved in:", f"  {world}"]
        if world.parent == worlds_folder():
            lines += ["Continue, on the title screen, opens it."]
    if log:
        lines += ["The details, for a bug report, are in:", f"  {log}"]
    return printable("\n".join(lines))


def _write_log(details: str) -> Path | None:
    """Return the file, unless neither the data folder nor the temporary one would take it."""
    heading = f"Squirm {version()}, Python {platform.python_version()}, {platform.platform()}"
    text = printable(f"{heading}\nArguments: {sys.argv[1:]}\n\n{details}")
    for folder in (data_folder() / "logs", Path(tempfile.gettempdir())):
        with suppress(InputError):
            path = folder / f"squirm-crash-{timestamp()}.log"
            make_folder(folder)
            write_atomically(path, text)
            return path
    return None


def _start_box(message: str) -> None:
    """Show the message from another process, since this one's window may be what is broken."""
    nowhere = subprocess.DEVNULL
    with suppress(OSError):
        command = command_for("game.app.crash_window", message)
        subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)
