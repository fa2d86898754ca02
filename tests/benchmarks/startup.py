"""Starting the real window under Xvfb at 1080p: time to a moving world, and peak memory."""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

from game.system.processes import SOURCE
from tests.benchmarks.measuring import report, scratch_home
from tests.xvfb import xvfb

# Runs the program until it has drawn so many frames of a world, or of creatures. Then it prints the
# time, and the peak of its memory in kB.
WATCHER = """
import os, sys, time, squirm, game.app.loop
left, subject = int(sys.argv.pop(1)), sys.argv.pop(1)
real = game.app.loop.App.frame
def frame(app, *given):
    global left
    drawn = real(app, *given)
    if drawn and app.picture and (subject == "world" or len(app.picture.patches)):
        left -= 1
    if left == 0:
        peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
        print(time.monotonic(), peak, flush=True)
        os._exit(0)
    return drawn
game.app.loop.App.frame = frame
squirm.main()
"""


class Launch(NamedTuple):
    wall_seconds: float  # To its last frame, which leaves out the time that it takes to end.
    cpu_seconds: float
    peak_megabytes: float


def run(program, *words, **environment):
    """Return its CPU seconds, and what it printed."""
    before = sum(os.times()[2:4])
    command = [sys.executable, "-c", program, *words]
    out = subprocess.check_output(command, env=os.environ | environment, cwd=SOURCE)
    return sum(os.times()[2:4]) - before, out


def launch(words, environment, frames=2, subject="world"):
    start = time.monotonic()
    cpu_seconds, out = run(WATCHER, str(frames), subject, *words.split(), **environment)
    end, peak = map(float, out.split())
    return Launch(end - start, cpu_seconds, peak * 1024 / 1e6)


def first_launch(words, display, subject="world"):
    """Return the wall seconds of a launch with no kernel compiled."""
    with tempfile.TemporaryDirectory() as cold:
        seconds = launch(words, display | {"NUMBA_CACHE_DIR": cold}, subject=subject).wall_seconds
        time.sleep(2)  # For its compilers to notice that it has gone.
    return seconds


def main():
    with xvfb("1920x1080") as display, scratch_home():
        measure(display)


def measure(display):
    print(f"  {os.cpu_count()} cores")
    for subject, words in (("creatures", ""), ("world", "sandbox --preset square-soup")):
        wall = first_launch(words, display, subject)
        report(f"first launch of `squirm {words}`, to moving {subject}", wall, "s")
    run("from game.compiling.workers import compile_workers; compile_workers().finish()")
    colds, warms = [], []
    for _ in range(7):
        colds.append(first_launch("", display))
        warms.append(launch("", display).wall_seconds)
    cold, warm = min(colds), min(warms)
    report(f"first launch to the menu ({cold:.2f} s), against a warm one", cold / warm, "×", most=1)
    imports = min(run("import pygame, moderngl, numba")[0] for _ in range(7))
    report("importing pygame, moderngl and numba", imports, "CPU s")
    for words in ("", "sandbox", "sandbox --preset square-soup"):
        warm = min(launch(words, display).cpu_seconds for _ in range(7))
        report(f"warm start of `squirm {words}` ({warm:.2f} s)", warm / imports, "×", most=3)
    for words, tiles in (
        ("", 0),
        ("sandbox", 0),
        ("saver", 0),
        ("sandbox --size 4096x4096", 4096**2),
    ):
        flag = "" if words == "saver" else " --fullscreen"
        peak = launch(words + flag, display, frames=200).peak_megabytes
        report(f"peak memory of `squirm {words}`", peak, "MB", most=round(350 + 12 * tiles / 1e6))
