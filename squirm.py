#!/usr/bin/env python3
"""Squirm's launcher. In a checkout, it installs what it needs and then plays.

Run it with `python3 squirm.py`, or on Windows with `py -3 squirm.py`.
"""

import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path

__all__ = ["main"]

_HERE = Path(__file__).resolve().parent
_INSTALLED = _HERE / "squirm-app"  # Where a wheel puts `game` and `engine`. A checkout has none.
_VENV = _HERE / ".venv"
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
# Without --prefer-binary, pip would build the newest numba for an Intel Mac, and not take a wheel.
_PIP_INSTALL = ("install", "--quiet", "--disable-pip-version-check", "--prefer-binary")


def main() -> int:
    """Run the `squirm` command on `sys.argv`, and return its exit status."""
    return _run(sys.argv[1:])


def _screensaver() -> int:
    """Run as Windows' Squirm.scr, for which no arguments mean "show the settings"."""
    switches = sys.argv[1:] or ["/c"]
    return _run(["saver", *switches])


def _run(arguments: list[str]) -> int:
    source = _INSTALLED if _INSTALLED.is_dir() else _HERE
    sys.path.insert(0, str(source))
    from game import cli  # It cannot be found until the path is set.

    return cli.main(arguments)


def _environment(extras: str = "") -> Path:
    """Return the Python of the checkout's `.venv`, which is made or brought up to date first.

    The `extras` are as pip takes them, such as "[test]".
    """
    python = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    project = (_HERE / "pyproject.toml").read_bytes()
    stamp = _VENV / f"installed{extras}"  # A copy of pyproject.toml, as it was last installed.
    if python.exists() and stamp.exists() and stamp.read_bytes() == project:
        return python
    if not (3, 11) <= sys.version_info[:2] < (3, 15):
        sys.exit(f"squirm: this is Python {sys.version.split()[0]}; use one from 3.11 to 3.14")
    if warning := _missing_wheels():
        print(f"squirm: warning: {warning}", file=sys.stderr)
    print(f"Installing Squirm's libraries in {_VENV}. This happens once.", file=sys.stderr)
    pip = _make_venv(python)
    install = [*pip, *_PIP_INSTALL, "-e", f".{extras}"]
    if subprocess.call(install, cwd=_HERE, stdout=sys.stderr) != 0:
        sys.exit("squirm: the libraries could not be installed; pip says why above")
    stamp.write_bytes(project)
    return python


def _missing_wheels() -> str:
    """Return which libraries come ready built for other Pythons but not this one, or "" if none."""
    build = sysconfig.get_platform()  # On Windows, `platform.machine` is not this Python's.
    machine = platform.machine()
    if build == "win32":
        return "numba has no wheels for a 32-bit Python; use a 64-bit one"
    if build == "win-arm64":
        return (
            "moderngl and slimgui have no wheels for ARM Windows, so pip needs a C++ compiler; "
            "or use an x64 Python, which Windows 11 runs too"
        )
    if build.startswith("macosx") and machine == "x86_64":
        if sys.version_info >= (3, 14):
            return "numba has no wheels for Python 3.14 on an Intel Mac; use one from 3.11 to 3.13"
        return (
            "slimgui has no wheels for Intel Macs, so pip needs a C++ compiler "
            "(xcode-select --install); on Apple silicon, use an arm64 Python instead"
        )
    if build.startswith("linux") and machine == "aarch64":
        return (
            "moderngl has no wheels for ARM Linux, so pip needs a C++ compiler and Python's "
            "headers (on Debian or Ubuntu, g++ and python3-dev)"
        )
    return ""


def _make_venv(python: Path) -> list[str]:
    """Make `.venv`, and return the command that runs pip for its `python`."""
    make = [sys.executable, "-m", "venv", str(_VENV)]
    if subprocess.call(make, stdout=subprocess.DEVNULL) == 0:
        return [str(python), "-m", "pip"]
    # Debian's Python may lack ensurepip. The system's own pip can then do the work.
    if shutil.which("pip3") and subprocess.call([*make, "--without-pip"]) == 0:
        return ["pip3", "--python", str(python)]
    if sys.platform == "linux" and shutil.which("apt"):
        advice = "run: sudo apt install python3-venv"
    else:
        advice = "see that the folder can be written, and that Python has its venv and pip modules"
    sys.exit(f"squirm: this Python cannot make the environment {_VENV}; {advice}")


def _launch() -> int:
    """Run here if this Python has the libraries, and otherwise in the checkout's environment."""
    if _INSTALLED.is_dir() or all(find_spec(library) for library in _LIBRARIES):
        return main()
    python = _environment()
    already_in_venv = Path(sys.prefix).resolve() == _VENV.resolve()
    if already_in_venv:  # It was only out of date.
        invalidate_caches()
        return main()
    command = [str(python), str(_HERE / "squirm.py"), *sys.argv[1:]]
    if os.name != "nt":  # Windows cannot replace a process.
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Or Ctrl+C would kill Squirm as it saves.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(_launch())
