"""This copy of Squirm: where it is, its version, and starting other processes of it."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from game.system.threads import in_background

SOURCE = Path(__file__).resolve().parents[2]  # The folder that holds `game` and `engine`.
LAUNCHER = (SOURCE.parent if SOURCE.name == "squirm-app" else SOURCE) / "squirm.py"


def version() -> str:
    from importlib import metadata  # It is slow to import, and seldom wanted.

    try:
        return metadata.version("squirm")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def when_parent_ends(act: Callable[[], object]) -> None:
    """For a child whose standard input is a pipe from its parent, however that parent ends."""
    in_background(lambda: (os.read(0, 1), act()))


def command_for(module: str, *words: str) -> list[str]:
    """What calls the module's `main` with these words, whatever the working folder holds."""
    program = f"import sys; sys.path.insert(0, sys.argv[1]); from {module} import main; "
    return [
        sys.executable,
        "-P",
        "-c",
        program + "sys.exit(main(sys.argv[2:]))",
        str(SOURCE),
        *words,
    ]
