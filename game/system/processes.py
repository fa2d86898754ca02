"""This copy of Squirm: where it is, its version, and starting other processes of it."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from game.system.threads import in_background

SOURCE = Path(__file__).resolve().parents[2]  # The folder that holds `game` and `engine`.
_IS_INSTALLED = SOURCE.name == "squirm-app"  # Rather than run from a checkout.
LAUNCHER = (SOURCE.parent if _IS_INSTALLED else SOURCE) / "squirm.py"

_STDIN = 0  # Its file descriptor.


def version() -> str:
    """Return the version that pip installed."""
    from importlib import metadata  # It is slow to import, and seldom wanted.

    try:
        return metadata.version("squirm")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def when_parent_ends(act: Callable[[], object]) -> None:
    """Call `act`, on another thread, once this process's parent has ended in any way.

    Standard input must be a pipe from the parent, which never writes to it.
    """

    def wait_and_act() -> None:
        os.read(_STDIN, 1)  # This returns when the pipe closes.
        act()

    in_background(wait_and_act)


def command_for(module: str, *words: str) -> list[str]:
    """Return a command line that calls the module's `main` with these words."""
    program = (
        "import sys; sys.path.insert(0, sys.argv[1]); "
        f"from {module} import main; sys.exit(main(sys.argv[2:]))"
    )
    # With -P, nothing in the working folder can be imported in place of our own modules.
    return [sys.executable, "-P", "-c", program, str(SOURCE), *words]
