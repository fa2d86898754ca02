"""The CPU time of the real window under Xvfb, while it runs and once it is paused."""

import os
import time
from pathlib import Path
from unittest import mock

from game.compiling.workers import compile_workers
from game.system.processes import LAUNCHER
from tests.benchmarks.measuring import report, scratch_home
from tests.desktop import eventually, running, world_moves, xdotool
from tests.xvfb import xvfb

CASES = (
    ("a paused sandbox", "sandbox", "space"),
    ("a paused sandbox of 4096×4096", "sandbox --size 4096x4096", "space"),
    ("Swallow's pause menu", "swallow --level leviathan", "p"),
)
SETTLING_SECONDS = 4
MEASURED_SECONDS = 8


def cpu_seconds(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def share_of_a_core(process):
    time.sleep(SETTLING_SECONDS)
    before = cpu_seconds(process)
    time.sleep(MEASURED_SECONDS)
    return (cpu_seconds(process) - before) / MEASURED_SECONDS


def main():
    compile_workers().finish()
    with xvfb("1280x720") as display, scratch_home(), mock.patch.dict(os.environ, display):
        for name, words, pause in CASES:
            with running(LAUNCHER, *words.split()) as squirm:
                eventually(world_moves)
                window = xdotool("search --onlyvisible --class squirm")
                xdotool(f"windowfocus --sync {window}")
                busy = share_of_a_core(squirm)
                xdotool(f"key {pause}")
                idle = share_of_a_core(squirm)
            report(f"{name} ({idle:.1%} of a core, from {busy:.0%})", idle / busy, "×", most=0.15)
