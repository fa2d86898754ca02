"""Starting other processes of this same copy of Squirm."""

import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]  # The folder that holds `game` and `engine`.
LAUNCHER = (SOURCE.parent if SOURCE.name == "squirm-app" else SOURCE) / "squirm.py"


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
