#!/usr/bin/env python3
"""Squirm's launcher. In a checkout, `python3 squirm.py` installs what it needs and then plays."""

import os
import shutil
import subprocess
import sys
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path

__all__ = ["main"]

_HERE = Path(__file__).resolve().parent
_INSTALLED = _HERE / "squirm-app"
_LIBRARIES = (
    "filelock",
    "moderngl",
    "msgspec",
    "numba",
    "PIL",
    "platformdirs",
    "pygame",
    "slimgui",
    "tqdm",
)


def main() -> int:
    """Run the `squirm` command on `sys.argv`, and give its exit status."""
    return _run(sys.argv[1:])


def _screensaver() -> int:
    """What Windows runs as Squirm.scr."""
    return _run(["saver", *(sys.argv[1:] or ["/c"])])


def _run(arguments: list[str]) -> int:
    sys.path.insert(0, str(_INSTALLED if _INSTALLED.is_dir() else _HERE))
    from game import cli

    return cli.main(arguments)


def _environment(extras: str = "") -> Path:
    """The Python of the checkout's own `.venv`, which is made or brought up to date first."""
    folder = _HERE / ".venv"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp, wanted = folder / f"installed{extras}", (_HERE / "pyproject.toml").read_bytes()
    if python.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return python
    if not (3, 11) <= sys.version_info[:2] < (3, 15):
        sys.exit(f"squirm: this is Python {sys.version.split()[0]}; use one from 3.11 to 3.14")
    print(f"Installing Squirm's libraries in {folder}. This happens once.", file=sys.stderr)
    venv, pip = [sys.executable, "-m", "venv", str(folder)], [str(python), "-m", "pip"]
    if subprocess.call(venv, stdout=subprocess.DEVNULL):  # Debian's Python may lack ensurepip.
        if not shutil.which("pip3") or subprocess.call([*venv, "--without-pip"]):
            sys.exit(
                "squirm: this Python cannot make environments; run: sudo apt install python3-venv"
            )
        pip = ["pip3", "--python", str(python)]
    install = [*pip, "install", "--quiet", "--disable-pip-version-check", "-e", f".{extras}"]
    if subprocess.call(install, cwd=_HERE, stdout=sys.stderr):
        sys.exit("squirm: the libraries could not be installed; pip says why above")
    stamp.write_bytes(wanted)
    return python


def _launch() -> int:
    """Run here if this Python has the libraries, and otherwise in the checkout's environment."""
    if _INSTALLED.is_dir() or all(map(find_spec, _LIBRARIES)):
        return main()
    python = _environment()
    if Path(sys.prefix).resolve() == (_HERE / ".venv").resolve():  # It was only out of date.
        invalidate_caches()
        return main()
    command = [str(python), str(_HERE / "squirm.py"), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(_launch())
