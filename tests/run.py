#!/usr/bin/env python3
"""Install whatever the tests need, and run them. Any arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
MESA = ["libegl1", "libgl1", "libgl1-mesa-dri", "libglx-mesa0", "libegl-mesa0"]
NEEDED = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "xclip": "xclip",
    "glslangValidator": "glslang-tools",
}
WANTED = {"bgolly": "golly", "ffmpeg": "ffmpeg"}  # Without these, a few tests are skipped.


def missing(programs):
    return [package for program, package in programs.items() if not shutil.which(program)]


def install_system_packages():
    has_mesa = all(map(find_library, ("EGL", "GL", "EGL_mesa", "GLX_mesa")))
    needed = missing(NEEDED) + MESA * (not has_mesa)
    if sys.platform != "linux" or not needed:
        return
    install = [
        "apt-get",
        "install",
        "-y",
        "-qq",
        "--no-install-recommends",
        *needed,
        *missing(WANTED),
    ]
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    may = not sudo or (shutil.which("sudo") and subprocess.call([*sudo, "true"]) == 0)
    if may and shutil.which("apt-get"):
        print("Installing what the tests need from the system.", flush=True)
        quietly = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive"]
        subprocess.call([*quietly, "apt-get", "update", "-qq"])
        if subprocess.call([*quietly, *install], stdout=subprocess.DEVNULL) == 0:
            return
    advice = f"On Debian or Ubuntu, run:\n  sudo {' '.join(install)}"
    sys.exit(f"The tests need Mesa, Xvfb and a few small programs. {advice}")


def main():
    sys.path.insert(0, str(ROOT))
    import squirm

    install_system_packages()
    python = squirm._environment("[test]")
    workers = str(min(os.cpu_count() or 1, 4))
    options = ["-q", "-n", workers, "--dist", "worksteal"]
    return subprocess.call([python, "-m", "pytest", *options, *sys.argv[1:]], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
