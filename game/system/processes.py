"""This copy of Squirm: where it is, its version, and starting other processes of it."""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.system.threads import in_background

SOURCE = Path(__file__).resolve().parents[2]  # The folder that holds `game` and `engine`.
_IS_INSTALLED = SOURCE.name == "squirm-app"  # Rather than run from a checkout.
LAUNCHER = (SOURCE.parent if _IS_INSTALLED else SOURCE) / "squirm.py"

_STDIN = 0  # Its file descriptor.
# The variable with the parent's id. On Windows, `os.getppid` gives an environment's redirector.
_PARENT = "SQUIRM_PARENT"

Child = subprocess.Popen[bytes]


def version() -> str:
    """Return the version that pip installed."""
    from importlib import metadata  # It is slow to import, and seldom wanted.

    try:
        return metadata.version("squirm")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def start_child(module: str, *words: str, stdout: int, stderr: int | None = None) -> Child:
    """Start a process that runs the module's `main`, in which `when_parent_ends` works."""
    return subprocess.Popen(
        command_for(module, *words),
        stdin=subprocess.PIPE,
        stdout=stdout,
        stderr=stderr,
        env=os.environ | {_PARENT: str(os.getpid())},
    )


def when_parent_ends(act: Callable[[], object]) -> None:
    """Call `act`, on another thread, once the process that called `start_child` has ended."""

    def wait_and_act() -> None:
        _wait_for_parent()
        act()

    in_background(wait_and_act)


def _wait_for_parent() -> None:
    if sys.platform == "win32":
        # While a thread waits to read standard input, loading a library such as SciPy's hangs.
        import _winapi

        with suppress(OSError):  # It has gone already.
            parent = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, int(os.environ[_PARENT]))
            _winapi.WaitForSingleObject(parent, _winapi.INFINITE)
    else:
        os.read(_STDIN, 1)  # Nothing is written to the pipe, so this returns when it closes.


def command_for(module: str, *words: str) -> list[str]:
    """Return a command line that calls the module's `main` with these words."""
    program = (
        "import sys; sys.path.insert(0, sys.argv[1]); "
        f"from {module} import main; sys.exit(main(sys.argv[2:]))"
    )
    # With -P, nothing in the working folder can be imported in place of our own modules.
    return [sys.executable, "-P", "-c", program, str(SOURCE), *words]
