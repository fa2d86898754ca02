"""Seeded runs and pictures that must not change by accident.

After a change that is meant to alter them, `python -m tests.pinned` records them anew.
"""

import io
import json
from contextlib import redirect_stdout
from hashlib import sha256
from pathlib import Path

from game.cli import main

FOLDER = Path(__file__).parent / "data" / "pinned"
RUNS_FILE = FOLDER / "runs.json"

_WORLD = "--seed 3 --ticks 300 --tiles"
RUNS = (
    f"run --preset pond {_WORLD}",
    f"run --preset hunt {_WORLD}",
    f"run --preset meadow {_WORLD}",
    f"run --tiling cairo --creatures 9 --strategy random --fill 0.3 {_WORLD}",
    f"run --tiling penrose --creatures 6 --strategy wander {_WORLD}",
    f"run --tiling hexagonal --sight line {_WORLD}",
    "run xq4_153 --ticks 2000 --tiles",
    "swallow --bot skilled --level mouthful --seed 1 --seconds 20",
    "swallow --bot skilled --level endless --seed 2 --seconds 40",
    "survey --tiling cairo --soups 200 --seed 1",
)
PICTURES = {
    "pond": "--preset pond --ticks 200",
    "hunt": "--preset hunt --ticks 150 --palette paper",
    "close": "--tiling rhombille --size 32x18 --fill 0.2 --creatures 3 --strategy wander --ticks 9",
    "plain": "--tiling sphinx --size 32x18 --fill 0.3 --creatures 2 --ticks 5 --plain",
    "afar": "--size 800x450 --ticks 40",
}


def fingerprint(command):
    """Return a digest of the JSON that a command prints."""
    printed = io.StringIO()
    with redirect_stdout(printed):
        assert main([*command.split(), "--json"]) == 0
    report = json.loads(printed.getvalue())
    for tile in report.get("tiles", []):
        del tile["polygon"]  # Its last digit may differ between processors.
    return sha256(json.dumps(report).encode()).hexdigest()[:16]


def render(name, folder):
    """Draw one of the pictures into the folder, and return its file."""
    path = folder / f"{name}.png"
    flags = f"{PICTURES[name]} --seed 3 --resolution 320x180"
    assert main(["render", *flags.split(), "--out", str(path)]) == 0
    return path


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    RUNS_FILE.write_text(json.dumps({run: fingerprint(run) for run in RUNS}, indent=1) + "\n")
    for name in PICTURES:
        render(name, FOLDER)
