"""Starting the real window under Xvfb at 1080p: time to a moving world, and peak memory."""

import os
import subprocess
import sys
import tempfile
import time

from game.system.processes import SOURCE
from tests.benchmarks.measuring import report, scratch_home
from tests.xvfb import xvfb

# Runs the program until a world has been drawn so many times, and prints the peak of its memory.
WATCHER = """
import os, sys, squirm, game.app.loop
left, real = int(sys.argv.pop(1)), game.app.loop.App.frame
def frame(app, *given):
    global left
    real(app, *given)
    left -= app.picture is not None
    if left == 0:
        print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
        os._exit(0)
game.app.loop.App.frame = frame
squirm.main()
"""


def run(program, *words, **environment):
    """Wall seconds, CPU seconds, and what it printed."""
    before, start = sum(os.times()[2:4]), time.perf_counter()
    command = [sys.executable, "-c", program, *words]
    out = subprocess.check_output(command, env=os.environ | environment, cwd=SOURCE)
    return time.perf_counter() - start, sum(os.times()[2:4]) - before, out


def main():
    with xvfb("1920x1080") as display, scratch_home():
        measure(display)


def measure(display):
    for words in ("", "sandbox --preset square-soup"):
        with tempfile.TemporaryDirectory() as cold:
            wall = run(WATCHER, "2", *words.split(), **display, NUMBA_CACHE_DIR=cold)[0]
        report(f"first launch of `squirm {words}`, on {os.cpu_count()} cores", wall, "s")
    run("from game.compiling.workers import compile_workers; compile_workers().finish()")
    imports = min(run("import pygame, moderngl, numba")[1] for _ in range(7))
    report("importing pygame, moderngl and numba", imports, "CPU s")
    for words in ("", "sandbox", "sandbox --preset square-soup"):
        warm = min(run(WATCHER, "2", *words.split(), **display)[1] for _ in range(7))
        report(f"warm start of `squirm {words}` ({warm:.2f} s)", warm / imports, "×", most=3)
    for words, tiles in (
        ("", 0),
        ("sandbox", 0),
        ("saver", 0),
        ("sandbox --size 4096x4096", 4096**2),
    ):
        flags = ["--fullscreen"] * (words != "saver")
        peak = int(run(WATCHER, "200", *words.split(), *flags, **display)[2]) * 1024 / 1e6
        report(f"peak memory of `squirm {words}`", peak, "MB", most=round(350 + 12 * tiles / 1e6))
